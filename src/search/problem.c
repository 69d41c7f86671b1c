#include "search/problem.h"

gpointer
rt_problem_new (const RtProblem *base, gsize size)
{
  RtProblem *self = g_atomic_rc_box_alloc0 (size);

  *self = *base;
  /* States lie end to end in an engine, and each must be aligned. */
  self->state_size = (base->state_size + 7) / 8 * 8;
  return self;
}

RtProblem *
rt_problem_ref (RtProblem *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_problem (gpointer data)
{
  RtProblem *self = data;

  if (self->finalize != NULL)
    self->finalize (self);
}

void
rt_problem_unref (RtProblem *self)
{
  g_atomic_rc_box_release_full (self, clear_problem);
}

gpointer
rt_problem_new_state (const RtProblem *self)
{
  gpointer state = g_malloc0 (self->state_size);

  self->init (self, state);
  return state;
}

int
rt_problem_deduce (const RtProblem *self, gpointer state, int limit, RtBranch *branch)
{
  int made = 0;

  self->branch (self, state, branch);
  for (; made < limit && branch->kind == RT_NODE_FORCED; made++) {
    self->apply (self, state, branch->variable, rt_choices_first (branch->candidates));
    self->branch (self, state, branch);
  }
  return made;
}
