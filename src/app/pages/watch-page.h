/* Watch mode: the board with its map, tree, code, counters and timeline, or two boards to compare.
 */
#pragma once

#include "model/workspace.h"

#include <adwaita.h>

#define RT_TYPE_WATCH_PAGE (rt_watch_page_get_type ())
G_DECLARE_FINAL_TYPE (RtWatchPage, rt_watch_page, RT, WATCH_PAGE, AdwBin)

/* It shows whatever the workspace's player loads, in the panes that its state chooses. */
GtkWidget *rt_watch_page_new (RtWorkspace *workspace);

/* The keys of the state, in the group "Window" and the order of RtPanes. Ends with NULL. */
extern const char *const rt_pane_keys[];

gboolean rt_watch_page_handle_key (RtWatchPage *self, guint key, GdkModifierType modifiers);

void rt_watch_page_take_focus (RtWatchPage *self);
