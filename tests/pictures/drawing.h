/* Draws Sudokus as web pages and applications do. It shares no code with Retrace's painter, or with
 * the samples that the network learnt from. */
#pragma once

#include "puzzles/sudoku/grid/grid.h"

#include <cairo.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)

typedef struct {
  const char *font; /* as Pango names one, with no size */
  int cell;         /* pixels */
  gboolean is_dark, has_tints, has_pencil_marks, has_clutter, is_borderless;
  gboolean starts_from_zero;
} Look;

/* With its regions, its tinted diagonals and, for a killer, cages of two cells. */
void draw_grid (cairo_t *cr, const RtGrid *grid, const Look *look, double x, double y, GRand *rand);

/* The grid lies two cells in from every side. */
cairo_surface_t *draw_screenshot (const RtGrid *grid, const Look *look, GRand *rand);

/* A puzzle with one solution. */
RtGrid make_puzzle (int size, GRand *rand);

/* A PDF page of this width and a height of 1 is rendered in very few pixels. */
#define THIN_PAGE 2000

GBytes *encode_png (cairo_surface_t *surface);
cairo_status_t append_bytes (void *array, const unsigned char *data, unsigned length);
