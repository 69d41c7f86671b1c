/* A game's timer, with the button that hides it. It runs while it is on show in the active window,
 * until the game is finished. */
#pragma once

#include "model/puzzle-document.h"

#include <gtk/gtk.h>

#define RT_TYPE_GAME_CLOCK (rt_game_clock_get_type ())
G_DECLARE_FINAL_TYPE (RtGameClock, rt_game_clock, RT, GAME_CLOCK, GtkBox)

/* Call it again after each turn. */
void rt_game_clock_show (RtGameClock *self, RtPuzzleDocument *document, gboolean is_hidden);
