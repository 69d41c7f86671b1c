/* Backtracking: go down at once, and take a choice back when nothing is left below it. */
#include "search/engine-private.h"
#include "search/survey.h"

/* Effort is counted in moves, of which a stride makes so many. A kernel measures some nodes in the
 * time of one, and is not worth starting for a few steps. */
#define EFFORT_PER_STRIDE 4096
#define NODES_PER_MOVE 32
#define EFFORT_TO_MEASURE 8
#define SHORTEST_LEAP 1024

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

static inline void
note_exhaustion (RtPosition *at)
{
  if (G_UNLIKELY (at->depth == 0) && at->untried == 0 && at->outcome == RT_OUTCOME_RUNNING)
    at->outcome = RT_OUTCOME_EXHAUSTED;
}

G_ALWAYS_INLINE static inline void
move (RtEngine *self, guint64 last_step)
{
  if (self->position->untried == 0) {
    retreat (self);
  } else {
    int choice = rt_engine_work_on_node (self, last_step);

    if (choice != RT_NO_CHOICE)
      descend (self, choice);
  }
  note_exhaustion (self->position);
}

static void
advance (RtEngine *self, guint64 last_step)
{
  const RtPosition *at = self->position;

  while (at->counters.steps < last_step && at->outcome == RT_OUTCOME_RUNNING)
    move (self, last_step);
}

static gboolean
is_surveyed (const RtEngine *self)
{
  return self->survey != NULL && self->position->depth == self->problem->measure_depth;
}

/* Counts all that lies below the node that was just placed as done, if that ends before
 * `last_step`. The next move then takes the node back. Returns the nodes that it measured. */
static guint64
leap (RtEngine *self, guint64 last_step)
{
  RtPosition *at = self->position;
  RtCounters *counters = &at->counters;
  RtMeasure below;
  guint64 n_nodes = 0;
  int height = 0;

  if (is_surveyed (self))
    below = *rt_survey_get (self->survey, self);
  else
    self->problem->measure (self->problem, rt_engine_state_at (self, at->depth), &below);
  for (; height < RT_MAX_MEASURED_HEIGHT && below.nodes[height] > 0; height++)
    n_nodes += below.nodes[height];

  guint64 n_steps = 2 * n_nodes + below.pruned + below.solutions;

  if (n_steps >= last_step - counters->steps || (self->first_only && below.solutions > 0))
    return n_nodes;
  counters->steps += n_steps;
  counters->placed += n_nodes;
  counters->removed += n_nodes;
  counters->pruned += below.pruned;
  counters->solutions += below.solutions;
  counters->peak_frontier = MAX (counters->peak_frontier, counters->frontier + height);
  for (int level = 0; level < height; level++)
    at->nodes_by_depth[at->depth + 1 + level] += below.nodes[level];
  at->untried = 0;
  return n_nodes;
}

static void
stride (RtEngine *self, guint64 last_step)
{
  const RtPosition *at = self->position;

  for (guint64 effort = 0; effort < EFFORT_PER_STRIDE && at->counters.steps < last_step &&
                           at->outcome == RT_OUTCOME_RUNNING;
       effort++) {
    if (at->event.type == RT_EVENT_PLACE && at->depth >= self->problem->measure_depth &&
        (last_step - at->counters.steps >= SHORTEST_LEAP || is_surveyed (self)))
      effort += leap (self, last_step) / NODES_PER_MOVE + EFFORT_TO_MEASURE;
    move (self, last_step);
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
  self->stride = problem->measure != NULL ? stride : NULL;
  self->restore = rt_engine_rebuild;
  self->fork = fork_engine;
  rt_engine_init (self, problem, RT_ORDER_DEPTH_FIRST, first_only);
  self->position->counters.frontier = 1;
  return self;
}
