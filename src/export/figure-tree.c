#include "export/figure-tree.h"

#include "search/tree-layout.h"

#include <glib/gi18n.h>

#define LEGIBLE_NODES 150 /* unless a depth is chosen, a larger tree folds */
#define SMALL_TREE                                                                                 \
  400 /* with fewer nodes it never folds, and shows pruned candidates if they fit */

/* Returns the depth at which to fold, or 0 with an error. */
static int
choose_depth (const RtPosition *end, int chosen, GError **error)
{
  guint64 n_nodes = 1;
  int depth = 1;

  if (end->counters.placed < SMALL_TREE && chosen == 0)
    return G_MAXINT;
  for (; depth <= end->max_depth && (chosen == 0 || depth <= chosen); depth++) {
    n_nodes += end->nodes_by_depth[depth];
    if (chosen == 0 && n_nodes > LEGIBLE_NODES)
      return MAX (1, depth - 1);
    if (n_nodes > RT_MAX_TREE_NODES) {
      rt_fail (error, RT_ERROR_LIMIT,
               _ ("The tree has more nodes than the limit of %d; fold it at depth %d or above"),
               RT_MAX_TREE_NODES, depth - 1);
      return 0;
    }
  }
  return chosen != 0 ? chosen : G_MAXINT;
}

static int
add_node (RtFigureTree *self, int parent, const RtEvent *event)
{
  RtTreeNode node = {
    .parent = parent,
    .depth = event->depth,
    .variable = event->variable,
    .choice = event->choice,
    .status = event->type == RT_EVENT_PRUNE ? RT_TREE_PRUNED : RT_TREE_FINISHED,
    .is_recalled = event->type == RT_EVENT_RECALL,
  };

  g_array_append_val (self->nodes, node);
  self->depth = MAX (self->depth, node.depth - rt_figure_tree_get_node (self, 0)->depth);
  return (int) self->nodes->len - 1;
}

/* Passes over the subtree that was just entered, and notes what was in it. */
static void
fold (RtFigureTree *self, RtTreeNode *node, const RtWork *work)
{
  const RtPosition *at = rt_timeline_get_position (self->replay->timeline);
  RtCounters before = at->counters;
  RtGoal leaving = self->replay->run->class->aim_at_leaving (at, at->path, at->depth);

  rt_replay_seek_goal (self->replay, &leaving, work);
  node->size = at->counters.placed - before.placed + 1;
  node->n_solutions = at->counters.solutions - before.solutions;
  node->is_folded = node->size > 1;
  node->is_cut = !node->is_folded && at->counters.cut > before.cut;
  self->has_folds |= node->is_folded;
  if (!node->is_folded && node->n_solutions > 0)
    node->status = RT_TREE_SOLUTION;
}

static void
note_solution (RtFigureTree *self, int number, guint64 count)
{
  for (; number >= 0; number = rt_figure_tree_get_node (self, number)->parent)
    rt_figure_tree_get_node (self, number)->n_solutions += count;
}

static void
grow (RtFigureTree *self, int fold_depth, const RtCounters *end, const RtWork *work)
{
  gboolean shows_pruned = rt_counters_get_tried (end) < SMALL_TREE;
  gboolean has_calls = end->placed > 0; /* read now: the seek changes what `end` points to */
  const RtPosition *at = rt_replay_seek_goal (self->replay, &(RtGoal){ RT_GOAL_STEP, 0 }, work);
  int current = self->replay->run->has_own_root && has_calls && fold_depth > 1
                    ? -1
                    : add_node (self, -1, &at->event);

  while (at->counters.steps < self->replay->last_step && !rt_work_is_cancelled (work)) {
    guint64 n_cut = at->counters.cut;

    rt_replay_seek_goal (self->replay, &(RtGoal){ RT_GOAL_STEP, at->counters.steps + 1 }, work);
    rt_work_report (work, (double) at->counters.steps / (double) self->replay->last_step);

    if (at->event.type == RT_EVENT_PLACE && at->depth == fold_depth) {
      RtTreeNode *node = rt_figure_tree_get_node (self, add_node (self, current, &at->event));

      fold (self, node, work);
      note_solution (self, current, node->n_solutions);
    } else if (at->event.type == RT_EVENT_PLACE) {
      current = add_node (self, current, &at->event);
    } else if ((at->event.type == RT_EVENT_PRUNE && shows_pruned) ||
               at->event.type == RT_EVENT_RECALL) {
      add_node (self, current, &at->event);
    } else if (at->event.type == RT_EVENT_REMOVE) {
      rt_figure_tree_get_node (self, current)->is_cut = at->counters.cut > n_cut;
      current = rt_figure_tree_get_node (self, current)->parent;
    } else if (at->event.type == RT_EVENT_DEDUCE) {
      rt_figure_tree_get_node (self, current)->n_deduced++;
    } else if (at->event.type == RT_EVENT_SOLUTION) {
      rt_figure_tree_get_node (self, current)->status = RT_TREE_SOLUTION;
      note_solution (self, current, 1);
    }
  }
}

RtFigureTree *
rt_figure_tree_new (const RtExportOptions *options, const RtWork *work, GError **error)
{
  g_autoptr (RtFigureTree) self = g_new0 (RtFigureTree, 1);
  RtRun *chosen = options->runs[0];

  /* Both orders search the same tree, and only depth-first order keeps its subtrees together. */
  g_autoptr (RtRun) run = chosen->method.order == RT_ORDER_DEPTH_FIRST
                              ? rt_run_ref (chosen)
                              : chosen->class->new_depth_first (chosen);

  self->nodes = g_array_new (FALSE, FALSE, sizeof (RtTreeNode));
  self->replay = rt_replay_new (run, options->last_step, work, error);
  if (self->replay == NULL)
    return NULL;

  const RtPosition *end =
      rt_replay_seek_goal (self->replay, &(RtGoal){ RT_GOAL_STEP, self->replay->last_step }, work);
  int fold_depth = choose_depth (end, options->fold_depth, error);

  fold_depth = MIN (fold_depth, run->class->deepest_figure);

  if (fold_depth == 0)
    return NULL;
  grow (self, fold_depth, &end->counters, work);
  self->width = rt_tree_lay_out (rt_figure_tree_get_node (self, 0), (int) self->nodes->len);
  return rt_work_check (work, error) ? g_steal_pointer (&self) : NULL;
}

void
rt_figure_tree_free (RtFigureTree *self)
{
  g_clear_pointer (&self->replay, rt_replay_free);

  g_array_unref (self->nodes);
  g_free (self);
}
