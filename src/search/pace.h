/* How fast to show each part of a search, so that all of it takes about a given time.
 *
 * It goes step by step at the start and around each landmark. In between it gathers speed at a
 * steady rate up to a cruising speed, and sheds it again. A short search is never hurried.
 */
#pragma once

#include "search/run.h"

#define RT_WALKING_SPEED 3.0 /* steps a second */
#define RT_MAX_LANDMARKS 5

typedef struct {
  guint64 first_step, last_step;
  guint64 landmarks[RT_MAX_LANDMARKS];
  int n_landmarks;
  guint64 rest; /* the first solution, which stays for longer than a step; or 0 */

  double cruise; /* steps a second */
  double growth; /* of the speed, as a rate a second */
} RtPace;

/* A step, and how much of the way to the next has been gone. */
typedef struct {
  guint64 step;
  double part;
} RtPacePoint;

static inline RtPacePoint
rt_pace_point_move (RtPacePoint self, double n_steps)
{
  guint64 n_whole = (guint64) (self.part + n_steps);

  return (RtPacePoint){ .step = self.step + n_whole,
                        .part = self.part + n_steps - (double) n_whole };
}

/* Given its first and last step, fits it to one run or two. Its landmarks are each run's first
 * solution, the first run's first dead end and the retreat from its costliest mistake, and the end
 * of a run that the other outlasts. It looks only at what is indexed. */
void rt_pace_plan (RtPace *self, RtRun *const *runs, int n_runs, double seconds,
                   const RtWork *work);

double rt_pace_get_speed (const RtPace *self, guint64 step);

/* It may go past the last step. */
RtPacePoint rt_pace_advance (const RtPace *self, RtPacePoint from, double seconds);
double rt_pace_get_seconds_left (const RtPace *self, guint64 step);
