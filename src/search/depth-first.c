/* Backtracking: go down at once, and take a choice back when nothing is left below it. */
#include "search/engine-private.h"

static inline void
descend (RtEngine *self, int choice)
{
  RtPosition *at = self->position;

  at->path[at->depth] = choice;
  rt_engine_build_child (self, at->depth);
  at->depth++;
  at->n_deduced = 0;
  rt_engine_open_node (self);
}

static inline void
retreat (RtEngine *self)
{
  RtPosition *at = self->position;
  const RtBranch *parent = &self->branches[--at->depth];
  int choice = at->path[at->depth];

  rt_engine_record (self, RT_EVENT_REMOVE, at->depth + 1, parent->variable, choice);
  at->counters.removed++;
  at->counters.frontier--;
  at->n_deduced = RT_ALL_DEDUCTIONS;
  at->untried = parent->candidates & ~rt_choices_below (choice + 1);
}

static void
advance (RtEngine *self, guint64 last_step)
{
  RtPosition *at = self->position;

  while (at->counters.steps < last_step && at->outcome == RT_OUTCOME_RUNNING) {
    if (at->untried == 0) {
      retreat (self);
    } else {
      int choice = rt_engine_work_on_node (self, last_step);

      if (choice != RT_NO_CHOICE)
        descend (self, choice);
    }
    if (G_UNLIKELY (at->depth == 0) && at->untried == 0 && at->outcome == RT_OUTCOME_RUNNING)
      at->outcome = RT_OUTCOME_EXHAUSTED;
  }
}

static RtEngine *
fork_engine (const RtEngine *self)
{
  return rt_depth_first_new (self->problem, self->first_only);
}

RtEngine *
rt_depth_first_new (RtProblem *problem, gboolean first_only)
{
  RtEngine *self = g_new0 (RtEngine, 1);

  self->advance = advance;
  self->restore = rt_engine_rebuild;
  self->fork = fork_engine;
  rt_engine_init (self, problem, RT_ORDER_DEPTH_FIRST, first_only);
  self->position->counters.frontier = 1;
  return self;
}
