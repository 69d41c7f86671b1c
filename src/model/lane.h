/* One run as the player holds it: its indexer, and the frame on show. */
#pragma once

#include "base/job.h"
#include "search/run.h"

typedef struct {
  RtRun *run;
  RtTimeline *timeline;
  RtJob *indexer; /* NULL once it is stopped */
  RtFrame *frame;
  float *heat; /* for each variable, a moving average of how often it differs between frames */
} RtLane;

RtLane *rt_lane_new (RtRun *run);
void rt_lane_free (RtLane *self);

/* Starts the indexer, unless it is running or has nothing left to do. Returns whether it did. */
gboolean rt_lane_start_indexing (RtLane *self);

/* Takes the timeline's frame, `seconds` after the last. Returns whether it is another step. */
gboolean rt_lane_refresh (RtLane *self, double seconds);

static inline gboolean
rt_lane_is_indexed (const RtLane *self)
{
  return rt_index_get_extent (self->run->index).outcome != RT_OUTCOME_RUNNING;
}

static inline guint64
rt_lane_get_step (const RtLane *self)
{
  return self->frame->position->counters.steps;
}
