/* A puzzle as a search sees it: variables, each to be given one of up to 64 choices.
 *
 * A state is flat, holds no pointers and depends only on the path that led to it. Engines copy
 * it at each depth, so no problem writes an undo. A problem never changes once it is built, and
 * any thread may use it.
 */
#pragma once

#include "search/position.h"

#define RT_NO_VARIABLE (-1)

/* As a number of deductions: as many as there are. */
#define RT_ALL_DEDUCTIONS G_MAXINT

typedef enum {
  RT_NODE_OPEN,   /* has candidates to try */
  RT_NODE_FORCED, /* its one candidate is a deduction, which adds no level to the tree */
  RT_NODE_SOLVED,
  RT_NODE_DEAD, /* no solution, and nothing to try */
} RtNodeKind;

/* What a state offers next. Knowing the legal candidates up front lets an engine pass a whole run
 * of rejections in one move. */
typedef struct {
  RtNodeKind kind;
  int variable;
  int reason; /* why a forced node is forced */
  RtChoices candidates;
  RtChoices legal;
} RtBranch;

typedef struct {
  int reason;  /* an index into the problem's reasons */
  int culprit; /* the variable whose value stands in the way, or RT_NO_VARIABLE */
} RtRefusal;

#define RT_MAX_MEASURED_HEIGHT 12

/* All that a depth-first search does below a node. */
typedef struct {
  guint64 pruned, solutions;
  guint64 nodes[RT_MAX_MEASURED_HEIGHT]; /* one level down, two levels down, and so on */
} RtMeasure;

typedef struct RtProblem RtProblem;

typedef void (*RtBranchFunc) (const RtProblem *self, gconstpointer state, RtBranch *branch);

struct RtProblem {
  void (*init) (const RtProblem *self, gpointer state);
  RtBranchFunc branch;
  void (*apply) (const RtProblem *self, gpointer state, int variable, int choice);
  RtRefusal (*explain) (const RtProblem *self, gconstpointer state, int variable, int choice);

  void (*finalize) (RtProblem *self); /* may be NULL */

  /* A kernel, or NULL. It takes the state of a node at `measure_depth` or below, which is at least
   * 1, and needs well under a millisecond. Only a problem with no deductions can have one. */
  void (*measure) (const RtProblem *self, gconstpointer state, RtMeasure *measure);
  int measure_depth;

  /* If not 0, the tree is its own mirror image, with so many choices in the opposite order. */
  int n_mirrored_choices;

  const char *const *reasons; /* as a trace names them */
  gsize state_size;
  int n_variables;
  int max_depth;
};

/* Allocates a problem of `size` bytes that starts with a copy of `base`. */
gpointer rt_problem_new (const RtProblem *base, gsize size);
RtProblem *rt_problem_ref (RtProblem *self);
void rt_problem_unref (RtProblem *self);

/* Returns the state at the root, to be freed with g_free(). */
gpointer rt_problem_new_state (const RtProblem *self);

/* Makes up to `limit` deductions in place, and leaves what comes next in `branch`. Returns the
 * number made. */
int rt_problem_deduce (const RtProblem *self, gpointer state, int limit, RtBranch *branch);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RtProblem, rt_problem_unref)
