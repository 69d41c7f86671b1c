/* The kernel for any size and variant. It settles the marks and takes the narrowest fork, which
 * ends most searches at once. One that meets many dead ends goes on by clause learning. */
#pragma once

#include "puzzles/sudoku/grid/marks.h"
#include "puzzles/sudoku/kernel/kernel.h"

/* Dead ends in a row that take about as long as writing out the clauses. */
#define RT_GENERAL_PATIENCE 150

void rt_general_enumerate (const RtGrid *grid, int patience, RtSolutionFunc func, gpointer data,
                           const RtWork *work);

/* Whether a search that gives up after `patience` dead ends shows that there is no solution. */
gboolean rt_general_refute (const RtUnits *units, const RtMarks *marks, int patience);
