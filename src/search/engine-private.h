/* The moves that depth-first and breadth-first search share. Inline, because they are the inner
 * loop of both. */
#pragma once

#include "search/engine.h"

#include <string.h>

RtEngine *rt_depth_first_new (RtProblem *problem, gboolean first_only);
RtEngine *rt_breadth_first_new (RtProblem *problem, gboolean first_only);

/* Fills in everything but the functions that move it, and stands at step 0. */
void rt_engine_init (RtEngine *self, RtProblem *problem, RtOrder order, gboolean first_only);

/* Rebuilds the states of the current path below `depth`, given that those down to it are right. */
void rt_engine_rebuild_below (RtEngine *self, int depth);
void rt_engine_rebuild (RtEngine *self);

static inline gpointer
rt_engine_state_at (const RtEngine *self, int depth)
{
  return self->states + (gsize) depth * self->problem->state_size;
}

static inline void
rt_engine_record (RtEngine *self, RtEventType type, int depth, int variable, int choice)
{
  self->position->event = (RtEvent){ type, depth, variable, choice, 0 };
  self->position->counters.steps++;
}

/* Makes the state one level below `depth`, by the choice on the path. */
static inline void
rt_engine_build_child (RtEngine *self, int depth)
{
  const RtProblem *problem = self->problem;
  gpointer child = rt_engine_state_at (self, depth + 1);

  memcpy (child, rt_engine_state_at (self, depth), problem->state_size);
  problem->apply (problem, child, self->branches[depth].variable, self->position->path[depth]);
  problem->branch (problem, child, &self->branches[depth + 1]);
}

/* Starts work on the current node, whose branch is known. */
static inline void
rt_engine_open_node (RtEngine *self)
{
  const RtBranch *branch = &self->branches[self->position->depth];
  gboolean step_is_due = branch->kind == RT_NODE_FORCED || branch->kind == RT_NODE_SOLVED;

  self->position->untried = step_is_due ? RT_ALL_CHOICES : branch->candidates;
}

static inline void
rt_engine_deduce (RtEngine *self)
{
  RtPosition *at = self->position;
  RtBranch *branch = &self->branches[at->depth];
  gpointer state = rt_engine_state_at (self, at->depth);
  int choice = rt_choices_first (branch->candidates);

  rt_engine_record (self, RT_EVENT_DEDUCE, at->depth, branch->variable, choice);
  at->event.reason = branch->reason;
  at->counters.deduced++;
  at->n_deduced++;
  self->problem->apply (self->problem, state, branch->variable, choice);
  self->problem->branch (self->problem, state, branch);
  rt_engine_open_node (self);
}

static inline void
rt_engine_announce_solution (RtEngine *self)
{
  RtPosition *at = self->position;

  rt_engine_record (self, RT_EVENT_SOLUTION, at->depth, RT_NO_VARIABLE, RT_NO_CHOICE);
  at->counters.solutions++;
  at->untried = 0;
  if (self->first_only)
    at->outcome = RT_OUTCOME_FOUND;
}

/* Prunes the candidates before the next legal one, all at once, but not past `last_step`. */
static inline void
rt_engine_prune_run (RtEngine *self, guint64 last_step)
{
  RtPosition *at = self->position;
  const RtBranch *branch = &self->branches[at->depth];
  RtChoices legal = at->untried & branch->legal;
  RtChoices run = at->untried & ((legal & -legal) - 1);
  guint64 length = rt_choices_count (run);

  for (; G_UNLIKELY (length > last_step - at->counters.steps); length--)
    run ^= rt_choice (rt_choices_last (run));
  if (length == 0)
    return;

  at->event =
      (RtEvent){ RT_EVENT_PRUNE, at->depth + 1, branch->variable, rt_choices_last (run), 0 };
  at->untried ^= run;
  at->counters.pruned += length;
  at->counters.steps += length;
}

/* Works on the current node, which must have something untried. Returns the choice that this
 * placed, for the caller to descend into or to queue, or else RT_NO_CHOICE. */
static inline int
rt_engine_work_on_node (RtEngine *self, guint64 last_step)
{
  RtPosition *at = self->position;
  const RtBranch *branch = &self->branches[at->depth];

  if (G_UNLIKELY (branch->kind != RT_NODE_OPEN)) {
    if (branch->kind == RT_NODE_FORCED)
      rt_engine_deduce (self);
    else
      rt_engine_announce_solution (self);
    return RT_NO_CHOICE;
  }

  rt_engine_prune_run (self, last_step);
  if (at->untried == 0 || at->counters.steps == last_step)
    return RT_NO_CHOICE;

  int choice = rt_choices_pop (&at->untried);

  rt_engine_record (self, RT_EVENT_PLACE, at->depth + 1, branch->variable, choice);
  at->counters.placed++;
  at->counters.frontier++;
  at->counters.peak_frontier = MAX (at->counters.peak_frontier, at->counters.frontier);
  at->nodes_by_depth[at->depth + 1]++;
  return choice;
}
