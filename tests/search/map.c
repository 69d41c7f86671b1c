/* Maps, the costs of nodes and the pace, against a list of every node that a plain replay makes. */
#include "search/map.h"

#include "search/pace.h"
#include "support.h"

static const RtMethod whole_search = { .strategy = RT_STRATEGY_PLAIN };
static const RtMethod first_solution = { .strategy = RT_STRATEGY_PLAIN, .first_only = TRUE };

static GArray *
list_nodes (RtRun *run)
{
  g_autoptr (RtEngine) engine = rt_index_fork_at_start (run->index);
  const RtPosition *at = engine->position;
  GArray *nodes = g_array_new (FALSE, FALSE, sizeof (RtNodeCost));
  guint path[100] = { 0 };
  int depth = 0;

  while (rt_engine_advance (engine, 1) > 0) {
    if (at->event.type == RT_EVENT_PLACE) {
      RtNodeCost node = { .id = { depth + 1, at->nodes_by_depth[depth + 1] },
                          .choice = at->event.choice,
                          .first_step = at->counters.steps };

      path[depth++] = nodes->len;
      g_array_append_val (nodes, node);
    }
    for (int i = 0; i < depth; i++) {
      RtNodeCost *node = &g_array_index (nodes, RtNodeCost, path[i]);

      node->last_step = at->counters.steps;
      node->n_nodes += at->event.type == RT_EVENT_PLACE;
      node->n_solutions += at->event.type == RT_EVENT_SOLUTION;
    }
    depth -= at->event.type == RT_EVENT_REMOVE;
  }
  return nodes;
}

static const RtNodeCost *
find_node (GArray *nodes, int depth, guint64 step)
{
  for (guint i = 0; i < nodes->len; i++) {
    const RtNodeCost *node = &g_array_index (nodes, RtNodeCost, i);

    if (node->id.depth == depth && node->first_step <= step && step <= node->last_step)
      return node;
  }
  g_assert_not_reached ();
}

static gboolean
has_block (const RtMap *map, int depth, guint64 step)
{
  for (guint i = 0; i < map->blocks->len; i++) {
    const RtMapBlock *block = &g_array_index (map->blocks, RtMapBlock, i);

    if (block->depth == depth && map->samples[block->first].step <= step &&
        (block->last + 1 == map->n_samples || step < map->samples[block->last + 1].step))
      return TRUE;
  }
  return FALSE;
}

static void
check_map (RtRun *run, GArray *nodes, guint64 first, guint64 last)
{
  g_autoptr (RtMap) map = rt_map_new (run, first, last, 150, 2, &(RtWork){ .n_threads = 3 });
  double column = (double) (last - first) / 150;

  for (guint i = 0; i < map->blocks->len; i++) {
    const RtMapBlock *block = &g_array_index (map->blocks, RtMapBlock, i);
    const RtMapSample *sample = &map->samples[block->first];
    const RtNodeCost *node = find_node (nodes, block->depth, sample->step);

    g_assert_cmpuint (map->samples[block->last].step, <=, node->last_step);
    g_assert_cmpint (block->has_solution, ==, node->n_solutions > 0);
    g_assert_cmpint (sample->levels[block->depth].choice, ==, node->choice);
  }
  /* Every node that is a few columns wide has a block. */
  for (guint i = 0; i < nodes->len; i++) {
    const RtNodeCost *node = &g_array_index (nodes, RtNodeCost, i);
    guint64 from = MAX (first, node->first_step), to = MIN (last, node->last_step);

    if (to > from && (double) (to - from) > 8 * column + 2)
      g_assert_true (has_block (map, node->id.depth, (from + to) / 2));
  }
}

static void
test_a_map_is_true_at_every_zoom (void)
{
  for (int i = 0; i < 2; i++) {
    g_autoptr (RtRun) run = i == 0 ? new_indexed_run ("queens:8", whole_search)
                                   : new_indexed_run ("sudoku:" EASY, first_solution);
    g_autoptr (GArray) nodes = list_nodes (run);
    guint64 n_steps = rt_index_get_extent (run->index).counters.steps;

    for (guint64 length = n_steps; length > 10; length /= 3) {
      guint64 first = g_test_rand_int_range (0, (int) (n_steps - length) + 1);

      check_map (run, nodes, first, first + length);
    }
  }
}

static void
test_costs_of_nodes (void)
{
  g_autoptr (RtRun) run = new_indexed_run ("sudoku:" EASY, first_solution);
  g_autoptr (GArray) nodes = list_nodes (run);
  g_autoptr (RtTimeline) timeline = rt_timeline_new (run->index);
  g_autoptr (RtPosition) end = rt_timeline_dup_known (timeline, G_MAXUINT64, NULL);
  RtNodeCost worst = { 0 }, found = { 0 };

  for (guint i = 0; i < nodes->len; i++) {
    const RtNodeCost *node = &g_array_index (nodes, RtNodeCost, i);

    if (node->n_solutions == 0 && rt_node_cost_get_steps (node) > rt_node_cost_get_steps (&worst))
      worst = *node;
    if (i % 17 != 0 && node->n_solutions == 0)
      continue;
    g_assert_true (rt_node_cost_find (&found, timeline, node->id, end, NULL, NULL));
    g_assert_cmpuint (found.first_step, ==, node->first_step);
    g_assert_cmpuint (found.last_step, ==, node->last_step);
    g_assert_cmpuint (found.n_nodes, ==, node->n_nodes);
    g_assert_cmpuint (found.n_solutions, ==, node->n_solutions);
  }
  found = (RtNodeCost){ 0 };
  g_assert_true (rt_node_cost_find_worst (&found, timeline, end, 0, 1000, NULL));
  g_assert_cmpuint (found.first_step, ==, worst.first_step);
}

static RtPace
plan (RtRun *run)
{
  RtPace pace = { .last_step = rt_index_get_extent (run->index).counters.steps };

  rt_pace_plan (&pace, &run, 1, 60, NULL);
  return pace;
}

/* Played at 60 frames a second, it shows each landmark, and its speed never jumps. */
static void
test_a_search_takes_about_a_minute (void)
{
  static const char *const specs[] = { "queens:6", "queens:8", "queens:12", ("sudoku:" EASY) };

  for (guint i = 0; i < G_N_ELEMENTS (specs); i++) {
    g_autoptr (RtRun) run = new_indexed_run (specs[i], whole_search);
    g_autoptr (RtTimeline) timeline = rt_timeline_new (run->index);
    RtPace pace = plan (run);
    int n_frames = 0, n_on_solution = 0;

    rt_timeline_reach (timeline, &(RtGoal){ RT_GOAL_SOLUTION, 1 }, NULL);
    for (RtPacePoint at = { 0 }; at.step < pace.last_step; n_frames++) {
      double speed = rt_pace_get_speed (&pace, at.step);

      n_on_solution += at.step == rt_timeline_get_position (timeline)->counters.steps;
      g_assert_true (n_frames > 120 || speed == RT_WALKING_SPEED);
      at = rt_pace_advance (&pace, at, 1.0 / 60);
      g_assert_cmpfloat (rt_pace_get_speed (&pace, at.step), <, speed * 2 + 5);
    }
    g_assert_cmpint (n_on_solution, >=, 15);
    g_assert_cmpfloat_with_epsilon (n_frames / 60.0, 60, 5);
  }
}

static void
test_a_tiny_search_is_never_hurried (void)
{
  g_autoptr (RtRun) run = new_indexed_run ("queens:4", whole_search);
  RtPace pace = plan (run);

  for (guint64 step = 0; step <= pace.last_step; step++)
    g_assert_cmpfloat (rt_pace_get_speed (&pace, step), ==,
                       step == pace.rest ? 1 / 1.5 : RT_WALKING_SPEED);
}

TEST_MAIN ({ "/map/is-true-at-every-zoom", test_a_map_is_true_at_every_zoom },
           { "/map/costs-of-nodes", test_costs_of_nodes },
           { "/pace/a-search-takes-about-a-minute", test_a_search_takes_about_a_minute },
           { "/pace/a-tiny-search-is-never-hurried", test_a_tiny_search_is_never_hurried })
