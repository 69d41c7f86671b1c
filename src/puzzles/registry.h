/* The kinds of puzzle, and the specs that name a puzzle in one line.
 *
 * A spec is KIND:SETTING=VALUE:SETTING=VALUE. The first value may stand alone, as in "queens:8".
 */
#pragma once

#include "puzzles/puzzle.h"

/* Ends with NULL. The first is the one that a new user sees. */
extern const RtPuzzleKind *const rt_puzzle_kinds[];

const RtPuzzleKind *rt_puzzle_kind_find (const char *name);

gboolean rt_puzzle_is_spec (const char *text);
RtPuzzle *rt_puzzle_parse (const char *spec, GError **error);
char *rt_puzzle_format (const RtPuzzle *self);
