/* The kernel for a grid of any shape: singles, then the narrowest choice of a digit for a cell or
 * of a cell for a digit. */
#pragma once

#include "puzzles/sudoku/kernel/kernel.h"

void rt_general_enumerate (const RtGrid *grid, RtSolutionFunc func, gpointer data,
                           const RtWork *work);
