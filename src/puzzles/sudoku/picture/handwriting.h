/* What a person has written on a Sudoku, as a board shows it. */
#pragma once

#include "puzzles/sudoku/grid/grid.h"

typedef struct {
  guint32 marks, struck; /* bit 0 stands for 1 */
  guint8 entry;
  guint8 is_guess, follows_guess;

  /* What Check has found. */
  guint8 is_wrong;
  guint8 missing; /* a digit that belongs among the marks, or 0 */
} RtWrittenCell;

typedef struct {
  gboolean is_finished;
  RtWrittenCell cells[RT_GRID_MAX_CELLS];
} RtHandwriting;
