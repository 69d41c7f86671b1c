#include "search/frame.h"

#include <string.h>

static void
assign (RtFrame *self, const RtProblem *problem, gpointer state, int variable,
        RtAssignment assignment)
{
  self->assignments[variable] = assignment;
  problem->apply (problem, state, variable, assignment.choice);
}

static void
replay_level (RtFrame *self, const RtProblem *problem, gpointer state, int depth, int n_deduced)
{
  RtLevel *level = &self->levels[depth];
  RtBranch *branch = &level->branch;

  problem->branch (problem, state, branch);
  for (; level->n_deduced < n_deduced && branch->kind == RT_NODE_FORCED; level->n_deduced++) {
    assign (self, problem, state, branch->variable,
            (RtAssignment){ rt_choices_first (branch->candidates), depth, TRUE });
    problem->branch (problem, state, branch);
  }
}

RtFrame *
rt_frame_new_blank (const RtPosition *position, int depth)
{
  RtFrame *self = g_atomic_rc_box_new0 (RtFrame);

  self->position = rt_position_copy (position);
  self->depth = depth;
  self->path = g_malloc0 (depth + 1);

  return self;
}

RtFrame *
rt_frame_new (const RtProblem *problem, const RtPosition *position)
{

  RtFrame *self = g_atomic_rc_box_new0 (RtFrame);
  g_autofree gpointer state = rt_problem_new_state (problem);
  int n_deduced = position->n_deduced;

  self->position = rt_position_copy (position);
  self->event = position->event;
  self->depth = position->depth;
  self->path = self->position->path;
  if (self->event.type == RT_EVENT_PLACE && self->event.depth > self->depth) {
    self->path[self->depth++] = self->event.choice;
    n_deduced = 0;
  }

  self->levels = g_new0 (RtLevel, self->depth + 1);
  self->n_variables = problem->n_variables;
  self->assignments = g_new (RtAssignment, problem->n_variables);
  for (int variable = 0; variable < problem->n_variables; variable++)
    self->assignments[variable] = (RtAssignment){ .choice = RT_NO_CHOICE };

  for (int depth = 0; depth < self->depth; depth++) {
    replay_level (self, problem, state, depth, RT_ALL_DEDUCTIONS);
    assign (self, problem, state, self->levels[depth].branch.variable,
            (RtAssignment){ self->path[depth], depth + 1, FALSE });
  }
  replay_level (self, problem, state, self->depth, n_deduced);

  self->refusal.culprit = RT_NO_VARIABLE;
  if (self->event.type == RT_EVENT_PRUNE)
    self->refusal = problem->explain (problem, state, self->event.variable, self->event.choice);
  return self;
}

RtFrame *
rt_frame_new_for_node (const RtProblem *problem, const guint8 *path, int length, int n_deduced)
{
  g_autoptr (RtPosition) at = rt_position_new (RT_ORDER_DEPTH_FIRST, problem->max_depth);

  at->event = (RtEvent){ RT_EVENT_START, 0, RT_NO_VARIABLE, RT_NO_CHOICE, 0 };
  at->n_deduced = n_deduced;
  if (length == 0)
    return rt_frame_new (problem, at);

  memcpy (at->path, path, length);
  at->depth = length - 1;
  at->n_deduced = RT_ALL_DEDUCTIONS;

  g_autoptr (RtFrame) parent = rt_frame_new (problem, at);
  const RtBranch *branch = rt_frame_get_branch (parent);
  int choice = path[length - 1];
  RtEventType type = rt_choices_has (branch->legal, choice) ? RT_EVENT_PLACE : RT_EVENT_PRUNE;

  at->event = (RtEvent){ type, length, branch->variable, choice, 0 };
  if (type == RT_EVENT_PLACE) {
    at->depth = length;
    at->n_deduced = n_deduced;
  }
  return rt_frame_new (problem, at);
}

static void
clear_frame (gpointer data)
{
  RtFrame *self = data;

  if (self->detail != NULL)
    self->free_detail (self->detail);
  if (self->path != self->position->path)
    g_free (self->path);
  rt_position_free (self->position);
  g_free (self->levels);
  g_free (self->assignments);
}

RtFrame *
rt_frame_ref (RtFrame *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
rt_frame_unref (RtFrame *self)
{
  g_atomic_rc_box_release_full (self, clear_frame);
}
