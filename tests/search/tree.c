#include "search/tree.h"

#include "draw/tree-viewport.h"
#include "export/figure-tree.h"
#include "search/problem-tree.h"
#include "support.h"

static RtTree *
new_tree_at (const char *spec, guint64 step)
{
  g_autoptr (RtIndex) index =
      rt_index_new (new_engine (spec, RT_STRATEGY_PLAIN, RT_ORDER_DEPTH_FIRST), 8);
  g_autoptr (RtTimeline) timeline = rt_timeline_new (index);
  RtTree *tree = rt_problem_tree_new (index);

  rt_timeline_seek (timeline, step);
  while (!rt_timeline_pump (timeline, 1000))
    continue;
  rt_tree_show_frame (tree, rt_timeline_get_frame (timeline));
  while (!rt_tree_measure (tree, 0, G_MAXINT, 100))
    continue;
  return tree;
}

static int
count_status (const RtTree *tree, RtTreeStatus status)
{
  int count = 0;

  for (int i = 0; i < rt_tree_get_n_nodes (tree); i++)
    count += rt_tree_get_node (tree, i)->status == status;
  return count;
}

/* Four queens have 17 promising nodes (OEIS A319284), and 15 of them try four squares each. */
static void
test_small_tree_is_whole (void)
{
  g_autoptr (RtTree) before = new_tree_at ("queens:4", 0);
  g_autoptr (RtTree) after = new_tree_at ("queens:4", G_MAXUINT64);

  g_assert_true (rt_tree_is_whole (before));
  g_assert_cmpint (count_status (before, RT_TREE_TO_COME), ==, 60);
  g_assert_cmpint (count_status (after, RT_TREE_PRUNED), ==, 60 - 16);
  g_assert_cmpint (count_status (after, RT_TREE_SOLUTION), ==, 2);
}

static void
test_folded_sizes_add_up (void)
{
  for (guint64 step = 1; step < 17868; step += 613) {
    g_autoptr (RtTree) tree = new_tree_at ("queens:8", step);
    g_autoptr (RtEngine) engine = new_engine ("queens:8", RT_STRATEGY_PLAIN, RT_ORDER_DEPTH_FIRST);
    guint64 n_nodes = 0;

    rt_engine_advance (engine, step);
    for (int i = 0; i < rt_tree_get_n_nodes (tree); i++) {
      const RtTreeNode *node = rt_tree_get_node (tree, i);

      n_nodes += node->is_folded
                     ? node->size
                     : node->status == RT_TREE_ON_PATH || node->status == RT_TREE_SOLUTION;
    }
    g_assert_false (rt_tree_is_whole (tree));
    g_assert_cmpuint (n_nodes, ==, engine->position->counters.placed + 1);
  }
}

static void
test_layout_has_no_overlaps (void)
{
  g_autoptr (RtRun) run = new_run ("queens:8", RT_STRATEGY_PLAIN, RT_ORDER_DEPTH_FIRST);
  g_autoptr (RtExportOptions) options = rt_export_options_new_for_run (run);
  double rightmost[9];

  options->fold_depth = 8;

  g_autoptr (RtFigureTree) tree = rt_figure_tree_new (options, NULL, NULL);

  for (guint depth = 0; depth < G_N_ELEMENTS (rightmost); depth++)
    rightmost[depth] = -tree->width / 2 - 0.5;
  g_assert_cmpuint (tree->nodes->len, ==, 2057);
  g_assert_cmpuint (rt_figure_tree_get_node (tree, 0)->n_solutions, ==, 92);
  for (guint i = 0; i < tree->nodes->len; i++) {
    const RtTreeNode *node = rt_figure_tree_get_node (tree, i);

    g_assert_cmpfloat (node->x - rightmost[node->depth], >, 0.999);
    g_assert_cmpfloat (node->x, <, tree->width / 2);
    rightmost[node->depth] = node->x;
  }
}

static int
find_folded (const RtTree *tree)
{
  int number = 0;

  while (number < rt_tree_get_n_nodes (tree) && !(rt_tree_get_node (tree, number)->is_folded))
    number++;
  return number;
}

/* Unfolded to the leaves, the first branch of eight queens has its 227 nodes and 4 solutions. */
static void
test_unfolding_shows_every_node (void)
{
  g_autoptr (RtRun) run = new_indexed_run ("queens:8", (RtMethod){ .strategy = RT_STRATEGY_PLAIN });
  g_autoptr (RtTimeline) timeline = rt_timeline_new (run->index);
  g_autoptr (RtTree) tree = run->class->new_tree (run);
  int n_hidden = 0;

  rt_timeline_reach (timeline, &(RtGoal){ .type = RT_GOAL_NTH_PLACED, .number = 2, .length = 1 },
                     NULL);
  rt_tree_hide_pruned (tree, TRUE);
  rt_tree_show_frame (tree, rt_timeline_get_frame (timeline));
  while (find_folded (tree) < rt_tree_get_n_nodes (tree)) {
    rt_tree_toggle_fold (tree, find_folded (tree));
    rt_tree_show_frame (tree, rt_timeline_get_frame (timeline));
  }
  for (int i = 0; i < rt_tree_get_n_nodes (tree); i++)
    n_hidden += rt_tree_get_node (tree, i)->is_hidden &&
                rt_tree_get_node (tree, i)->status == RT_TREE_PRUNED;
  g_assert_cmpint (count_status (tree, RT_TREE_SOLUTION), ==, 4);
  g_assert_cmpint (count_status (tree, RT_TREE_FINISHED), ==, 227 - 4);
  g_assert_cmpint (n_hidden, ==, count_status (tree, RT_TREE_PRUNED));
}

static void
test_fit_fits (void)
{
  static const char *const specs[] = { "queens:6", "queens:20", ("sudoku:" EASY) };

  for (guint i = 0; i < G_N_ELEMENTS (specs); i++) {
    g_autoptr (RtTree) tree = new_tree_at (specs[i], 41000);
    RtTreeViewport viewport = rt_tree_viewport (300, 200);

    g_assert_cmpint (rt_tree_is_whole (tree), ==, i == 0);
    rt_tree_viewport_follow (&viewport, tree, rt_tree_find_neighbour (tree, -1, 0, 0));
    rt_tree_viewport_zoom (&viewport, tree, 8, (RtPoint){ 250, 180 });
    rt_tree_viewport_zoom (&viewport, tree, 1, (RtPoint){ 60, 10 });
    for (int node = 0; node < rt_tree_get_n_nodes (tree); node++) {
      RtPoint at = rt_tree_viewport_locate (&viewport, tree, rt_tree_get_node (tree, node));

      g_assert_true (at.x > RT_TREE_GUTTER && at.x < 300 && at.y > 0 && at.y < 200);
    }
  }
}

TEST_MAIN ({ "/tree/unfolding-shows-every-node", test_unfolding_shows_every_node },
           { "/tree/fit-fits", test_fit_fits },
           { "/tree/a-small-one-is-whole", test_small_tree_is_whole },
           { "/tree/folded-sizes-add-up-to-the-counters", test_folded_sizes_add_up },
           { "/tree/layout-has-no-overlaps", test_layout_has_no_overlaps })
