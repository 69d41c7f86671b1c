/* The geometry of a framed board of square cells, with every edge on a whole pixel. */
#pragma once

#include "draw/canvas.h"

typedef struct {
  RtCanvas *canvas;
  int size; /* cells along a side */
  double side;
  double frame; /* its thickness */
  double cell;  /* a cell's side, before rounding */
} RtSquareGrid;

RtSquareGrid rt_square_grid (RtCanvas *canvas, int size, double side);

/* Where the line before row or column `index` lies. */
double rt_square_grid_get_edge (const RtSquareGrid *self, int index);
RtRect rt_square_grid_get_cell (const RtSquareGrid *self, int row, int column);

/* The same cell on a board whose side is 1. */
RtRect rt_square_grid_get_unit_cell (int size, int cell);

void rt_square_grid_paint_paper (const RtSquareGrid *self);
void rt_square_grid_paint_frame (const RtSquareGrid *self);

/* The ring around a selected cell, and the dashed one around whatever is being followed. */
void rt_square_grid_paint_selection (const RtSquareGrid *self, RtRect cell);
void rt_square_grid_paint_following (const RtSquareGrid *self, RtRect area);

/* The red frame around a cell or a row that has no candidate left. */
void rt_square_grid_paint_dead_end (const RtSquareGrid *self, RtRect area);

/* The frame on a cell that may have been misread, with a question mark unless the cell is tiny. */
void rt_paint_doubt (RtCanvas *canvas, RtRect cell);

/* Numbers the rows and columns of a board, in a margin to the left of it and above it. */
void rt_paint_grid_labels (RtCanvas *canvas, RtRect board, int size, double margin);
