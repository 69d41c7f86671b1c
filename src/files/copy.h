/* A puzzle as text for the clipboard. All of it opens again. */
#pragma once

#include "puzzles/puzzle.h"

/* Calls `func` with the name and the title of each form that a puzzle has. */
void rt_list_copy_formats (const RtPuzzle *puzzle,
                           void (*func) (const char *name, const char *title, gpointer data),
                           gpointer data);

/* In the puzzle's first form if it has none of that name. */
char *rt_copy_puzzle (const RtPuzzle *puzzle, const char *name);
