/* The timeline: depth over time for each search, and a handle to drag to any step. */
#pragma once

#include "model/player.h"

#include <gtk/gtk.h>

#define RT_TYPE_SCRUBBER (rt_scrubber_get_type ())
G_DECLARE_FINAL_TYPE (RtScrubber, rt_scrubber, RT, SCRUBBER, GtkWidget)

void rt_scrubber_set_player (RtScrubber *self, RtPlayer *player);
