/* Lays out a recording's step, from the top down: boards, lists, single values, and the end of the
 * output. Each variable keeps its place for the whole run, even while it has no value. */
#include "recording/painter.h"

#include "recording/boards.h"
#include "recording/slots.h"

#include <glib/gi18n.h>
#include <math.h>

/* Heights, as shares of the unit. */
#define CAPTION 0.05
#define SLOT 0.075
#define VALUE 0.056
#define OUTPUT_LINE 0.042

#define N_OUTPUT_LINES 3
#define LETTER_WIDTH (VALUE * 0.34)
#define MOST_LETTERS 40
#define LEAD_SHARE 0.7 /* of the width, for a board that was recognised */

typedef enum {
  HIDDEN,
  BOARD,
  LIST,
  SINGLE
} Place;

typedef struct {
  const RtStepScene *scene;
  const RtMoment *moment;
  RtCanvas *canvas;
  RtLook looks[RT_MAX_VARIABLES];
  Place places[RT_MAX_VARIABLES];
  int n_boards, lead; /* the board that gets most room, or -1 */
  int n_singles, n_letters;
  double side, unit; /* the unit is scaled so that everything fits */
  double y;
} Sheet;

static RtLook
choose_look (const RtShown *variable)
{
  if (variable->hints & RT_HINT_QUEENS)
    return RT_LOOK_QUEENS;
  if (!variable->changes && !(variable->hints & RT_HINT_WALKED))
    return RT_LOOK_HIDDEN;
  return rt_shown_is_sudoku (variable) ? RT_LOOK_SUDOKU : RT_LOOK_PLAIN;
}

/* A mask is drawn as a list with a slot for each bit that it ever has. */
static gboolean
is_mask (const RtShown *variable)
{
  return (variable->hints & RT_HINT_BITS) && variable->most_rows == 0 && variable->all_bits > 1;
}

static RtShown
spread_bits (const RtShown *mask, RtSlot *slots)
{
  RtShown list = {
    mask->name, 1, .n_slots = -1, .slots = slots, .longest = (int) g_bit_storage (mask->all_bits),
    .widest = 1
  };
  guint64 bits = mask->n_slots > 0 ? g_ascii_strtoull (mask->slots->text, NULL, 10) : 0;
  guint64 before = mask->n_slots > 0 ? g_ascii_strtoull (mask->slots->before, NULL, 10) : 0;

  for (int i = 0; i < list.longest && mask->n_slots > 0; list.n_slots = ++i)
    slots[i] =
        (RtSlot){ bits >> i & 1 ? "1" : "0", "0", .has_changed = (int) ((bits ^ before) >> i & 1) };
  return list;
}

static void
place (Sheet *self, int number, RtLook chosen)
{
  const RtShown *variable = &self->moment->variables[number];
  RtLook look = self->looks[number] = chosen != RT_LOOK_AUTOMATIC ? chosen : choose_look (variable);

  self->places[number] = look == RT_LOOK_HIDDEN                             ? HIDDEN
                         : is_mask (variable)                               ? LIST
                         : variable->most_rows == 0                         ? SINGLE
                         : variable->most_rows > 1 || look != RT_LOOK_PLAIN ? BOARD
                                                                            : LIST;
  if (self->places[number] == BOARD && self->lead < 0 && look != RT_LOOK_PLAIN)
    self->lead = number;
  self->n_boards += self->places[number] == BOARD;
  self->n_singles += self->places[number] == SINGLE;
  if (self->places[number] == SINGLE)
    self->n_letters = MAX (self->n_letters, MIN (MOST_LETTERS, (int) strlen (variable->name) +
                                                                   MAX (1, variable->widest) + 5));
}

static void
paint_caption (const Sheet *self, const char *text, RtPoint at, double width)
{
  rt_canvas_text (self->canvas, text, (RtPoint){ at.x, at.y + self->unit * CAPTION * 0.55 },
                  (RtTextStyle){ self->unit * CAPTION * 0.56, self->canvas->palette->muted, TRUE,
                                 TRUE, .max_width = width });
}

static void
paint_value (const Sheet *self, const RtShown *value, RtPoint at, double width)
{
  g_autofree char *whole = g_strdup_printf ("%s = %s", value->name, value->slots[0].text);
  g_autofree char *start =
      g_utf8_substring (whole, 0, MIN (MOST_LETTERS * 3 / 2, g_utf8_strlen (whole, -1)));
  g_autofree char *text = g_strconcat (start, g_str_equal (start, whole) ? "" : "…", NULL);
  gboolean is_fresh = value->slots[0].has_changed && self->scene->heat == NULL;
  double height = self->unit * VALUE;

  rt_canvas_text (
      self->canvas, text, (RtPoint){ at.x, at.y + height * 0.55 },
      (RtTextStyle){ height * 0.55,
                     is_fresh ? self->canvas->palette->placed : self->canvas->palette->ink,
                     is_fresh, TRUE, .max_width = width });
}

/* Returns FALSE, and paints nothing, if the variable holds a container just now. */
static gboolean
paint_if_single (const Sheet *self, const RtShown *variable, RtPoint at, double width)
{
  if (variable->rows == 0 && variable->n_slots > 0)
    paint_value (self, variable, at, width);
  return variable->rows == 0 || variable->n_slots < 0;
}

static void
paint_board (const Sheet *self, int number, RtRect area)
{
  const RtShown *variable = &self->moment->variables[number];
  double top = area.y, right = area.x + area.width;
  RtLook look = self->looks[number];

  if (paint_if_single (self, variable, (RtPoint){ area.x, top }, area.width))
    return;
  area.y += self->unit * CAPTION;
  area.height = fmax (1, area.height - self->unit * CAPTION * 1.2);

  double side = fmin (area.width, area.height);
  RtRect square = { area.x + (area.width - side) / 2, area.y, side, side };
  gboolean is_painted =
      (look == RT_LOOK_SUDOKU && rt_paint_as_sudoku (variable, self->canvas, square)) ||
      (look == RT_LOOK_QUEENS && rt_paint_as_queens (variable, self->scene, self->canvas, square));
  double left = is_painted ? square.x : rt_paint_grid (variable, self->scene, self->canvas, area);

  /* Such a list is the analyser's own, and no variable of the program. */
  gboolean is_derived = (variable->hints & RT_HINT_QUEENS) && variable->most_rows == 1;

  paint_caption (self, is_derived ? _ ("Queens placed") : variable->name, (RtPoint){ left, top },
                 right - left);
}

static void
paint_boards (Sheet *self, double height)
{
  int n_others = self->n_boards - (self->lead >= 0);
  double left = self->lead < 0 ? 0 : self->side * (n_others > 0 ? LEAD_SHARE : 1);
  int across = self->lead >= 0 ? 1 + n_others / 5 : (int) ceil (sqrt (n_others));
  int down = MAX (1, (n_others + across - 1) / across);
  RtPoint pitch = { (self->side - left) / across, height / down };

  if (self->lead >= 0)
    paint_board (self, self->lead, (RtRect){ 0, self->y, left, height });
  for (int number = 0, i = 0; number < self->moment->n_variables; number++) {
    int row = i / across;

    if (self->places[number] == BOARD && number != self->lead)
      paint_board (self, number,
                   (RtRect){ left + pitch.x * (i++ % across + 0.02), self->y + pitch.y * row,
                             pitch.x * 0.96, pitch.y });
  }
  self->y += height;
}

static RtListShape
shape_list (const Sheet *self, const RtShown *list)
{
  return rt_list_shape (list, self->side / (self->unit * SLOT));
}

static double
measure_list (const Sheet *self, const RtShown *list)
{
  RtListShape shape = shape_list (self, list);

  return self->unit * (CAPTION + SLOT * shape.line_height * shape.n_lines);
}

static void
paint_list (const Sheet *self, const RtShown *list, RtPoint at, double width)
{
  RtListShape shape = shape_list (self, list);
  int length = MAX ((int) list->length, list->n_slots);
  g_autofree char *count = rt_format_count (length);
  g_autofree char *caption = length > shape.across * shape.n_lines
                                 ? g_strdup_printf (_ ("%s (%s in all)"), list->name, count)
                                 : g_strdup (list->name);

  if (paint_if_single (self, list, at, width))
    return;
  paint_caption (self, caption, at, width);
  rt_paint_list (list, shape, self->scene, self->canvas,
                 (RtPoint){ at.x, at.y + self->unit * CAPTION }, self->unit * SLOT);
}

/* Short lists share a row. Returns the height of them all. */
static double
flow_lists (const Sheet *self, gboolean paints)
{
  RtPoint at = { 0, self->y };
  double row_height = 0;

  for (int i = 0; i < self->moment->n_variables; i++) {
    const RtShown *list = &self->moment->variables[i];
    gsize n_letters = strlen (list->name);
    RtSlot slots[64];
    RtShown bits;
    g_autofree char *caption = NULL;

    if (self->places[i] != LIST)
      continue;
    if (is_mask (list)) {
      bits = spread_bits (list, slots);
      caption = g_strdup_printf ("%s = %s", list->name, list->n_slots > 0 ? list->slots->text : "");
      bits.name = caption;
      n_letters = strlen (list->name) + strlen (" = ") + MAX (1, list->widest);
      list = &bits;
    }

    RtListShape shape = shape_list (self, list);
    double width = self->unit *
                   fmax (SLOT * shape.slot_width * shape.across, LETTER_WIDTH * (double) n_letters);

    if (at.x > 0 && at.x + width > self->side) {
      at = (RtPoint){ 0, at.y + row_height };
      row_height = 0;
    }
    if (paints)
      paint_list (self, list, at, self->side - at.x);
    at.x += width + self->unit * SLOT * 0.7;
    row_height = fmax (row_height, measure_list (self, list));
  }
  return at.y + row_height - self->y;
}

static double
flow_singles (const Sheet *self, gboolean paints)
{
  int across = MAX (1, (int) (self->side / (self->unit * LETTER_WIDTH * MAX (1, self->n_letters))));
  int n_rows = (self->n_singles + across - 1) / across;

  for (int number = 0, i = 0; number < self->moment->n_variables && paints; number++) {
    int row = i / across;

    if (self->places[number] == SINGLE)
      paint_if_single (
          self, &self->moment->variables[number],
          (RtPoint){ self->side * (i++ % across) / across, self->y + self->unit * VALUE * row },
          self->side / across);
  }
  return self->unit * VALUE * n_rows;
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
  rt_canvas_fill_box (
      self->canvas,
      (RtRect){ 0, self->y, self->side,
                fmin (self->side - self->y, pitch * (MAX (n_lines, N_OUTPUT_LINES) + 0.5)) },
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
  Sheet self = { scene, rt_frame_get_moment (scene->frame), canvas, .lead = -1, .side = side };
  double output = scene->is_miniature || self.moment->is_trace
                      ? 0
                      : CAPTION + OUTPUT_LINE * (N_OUTPUT_LINES + 0.5);
  double needed = 0;

  for (int i = 0; i < self.moment->n_variables; i++)
    place (&self, i, looks->of_variable[i]);
  self.unit = side * (self.n_boards > 0 ? 0.95 : 1.35);
  while ((needed = flow_lists (&self, FALSE) + flow_singles (&self, FALSE) + self.unit * output) >
             side * (self.n_boards > 0 ? 0.45 : 1) &&
         side > 1)
    self.unit *= 0.95;
  if (self.n_boards > 0)
    paint_boards (&self, side - needed);
  self.y += flow_lists (&self, TRUE);
  self.y += flow_singles (&self, TRUE);
  if (output > 0)
    paint_output (&self, side - self.y);
}
