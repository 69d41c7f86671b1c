#include "export/replay.h"

#include <glib/gi18n.h>

#define SLICE_US 5000
#define TRIAL_US 300000

static gboolean
index_to (RtRun *run, guint64 last_step, const RtWork *work, GError **error)
{
  g_autoptr (RtEngine) engine = rt_index_fork_at_end (run->index);
  const RtCounters *counters = &engine->position->counters;
  double enormous = last_step == RT_LAST_STEP && rt_engine_is_running (engine)
                        ? rt_run_forecast_enormous (run, TRIAL_US)
                        : 0;

  if (enormous > 0) {
    g_autofree char *steps = rt_format_roughly (enormous);

    return rt_fail (error, RT_ERROR_LIMIT,
                    _ ("This search may take about %s steps, so choose a last step"), steps);
  }
  rt_engine_share_work (engine, work);
  while (counters->steps < last_step && !rt_work_is_cancelled (work) &&
         rt_index_extend (run->index, engine))
    rt_work_report (work,
                    last_step == RT_LAST_STEP ? -1 : (double) counters->steps / (double) last_step);
  return rt_work_check (work, error);
}

RtReplay *
rt_replay_new (RtRun *run, guint64 last_step, const RtWork *work, GError **error)
{
  g_autoptr (RtReplay) self = g_new0 (RtReplay, 1);

  self->run = rt_run_ref (run);
  self->timeline = rt_timeline_new (run->index);
  if (!index_to (run, last_step, work, error))
    return NULL;
  self->last_step = rt_index_get_extent (run->index).counters.steps;
  self->last_step = MIN (self->last_step, last_step);
  return g_steal_pointer (&self);
}

void
rt_replay_free (RtReplay *self)
{
  rt_timeline_free (self->timeline);
  rt_run_unref (self->run);
  g_free (self);
}

const RtPosition *
rt_replay_seek_goal (RtReplay *self, const RtGoal *goal, const RtWork *work)
{
  const RtPosition *position = rt_timeline_get_position (self->timeline);

  rt_timeline_seek_goal (self->timeline, goal);
  while (!rt_timeline_pump (self->timeline, SLICE_US) && !rt_work_is_cancelled (work))
    if (goal->type != RT_GOAL_STEP && position->counters.steps > self->last_step)
      break;
  if (position->counters.steps > self->last_step && !rt_work_is_cancelled (work))
    return rt_replay_seek_goal (self, &(RtGoal){ RT_GOAL_STEP, self->last_step }, work);
  return position;
}

RtStepScene
rt_replay_seek (RtReplay *self, guint64 step, const RtWork *work)
{
  rt_replay_seek_goal (self, &(RtGoal){ RT_GOAL_STEP, MIN (step, self->last_step) }, work);
  return rt_step_scene (self->run, rt_timeline_get_frame (self->timeline));
}

gboolean
rt_replay_check_step (const RtReplay *self, guint64 step, GError **error)
{
  return step <= self->last_step || step == RT_LAST_STEP ||
         rt_fail (error, RT_ERROR_INVALID,
                  _ ("There is no step %llu: the steps run from 0 to %llu"),
                  (unsigned long long) step, (unsigned long long) self->last_step);
}
