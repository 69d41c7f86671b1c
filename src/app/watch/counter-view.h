/* The live totals of a search, as a strip under its board; or of two searches, as a table. */
#pragma once

#include "model/player.h"

#include <adwaita.h>

#define RT_TYPE_COUNTER_VIEW (rt_counter_view_get_type ())
G_DECLARE_FINAL_TYPE (RtCounterView, rt_counter_view, RT, COUNTER_VIEW, AdwBin)

/* It is empty while the player has another number of lanes. */
void rt_counter_view_set_player (RtCounterView *self, RtPlayer *player, int n_lanes);
