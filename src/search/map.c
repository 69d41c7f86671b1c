#include "search/map.h"

#include <stdatomic.h>

#define SAMPLES_PER_CLAIM 16

/* A narrower block has no room for a label, so none is looked for. */
#define SAMPLES_FOR_A_LABEL 6

typedef struct {
  RtMap *map;
  RtRun *run;
  const RtWork *work;
  RtPosition *end;
  RtTimeline *timeline;
  atomic_int n_claimed;
  GHashTable *solutions; /* samples of those that were looked up, by their numbers */
} Builder;

static void
take_sample (RtMapSample *self, const RtEngine *engine, int n_levels)
{
  const RtPosition *at = engine->position;

  *self = (RtMapSample){ .step = at->counters.steps,
                         .n_solutions = at->counters.solutions,
                         .event = at->event,
                         .depth = MIN (at->depth, n_levels),
                         .levels = g_new (RtMapLevel, n_levels + 1) };
  for (int depth = 1; depth <= n_levels; depth++) {
    RtMapLevel *level = &self->levels[depth];

    *level = (RtMapLevel){ .number = at->nodes_by_depth[depth],
                           .variable = RT_NO_VARIABLE,
                           .choice = RT_NO_CHOICE };
    if (engine->problem != NULL && depth <= at->depth) {
      level->variable = engine->branches[depth - 1].variable;
      level->choice = at->path[depth - 1];
    } else if (at->event.type == RT_EVENT_PLACE && depth == at->depth) {
      level->variable = at->event.variable;
      level->choice = at->event.choice;
    }
  }
}

static gpointer
take_samples (gpointer data)
{
  Builder *self = data;
  RtMap *map = self->map;
  g_autoptr (RtTimeline) timeline = rt_timeline_new (self->run->index);

  for (int first;
       (first = atomic_fetch_add (&self->n_claimed, SAMPLES_PER_CLAIM)) < map->n_samples;) {
    for (int i = first; i < MIN (first + SAMPLES_PER_CLAIM, map->n_samples); i++) {
      if (!rt_timeline_reach (timeline, &(RtGoal){ RT_GOAL_STEP, map->samples[i].step },
                              self->work))
        return NULL;
      take_sample (&map->samples[i], rt_timeline_get_engine (timeline), map->depth);
    }
  }
  return NULL;
}

static void
choose_steps (RtMap *self, RtIndex *index, int n_columns, double slack)
{
  guint64 span = self->last_step - self->first_step;
  guint64 gap = rt_index_get_gap (index);
  gboolean rounds = (double) gap <= slack * (double) span / n_columns;

  self->samples = g_new0 (RtMapSample, n_columns + 1);
  for (int column = 0; column <= n_columns; column++) {
    guint64 step = self->first_step + (guint64) ((unsigned __int128) span * column / n_columns);

    if (rounds && column > 0 && column < n_columns)
      step = MAX (self->first_step, step / gap * gap);
    if (self->n_samples == 0 || step > self->samples[self->n_samples - 1].step)
      self->samples[self->n_samples++].step = step;
  }
}

/* The levels at which two samples are in the same node. Breadth-first, the search goes through each
 * node again for every level below it, and each time counts apart. */
static int
count_shared (const RtMap *self, const RtMapSample *one, const RtMapSample *other)
{
  int depth = 0;

  if (!self->is_depth_first && one->depth != other->depth)
    return 0;
  while (depth < MIN (one->depth, other->depth) &&
         (self->is_depth_first ? one->levels[depth + 1].number == other->levels[depth + 1].number
                               : one->levels[depth + 1].choice == other->levels[depth + 1].choice))
    depth++;
  return depth;
}

static guint64
count_solutions_before (const RtMapSample *sample)
{
  return sample->n_solutions - (sample->event.type == RT_EVENT_SOLUTION);
}

static void
look_between (RtMap *self)
{
  for (int i = 0; i < self->n_samples; i++) {
    RtMapSample *sample = &self->samples[i];
    const RtMapSample *next = i + 1 < self->n_samples ? sample + 1 : NULL;

    sample->deepest = sample->depth;
    for (int depth = sample->depth + 1; depth <= self->depth && next != NULL; depth++) {
      gboolean is_the_next_step = next->event.type == RT_EVENT_PLACE && next->event.depth == depth;

      if (next->levels[depth].number - is_the_next_step > sample->levels[depth].number)
        sample->deepest = depth;
    }
    sample->has_solution = (next != NULL ? count_solutions_before (next) : sample->n_solutions) >
                           count_solutions_before (sample);
  }
}

static void
free_sample (gpointer data)
{
  g_free (((RtMapSample *) data)->levels);
  g_free (data);
}

static gboolean
holds_solution (Builder *self, const RtMapSample *inside, int depth, guint64 number)
{
  RtMapSample *found = g_hash_table_lookup (self->solutions, &number);

  if (number == 0 || number > self->end->counters.solutions)
    return FALSE;
  if (found == NULL) {
    if (!rt_timeline_reach (self->timeline, &(RtGoal){ RT_GOAL_SOLUTION, number }, self->work))
      return FALSE;
    found = g_new (RtMapSample, 1);
    take_sample (found, rt_timeline_get_engine (self->timeline), self->map->depth);
    g_hash_table_insert (self->solutions, &found->n_solutions, found);
  }
  return count_shared (self->map, inside, found) >= depth;
}

/* A node reaches a little past its samples, and at an edge of the map any distance. If it has a
 * solution there, then it has the nearest one. */
static gboolean
find_solution (Builder *self, const RtMapBlock *block)
{
  const RtMapSample *first = &self->map->samples[block->first];
  const RtMapSample *last = &self->map->samples[block->last];

  if (last->n_solutions > count_solutions_before (first))
    return TRUE;
  if ((block->last == self->map->n_samples - 1 || last->has_solution) &&
      holds_solution (self, last, block->depth, last->n_solutions + 1))
    return TRUE;
  return (block->first == 0 || first[-1].has_solution) &&
         holds_solution (self, first, block->depth, first->n_solutions);
}

/* An engine that has no path tells what a node is only as it places it. */
static void
find_label (Builder *self, const RtMapBlock *block)
{
  RtMapLevel *level = &self->map->samples[block->first].levels[block->depth];
  RtGoal goal = rt_node_id_aim ((RtNodeId){ .depth = block->depth, .number = level->number });

  if (level->choice == RT_NO_CHOICE &&
      (block->last - block->first + 1 >= SAMPLES_FOR_A_LABEL || block->first == 0) &&
      rt_timeline_reach (self->timeline, &goal, self->work)) {
    level->variable = rt_timeline_get_position (self->timeline)->event.variable;
    level->choice = rt_timeline_get_position (self->timeline)->event.choice;
  }
}

static void
add_block (Builder *self, RtMapBlock block)
{
  RtMap *map = self->map;

  /* A node in one sample is only an example of what lies there, unless that is a single step. */
  if (block.first == block.last && map->last_step - map->first_step >= (guint64) map->n_samples)
    return;
  block.has_solution = find_solution (self, &block);
  find_label (self, &block);
  for (int i = block.first; i <= block.last; i++)
    map->samples[i].n_in_blocks = MAX (map->samples[i].n_in_blocks, block.depth);
  g_array_append_val (map->blocks, block);
}

static void
find_blocks (Builder *self)
{
  const RtMap *map = self->map;
  g_autofree int *firsts = g_new0 (int, map->depth + 1);

  for (int i = 0; i < map->n_samples; i++) {
    const RtMapSample *sample = &map->samples[i];
    int shared = i + 1 < map->n_samples ? count_shared (map, sample, sample + 1) : 0;

    for (int depth = shared + 1; depth <= map->depth; depth++) {
      if (depth <= sample->depth)
        add_block (self, (RtMapBlock){ .depth = depth, .first = firsts[depth], .last = i });
      firsts[depth] = i + 1;
    }
  }
}

static void
measure_depth (RtMap *self, const RtPosition *end)
{
  self->depth = end->max_depth;
  while (self->depth > 0 && end->nodes_by_depth[self->depth] == 0)
    self->depth--;
  self->depth = MIN (self->depth, RT_MAP_MAX_DEPTH);
  self->is_cut_off =
      self->is_depth_first && end->counters.peak_frontier > (guint64) self->depth + 1;
}

RtMap *
rt_map_new (RtRun *run, guint64 first_step, guint64 last_step, int n_columns, double slack,
            const RtWork *work)
{
  g_return_val_if_fail (first_step <= last_step && n_columns > 0, NULL);

  g_autoptr (RtMap) self = g_atomic_rc_box_new0 (RtMap);
  g_autoptr (RtTimeline) timeline = rt_timeline_new (run->index);
  g_autoptr (RtPosition) end = rt_timeline_dup_known (timeline, G_MAXUINT64, work);
  g_autoptr (GHashTable) solutions =
      g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, free_sample);
  Builder builder = {
    .map = self, .run = run, .work = work, .end = end, .timeline = timeline, .solutions = solutions
  };

  self->first_step = first_step;
  self->last_step = last_step;
  self->is_depth_first = end->order == RT_ORDER_DEPTH_FIRST;
  self->blocks = g_array_new (FALSE, FALSE, sizeof (RtMapBlock));
  measure_depth (self, end);
  choose_steps (self, run->index, n_columns, slack);
  rt_work_spread (work, take_samples, &builder);
  if (rt_work_is_cancelled (work))
    return NULL;
  look_between (self);
  find_blocks (&builder);
  return rt_work_is_cancelled (work) ? NULL : g_steal_pointer (&self);
}

RtMap *
rt_map_ref (RtMap *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_map (gpointer data)
{
  RtMap *self = data;

  for (int i = 0; i < self->n_samples; i++)
    g_free (self->samples[i].levels);
  g_free (self->samples);
  g_array_unref (self->blocks);
}

void
rt_map_unref (RtMap *self)
{
  g_atomic_rc_box_release_full (self, clear_map);
}

int
rt_map_find_variable (const RtMap *self, int depth)
{
  int variable = RT_NO_VARIABLE;

  for (int i = 0; i < self->n_samples; i++) {
    int own = self->samples[i].levels[depth].variable;

    if (own != RT_NO_VARIABLE && variable != RT_NO_VARIABLE && own != variable)
      return RT_MIXED_VARIABLES;
    variable = own != RT_NO_VARIABLE ? own : variable;
  }
  return variable;
}
