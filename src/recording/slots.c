#include "recording/slots.h"

#include <math.h>

/* In heights of a slot. */
#define LETTER 0.27
#define INDEX 0.42

#define MOST_LETTERS 22
#define MOST_LINES 4

/* In pixels. */
#define LEAST_FOR_SLOTS 7.0
#define LEAST_FOR_TEXT 10.0
#define LEAST_FOR_INDICES 16.0

typedef struct {
  const RtStepScene *scene;
  RtCanvas *canvas;
} Brush;

static const char *
abbreviate (const char *text)
{
  return g_ascii_strcasecmp (text, "true") == 0    ? "T"
         : g_ascii_strcasecmp (text, "false") == 0 ? "F"
                                                   : text;
}

static RtColor
get_accent (const Brush *self)
{
  return self->scene->frame->event.type == RT_EVENT_SOLUTION ? self->canvas->palette->solution
                                                             : self->canvas->palette->placed;
}

static double
get_slot_width (const RtShown *variable)
{
  return fmax (1, (MIN (variable->widest, MOST_LETTERS) + 0.9) * LETTER);
}

/* What the search has set is blue and bold, and what has just changed has a frame as well. */
static void
paint_slot (const Brush *self, const RtSlot *slot, RtRect area)
{
  const RtPalette *palette = self->canvas->palette;
  gboolean is_new = slot != NULL && (slot->is_chosen || !g_str_equal (slot->text, slot->first));
  RtColor color = get_accent (self);

  area = rt_rect_inset (area, area.height * 0.04);
  rt_canvas_trace_box (self->canvas, area, area.height * 0.12);
  if (slot == NULL) {
    rt_canvas_stroke_dashed (self->canvas, palette->hairline, 1);
    return;
  }
  rt_canvas_fill (self->canvas, is_new ? rt_color_fade (color, 0.16)
                                : g_str_equal (slot->text, "#")
                                    ? palette->faint
                                    : rt_color_fade (palette->muted, 0.12));
  if (slot->has_changed && self->scene->heat == NULL) {
    rt_canvas_trace_box (self->canvas, area, area.height * 0.12);
    rt_canvas_stroke (self->canvas, color, fmax (1.5, area.height * 0.045));
  }
  if (area.height < LEAST_FOR_TEXT)
    return;

  RtTextStyle style = rt_text_centred (area.height * 0.5,
                                       is_new                          ? color
                                       : rt_text_is_blank (slot->text) ? palette->muted
                                                                       : palette->ink,
                                       is_new);
  g_autofree char *text = rt_text_shorten (abbreviate (slot->text), MOST_LETTERS);

  style.max_width = area.width * 0.88;
  rt_canvas_text (self->canvas, text, rt_rect_get_centre (area), style);
}

static void
paint_index (const Brush *self, int index, RtPoint at, double slot_height)
{
  char text[16];
  RtTextStyle style =
      rt_text_centred (CLAMP (slot_height * 0.3, 7.5, 12), self->canvas->palette->muted, FALSE);

  g_snprintf (text, sizeof text, "%d", index);
  style.max_width = slot_height * 0.95;
  if (slot_height >= LEAST_FOR_INDICES)
    rt_canvas_text (self->canvas, text, at, style);
}

RtListShape
rt_list_shape (const RtShown *list, double width)
{
  double slot_width = get_slot_width (list);
  int across = CLAMP (list->longest, 1, MAX (1, (int) (width / slot_width)));

  return (RtListShape){ across,
                        CLAMP ((list->longest + across - 1) / across, 1,
                               slot_width > 1.5 ? MOST_LINES / 2 : MOST_LINES),
                        slot_width, list->hints & RT_HINT_UNORDERED ? 1 : 1 + INDEX };
}

/* Of a very long list, the first slot that shows is not the first that it has. */
static int
find_first_shown (RtListShape self, const RtShown *list)
{
  int room = self.across * self.n_lines;

  for (int i = 0; i < list->n_slots - room; i++)
    if (list->slots[i].has_changed)
      return i - i % self.across;
  return MAX (0, list->n_slots - room);
}

void
rt_paint_list (const RtShown *list, RtListShape shape, const RtStepScene *scene, RtCanvas *canvas,
               RtPoint corner, double slot_height)
{
  Brush brush = { scene, canvas };
  int first = find_first_shown (shape, list);
  double width = shape.slot_width * slot_height;

  for (int i = 0; i < MIN (list->longest, shape.across * shape.n_lines); i++) {
    int line = i / shape.across;
    RtRect area = { corner.x + width * (i % shape.across),
                    corner.y + slot_height * shape.line_height * line, width, slot_height };
    gboolean is_there = first + i < list->n_slots;

    paint_slot (&brush, is_there ? &list->slots[first + i] : NULL, area);
    if (is_there && !(list->hints & RT_HINT_UNORDERED))
      paint_index (&brush, first + i,
                   (RtPoint){ area.x + width / 2, area.y + slot_height * (1 + INDEX * 0.45) },
                   slot_height);
  }
}

static guint32
to_pixel (RtColor color, double alpha)
{
  return (guint32) (alpha * 255) << 24 | (guint32) (color.red * alpha * 255) << 16 |
         (guint32) (color.green * alpha * 255) << 8 | (guint32) (color.blue * alpha * 255);
}

/* A dot for each cell. */
static void
paint_image (const Brush *self, const RtShown *grid, RtRect area)
{
  cairo_t *cr = self->canvas->cr;
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, grid->columns, grid->rows);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (image);
  guint32 changed = to_pixel (get_accent (self), 0.35),
          blank = to_pixel (self->canvas->palette->muted, 0.12);
  guint32 filled = to_pixel (self->canvas->palette->muted, 0.55);

  for (int cell = 0; cell < grid->n_slots && pixels != NULL; cell++) {
    const RtSlot *slot = &grid->slots[cell];

    pixels[cell] = slot->text != slot->first && !g_str_equal (slot->text, slot->first) ? changed
                   : rt_text_is_blank (slot->text)                                     ? blank
                                                                                       : filled;
  }
  cairo_surface_mark_dirty (image);
  cairo_save (cr);
  cairo_translate (cr, area.x, area.y);
  cairo_scale (cr, area.width / grid->columns, area.height / grid->rows);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), area.height < 2 * grid->rows
                                                       ? CAIRO_FILTER_BILINEAR
                                                       : CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_restore (cr);
  cairo_surface_destroy (image);
}

/* One that is off the grid lies just outside its edge. */
static RtPoint
locate (const RtShown *grid, RtRect area, RtCell cell)
{
  return (RtPoint){
    area.x + area.width * CLAMP (cell.column + 0.5, -0.1, grid->columns + 0.1) / grid->columns,
    area.y + area.height * CLAMP (cell.row + 0.5, -0.1, grid->rows + 0.1) / grid->rows
  };
}

static gboolean
is_straight (const RtCell *cells)
{
  return cells[-1].row + cells[1].row == 2 * cells->row &&
         cells[-1].column + cells[1].column == 2 * cells->column;
}

static void
paint_walk (const Brush *self, const RtShown *grid, RtRect area)
{
  const RtMoment *moment = rt_frame_get_moment (self->scene->frame);
  const RtCell *trail = (const RtCell *) moment->trail->data;
  guint length = moment->trail->len;
  double pitch = area.height / grid->rows;
  RtCanvas *canvas = self->canvas;
  RtCell refused;

  if (length == 0)
    return;
  for (guint i = 0; i < length; i++)
    if (i == 0 || i + 1 == length || !is_straight (&trail[i]))
      cairo_line_to (canvas->cr, locate (grid, area, trail[i]).x, locate (grid, area, trail[i]).y);
  cairo_save (canvas->cr);
  cairo_set_line_join (canvas->cr, CAIRO_LINE_JOIN_ROUND);
  rt_canvas_stroke (canvas, rt_color_fade (get_accent (self), pitch < LEAST_FOR_TEXT ? 0.8 : 0.35),
                    fmax (0.6, pitch * 0.2));
  cairo_restore (canvas->cr);
  rt_canvas_trace_circle (canvas, locate (grid, area, trail[0]), fmax (4, pitch * 0.38));
  rt_canvas_stroke (canvas, get_accent (self), fmax (2, pitch * 0.06));
  if (self->scene->frame->event.type != RT_EVENT_PRUNE || self->scene->heat != NULL ||
      !rt_cell_parse (&refused, moment->label))
    return;

  RtPoint at = locate (grid, area, refused);

  rt_canvas_fill_box (canvas, rt_rect_around (at, fmax (3, pitch * 0.3)), pitch * 0.1,
                      rt_color_fade (canvas->palette->pruned, 0.2));
  rt_canvas_strike (canvas, at, fmax (3, pitch * 0.24), canvas->palette->pruned,
                    fmax (1.5, pitch * 0.05));
}

double
rt_paint_grid (const RtShown *grid, const RtStepScene *scene, RtCanvas *canvas, RtRect area)
{
  Brush brush = { scene, canvas };
  double aspect = fmin (get_slot_width (grid), 3);
  double pitch =
      fmin (area.height * 0.3, fmin (area.width / (MAX (1, grid->columns) * aspect + 2 * INDEX),
                                     area.height / (grid->rows + INDEX * 1.5)));
  RtRect cells = { area.x + (area.width - pitch * aspect * grid->columns) / 2,
                   area.y + pitch * INDEX, pitch * aspect * grid->columns, pitch * grid->rows };

  if (grid->n_slots <= 0)
    return area.x;
  if (pitch < LEAST_FOR_SLOTS)
    paint_image (&brush, grid, cells);
  for (int cell = 0; cell < grid->n_slots && pitch >= LEAST_FOR_SLOTS; cell++) {
    int row = cell / grid->columns, column = cell % grid->columns;
    RtRect slot = { cells.x + pitch * aspect * column, cells.y + pitch * row, pitch * aspect,
                    pitch };

    paint_slot (&brush, &grid->slots[cell], slot);
    if (row == 0)
      paint_index (&brush, column,
                   (RtPoint){ rt_rect_get_centre (slot).x, slot.y - fmin (8, pitch * INDEX / 2) },
                   pitch);
    if (column == 0)
      paint_index (&brush, row,
                   (RtPoint){ slot.x - fmin (9, pitch * INDEX * 0.6), rt_rect_get_centre (slot).y },
                   pitch);
  }
  if (grid->hints & RT_HINT_WALKED)
    paint_walk (&brush, grid, cells);
  return cells.x;
}
