/* Where two depth-first searches differ. A node is the same in both if the choices on its path have
 * the same names. A contrast never changes, and any thread may read it. */
#pragma once

#include "search/run.h"

/* Past either, only the totals are compared. */
#define RT_MOST_CONTRASTED_CALLS 20000000
#define RT_MOST_CONTRASTED_STEPS 400000000

/* A subtree that only one of the two enters, below a node that both do. */
typedef struct {
  guint32 first_step, last_step;
  guint16 depth, deepest;
} RtOwnSubtree;

typedef struct {
  char *sentence; /* or NULL */
  guint64 step;   /* to go to, or 0 */
  gboolean is_fault;
} RtContrastFact;

typedef enum {
  RT_CONTRAST_DOUBT,   /* whether they had one input */
  RT_CONTRAST_LOSS,    /* solutions that only one of them reaches */
  RT_CONTRAST_SAVING,  /* of calls */
  RT_CONTRAST_PARTING, /* or why that cannot be told */
  RT_N_CONTRAST_FACTS,
} RtContrastFactType;

typedef struct {
  GArray *own_subtrees[RT_MAX_LANES]; /* in order; empty if the two cannot be matched */
  RtContrastFact facts[RT_N_CONTRAST_FACTS];
  gboolean is_fair; /* both ran to their ends, on one input */
} RtContrast;

/* What is known of two runs, apart from their steps. */
typedef struct {
  const char *obstacle;    /* a static sentence on why they are not to be matched, or NULL */
  gboolean have_one_input; /* for sure; or else they are only set side by side, with no verdict */
  gboolean is_right[RT_MAX_LANES];
} RtPremise;

/* The obstacle, or else the doubt about their inputs, or else NULL. */
const char *rt_premise_get_caveat (const RtPremise *self);

/* Of two programs' runs, the first is the earlier. */
typedef struct {
  RtRun *runs[RT_MAX_LANES];
  RtPremise premise;
  int shifts[RT_MAX_LANES]; /* added to each choice that is a number */
  gboolean outputs_differ;  /* or else fewer solutions are no loss, as under a tighter bound */
  gboolean has_no_outputs;  /* to compare, so that only the solutions tell */
} RtPairing;

/* Both searches must be able to end. Returns NULL if the work is cancelled. */
RtContrast *rt_contrast_new (const RtPairing *pairing, const RtWork *work);
RtContrast *rt_contrast_ref (RtContrast *self);
void rt_contrast_unref (RtContrast *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RtContrast, rt_contrast_unref)
