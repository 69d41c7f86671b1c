/* The panes beside the board of a single search.
 *
 * The tree is across the top if it is small enough to be seen whole, and otherwise the map is.
 * Below are the code, at a size that shows all of it, and the other of the two. The call stack
 * takes what is left, and is the first to give way. At the last step, the ending stands in for the
 * code and the stack.
 */
#pragma once

#include "app/watch/node-card.h"
#include "app/watch/panes.h"
#include "model/workspace.h"

#define RT_TYPE_SIDE_PANES (rt_side_panes_get_type ())
G_DECLARE_FINAL_TYPE (RtSidePanes, rt_side_panes, RT, SIDE_PANES, GtkWidget)

GtkWidget *rt_side_panes_new (RtWorkspace *workspace, RtNodeCard *card);

/* Returns whether there is anything to show. */
gboolean rt_side_panes_choose (RtSidePanes *self, RtPanes panes);
