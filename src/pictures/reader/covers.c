#include "pictures/reader/covers.h"

#include "pictures/reader/pyramid.h"
#include "pictures/reader/statistics.h"

#define FADED 0.4F        /* of a line's usual contrast */
#define LEAST_LINE 16     /* the contrast of one that can be seen to fade */
#define OTHER_PAPER 110   /* in levels of 255, which is more than a tint or a shadow makes */
#define REACH 2           /* cells */
#define SMUDGE_INK 0.2F   /* of a digit's, at least */
#define SMUDGE_EDGE 0.25F /* of a digit's, at most */

/* The picture by its rows, or with its axes swapped. */
typedef struct {
  const guint8 *pixels;
  gssize along, across; /* bytes */
  int size, pitch;
} View;

/* The mean of a row of pixels, in the middle third of a column of cells. */
static float
measure_strip (const View *self, int y, int column)
{
  int first = column * self->pitch + self->pitch / 3, count = self->pitch / 3, total = 0;

  y = CLAMP (y, 0, self->size * self->pitch - 1);
  for (int x = first; x < first + count; x++)
    total += rt_find_brightness (self->pixels + y * self->across + x * self->along);
  return (float) total / (float) count;
}

static float
measure_line (const View *self, int line, int column)
{
  float least = 255, most = 0;

  for (int y = line * self->pitch - self->pitch / 8; y <= line * self->pitch + self->pitch / 8;
       y++) {
    float grey = measure_strip (self, y, column);

    least = MIN (least, grey);
    most = MAX (most, grey);
  }
  return most - least;
}

/* Counts, for each cell, the sides that are much fainter than the rest of their line. */
static void
count_faded_sides (const View *self, int *counts, int next_along, int next_across)
{
  for (int line = 0; line <= self->size; line++) {
    float contrasts[RT_GRID_MAX_SIZE], sorted[RT_GRID_MAX_SIZE];

    for (int column = 0; column < self->size; column++)
      sorted[column] = contrasts[column] = measure_line (self, line, column);

    float usual = rt_find_quantile (sorted, self->size, 0.35);

    for (int column = 0; column < self->size && usual > LEAST_LINE; column++)
      for (int row = MAX (line - 1, 0); row <= MIN (line, self->size - 1); row++)
        counts[row * next_across + column * next_along] += contrasts[column] < FADED * usual;
  }
}

static gboolean
has_other_paper (const View *self, int row, int column)
{
  float papers[(2 * REACH + 1) * (2 * REACH + 1)];
  int count = 0;

  /* Near the top of a cell, above any digit. */
  for (int y = MAX (row - REACH, 0); y <= MIN (row + REACH, self->size - 1); y++)
    for (int x = MAX (column - REACH, 0); x <= MIN (column + REACH, self->size - 1); x++)
      papers[count++] = measure_strip (self, y * self->pitch + self->pitch / 8, x);

  float usual = rt_find_quantile (papers, count, 0.5);
  int n_other = 0;

  for (int y = self->pitch / 4; y < self->pitch * 3 / 4; y++)
    n_other += fabsf (measure_strip (self, row * self->pitch + y, column) - usual) > OTHER_PAPER;
  return n_other > self->pitch * 3 / 8;
}

/* What lies in the middle of a cell. */
typedef struct {
  float depth; /* by how much it is darker than what is on either side, or lighter if negative */
  float edge;  /* the sharpest step across it */
} Blot;

static float
measure_band (const View *self, int row, int column, int from, int to)
{
  int first = row * self->pitch + self->pitch * from / 20, count = self->pitch * (to - from) / 20;
  float total = 0;

  for (int y = first; y < first + count; y++)
    total += measure_strip (self, y, column);
  return total / (float) count;
}

/* `columns` has its axes swapped, so its strips are upright. */
static Blot
measure_blot (const View *columns, int cell)
{
  int row = cell % columns->size, column = cell / columns->size, step = columns->pitch / 20;
  float middle = measure_band (columns, row, column, 7, 13);
  float left = measure_band (columns, row, column, 3, 5) - middle;
  float right = measure_band (columns, row, column, 15, 17) - middle;
  Blot blot = { .depth = left * right <= 0 ? 0 : fabsf (left) < fabsf (right) ? left : right };

  for (int y = columns->pitch / 5; y < columns->pitch * 4 / 5; y++)
    for (int x = columns->pitch / 5; x < columns->pitch * 4 / 5; x++) {
      const guint8 *pixel = columns->pixels + (row * columns->pitch + y) * columns->across +
                            (column * columns->pitch + x) * columns->along;

      blot.edge =
          MAX (blot.edge, (float) ABS (rt_find_brightness (pixel) -
                                       rt_find_brightness (pixel + step * columns->across)));
    }
  return blot;
}

/* A smudged digit keeps much of its ink, but has none of the sharp edges that pencil marks have.
 * What many blanks have is the board's own pattern. */
static void
doubt_smudges (RtSighting *sighting, const View *columns)
{
  const RtGrid *grid = &sighting->scan.grid;
  Blot blots[RT_GRID_MAX_CELLS];
  float depths[RT_GRID_MAX_CELLS], edges[RT_GRID_MAX_CELLS], patterns[RT_GRID_MAX_CELLS];
  int n_digits = 0, n_blanks = 0;

  for (int cell = 0; cell < rt_grid_count_cells (grid); cell++) {
    blots[cell] = measure_blot (columns, cell);
    if (grid->cells[cell] == 0) {
      patterns[n_blanks++] = fabsf (blots[cell].depth);
    } else {
      depths[n_digits] = blots[cell].depth;
      edges[n_digits++] = blots[cell].edge;
    }
  }
  if (n_digits == 0 || n_blanks == 0)
    return;

  Blot digit = { rt_find_quantile (depths, n_digits, 0.5),
                 rt_find_quantile (edges, n_digits, 0.5) };
  float pattern = rt_find_quantile (patterns, n_blanks, 0.5);

  for (int cell = 0; cell < rt_grid_count_cells (grid); cell++)
    if (grid->cells[cell] == 0 && blots[cell].depth * digit.depth > 0 &&
        fabsf (blots[cell].depth) > MAX (SMUDGE_INK * fabsf (digit.depth), 2 * pattern) &&
        blots[cell].edge < SMUDGE_EDGE * digit.edge)
      sighting->is_illegible[cell] = TRUE;
}

void
rt_doubt_covered_blanks (RtSighting *sighting, GdkPixbuf *straightened)
{
  const RtGrid *grid = &sighting->scan.grid;
  int size = rt_grid_get_size (grid), n_faded[RT_GRID_MAX_CELLS] = { 0 };
  View rows = { .pixels = gdk_pixbuf_read_pixels (straightened),
                .along = 3,
                .across = gdk_pixbuf_get_rowstride (straightened),
                .size = size,
                .pitch = gdk_pixbuf_get_width (straightened) / size };
  View columns = rows;

  columns.along = rows.across;
  columns.across = rows.along;
  count_faded_sides (&rows, n_faded, 1, size);
  count_faded_sides (&columns, n_faded, size, 1);
  for (int cell = 0; cell < size * size; cell++)
    if (grid->cells[cell] == 0 &&
        (n_faded[cell] >= 2 || has_other_paper (&rows, cell / size, cell % size)))
      sighting->is_illegible[cell] = TRUE;
  doubt_smudges (sighting, &columns);
}
