/* Paints a recording's step, from the top down: grids side by side, lists as slots, single values,
 * and the end of the output. */
#include "recording/painter.h"

#include "recording/boards.h"

#include <glib/gi18n.h>
#include <math.h>

/* Heights, as shares of the side. */
#define CAPTION 0.05
#define SLOT 0.085
#define VALUE 0.06
#define OUTPUT_LINE 0.042
#define N_OUTPUT_LINES 4
#define MOST_ACROSS 20 /* slots */
#define MOST_LINES 4   /* of slots */

typedef struct {
  const RtStepScene *scene;
  const RtLooks *looks;
  const RtMoment *moment;
  RtCanvas *canvas;
  double side, unit; /* heights are shares of the unit, which is scaled so that everything fits */
  double y;
} Sheet;

static RtLook
get_look (const Sheet *self, int number)
{
  RtLook look = self->looks->of_variable[number];

  if (look == RT_LOOK_AUTOMATIC && !self->moment->variables[number].changes)
    return RT_LOOK_HIDDEN;
  return look != RT_LOOK_AUTOMATIC                                       ? look
         : rt_shown_is_classic_sudoku (&self->moment->variables[number]) ? RT_LOOK_SUDOKU
                                                                         : RT_LOOK_PLAIN;
}

typedef enum {
  HIDDEN,
  BOARD,
  LIST,
  SINGLE
} Place;

static Place
get_place (const Sheet *self, int number)
{
  const RtShown *variable = &self->moment->variables[number];
  RtLook look = get_look (self, number);

  if (look == RT_LOOK_HIDDEN || variable->n_slots < 0)
    return HIDDEN;
  return variable->rows == 0 ? SINGLE : variable->rows > 1 || look != RT_LOOK_PLAIN ? BOARD : LIST;
}

static void
paint_caption (const Sheet *self, const char *text, RtPoint at, double width)
{
  rt_canvas_text (self->canvas, text, (RtPoint){ at.x, at.y + self->unit * CAPTION * 0.55 },
                  (RtTextStyle){ self->unit * CAPTION * 0.56, self->canvas->palette->muted, TRUE,
                                 TRUE, .max_width = width });
}

/* What has changed since the start is blue and bold, and what has just changed has a frame as well.
 */
static void
paint_slot (const Sheet *self, const RtSlot *slot, RtRect area)
{
  const RtPalette *palette = self->canvas->palette;
  gboolean is_new = slot != NULL && !g_str_equal (slot->text, slot->first);
  RtColor color =
      self->scene->frame->event.type == RT_EVENT_SOLUTION ? palette->solution : palette->placed;
  RtTextStyle style = rt_text_centred (
      area.height * 0.5,
      is_new ? color
      : slot != NULL && g_strv_contains ((const char *[]){ "0", "False", "None", NULL }, slot->text)
          ? palette->muted
          : palette->ink,
      is_new);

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
  style.max_width = area.width * 0.88;
  if (area.height >= 11)
    rt_canvas_text (self->canvas,
                    g_str_equal (slot->text, "True")    ? "T"
                    : g_str_equal (slot->text, "False") ? "F"
                                                        : slot->text,
                    rt_rect_get_centre (area), style);
}

static void
paint_board (const Sheet *self, int number, RtRect area)
{
  const RtShown *variable = &self->moment->variables[number];
  double side = fmin (area.width, area.height);
  RtRect square = { area.x + (area.width - side) / 2, area.y, side, side };
  RtLook look = get_look (self, number);

  if ((look == RT_LOOK_SUDOKU && rt_paint_as_sudoku (variable, self->canvas, square)) ||
      (look == RT_LOOK_QUEENS &&
       rt_paint_as_queens (variable, self->scene->frame, self->canvas, square))) {
    paint_caption (self, variable->name, (RtPoint){ square.x, area.y - self->unit * CAPTION },
                   side);
    return;
  }

  double pitch = fmin (self->side * 0.14, fmin (area.width / MAX (1, variable->columns),
                                                area.height / variable->rows));
  double left = area.x + (area.width - pitch * variable->columns) / 2;

  paint_caption (self, variable->name, (RtPoint){ left, area.y - self->unit * CAPTION },
                 area.x + area.width - left);
  for (int row = 0, cell = 0; row < variable->rows; row++)
    for (int column = 0; column < variable->columns; column++)
      paint_slot (self, &variable->slots[cell++],
                  (RtRect){ left + pitch * column, area.y + pitch * row, pitch, pitch });
}

static void
paint_boards (Sheet *self, int n_boards, double height)
{
  int across = (int) ceil (sqrt (n_boards));
  int down = (n_boards + across - 1) / across;
  RtPoint pitch = { self->side / across, height / down };

  for (int number = 0, i = 0; number < self->moment->n_variables; number++) {
    int row = i / across;

    if (get_place (self, number) == BOARD)
      paint_board (self, number,
                   (RtRect){ pitch.x * (i++ % across + 0.02),
                             self->y + pitch.y * row + self->unit * CAPTION, pitch.x * 0.96,
                             fmax (1, pitch.y - self->unit * CAPTION) });
  }
  self->y += height;
}

static int
count_across (const RtShown *list)
{
  return CLAMP (list->longest, 1, MOST_ACROSS);
}

static int
count_lines (const RtShown *list)
{
  return CLAMP ((list->longest + MOST_ACROSS - 1) / MOST_ACROSS, 1, MOST_LINES);
}

static double
get_slot_share (const RtShown *list)
{
  return fmin (SLOT, 1.0 / count_across (list));
}

/* Room is kept for the longest that the list gets. Of a very long one, the end shows. */
static void
paint_list (Sheet *self, const RtShown *list)
{
  int across = count_across (list);
  int room = MIN (list->longest, across * count_lines (list));
  int first = MAX (0, list->n_slots - room);
  RtPoint pitch = { fmin (self->side / across, self->unit * SLOT * 1.3),
                    fmin (self->unit * get_slot_share (list), self->side / across * 1.1) };
  g_autofree char *caption =
      first > 0 ? g_strdup_printf ("%s[%d:]", list->name, first) : g_strdup (list->name);

  paint_caption (self, caption, (RtPoint){ 0, self->y }, self->side);
  self->y += self->unit * CAPTION;
  for (int i = 0; i < room; i++) {
    int line = i / across;

    paint_slot (self, first + i < list->n_slots ? &list->slots[first + i] : NULL,
                (RtRect){ pitch.x * (i % across), self->y + pitch.y * line, pitch.x, pitch.y });
  }
  self->y += pitch.y * count_lines (list);
}

static void
paint_single (Sheet *self, const RtShown *value)
{
  g_autofree char *text = g_strdup_printf ("%s = %s", value->name, value->slots[0].text);
  gboolean is_fresh = value->slots[0].has_changed && self->scene->heat == NULL;
  double height = self->unit * VALUE;

  rt_canvas_text (
      self->canvas, text, (RtPoint){ 0, self->y + height * 0.6 },
      (RtTextStyle){ height * 0.55,
                     is_fresh ? self->canvas->palette->placed : self->canvas->palette->ink,
                     is_fresh, TRUE, .max_width = self->side });
  self->y += height;
}

static void
paint_output (Sheet *self, double height)
{
  g_autofree char *text = g_strdup (self->moment->output);
  g_auto (GStrv) lines = g_strsplit (g_strchomp (text), "\n", -1);
  double pitch = self->unit * OUTPUT_LINE;
  int n_lines = (int) g_strv_length (lines);
  int first = MAX (0, n_lines - (int) ((height - self->unit * CAPTION) / pitch - 0.4));
  gboolean is_fresh = self->scene->frame->event.type == RT_EVENT_PRINT;

  paint_caption (self, _ ("Output"), (RtPoint){ 0, self->y }, self->side);
  self->y += self->unit * CAPTION;
  rt_canvas_fill_box (self->canvas, (RtRect){ 0, self->y, self->side, self->side - self->y },
                      pitch * 0.3, rt_color_fade (self->canvas->palette->muted, 0.1));
  for (int i = first; i < n_lines; i++) {
    g_autofree char *start =
        g_utf8_substring (lines[i], 0, MIN (100, g_utf8_strlen (lines[i], -1)));

    rt_canvas_text (
        self->canvas, start, (RtPoint){ pitch * 0.5, self->y + pitch * (i - first + 0.75) },
        (RtTextStyle){ pitch * 0.68, self->canvas->palette->ink, is_fresh && i == n_lines - 1, TRUE,
                       .max_width = self->side - pitch });
  }
}

void
rt_paint_moment (const RtStepScene *scene, const RtLooks *looks, RtCanvas *canvas, double side)
{
  Sheet self = { .scene = scene,
                 .looks = looks,
                 .moment = rt_frame_get_moment (scene->frame),
                 .canvas = canvas,
                 .side = side };
  double output = scene->is_miniature || self.moment->is_trace
                      ? 0
                      : CAPTION + OUTPUT_LINE * (N_OUTPUT_LINES + 0.5);
  double needed = output;
  int n_boards = 0;

  for (int i = 0; i < self.moment->n_variables; i++) {
    const RtShown *variable = &self.moment->variables[i];
    Place place = get_place (&self, i);

    n_boards += place == BOARD;
    needed += place == SINGLE ? VALUE
              : place == LIST ? CAPTION + get_slot_share (variable) * count_lines (variable)
                              : 0;
  }
  self.unit =
      side * fmin (n_boards > 0 ? 1 : 1.35, (n_boards > 0 ? 0.45 : 1) / fmax (needed, 0.01));
  if (n_boards > 0)
    paint_boards (&self, n_boards, side - needed * self.unit);
  for (int i = 0; i < self.moment->n_variables; i++)
    if (get_place (&self, i) == LIST)
      paint_list (&self, &self.moment->variables[i]);
  for (int i = 0; i < self.moment->n_variables; i++)
    if (get_place (&self, i) == SINGLE)
      paint_single (&self, &self.moment->variables[i]);
  if (output > 0)
    paint_output (&self, side - self.y);
}
