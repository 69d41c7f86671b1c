#include "search/timeline.h"

#include <string.h>

#define MAX_STRIDE 4096 /* steps between looks at the clock */
#define SLICE_US 5000
#define N_CRUMBS 48

struct RtTimeline {
  RtIndex *index;
  RtEngine *engine;
  RtFrame *frame; /* made on demand */
  RtPosition *scratch;

  RtGoal goal;
  guint8 *goal_path;
  gboolean seeking;
  guint64 stride;

  /* Dense checkpoints, dropped each time the distance to a target halves. However wide the gaps
   * of the index grow, a step back then replays only a short way. */
  RtPosition *crumbs[N_CRUMBS];
  guint n_dropped;
  guint64 next_crumb_distance;
};

RtTimeline *
rt_timeline_new (RtIndex *index)
{
  RtTimeline *self = g_new0 (RtTimeline, 1);

  self->index = rt_index_ref (index);
  self->engine = rt_index_fork_at_start (index);
  self->scratch = rt_position_copy (self->engine->position);
  self->goal_path = g_malloc0 (self->scratch->max_depth + 1);
  return self;
}

void
rt_timeline_free (RtTimeline *self)
{
  for (int i = 0; i < N_CRUMBS; i++)
    g_clear_pointer (&self->crumbs[i], rt_position_free);
  g_clear_pointer (&self->frame, rt_frame_unref);
  rt_position_free (self->scratch);
  rt_engine_free (self->engine);
  rt_index_unref (self->index);
  g_free (self->goal_path);
  g_free (self);
}

static guint64
current_step (const RtTimeline *self)
{
  return self->engine->position->counters.steps;
}

static gboolean
goal_is_met (const RtTimeline *self)
{
  return rt_goal_is_met (&self->goal, self->engine->position);
}

/* Jumps to the latest known position before the goal, unless the engine is nearer already. */
static void
leap (RtTimeline *self)
{
  const RtPosition *best = self->scratch;

  if (self->goal.type >= RT_GOAL_VARIABLE_SET)
    return;

  /* A checkpoint at the very step will do. */
  RtGoal beyond = self->goal;

  beyond.number += beyond.type == RT_GOAL_STEP && beyond.number < G_MAXUINT64;
  rt_index_find_before (self->index, &beyond, self->scratch);
  for (int i = 0; i < N_CRUMBS && self->crumbs[i] != NULL; i++) {
    const RtPosition *crumb = self->crumbs[i];

    if (crumb->counters.steps > best->counters.steps && !rt_goal_is_met (&self->goal, crumb))
      best = crumb;
  }
  if (goal_is_met (self) || best->counters.steps > current_step (self))
    rt_engine_restore (self->engine, best);
}

void
rt_timeline_seek_goal (RtTimeline *self, const RtGoal *goal)
{
  if (goal->path != NULL && goal->length > 0)
    memcpy (self->goal_path, goal->path, goal->length);
  self->goal = *goal;
  self->goal.path = self->goal_path;
  self->seeking = goal->type != RT_GOAL_STEP || goal->number != current_step (self);
  self->stride = 1;
  self->next_crumb_distance = G_MAXUINT64;
}

void
rt_timeline_seek (RtTimeline *self, guint64 step)
{
  rt_timeline_seek_goal (self, &(RtGoal){ RT_GOAL_STEP, .number = step });
}

static void
drop_crumb (RtTimeline *self)
{
  RtPosition **slot = &self->crumbs[self->n_dropped++ % N_CRUMBS];

  if (*slot == NULL)
    *slot = rt_position_copy (self->engine->position);
  else
    rt_position_assign (*slot, self->engine->position);
}

/* These three return FALSE if the engine has no more steps for now. */
static gboolean
stride_to_step (RtTimeline *self)
{
  guint64 distance = self->goal.number - current_step (self);

  if (distance > MAX_STRIDE && distance <= self->next_crumb_distance) {
    drop_crumb (self);
    self->next_crumb_distance = distance / 2;
  }
  return rt_engine_stride (self->engine, distance) > 0;
}

/* For a goal at an unknown distance: ever longer strides, and back again after one too many. */
static gboolean
gallop (RtTimeline *self)
{
  rt_position_assign (self->scratch, self->engine->position);

  guint64 n_taken = rt_engine_stride (self->engine, self->stride);

  if (n_taken > 1 && goal_is_met (self)) {
    rt_engine_restore (self->engine, self->scratch);
    self->stride = MAX (1, n_taken / 8);
  } else {
    self->stride = MAX (1, n_taken * 2);
  }
  return n_taken > 0;
}

static gboolean
walk (RtTimeline *self)
{
  for (int i = 0; i < MAX_STRIDE && !goal_is_met (self); i++)
    if (rt_engine_advance (self->engine, 1) == 0)
      return FALSE;
  return TRUE;
}

gboolean
rt_timeline_pump (RtTimeline *self, gint64 budget_us)
{
  gint64 start = g_get_monotonic_time ();

  if (!self->seeking)
    return TRUE;

  g_clear_pointer (&self->frame, rt_frame_unref);
  leap (self);
  while (!goal_is_met (self) && rt_engine_is_running (self->engine)) {
    gboolean has_moved = self->goal.type == RT_GOAL_STEP           ? stride_to_step (self)
                         : self->goal.type >= RT_GOAL_VARIABLE_SET ? walk (self)
                                                                   : gallop (self);

    if (!has_moved || g_get_monotonic_time () - start >= budget_us)
      break;
  }
  self->seeking = !goal_is_met (self) && rt_engine_is_running (self->engine);
  return !self->seeking;
}

gboolean
rt_timeline_reach (RtTimeline *self, const RtGoal *goal, const RtWork *work)
{
  rt_timeline_seek_goal (self, goal);
  while (!rt_work_is_cancelled (work))
    if (rt_timeline_pump (self, SLICE_US))
      return TRUE;
  return FALSE;
}

RtPosition *
rt_timeline_dup_known (RtTimeline *self, guint64 step, const RtWork *work)
{
  RtExtent extent = rt_index_get_extent (self->index);

  rt_timeline_reach (self, &(RtGoal){ RT_GOAL_STEP, MIN (step, extent.counters.steps) }, work);
  return rt_position_copy (self->engine->position);
}

const RtPosition *
rt_timeline_get_position (RtTimeline *self)
{
  return self->engine->position;
}

RtFrame *
rt_timeline_get_frame (RtTimeline *self)
{
  if (self->frame == NULL)
    self->frame = self->engine->new_frame (self->engine);
  return self->frame;
}

const RtEngine *
rt_timeline_get_engine (RtTimeline *self)
{
  return self->engine;
}
