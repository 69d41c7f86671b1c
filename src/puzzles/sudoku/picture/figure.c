/* The pictures of an explanation. Candidates of a pattern are circles, those on its other side
 * squares, and those that go are struck out. */
#include "puzzles/sudoku/picture/picture.h"

#include <math.h>

GBytes *
rt_figure_freeze (const RtFigure *self)
{
  return g_bytes_new (self, offsetof (RtFigure, move.notes) + self->move.n_notes * sizeof (RtNote));
}

static gboolean
is_accused (const RtFigure *figure, int cell)
{
  return (figure->type == RT_FIGURE_CONFLICT || figure->type == RT_FIGURE_SUSPECTS) &&
         figure->other[cell] != 0;
}

void
rt_picture_tint_figure (const RtPicture *self, const RtFigure *figure)
{
  const RtMove *move = &figure->move;
  gboolean is_place = figure->type == RT_FIGURE_PLACE;

  for (int i = 0; i < move->n_units; i++)
    rt_picture_tint_unit (self, &self->units.all[move->units[i]],
                          i < move->n_bases && !is_place ? self->palette->placed
                                                         : self->palette->heat,
                          is_place ? 0.2 : 0.1);
  for (int cell = 0; cell < self->units.n_cells && !is_place; cell++) {
    int digit = figure->marks.cells[cell];

    if (is_accused (figure, cell))
      rt_picture_tint (self, cell, self->palette->pruned, 0.12);
    if (figure->type == RT_FIGURE_MEND && figure->other[cell] != digit)
      rt_picture_tint (self, cell, self->palette->heat, 0.25);
    if (figure->type == RT_FIGURE_RIVALS && figure->other[cell] != digit)
      rt_picture_tint (self, cell, self->palette->heat, 0.14);
    if (digit != 0 && move->digits == rt_digit_bit (digit) && move->technique->tints_digit)
      rt_picture_tint (self, cell, self->palette->heat, 0.18);
  }
}

static void
paint_rivals (const RtPicture *self, int cell, int digit, int other)
{
  RtRect area = rt_picture_locate (self, cell);
  RtPoint corner = { area.x, area.y }, opposite = { area.x + area.width, area.y + area.height };

  rt_canvas_strike (self->canvas, rt_rect_get_centre (area), self->grid.cell * 0.28,
                    self->palette->faint, 1);
  rt_canvas_text (self->canvas, rt_grid_name_digit (self->clues, digit),
                  rt_point_between (corner, opposite, 0.3),
                  rt_text_centred (self->grid.cell * 0.4, self->palette->placed, TRUE));
  rt_canvas_text (self->canvas, rt_grid_name_digit (self->clues, other),
                  rt_point_between (corner, opposite, 0.7),
                  rt_text_centred (self->grid.cell * 0.4, self->palette->deduced, TRUE));
}

/* Either digit may be 0. */
static void
paint_mend (const RtPicture *self, int cell, int digit, int before)
{
  RtRect area = rt_picture_locate (self, cell);
  double size = self->grid.cell * (digit != 0 ? 0.26 : RT_DIGIT_SIZE);
  RtPoint at = rt_point_between ((RtPoint){ area.x, area.y }, rt_rect_get_centre (area),
                                 digit != 0 ? 0.38 : 1);

  if (before != 0) {
    rt_canvas_text (self->canvas, rt_grid_name_digit (self->clues, before), at,
                    rt_text_centred (size, self->palette->pruned, TRUE));
    rt_canvas_strike (self->canvas, at, size * 0.45, self->palette->pruned, fmax (1, size * 0.08));
  }
  if (digit != 0)
    rt_picture_paint_digit (self, cell, digit, self->palette->solution, 1);
  rt_square_grid_paint_selection (&self->grid, area);
}

static void
paint_cell (const RtPicture *self, const RtFigure *figure, int cell, guint32 noted)
{
  const RtTechnique *technique = figure->move.technique;
  int digit = figure->marks.cells[cell];
  RtColor color = is_accused (figure, cell)            ? self->palette->pruned
                  : figure->type == RT_FIGURE_CONFLICT ? self->palette->faint
                  : self->clues->cells[cell] != 0      ? self->palette->ink
                                                       : self->palette->placed;

  if (figure->type == RT_FIGURE_SUSPECTS && figure->other[cell] != 0)
    rt_picture_ring (self, cell, color, 0.035);
  if (figure->type == RT_FIGURE_RIVALS && figure->other[cell] != digit)
    paint_rivals (self, cell, digit, figure->other[cell]);
  else if (figure->type == RT_FIGURE_MEND && figure->other[cell] != digit)
    paint_mend (self, cell, digit, figure->other[cell]);
  else if (digit != 0)
    rt_picture_paint_digit (self, cell, digit, color, 1);
  else if (figure->shows_marks || (technique != NULL && technique->difficulty > RT_EASY))
    rt_picture_paint_marks (self, cell, figure->marks.candidates[cell] & ~noted);
}

static RtPoint
locate_note (const RtPicture *self, const RtNote *note)
{
  return rt_picture_locate_mark (self, note->cell, note->digit);
}

/* It bows, so that links along one line can be told apart. A chain's weak links are dashed. */
static void
paint_link (const RtPicture *self, const RtMove *move, const RtNote *note)
{
  RtPoint from = locate_note (self, &move->notes[note->from]);
  RtPoint to = locate_note (self, note);
  RtPoint bow = { (from.x + to.x) / 2 + (to.y - from.y) * 0.07,
                  (from.y + to.y) / 2 - (to.x - from.x) * 0.07 };
  gboolean is_weak = move->technique->has_weak_links && note->role == RT_NOTE_OPPOSED;

  cairo_move_to (self->canvas->cr, from.x, from.y);
  cairo_curve_to (self->canvas->cr, bow.x, bow.y, bow.x, bow.y, to.x, to.y);
  (is_weak ? rt_canvas_stroke_dashed : rt_canvas_stroke) (
      self->canvas, rt_color_fade (self->palette->deduced, 0.8), fmax (1, self->grid.cell * 0.025));
}

static void
paint_note (const RtPicture *self, const RtNote *note)
{
  RtCanvas *canvas = self->canvas;
  RtPoint at = locate_note (self, note);
  double size = fmax (8, rt_picture_get_mark_size (self));
  gboolean goes = note->role == RT_NOTE_ELIMINATED;

  if (note->role == RT_NOTE_OPPOSED)
    rt_canvas_trace_box (canvas, rt_rect_around (at, size * 0.58), size * 0.12);
  else
    rt_canvas_trace_circle (canvas, at, size * 0.66);
  rt_canvas_fill (canvas, goes                         ? rt_color_fade (self->palette->pruned, 0.18)
                          : note->role == RT_NOTE_HELD ? self->palette->placed
                                                       : self->palette->deduced);
  rt_canvas_text (
      canvas, rt_grid_name_digit (self->clues, note->digit), at,
      rt_text_centred (size, goes ? self->palette->pruned : self->palette->on_color, TRUE));
  if (goes)
    rt_canvas_strike (canvas, at, size * 0.5, self->palette->pruned, fmax (1, size * 0.09));
}

void
rt_picture_paint_figure (const RtPicture *self, const RtFigure *figure)
{
  const RtMove *move = &figure->move;
  guint32 noted[RT_GRID_MAX_CELLS] = { 0 };

  for (int i = 0; i < move->n_notes; i++)
    noted[move->notes[i].cell] |=
        move->notes[i].role == RT_NOTE_PLACED ? ~0U : rt_digit_bit (move->notes[i].digit);
  for (int cell = 0; cell < self->units.n_cells; cell++)
    paint_cell (self, figure, cell, noted[cell]);
  if (move->technique != NULL && move->dead_end.cell >= 0)
    rt_square_grid_paint_dead_end (&self->grid, rt_picture_locate (self, move->dead_end.cell));
  for (int i = 0; i < move->n_notes; i++)
    if (move->notes[i].from >= 0)
      paint_link (self, move, &move->notes[i]);
  for (int i = 0; i < move->n_notes; i++) {
    const RtNote *note = &move->notes[i];

    if (note->role == RT_NOTE_PLACED) {
      rt_picture_ring (self, note->cell, self->palette->solution, 0.04);
      rt_picture_paint_digit (self, note->cell, note->digit, self->palette->solution, 1);
    } else if (noted[note->cell] != ~0U) {
      paint_note (self, note);
    }
  }
}
