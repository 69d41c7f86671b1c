#include "search/engine-private.h"
#include "search/frame.h"
#include "search/survey.h"

#define PLAIN_STRIDE 4096

RtEngine *
rt_engine_new (RtProblem *problem, RtOrder order, gboolean first_only)
{
  return order == RT_ORDER_DEPTH_FIRST ? rt_depth_first_new (problem, first_only)
                                       : rt_breadth_first_new (problem, first_only);
}

static RtFrame *
new_frame (const RtEngine *self)
{
  return rt_frame_new (self->problem, self->position);
}

void
rt_engine_init (RtEngine *self, RtProblem *problem, RtOrder order, gboolean first_only)
{
  RtPosition *at = rt_position_new (order, problem->max_depth);

  self->new_frame = new_frame;
  self->problem = rt_problem_ref (problem);
  self->position = at;
  self->first_only = first_only;
  self->states = g_malloc0_n (problem->max_depth + 1, problem->state_size);
  self->branches = g_new0 (RtBranch, problem->max_depth + 1);

  at->event = (RtEvent){ RT_EVENT_START, 0, RT_NO_VARIABLE, RT_NO_CHOICE, 0 };
  at->nodes_by_depth[0] = 1;
  at->counters.peak_frontier = 1;
  rt_engine_rebuild (self);
  rt_engine_open_node (self);
  if (at->untried == 0)
    at->outcome = RT_OUTCOME_EXHAUSTED;
}

RtEngine *
rt_engine_fork (const RtEngine *self)
{
  return self->fork (self);
}

void
rt_engine_free (RtEngine *self)
{
  if (self->finalize != NULL)
    self->finalize (self);
  g_clear_pointer (&self->survey, rt_survey_free);
  g_clear_pointer (&self->problem, rt_problem_unref);
  rt_position_free (self->position);
  g_free (self->states);
  g_free (self->branches);
  g_free (self);
}

static void
redo_deductions (RtEngine *self, int depth)
{
  int limit = depth < self->position->depth ? RT_ALL_DEDUCTIONS : self->position->n_deduced;

  if (self->branches[depth].kind == RT_NODE_FORCED && limit > 0)
    rt_problem_deduce (self->problem, rt_engine_state_at (self, depth), limit,
                       &self->branches[depth]);
}

void
rt_engine_rebuild_below (RtEngine *self, int depth)
{
  redo_deductions (self, depth);
  for (; depth < self->position->depth; depth++) {
    rt_engine_build_child (self, depth);
    redo_deductions (self, depth + 1);
  }
}

void
rt_engine_rebuild (RtEngine *self)
{
  self->problem->init (self->problem, self->states);
  self->problem->branch (self->problem, self->states, self->branches);
  rt_engine_rebuild_below (self, 0);
}

guint64
rt_engine_advance (RtEngine *self, guint64 n_steps)
{
  guint64 start = self->position->counters.steps;

  self->advance (self, start + MIN (n_steps, G_MAXUINT64 - start));
  return self->position->counters.steps - start;
}

guint64
rt_engine_stride (RtEngine *self, guint64 n_steps)
{
  guint64 start = self->position->counters.steps;

  if (self->stride == NULL)
    return rt_engine_advance (self, MIN (n_steps, PLAIN_STRIDE));
  self->stride (self, start + MIN (n_steps, G_MAXUINT64 - start));
  return self->position->counters.steps - start;
}

void
rt_engine_share_work (RtEngine *self, const RtWork *work)
{
  if (self->stride != NULL && self->survey == NULL && rt_work_count_threads (work) > 1)
    self->survey = rt_survey_new (self, work);
}

void
rt_engine_restore (RtEngine *self, const RtPosition *position)
{
  rt_position_assign (self->position, position);
  self->restore (self);
}

RtRefusal
rt_engine_explain (const RtEngine *self)
{
  const RtPosition *at = self->position;

  return self->problem->explain (self->problem, rt_engine_state_at (self, at->depth),
                                 at->event.variable, at->event.choice);
}
