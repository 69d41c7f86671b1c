/* One lane's board with the sentence for its step. At the end of a search that has taken all its
 * solutions back, a gallery of them stands in its place. */
#pragma once

#include "app/widgets/board.h"
#include "model/player.h"

#define RT_TYPE_LANE_VIEW (rt_lane_view_get_type ())
G_DECLARE_FINAL_TYPE (RtLaneView, rt_lane_view, RT, LANE_VIEW, GtkBox)

GtkWidget *rt_lane_view_new (RtPlayer *player, int lane);
