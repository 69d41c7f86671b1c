/* The nodes at each depth of the two searches that a player is comparing. */
#pragma once

#include "model/player.h"

#include <gtk/gtk.h>

#define RT_TYPE_CHART_VIEW (rt_chart_view_get_type ())
G_DECLARE_FINAL_TYPE (RtChartView, rt_chart_view, RT, CHART_VIEW, GtkWidget)

void rt_chart_view_set_player (RtChartView *self, RtPlayer *player);
