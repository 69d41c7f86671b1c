/* The layout: lines, regions, diagonals and cages. */
#include "puzzles/sudoku/grid/layout.h"
#include "puzzles/sudoku/picture/picture.h"

#include <math.h>

#define CAGE_INSET 0.085 /* of a cell */
#define SUM_SIZE 0.22

/* Neighbouring numbers get hues that lie far apart. */
static RtColor
choose_hue (int region)
{
  double angle = region * 2.4;

  return (RtColor){ 0.55 + 0.45 * cos (angle), 0.55 + 0.45 * cos (angle - 2.1),
                    0.55 + 0.45 * cos (angle + 2.1), 1 };
}

void
rt_picture_tint_layout (const RtPicture *self)
{
  guint8 at_fault[RT_GRID_MAX_CELLS] = { 0 };
  gboolean shows_regions = self->scene->tool == &rt_sudoku_tools[RT_TOOL_REGIONS];

  if (self->scene->editing)
    g_free (rt_grid_find_flaw (self->clues, at_fault));
  for (int house = 3 * self->units.size; house < self->units.n_houses; house++)
    rt_picture_tint_unit (self, &self->units.all[house], self->palette->muted, 0.1);
  for (int cell = 0; cell < self->units.n_cells; cell++) {
    RtRect area = rt_picture_locate (self, cell);

    if (shows_regions && self->clues->regions[cell] != 0) {
      g_autofree char *number = rt_format_plain (self->clues->regions[cell]);

      rt_picture_tint (self, cell, choose_hue (self->clues->regions[cell]), 0.22);
      rt_canvas_text (
          self->canvas, number,
          (RtPoint){ area.x + area.width * 0.83, area.y + area.height * 0.82 },
          rt_text_centred (self->grid.cell * SUM_SIZE,
                           at_fault[cell] ? self->palette->pruned : self->palette->muted,
                           at_fault[cell]));
    } else if (at_fault[cell]) {
      rt_picture_tint (self, cell, self->palette->pruned, 0.12);
    }
  }
}

static void
trace_lines (const RtPicture *self, int across, int down, double thickness)
{
  const RtSquareGrid *grid = &self->grid;
  double start = rt_square_grid_get_edge (grid, 0);
  double length = rt_square_grid_get_edge (grid, grid->size) - start;
  double half = rt_canvas_snap (self->canvas, thickness / 2);

  for (int i = 1; i < grid->size; i++) {
    double at = rt_square_grid_get_edge (grid, i) - half;

    if (i % across == 0)
      rt_canvas_trace_box (self->canvas, (RtRect){ at, start, thickness, length }, 0);
    if (i % down == 0)
      rt_canvas_trace_box (self->canvas, (RtRect){ start, at, length, thickness }, 0);
  }
}

static void
trace_regions (const RtPicture *self, double thickness)
{
  const guint8 *regions = self->clues->regions;
  double half = rt_canvas_snap (self->canvas, thickness / 2);
  int size = self->units.size;

  for (int cell = 0; cell < size * size; cell++) {
    RtRect area = rt_picture_locate (self, cell);

    if (cell % size > 0 && regions[cell] != regions[cell - 1])
      rt_canvas_trace_box (
          self->canvas,
          (RtRect){ area.x - half, area.y - half, thickness, area.height + thickness }, 0);
    if (cell >= size && regions[cell] != regions[cell - size])
      rt_canvas_trace_box (
          self->canvas, (RtRect){ area.x - half, area.y - half, area.width + thickness, thickness },
          0);
  }
}

static gboolean
shares_cage (const RtPicture *self, int cell, int dx, int dy)
{
  int size = self->units.size;
  int column = cell % size + dx;
  int row = cell / size + dy;

  return column >= 0 && column < size && row >= 0 && row < size &&
         self->clues->cages[row * size + column] == self->clues->cages[cell];
}

/* The side that faces (dx, dy). Each end stops short at an outer corner, and runs on at an inner
 * one. Both leave room for the sum. */
static void
trace_cage_side (const RtPicture *self, int cell, int dx, int dy, double sum_width)
{
  RtRect area = rt_picture_locate (self, cell);
  RtPoint centre = rt_rect_get_centre (area);

  cairo_new_sub_path (self->canvas->cr);
  for (int end = -1; end <= 1; end += 2) {
    int tx = end * ABS (dy), ty = end * ABS (dx);
    double reach = !shares_cage (self, cell, tx, ty)            ? 0.5 - CAGE_INSET
                   : shares_cage (self, cell, tx + dx, ty + dy) ? 0.5 + CAGE_INSET
                                                                : 0.5;

    if (sum_width > 0 && end < 0 && dx + dy < 0)
      reach -= dy < 0 ? sum_width : SUM_SIZE;
    cairo_line_to (self->canvas->cr, centre.x + area.width * (dx * (0.5 - CAGE_INSET) + tx * reach),
                   centre.y + area.height * (dy * (0.5 - CAGE_INSET) + ty * reach));
  }
}

static void
paint_cages (const RtPicture *self)
{
  static const int sides[][2] = { { 0, -1 }, { -1, 0 }, { 1, 0 }, { 0, 1 } };
  double cell_side = self->grid.cell;

  for (int cell = 0; cell < self->units.n_cells; cell++) {
    if (self->clues->cages[cell] == 0)
      continue;

    RtRect area = rt_picture_locate (self, cell);
    g_autofree char *sum = self->clues->cages[cell] != cell + 1 ? g_strdup ("")
                           : self->clues->sums[cell] > 0 ? rt_format_plain (self->clues->sums[cell])
                                                         : g_strdup ("?");

    for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
      if (!shares_cage (self, cell, sides[i][0], sides[i][1]))
        trace_cage_side (self, cell, sides[i][0], sides[i][1],
                         (double) strlen (sum) * SUM_SIZE * 0.64);
    rt_canvas_stroke_dashed (self->canvas, self->palette->muted, cell_side * 0.017);
    rt_canvas_text (self->canvas, sum,
                    (RtPoint){ area.x + cell_side * 0.06, area.y + cell_side * 0.16 },
                    (RtTextStyle){ cell_side * SUM_SIZE, self->palette->ink, TRUE });
  }
}

void
rt_picture_paint_lines (const RtPicture *self)
{
  RtCanvas *canvas = self->canvas;
  double heavy = rt_canvas_snap_thickness (canvas, self->grid.side *
                                                       (self->clues->is_jigsaw ? 0.0045 : 0.0034));
  double near = self->grid.frame, far = self->grid.side - near;

  trace_lines (self, 1, 1, rt_canvas_snap_thickness (canvas, self->grid.side * 0.0016));
  rt_canvas_fill (canvas, self->palette->hairline);
  if (self->clues->has_diagonals) {
    rt_canvas_line (canvas, (RtPoint){ near, near }, (RtPoint){ far, far }, self->palette->hairline,
                    heavy / 2);
    rt_canvas_line (canvas, (RtPoint){ near, far }, (RtPoint){ far, near }, self->palette->hairline,
                    heavy / 2);
  }
  if (self->clues->is_jigsaw)
    trace_regions (self, heavy);
  else
    trace_lines (self, self->clues->box_width, self->clues->box_height, heavy);
  rt_canvas_fill (canvas, self->palette->ink);
  rt_square_grid_paint_frame (&self->grid);
  if (self->clues->is_killer)
    paint_cages (self);
}
