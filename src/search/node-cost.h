/* What one node of a depth-first search cost, for any run.
 *
 * A node is known by its depth and its number among the nodes at that depth, in the order in which
 * the search places them. Any position within it tells that number.
 */
#pragma once

#include "search/timeline.h"

typedef struct {
  int depth;
  guint64 number; /* from 1 */
} RtNodeId;

typedef struct {
  RtNodeId id;
  int variable, choice;
  guint64 first_step, last_step; /* that place it, and take it back */
  gboolean is_open;              /* it was not taken back by `last_step`, which is the last known */
  guint64 n_nodes, n_solutions;  /* in its subtree */
  guint64 first_child, n_children;
} RtNodeCost;

static inline RtGoal
rt_node_id_aim (RtNodeId id)
{
  return (RtGoal){ .type = RT_GOAL_NTH_PLACED, .number = id.number, .length = id.depth };
}

static inline guint64
rt_node_cost_get_steps (const RtNodeCost *self)
{
  return self->last_step - self->first_step + 1;
}

/* Looks no further than `end`, by which the node must have been placed. `frame` may be NULL; it
 * gets the step that places the node. Returns FALSE if the work is cancelled. */
gboolean rt_node_cost_find (RtNodeCost *self, RtTimeline *timeline, RtNodeId id,
                            const RtPosition *end, RtFrame **frame, const RtWork *work);

/* Finds the node with no solution below it that took the most steps up to `end`, if any took more
 * than `least`. Otherwise the depth stays 0. Returns FALSE if it gave up before it was sure, having
 * looked at `patience` nodes; the result is then the costliest of those. */
gboolean rt_node_cost_find_worst (RtNodeCost *self, RtTimeline *timeline, const RtPosition *end,
                                  guint64 least, int patience, const RtWork *work);
