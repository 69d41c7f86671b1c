/* Sudoku as clauses for CaDiCaL, a SAT solver. Learning from each dead end, and restarting, cures
 * the very long searches that sparse, large grids send plain propagation into. */
#pragma once

#include "puzzles/puzzle.h"
#include "puzzles/sudoku/grid/marks.h"

typedef struct {
  guint16 cell, digit;
} RtPlacement;

/* The marks must be settled. Leaves out any solution that has all the placements of one of the
 * arrays in `excluded`. */
void rt_clauses_enumerate (const RtUnits *units, const RtMarks *marks, GPtrArray *excluded,
                           RtSolutionFunc func, gpointer data, const RtWork *work);

/* Whether a classic grid has a solution among these candidates; bit 0 stands for 1. */
gboolean rt_clauses_can_solve_classic (const gint16 *candidates, const RtWork *work);
