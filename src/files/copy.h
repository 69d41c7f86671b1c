/* A puzzle as text for the clipboard. All of it opens again. */
#pragma once

#include "puzzles/text-forms.h"

/* Calls `func` with the name and the title of each form that a puzzle has. */
void rt_list_copy_forms (const RtPuzzle *puzzle, RtTextFormFunc func, gpointer data);

/* In the puzzle's first form if it has none of that name. */
char *rt_copy_puzzle (const RtPuzzle *puzzle, const char *name);
