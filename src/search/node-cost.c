#include "search/node-cost.h"

static guint64
count_nodes_at (const RtPosition *position, int depth)
{
  return depth <= position->max_depth ? position->nodes_by_depth[depth] : 0;
}

gboolean
rt_node_cost_find (RtNodeCost *self, RtTimeline *timeline, RtNodeId id, const RtPosition *end,
                   RtFrame **frame, const RtWork *work)
{
  RtGoal placing = rt_node_id_aim (id);
  RtGoal leaving = { .type = RT_GOAL_NTH_LEFT, .number = id.number, .length = id.depth };
  const RtPosition *at = rt_timeline_get_position (timeline);

  if (!rt_timeline_reach (timeline, &placing, work))
    return FALSE;

  RtCounters before = at->counters;

  *self = (RtNodeCost){
    .id = id,
    .variable = at->event.variable,
    .choice = at->event.choice,
    .first_step = before.steps,
    .is_open = !rt_goal_is_met (&leaving, end),
    .first_child = count_nodes_at (at, id.depth + 1) + 1,
  };
  if (frame != NULL)
    *frame = rt_frame_ref (rt_timeline_get_frame (timeline));
  if (self->is_open)
    at = end;
  else if (!rt_timeline_reach (timeline, &leaving, work))
    return FALSE;
  self->last_step = at->counters.steps;
  self->n_nodes = at->counters.placed - before.placed + 1;
  self->n_solutions = at->counters.solutions - before.solutions;
  self->n_children = count_nodes_at (at, id.depth + 1) + 1 - self->first_child;
  return TRUE;
}

/* A level at a time, because the costliest tend to lie highest. Only a node that leads to a
 * solution, and costs more than the worst so far, can hold a worse one. */
gboolean
rt_node_cost_find_worst (RtNodeCost *self, RtTimeline *timeline, const RtPosition *end,
                         guint64 least, int patience, const RtWork *work)
{
  g_autoptr (GArray) parents = g_array_new (FALSE, FALSE, sizeof (RtNodeCost));
  RtNodeCost node = { .last_step = end->counters.steps,
                      .first_child = 1,
                      .n_children = count_nodes_at (end, 1) };

  *self = (RtNodeCost){ 0 };
  g_array_append_val (parents, node);
  for (guint next = 0; next < parents->len; next++) {
    RtNodeCost parent = g_array_index (parents, RtNodeCost, next);

    for (guint64 i = 0; i < parent.n_children && rt_node_cost_get_steps (&parent) > least; i++) {
      RtNodeId id = { .depth = parent.id.depth + 1, .number = parent.first_child + i };

      if (patience-- == 0 || !rt_node_cost_find (&node, timeline, id, end, NULL, work))
        return FALSE;
      if (node.n_solutions > 0 || node.is_open) {
        g_array_append_val (parents, node);
      } else if (rt_node_cost_get_steps (&node) > least) {
        least = rt_node_cost_get_steps (&node);
        *self = node;
      }
    }
  }
  return TRUE;
}
