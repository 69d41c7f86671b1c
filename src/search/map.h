/* A stretch of a search laid out by steps and by depth, for any run.
 *
 * It is made from about one sample for each column of a picture. A node that is on the path in
 * several samples in a row is a block. What lies between two samples is known only by how deep it
 * goes, and by whether it holds a solution. A map never changes, and any thread may read it.
 */
#pragma once

#include "search/node-cost.h"
#include "search/run.h"

/* A program can recurse far deeper than a picture can show. */
#define RT_MAP_MAX_DEPTH 640

typedef struct {
  guint64 number;          /* of the node among those at its depth */
  gint32 variable, choice; /* the choice is RT_NO_CHOICE where it is not known */
} RtMapLevel;

/* The search after a step. It stands for the steps up to the next sample. */
typedef struct {
  guint64 step, n_solutions;
  RtEvent event;
  int depth;
  RtMapLevel *levels; /* by depth, from 1; past `depth`, only the numbers mean anything */

  int deepest;           /* that the search goes before the next sample */
  gboolean has_solution; /* from this sample's step until the next one's */
  int n_in_blocks;       /* the levels that blocks cover */
} RtMapSample;

typedef struct {
  int depth;
  int first, last; /* samples */
  gboolean has_solution;
} RtMapBlock;

typedef struct {
  guint64 first_step, last_step;
  gboolean is_depth_first;
  int depth;           /* the deepest level of the whole search that is known, up to the limit */
  gboolean is_cut_off; /* by that limit */
  int n_samples;
  RtMapSample *samples;
  GArray *blocks;
} RtMap;

/* The steps must be indexed. Samples may lie up to `slack` columns from their places, where that
 * saves replaying. Returns NULL if the work is cancelled. */
RtMap *rt_map_new (RtRun *run, guint64 first_step, guint64 last_step, int n_columns, double slack,
                   const RtWork *work);
RtMap *rt_map_ref (RtMap *self);
void rt_map_unref (RtMap *self);

/* The step after the last that a sample stands for. */
static inline guint64
rt_map_get_end (const RtMap *self, int sample)
{
  return sample + 1 < self->n_samples ? self->samples[sample + 1].step : self->last_step + 1;
}

#define RT_MIXED_VARIABLES (RT_NO_VARIABLE - 1)

/* The variable that every sample has at a depth: RT_MIXED_VARIABLES if they differ, and
 * RT_NO_VARIABLE if none gets there. */
int rt_map_find_variable (const RtMap *self, int depth);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RtMap, rt_map_unref)
