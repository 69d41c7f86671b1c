/* What stands between the two boards of a comparison: both trees or both maps, over the counters or
 * the chart of the nodes at each depth. */
#pragma once

#include "app/watch/node-card.h"
#include "app/watch/panes.h"
#include "model/player.h"

#define RT_TYPE_COMPARISON (rt_comparison_get_type ())
G_DECLARE_FINAL_TYPE (RtComparison, rt_comparison, RT, COMPARISON, GtkBox)

GtkWidget *rt_comparison_new (RtPlayer *player, RtNodeCard *card);

/* Each comparison starts with its trees if both can be seen whole, and otherwise with its maps. */
void rt_comparison_show_maps (RtComparison *self, gboolean shows_maps);

/* A narrow page has room only for what one pane stands for. 0 shows everything. */
void rt_comparison_confine (RtComparison *self, RtPanes sole);
