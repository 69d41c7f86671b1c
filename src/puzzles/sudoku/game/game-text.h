/* A game's turns as a document stores them (docs/formats.md). */
#pragma once

#include "puzzles/sudoku/game/game.h"

/* Those that are done, as in "write:1,3,4 mark:2,2,7+unmark:2,3,7 fill". */
char *rt_game_format_turns (const RtGame *self);

/* Into a new game. */
gboolean rt_game_parse_turns (RtGame *self, const char *text, GError **error);
