/* What the parts of a Sudoku's picture share. */
#pragma once

#include "draw/square-grid.h"
#include "puzzles/sudoku/picture/figure.h"
#include "puzzles/sudoku/picture/handwriting.h"
#include "puzzles/sudoku/picture/painter.h"

#define RT_DIGIT_SIZE 0.58 /* of a cell */
#define RT_MIN_CELL_FOR_MARKS 22

typedef struct {
  const RtScene *scene;
  RtCanvas *canvas;
  const RtPalette *palette;
  const RtGrid *clues;
  guint8 printed[RT_GRID_MAX_CELLS]; /* the clues, but for those that are a person's entries */
  RtGrid shown;
  RtUnits units;
  RtSquareGrid grid;
  RtEvent effect;
} RtPicture;

/* cells.c */
RtRect rt_picture_locate (const RtPicture *self, int cell);
RtRect rt_picture_locate_marks (const RtPicture *self, int cell);
RtPoint rt_picture_locate_mark (const RtPicture *self, int cell, int digit);
double rt_picture_get_mark_size (const RtPicture *self);
void rt_picture_tint (const RtPicture *self, int cell, RtColor color, double alpha);
void rt_picture_tint_unit (const RtPicture *self, const RtUnit *unit, RtColor color, double alpha);
void rt_picture_ring (const RtPicture *self, int cell, RtColor color, double weight);
void rt_picture_paint_marks (const RtPicture *self, int cell, RtChoices digits);

/* A digit that is only partly `present` is faint, and a little above its place. */
void rt_picture_paint_digit (const RtPicture *self, int cell, int digit, RtColor color,
                             double present);

/* lines.c */
void rt_picture_tint_layout (const RtPicture *self);
void rt_picture_paint_lines (const RtPicture *self);

/* figure.c */
void rt_picture_tint_figure (const RtPicture *self, const RtFigure *figure);
void rt_picture_paint_figure (const RtPicture *self, const RtFigure *figure);

/* handwriting.c */
void rt_picture_tint_handwriting (const RtPicture *self, const RtHandwriting *writing);
void rt_picture_paint_handwriting (const RtPicture *self, const RtHandwriting *writing);
