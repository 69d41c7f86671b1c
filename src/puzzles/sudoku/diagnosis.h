/* Why a Sudoku has no solution, or several, and the single changes that would mend it. */
#pragma once

#include "base/work.h"
#include "puzzles/sudoku/grid/grid.h"

/* A clue to set, or to erase if `digit` is 0, and how many solutions that leaves: 0 for too many to
 * count. */
typedef struct {
  int cell, digit;
  int n_left;
} RtMend;

typedef struct {
  int n_solutions; /* 0, 1, or 2 for more */
  guint8 solutions[2][RT_GRID_MAX_CELLS];

  /* With no solution: clues that cannot stand together, though any fewer of them can. The others
   * are blank. It is empty if the layout itself is at fault. */
  guint8 conflict[RT_GRID_MAX_CELLS];
  guint8 culprits[RT_GRID_MAX_CELLS]; /* those of them without which there is a solution */
  GArray *mends;                      /* RtMends */
} RtDiagnosis;

/* Returns NULL if the work is cancelled. */
RtDiagnosis *rt_diagnose (const RtGrid *grid, const RtWork *work);
void rt_diagnosis_free (RtDiagnosis *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RtDiagnosis, rt_diagnosis_free)
