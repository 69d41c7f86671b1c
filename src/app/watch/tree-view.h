/* The search tree around the step on show. A click on a wedge unfolds it, and one on a node emits
 * "chosen" with the node's number. */
#pragma once

#include "app/watch/search-view.h"

#define RT_TYPE_TREE_VIEW (rt_tree_view_get_type ())
G_DECLARE_FINAL_TYPE (RtTreeView, rt_tree_view, RT, TREE_VIEW, RtSearchView)

/* NULL until it has been on show. */
RtTree *rt_tree_view_get_tree (RtTreeView *self);
void rt_tree_view_hide_pruned (RtTreeView *self, gboolean hides);
void rt_tree_view_hide_future (RtTreeView *self, gboolean hides); /* until the next load */

/* Seeks the step that tries a node. It can be a handler for "chosen". */
void rt_tree_view_go_to (RtTreeView *self, int node);
