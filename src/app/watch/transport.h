/* The bar under a search: its timeline, the buttons that move along it, and the speed. */
#pragma once

#include "model/player.h"

#include <adwaita.h>

#define RT_TYPE_TRANSPORT (rt_transport_get_type ())
G_DECLARE_FINAL_TYPE (RtTransport, rt_transport, RT, TRANSPORT, AdwBin)

void rt_transport_set_player (RtTransport *self, RtPlayer *player);

/* Brings the step and the time left up to date. */

void rt_transport_take_focus (RtTransport *self);
