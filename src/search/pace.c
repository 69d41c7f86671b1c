#include "search/pace.h"

#include "search/node-cost.h"

#include <math.h>

#define TICK 0.02 /* seconds */

/* The steps that are walked: from the start, and on either side of a landmark. */
#define OPENING_STEPS 8
#define LANDMARK_STEPS 2

#define REST_SECONDS 1.5
#define SHARE_OF_RAMPS 0.4    /* of the time */
#define SHARE_OF_A_MISTAKE 50 /* one that matters costs a fiftieth of the steps */
#define PATIENCE 2000

static void
add_landmark (RtPace *self, guint64 step)
{
  for (int i = 0; i < self->n_landmarks; i++)
    if (self->landmarks[i] == step)
      return;
  if (step > self->first_step && step <= self->last_step && self->n_landmarks < RT_MAX_LANDMARKS)
    self->landmarks[self->n_landmarks++] = step;
}

/* Returns 0 if the goal is not met by `end`. */
static guint64
find_step (RtTimeline *timeline, const RtGoal *goal, const RtPosition *end, const RtWork *work)
{
  return rt_goal_is_met (goal, end) && rt_timeline_reach (timeline, goal, work)
             ? rt_timeline_get_position (timeline)->counters.steps
             : 0;
}

static void
add_retreats (RtPace *self, RtTimeline *timeline, const RtPosition *end, const RtWork *work)
{
  RtGoal first_retreat = { .type = RT_GOAL_RETREAT, .number = 1 };
  RtGoal back_at_root = { .type = RT_GOAL_NTH_LEFT, .number = 1, .length = 1 };
  RtNodeCost worst = { 0 };

  if (!rt_goal_is_met (&first_retreat, end) || end->max_depth == 0)
    return;
  add_landmark (self, find_step (timeline, &first_retreat, end, work) - 1);
  rt_node_cost_find_worst (&worst, timeline, end, end->counters.steps / SHARE_OF_A_MISTAKE,
                           PATIENCE, work);
  add_landmark (self, worst.id.depth > 0 ? worst.last_step
                                         : find_step (timeline, &back_at_root, end, work));
}

double
rt_pace_get_speed (const RtPace *self, guint64 step)
{
  double distance = (double) (step - MIN (step, self->first_step)) - OPENING_STEPS;

  if (step == self->rest && step > 0)
    return 1 / REST_SECONDS;

  for (int i = 0; i < self->n_landmarks; i++)
    distance =
        fmin (distance, (double) (MAX (step, self->landmarks[i]) - MIN (step, self->landmarks[i])) -
                            LANDMARK_STEPS);
  return fmax (RT_WALKING_SPEED, fmin (self->cruise, RT_WALKING_SPEED + self->growth * distance));
}

RtPacePoint
rt_pace_advance (const RtPace *self, RtPacePoint from, double seconds)
{
  int n_ticks = (int) ceil (seconds / TICK);

  for (int tick = 0; tick < n_ticks; tick++)
    from = rt_pace_point_move (from, rt_pace_get_speed (self, from.step) * seconds / n_ticks);
  return from;
}

static double
count_seconds (const RtPace *self, guint64 step, double most)
{
  RtPacePoint at = { .step = step };
  int n_ticks = 0;

  for (; at.step < self->last_step && n_ticks * TICK < most; n_ticks++)
    at = rt_pace_advance (self, at, TICK);
  return n_ticks * TICK;
}

double
rt_pace_get_seconds_left (const RtPace *self, guint64 step)
{
  return count_seconds (self, step, INFINITY);
}

/* Each gap between landmarks needs a ramp up and a ramp down, as high as its length allows. */
static void
set_cruise (RtPace *self, double cruise, double seconds)
{
  double height = log (cruise / RT_WALKING_SPEED);
  double climb = self->n_landmarks > 0 ? 0 : height;

  for (int i = 0; i < self->n_landmarks; i++) {
    guint64 before = self->first_step;
    gboolean is_last = TRUE;

    for (int j = 0; j < self->n_landmarks; j++) {
      before = self->landmarks[j] < self->landmarks[i] ? MAX (before, self->landmarks[j]) : before;
      is_last &= self->landmarks[j] <= self->landmarks[i];
    }
    climb += 2 * fmin (height, log1p ((double) (self->landmarks[i] - before) / 6));
    climb += is_last * fmin (height, log1p ((double) (self->last_step - self->landmarks[i]) / 3));
  }
  self->cruise = cruise;
  /* Any faster, and a tick could leap over a landmark. */
  self->growth = fmin (climb / (SHARE_OF_RAMPS * seconds), 0.5 / TICK);
}

static void
fit (RtPace *self, double seconds)
{
  double low = RT_WALKING_SPEED;
  double high = fmax (low, (double) (self->last_step - self->first_step) / seconds * 10);

  set_cruise (self, low, seconds);
  if ((double) (self->last_step - self->first_step) <= low * seconds)
    return;
  while (high / low > 1.01) {
    set_cruise (self, sqrt (low * high), seconds);
    *(count_seconds (self, self->first_step, seconds) >= seconds ? &low : &high) = self->cruise;
  }
  set_cruise (self, high, seconds);
}

void
rt_pace_plan (RtPace *self, RtRun *const *runs, int n_runs, double seconds, const RtWork *work)
{
  self->n_landmarks = 0;
  for (int i = 0; i < n_runs; i++) {
    g_autoptr (RtTimeline) timeline = rt_timeline_new (runs[i]->index);
    g_autoptr (RtPosition) end = rt_timeline_dup_known (timeline, self->last_step, work);

    guint64 first_solution =
        find_step (timeline, &(RtGoal){ RT_GOAL_SOLUTION, .number = 1 }, end, work);

    add_landmark (self, first_solution);
    if (i == 0) {
      self->rest = first_solution;
      add_retreats (self, timeline, end, work);
    }
    if (end->outcome != RT_OUTCOME_RUNNING && end->counters.steps < self->last_step)
      add_landmark (self, end->counters.steps);
  }
  fit (self, seconds);
}
