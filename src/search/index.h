/* Evenly spaced checkpoints of one search, left by a worker that runs ahead.
 *
 * When it is full, the index drops every other checkpoint and doubles the gap, so its size is
 * bounded for any length of search. Any thread may use it.
 */
#pragma once

#include "search/engine.h"
#include "search/goal.h"

#define RT_INDEX_CAPACITY 65536

typedef struct RtIndex RtIndex;

/* How far the worker has come. */
typedef struct {
  RtCounters counters;
  RtOutcome outcome;
} RtExtent;

/* A stretch of the search, as the timeline draws it. */
typedef struct {
  float depth; /* the mean, with deductions not counted */
  gboolean has_solution;
} RtSample;

/* Takes the engine, which must be at step 0. */
RtIndex *rt_index_new (RtEngine *engine, guint capacity);
RtIndex *rt_index_ref (RtIndex *self);
void rt_index_unref (RtIndex *self);

/* Returns a new engine at step 0, or at the end of what is indexed. */
RtEngine *rt_index_fork_at_start (RtIndex *self);
RtEngine *rt_index_fork_at_end (RtIndex *self);

/* Runs an engine from rt_index_fork_at_end() one stride further.
 * Returns FALSE once the search has ended. Several workers may overlap. */
gboolean rt_index_extend (RtIndex *self, RtEngine *engine);

RtExtent rt_index_get_extent (RtIndex *self);
guint64 rt_index_get_gap (RtIndex *self); /* there is a checkpoint at each multiple of it */
gsize rt_index_get_size (RtIndex *self);  /* in bytes */

/* Copies out the latest checkpoint that does not meet the goal, or else the start. */
void rt_index_find_before (RtIndex *self, const RtGoal *goal, RtPosition *found);

/* Divides the steps from 0 to `span` into `n_samples` stretches. Returns how many of them are
 * indexed, and so were filled in. */
guint rt_index_sample (RtIndex *self, guint64 span, RtSample *samples, guint n_samples);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RtIndex, rt_index_unref)
