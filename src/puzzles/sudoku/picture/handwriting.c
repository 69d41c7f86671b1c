/* A person's entries and pencil marks. A guess is ringed, and what follows one is underlined, so
 * that neither depends on its colour. */
#include "puzzles/sudoku/picture/picture.h"

#include <math.h>

#define LEAST_MARK_SIZE 6.5

typedef struct {
  RtPoint at;
  double size;
} Spot;

static void
paint_mark (const RtPicture *self, const RtWrittenCell *written, int digit, Spot spot)
{
  const RtPalette *palette = self->palette;
  gboolean is_missing = written->missing == digit;
  gboolean is_struck = (written->struck & rt_digit_bit (digit)) != 0;
  gboolean is_lit = self->scene->symbol == digit && !is_struck;
  RtTextStyle style = rt_text_centred (spot.size,
                                       is_missing || is_lit              ? palette->on_color
                                       : is_struck                       ? palette->pruned
                                       : spot.size < 2 * LEAST_MARK_SIZE ? palette->ink
                                                                         : palette->muted,
                                       is_missing || is_lit);

  style.max_width = spot.size * 1.15;
  if (is_missing || is_lit) {
    rt_canvas_trace_circle (self->canvas, spot.at, spot.size * 0.64);
    rt_canvas_fill (self->canvas, is_missing ? palette->pruned : palette->placed);
  }
  rt_canvas_text (self->canvas, rt_grid_name_digit (self->clues, digit), spot.at, style);
  if (is_struck && !is_missing)
    rt_canvas_strike (self->canvas, spot.at, spot.size * 0.45, palette->pruned,
                      fmax (1, spot.size * 0.09));
}

/* Where a place for every digit would be too small, the marks close up. If even that is too small,
 * the last place says that there are more. */
static void
paint_packed_marks (const RtPicture *self, int cell, const RtWrittenCell *written, RtChoices digits)
{
  RtRect area = rt_picture_locate_marks (self, cell);
  int n_marks = rt_choices_count (digits);
  int across =
      CLAMP ((int) ceil (sqrt (n_marks)), 2, MAX (2, (int) (area.height / LEAST_MARK_SIZE)));
  int n_places = MIN (n_marks, across * across);
  int n_rows = (n_places + across - 1) / across;

  for (int i = 0; i < n_places; i++) {
    int row = i / across;
    Spot spot = { .at = { area.x + area.width * (i % across + 0.5) / across,
                          area.y + area.height * (0.5 + (row + 0.5 - n_rows / 2.0) / across) },
                  .size = area.height * 0.9 / across };

    if (i == n_places - 1 && n_marks > n_places)
      rt_canvas_text (self->canvas, "…", spot.at,
                      rt_text_centred (spot.size, self->palette->muted, FALSE));
    else
      paint_mark (self, written, rt_choices_pop (&digits) + 1, spot);
  }
}

static void
paint_marks (const RtPicture *self, int cell, const RtWrittenCell *written)
{
  RtChoices digits = written->marks | written->struck | 1U << written->missing >> 1;
  double size = rt_picture_get_mark_size (self);

  if (size < LEAST_MARK_SIZE && self->units.size > RT_CLASSIC_SIZE) {
    paint_packed_marks (self, cell, written, digits);
    return;
  }
  while (digits != 0) {
    int digit = rt_choices_pop (&digits) + 1;

    paint_mark (self, written, digit,
                (Spot){ .at = rt_picture_locate_mark (self, cell, digit), .size = size });
  }
}

static void
underline (const RtPicture *self, RtPoint centre, RtColor color)
{
  double reach = self->grid.cell * 0.16, y = centre.y + self->grid.cell * 0.31;

  rt_canvas_line (self->canvas, (RtPoint){ centre.x - reach, y }, (RtPoint){ centre.x + reach, y },
                  color, fmax (1, self->grid.cell * 0.025));
}

static void
paint_entry (const RtPicture *self, int cell, const RtWrittenCell *written, gboolean is_finished)
{
  RtPoint centre = rt_rect_get_centre (rt_picture_locate (self, cell));
  RtClash clash;
  gboolean clashes = rt_units_find_clash_at (&self->units, self->shown.cells, cell, &clash);
  RtColor color = is_finished                    ? self->palette->solution
                  : written->is_wrong || clashes ? self->palette->pruned
                  : written->follows_guess       ? self->palette->deduced
                                                 : self->palette->placed;

  rt_picture_paint_digit (self, cell, written->entry, color, 1);
  if (is_finished)
    return;
  if (written->is_guess || clashes)
    rt_picture_ring (self, cell, color, clashes ? 0.04 : 0.025);
  else if (written->follows_guess)
    underline (self, centre, color);
  if (written->is_wrong)
    rt_canvas_strike (self->canvas, centre, self->grid.cell * 0.25, color,
                      fmax (1, self->grid.cell * 0.04));
}

/* At the finish, a wave crosses the board from corner to corner. */
void
rt_picture_tint_handwriting (const RtPicture *self, const RtHandwriting *writing)
{
  int size = self->units.size;

  for (int cell = 0; cell < self->units.n_cells; cell++) {
    int diagonal = cell / size + cell % size;
    double behind = self->scene->progress * 1.6 - diagonal / (2.0 * size);

    if (writing->cells[cell].is_wrong || writing->cells[cell].missing != 0)
      rt_picture_tint (self, cell, self->palette->pruned, 0.13);
    if (writing->is_finished && behind > 0 && behind < 0.6)
      rt_picture_tint (self, cell, self->palette->solution, 0.3 * sin (G_PI * behind / 0.6));
  }
}

void
rt_picture_paint_handwriting (const RtPicture *self, const RtHandwriting *writing)
{
  for (int cell = 0; cell < self->units.n_cells; cell++) {
    if (self->clues->cells[cell] != 0)
      continue;
    if (writing->cells[cell].entry != 0)
      paint_entry (self, cell, &writing->cells[cell], writing->is_finished);
    else
      paint_marks (self, cell, &writing->cells[cell]);
  }
}
