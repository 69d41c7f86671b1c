/* The search tree around the step on show. Drag or scroll to pan, and Ctrl-scroll or pinch to
 * zoom. Pointing at a node previews its board, and clicking it goes there. */
#pragma once

#include "model/player.h"

#include <gtk/gtk.h>

#define RT_TYPE_TREE_VIEW (rt_tree_view_get_type ())
G_DECLARE_FINAL_TYPE (RtTreeView, rt_tree_view, RT, TREE_VIEW, GtkWidget)

void rt_tree_view_set_player (RtTreeView *self, RtPlayer *player);

/* A factor of 0 goes back to showing the whole width. */
void rt_tree_view_zoom (RtTreeView *self, double factor);
int rt_tree_view_count_levels_above (RtTreeView *self);
