/* The place of a whole grid in a picture: a point where each two of its lines cross. */
#pragma once

#include "pictures/reader/lines.h"
#include "puzzles/sudoku/grid/grid.h"

typedef struct {
  int size;
  gboolean has_light_lines;
  double quality;                     /* the share of its lines that were seen */
  int n_stretched;                    /* pairs of neighbouring cells that differ in size */
  guint8 is_loose[RT_GRID_MAX_CELLS]; /* too few of the cell's lines were seen to be sure of its
                                         place */
  RtPoint nodes[(RT_GRID_MAX_SIZE + 1) * (RT_GRID_MAX_SIZE + 1)]; /* size + 1 in each row */
} RtMesh;

/* Moves a tile for each cell onto its lines, and joins them. It corrects `has_light_lines`. */
void rt_mesh_fit (RtMesh *self, const RtPyramid *pyramid, const RtTile *tiles);

/* Whether so many of its lines were seen that no better fit can be expected. */
gboolean rt_mesh_is_firm (const RtMesh *self);

RtTile rt_mesh_get_tile (const RtMesh *self, int cell);

/* Clockwise from the first cell's. */
RtPoint rt_mesh_get_corner (const RtMesh *self, int index);

/* The whole grid as one tile. */
RtTile rt_mesh_get_outline (const RtMesh *self);

gboolean rt_mesh_contains (const RtMesh *self, RtPoint point);

/* See rt_turn_index(). */
void rt_mesh_turn (RtMesh *self, int turn);

/* The grid, cut out of the page and made square. */
GdkPixbuf *rt_mesh_straighten (const RtMesh *self, GdkPixbuf *page);
