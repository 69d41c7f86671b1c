/* A pane that holds the tree or the map of one lane, under its title and its buttons. */
#pragma once

#include "app/watch/search-view.h"

#define RT_TYPE_OVERVIEW (rt_overview_get_type ())
G_DECLARE_FINAL_TYPE (RtOverview, rt_overview, RT, OVERVIEW, GtkBox)

/* `type` is that of a tree view or a map view. */
GtkWidget *rt_overview_new (GType type, RtPlayer *player, int lane, RtNodeCard *card);
