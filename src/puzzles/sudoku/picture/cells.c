/* What goes into one cell. */
#include "puzzles/sudoku/picture/picture.h"

#include <math.h>

RtRect
rt_picture_locate (const RtPicture *self, int cell)
{
  return rt_square_grid_get_cell (&self->grid, cell / self->units.size, cell % self->units.size);
}

/* Pencil marks keep clear of a cage's line and its sum. */
RtRect
rt_picture_locate_marks (const RtPicture *self, int cell)
{
  RtRect area = rt_rect_inset (rt_picture_locate (self, cell),
                               self->grid.cell * (self->clues->is_killer ? 0.13 : 0.08));
  double headroom = self->clues->is_killer ? self->grid.cell * 0.15 : 0;

  return (RtRect){ area.x, area.y + headroom, area.width, area.height - headroom };
}

RtPoint
rt_picture_locate_mark (const RtPicture *self, int cell, int digit)
{
  RtRect area = rt_picture_locate_marks (self, cell);
  int across = self->clues->box_width;
  int row = (digit - 1) / across;

  return (RtPoint){ area.x + area.width * ((digit - 1) % across + 0.5) / across,
                    area.y + area.height * (row + 0.5) / self->clues->box_height };
}

double
rt_picture_get_mark_size (const RtPicture *self)
{
  return rt_picture_locate_marks (self, 0).height * 0.8 /
         MAX (self->clues->box_width, self->clues->box_height);
}

void
rt_picture_tint (const RtPicture *self, int cell, RtColor color, double alpha)
{
  rt_canvas_fill_box (self->canvas, rt_picture_locate (self, cell), 0,
                      rt_color_fade (color, alpha));
}

void
rt_picture_tint_unit (const RtPicture *self, const RtUnit *unit, RtColor color, double alpha)
{
  for (int i = 0; i < unit->length; i++)
    rt_picture_tint (self, unit->cells[i], color, alpha);
}

void
rt_picture_ring (const RtPicture *self, int cell, RtColor color, double weight)
{
  rt_canvas_trace_circle (self->canvas, rt_rect_get_centre (rt_picture_locate (self, cell)),
                          self->grid.cell * 0.39);
  rt_canvas_stroke (self->canvas, color, fmax (1, self->grid.cell * weight));
}

void
rt_picture_paint_marks (const RtPicture *self, int cell, RtChoices digits)
{
  while (digits != 0 && self->grid.cell >= RT_MIN_CELL_FOR_MARKS) {
    int digit = rt_choices_pop (&digits) + 1;

    rt_canvas_text (self->canvas, rt_grid_name_digit (self->clues, digit),
                    rt_picture_locate_mark (self, cell, digit),
                    rt_text_centred (rt_picture_get_mark_size (self), self->palette->muted, FALSE));
  }
}

void
rt_picture_paint_digit (const RtPicture *self, int cell, int digit, RtColor color, double present)
{
  RtPoint at = rt_rect_get_centre (rt_picture_locate (self, cell));
  double size = self->grid.cell * RT_DIGIT_SIZE * (self->clues->is_killer ? 0.88 : 1);

  at.y -= (1 - present) * self->grid.cell * 0.14;
  rt_canvas_text (self->canvas, rt_grid_name_digit (self->clues, digit), at,
                  rt_text_centred (size, rt_color_fade (color, present), self->printed[cell] != 0));
}
