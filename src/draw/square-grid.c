#include "draw/square-grid.h"
#include "base/numbers.h"

#include <math.h>

#define FRAME 0.0045         /* of the side */
#define LEAST_BADGED_CELL 18 /* in a smaller one, a doubt's badge would hide the digit */

RtSquareGrid
rt_square_grid (RtCanvas *canvas, int size, double side)
{
  double frame = rt_canvas_snap_thickness (canvas, side * FRAME);

  return (RtSquareGrid){ canvas, size, side, frame, (side - 2 * frame) / size };
}

double
rt_square_grid_get_edge (const RtSquareGrid *self, int index)
{
  return rt_canvas_snap (self->canvas, self->frame + index * self->cell);
}

RtRect
rt_square_grid_get_cell (const RtSquareGrid *self, int row, int column)
{
  double x = rt_square_grid_get_edge (self, column);
  double y = rt_square_grid_get_edge (self, row);

  return (RtRect){ x, y, rt_square_grid_get_edge (self, column + 1) - x,
                   rt_square_grid_get_edge (self, row + 1) - y };
}

RtRect
rt_square_grid_get_unit_cell (int size, int cell)
{
  double side = (1 - 2 * FRAME) / size;
  int row = cell / size;

  return (RtRect){ FRAME + side * (cell % size), FRAME + side * row, side, side };
}

void
rt_square_grid_paint_paper (const RtSquareGrid *self)
{
  rt_canvas_fill_box (self->canvas,
                      rt_rect_inset ((RtRect){ 0, 0, self->side, self->side }, self->frame), 0,
                      self->canvas->palette->paper);
}

void
rt_square_grid_paint_frame (const RtSquareGrid *self)
{
  RtRect whole = { 0, 0, self->side, self->side };

  rt_canvas_trace_box (self->canvas, rt_rect_inset (whole, self->frame / 2), self->frame * 1.2);
  rt_canvas_stroke (self->canvas, self->canvas->palette->ink, self->frame);
}

void
rt_square_grid_paint_selection (const RtSquareGrid *self, RtRect cell)
{
  double thickness = rt_canvas_snap_thickness (self->canvas, fmax (2, self->cell * 0.045));

  rt_canvas_trace_box (self->canvas, rt_rect_inset (cell, thickness / 2), thickness);
  rt_canvas_stroke (self->canvas, self->canvas->palette->placed, thickness);
}

void
rt_square_grid_paint_following (const RtSquareGrid *self, RtRect area)
{
  double thickness = fmax (1.5, self->cell * 0.03);

  rt_canvas_trace_box (self->canvas, rt_rect_inset (area, thickness * 1.5), thickness * 2);
  rt_canvas_stroke_dashed (self->canvas, self->canvas->palette->ink, thickness);
}

void
rt_square_grid_paint_dead_end (const RtSquareGrid *self, RtRect area)
{
  RtColor red = self->canvas->palette->pruned;
  double thickness = fmax (1, self->cell * 0.04);

  rt_canvas_fill_box (self->canvas, area, 0, rt_color_fade (red, 0.16));
  rt_canvas_trace_box (self->canvas, rt_rect_inset (area, thickness / 2), 0);
  rt_canvas_stroke (self->canvas, red, thickness);
}

void
rt_paint_grid_labels (RtCanvas *canvas, RtRect board, int size, double margin)
{
  RtTextStyle style = rt_text_centred (fmin (margin * 0.64, board.width / size * 0.5),
                                       canvas->palette->muted, FALSE);

  style.max_width = margin * 0.85;
  for (int i = 0; i < size; i++) {
    g_autofree char *number = rt_format_plain (i + 1);
    double along = rt_rect_get_centre (rt_square_grid_get_unit_cell (size, i)).x * board.width;

    rt_canvas_text (canvas, number, (RtPoint){ board.x + along, board.y - margin / 2 }, style);
    rt_canvas_text (canvas, number, (RtPoint){ board.x - margin / 2, board.y + along }, style);
  }
}

void
rt_paint_doubt (RtCanvas *canvas, RtRect cell)
{
  double radius = fmax (5, cell.width * 0.14), inset = cell.width * 0.07;
  RtPoint badge = { .x = cell.x + cell.width - radius - inset / 2,
                    .y = cell.y + radius + inset / 2 };
  RtColor color = canvas->palette->heat;

  rt_canvas_fill_box (canvas, rt_rect_inset (cell, inset), inset, rt_color_fade (color, 0.14));
  rt_canvas_trace_box (canvas, rt_rect_inset (cell, inset), inset);
  rt_canvas_stroke (canvas, color, fmax (1.5, cell.width * 0.03));
  if (cell.width < LEAST_BADGED_CELL)
    return;
  rt_canvas_trace_circle (canvas, badge, radius);
  rt_canvas_fill (canvas, color);
  rt_canvas_text (canvas, "?", badge,
                  rt_text_centred (radius * 1.6, canvas->palette->on_color, TRUE));
}
