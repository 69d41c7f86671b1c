/* Runs one search, any number of steps at a time.
 *
 * A search is deterministic, so an engine restored to a position repeats exactly what the engine
 * that saved it went on to do. One thread at a time uses an engine; fork one for each thread.
 */
#pragma once

#include "base/work.h"
#include "search/position.h"
#include "search/problem.h"

/* Breadth-first search ends as RT_OUTCOME_CAPPED once it has made this many nodes. */
#define RT_BREADTH_FIRST_CAP 3000000

typedef struct RtEngine RtEngine;
typedef struct RtFrame RtFrame;
typedef struct RtSurvey RtSurvey;

struct RtEngine {
  void (*advance) (RtEngine *self, guint64 last_step);
  void (*stride) (RtEngine *self, guint64 last_step); /* NULL if it cannot leap */
  void (*restore) (RtEngine *self); /* catches up with a position that was just assigned */
  RtEngine *(*fork) (const RtEngine *self);
  RtFrame *(*new_frame) (const RtEngine *self);
  void (*finalize) (RtEngine *self); /* may be NULL */

  /* Writes the path of the node at `place` in the queue and returns its depth. NULL without one. */
  int (*peek) (const RtEngine *self, guint64 place, guint8 *path);

  RtPosition *position;

  /* For an engine that solves a problem: the state and the branch at each depth of its path. */
  RtProblem *problem;
  gboolean first_only;
  guint8 *states;
  RtBranch *branches;
  RtSurvey *survey; /* or NULL */
};

RtEngine *rt_engine_new (RtProblem *problem, RtOrder order, gboolean first_only);

/* Returns another engine for the same search, at step 0. */
RtEngine *rt_engine_fork (const RtEngine *self);
void rt_engine_free (RtEngine *self);

/* Takes `n_steps` steps, or fewer if the search ends. Returns the number taken. */
guint64 rt_engine_advance (RtEngine *self, guint64 n_steps);

/* The same, but stops after well under a millisecond. Where the problem can measure a subtree, this
 * leaps over it, and so covers far more steps in that time. */
guint64 rt_engine_stride (RtEngine *self, guint64 n_steps);

/* Has later strides measure ahead, on each of the work's threads. One may then take some 10 ms. The
 * work must outlive the engine, which from now on may only stride. */
void rt_engine_share_work (RtEngine *self, const RtWork *work);

/* The position must come from this engine or from one that shares a fork with it. */
void rt_engine_restore (RtEngine *self, const RtPosition *position);

/* Why the last step, which must be a prune, refused its candidate. */
RtRefusal rt_engine_explain (const RtEngine *self);

static inline gboolean
rt_engine_is_running (const RtEngine *self)
{
  return self->position->outcome == RT_OUTCOME_RUNNING;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RtEngine, rt_engine_free)
