/* What the board shows for one remark of an explanation. */
#pragma once

#include "puzzles/sudoku/logic/logic.h"

typedef enum {
  RT_FIGURE_MOVE,
  RT_FIGURE_PLACE,    /* only the units of the move, behind whatever the board shows */
  RT_FIGURE_SUSPECTS, /* `other` has the clues that may be mistyped */
  RT_FIGURE_MEND,     /* the marks have the clues after a change, and `other` those before it */
  RT_FIGURE_CONFLICT, /* `other` has the clues that cannot stand together */
  RT_FIGURE_RIVALS,   /* the marks have one solution, and `other` another */
} RtFigureType;

typedef struct {
  RtFigureType type;
  RtMarks marks;        /* before the move */
  gboolean shows_marks; /* even if the technique needs none */
  guint8 other[RT_GRID_MAX_CELLS];
  RtMove move; /* all zeros if there is none; last, because its unused notes are cut off */
} RtFigure;

/* A copy for a scene. */
GBytes *rt_figure_freeze (const RtFigure *self);
