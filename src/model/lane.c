#include "model/lane.h"

#include <math.h>

#define HEAT_SECONDS 0.5

RtLane *
rt_lane_new (RtRun *run)
{
  RtLane *self = g_new0 (RtLane, 1);

  self->run = rt_run_ref (run);
  self->timeline = rt_timeline_new (self->run->index);
  self->frame = rt_frame_ref (rt_timeline_get_frame (self->timeline));
  self->heat = g_new0 (float, self->frame->n_variables + 1);
  return self;
}

void
rt_lane_free (RtLane *self)
{
  g_clear_object (&self->indexer);
  rt_frame_unref (self->frame);
  rt_timeline_free (self->timeline);
  rt_run_unref (self->run);
  g_free (self->heat);
  g_free (self);
}

static gboolean
run_ahead (gpointer index, const RtWork *work, GError **error)
{
  g_autoptr (RtEngine) engine = rt_index_fork_at_end (index);

  rt_engine_share_work (engine, work);
  while (!rt_work_is_cancelled (work) && rt_index_extend (index, engine))
    rt_work_report (work, -1);
  return TRUE;
}

gboolean
rt_lane_start_indexing (RtLane *self)
{
  if (rt_job_is_running (self->indexer) || rt_lane_is_indexed (self))
    return FALSE;
  g_clear_object (&self->indexer);
  self->indexer = rt_job_start (run_ahead, rt_index_ref (self->run->index),
                                (GDestroyNotify) rt_index_unref, NULL, NULL);
  return TRUE;
}

gboolean
rt_lane_refresh (RtLane *self, double seconds)
{
  if (rt_timeline_get_position (self->timeline)->counters.steps == rt_lane_get_step (self))
    return FALSE;

  g_autoptr (RtFrame) before = self->frame;
  float weight = (float) fmin (1, seconds / HEAT_SECONDS);

  self->frame = rt_frame_ref (rt_timeline_get_frame (self->timeline));
  for (int i = 0; i < before->n_variables; i++)
    self->heat[i] +=
        weight * ((float) (before->assignments[i].choice != self->frame->assignments[i].choice) -
                  self->heat[i]);
  return TRUE;
}
