/* The number pad: a key for each symbol, with how many of it are still to place. A key activates
 * the action "edit.symbol". */
#pragma once

#include "puzzles/editor.h"

#include <adwaita.h>

#define RT_TYPE_KEYPAD (rt_keypad_get_type ())
G_DECLARE_FINAL_TYPE (RtKeypad, rt_keypad, RT, KEYPAD, AdwBin)

/* Hides itself for a kind with no symbols. `held` is the symbol that clicks will place, or -1. */
void rt_keypad_show (RtKeypad *self, const RtPuzzle *puzzle, int held);
