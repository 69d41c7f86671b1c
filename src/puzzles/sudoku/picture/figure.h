/* What the board shows for one remark of an explanation. */
#pragma once

#include "puzzles/sudoku/logic/logic.h"

typedef enum {
  RT_FIGURE_MOVE,
  RT_FIGURE_CONFLICT, /* `other` has the clues that cannot stand together */
  RT_FIGURE_RIVALS,   /* the marks have one solution, and `other` another */
} RtFigureType;

typedef struct {
  RtFigureType type;
  RtMarks marks; /* before the move */
  guint8 other[RT_GRID_MAX_CELLS];
  RtMove move; /* all zeros if there is none; last, because its unused notes are cut off */
} RtFigure;
