/* A game in the forms that boards and searches take. */
#pragma once

#include "puzzles/puzzle.h"
#include "puzzles/sudoku/game/check.h"

/* The entries and the marks, for a scene of the game's puzzle. `mistakes` may be NULL. */
GBytes *rt_game_dup_handwriting (const RtGame *self, const RtMistakes *mistakes);

/* The puzzle that is left, in which the entries are fixed, but do not look like clues. */
RtPuzzle *rt_game_dup_puzzle (const RtGame *self);
