/* The number pad: a key for each symbol, with how many of it are still to place. Emits "pressed"
 * with a symbol. */
#pragma once

#include "puzzles/editor.h"

#include <adwaita.h>

#define RT_TYPE_KEYPAD (rt_keypad_get_type ())
G_DECLARE_FINAL_TYPE (RtKeypad, rt_keypad, RT, KEYPAD, AdwBin)

/* The puzzle's kind must have an editor. */
void rt_keypad_show (RtKeypad *self, const RtPuzzle *puzzle);

/* Shows some keys as held down; bit 0 stands for the first. */
void rt_keypad_hold (RtKeypad *self, RtChoices held);

/* Even in a narrow window, where the keys otherwise stand in long rows. */
void rt_keypad_keep_square (RtKeypad *self);
void rt_keypad_take_focus (RtKeypad *self);
