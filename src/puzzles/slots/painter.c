/* Paints the pool, the slots and the output, one above the other. */
#include "draw/square-grid.h"
#include "puzzles/slots/view.h"

#include <glib/gi18n.h>
#include <math.h>

/* In units of the board's side. */
#define MARGIN 0.05
#define WIDTH (1 - 2 * MARGIN)
#define HEADING 0.075
#define LONGEST_UNBROKEN 11 /* characters of a miniature */
#define LINE_PITCH 0.05
#define LINE_SIZE 0.034

typedef struct {
  const RtScene *scene;
  const RtSlots *slots;
  RtCanvas *canvas;
  const RtPalette *palette;
  double side;
  RtEvent effect;
} Picture;

/* Boxes fill rows from the left, and shrink as they grow many. */
static RtRect
locate_box (double top, int n_boxes, int box)
{
  int across = n_boxes <= 7 ? 7 : n_boxes <= 9 || (n_boxes > 13 && n_boxes <= 18) ? 9 : 13;
  double pitch = WIDTH / (across - 0.12);
  int row = box / across;

  return (RtRect){ MARGIN + pitch * (box % across), top + pitch * row, pitch * 0.88, pitch * 0.88 };
}

static double
below (RtRect rect)
{
  return rect.y + rect.height + HEADING + 0.015;
}

RtRect
rt_slots_locate_tile (const RtScene *scene, int tile)
{
  return locate_box (HEADING + 0.015, rt_slots_count_tiles (scene), tile);
}

RtRect
rt_slots_locate_slot (const RtScene *scene, int slot)
{
  RtRect last_tile = rt_slots_locate_tile (scene, MAX (0, rt_slots_count_tiles (scene) - 1));

  return locate_box (below (last_tile), rt_slots (scene->puzzle)->n_slots, slot);
}

static RtRect
tile_at (const Picture *picture, int tile)
{
  return rt_rect_scale (rt_slots_locate_tile (picture->scene, tile), picture->side);
}

static RtRect
slot_at (const Picture *picture, int slot)
{
  return rt_rect_scale (rt_slots_locate_slot (picture->scene, slot), picture->side);
}

static void
paint_heading (const Picture *picture, const char *text, double top)
{
  double side = picture->side;

  rt_canvas_text (picture->canvas, text, (RtPoint){ MARGIN * side, top - 0.035 * side },
                  (RtTextStyle){ .size = fmax (0.028 * side, fmin (10, 0.05 * side)),
                                 .color = picture->palette->muted,
                                 .bold = TRUE });
}

static void
paint_label (const Picture *picture, RtRect box, const char *text, RtColor color, gboolean bold)
{
  RtTextStyle style = rt_text_centred (box.height * 0.5, color, bold);

  style.max_width = box.width * 0.84;
  rt_canvas_text (picture->canvas, text, rt_rect_get_centre (box), style);
}

static void
paint_item (const Picture *picture, RtRect box, int item, RtColor color, gboolean bold)
{
  g_autofree char *name = rt_slots_name_choice (picture->scene->puzzle, item);

  paint_label (picture, box, name, color, bold);
}

static void
outline (const Picture *picture, RtRect box, RtColor color, gboolean dashed)
{
  rt_canvas_trace_box (picture->canvas, box, box.width * 0.16);
  if (dashed)
    rt_canvas_stroke_dashed (picture->canvas, color, fmax (1, box.width * 0.02));
  else
    rt_canvas_stroke (picture->canvas, color, fmax (1, box.width * 0.04));
}

static gboolean
is_spent (const Picture *picture, int item)
{
  for (int slot = 0; slot < picture->slots->n_slots && !picture->slots->repeats; slot++)
    if (rt_scene_get_assignment (picture->scene, slot).choice == item)
      return TRUE;
  return FALSE;
}

static void
paint_tile (const Picture *picture, int tile)
{
  const RtPalette *palette = picture->palette;
  RtRect box = tile_at (picture, tile);
  int item = rt_slots_get_tile_item (picture->scene, tile);

  if (item == RT_NO_ITEM) {
    outline (picture, box, palette->faint, TRUE);
    paint_label (picture, box,
                 (char[]){ (char) (picture->slots->are_letters ? 'a' + tile : '+'), '\0' },
                 palette->faint, FALSE);
  } else if (is_spent (picture, item)) {
    outline (picture, box, palette->hairline, FALSE);
    paint_item (picture, box, item, palette->faint, FALSE);
  } else {
    rt_canvas_fill_box (picture->canvas, box, box.width * 0.16,
                        rt_color_fade (palette->muted, 0.17));
    paint_item (picture, box, item, palette->ink, TRUE);
  }
  if (picture->effect.variable != RT_NO_VARIABLE && picture->effect.choice == item)
    outline (picture, box, rt_palette_get_event_color (palette, picture->effect.type), FALSE);
}

static void
paint_slot (const Picture *picture, int slot)
{
  const RtScene *scene = picture->scene;
  RtRect box = slot_at (picture, slot);
  RtAssignment held = rt_scene_get_assignment (scene, slot);
  RtColor color = rt_scene_is_failed_leaf (scene)
                      ? picture->palette->pruned
                      : rt_scene_get_color (scene, picture->palette, held);

  if (scene->heat != NULL)
    rt_canvas_fill_box (picture->canvas, box, box.width * 0.16,
                        rt_color_fade (picture->palette->heat, 0.38 * scene->heat[slot]));
  if (held.choice == RT_NO_CHOICE) {
    outline (picture, box, picture->palette->faint, TRUE);
    return;
  }
  outline (picture, box, color, FALSE);
  if (picture->effect.variable == slot) {
    RtPoint from = rt_rect_get_centre (tile_at (picture, held.choice));

    box = rt_rect_around (rt_point_between (from, rt_rect_get_centre (box), scene->progress),
                          box.width / 2);
  }
  paint_item (picture, box, held.choice, color, FALSE);
}

static void
paint_effect (const Picture *picture)
{
  const RtEvent *effect = &picture->effect;
  RtColor red = picture->palette->pruned;

  if (effect->type == RT_EVENT_REMOVE)
    paint_item (picture, slot_at (picture, effect->variable), effect->choice,
                rt_color_fade (picture->palette->muted, 1 - 0.65 * picture->scene->progress),
                FALSE);
  if (effect->type != RT_EVENT_PRUNE)
    return;

  RtRect box = slot_at (picture, effect->variable);
  const RtRefusal *refusal = &picture->scene->frame->refusal;

  rt_canvas_fill_box (picture->canvas, box, box.width * 0.16, rt_color_fade (red, 0.15));
  paint_item (picture, box, effect->choice, red, FALSE);
  rt_canvas_strike (picture->canvas, rt_rect_get_centre (box), box.width * 0.27, red,
                    box.width * 0.04);
  if (refusal->culprit != RT_NO_VARIABLE || refusal->reason == RT_SLOTS_DUPLICATE) {
    box = refusal->reason == RT_SLOTS_DUPLICATE ? tile_at (picture, effect->choice - 1)
                                                : slot_at (picture, refusal->culprit);
    rt_canvas_trace_circle (picture->canvas, rt_rect_get_centre (box), box.width * 0.42);
    rt_canvas_stroke (picture->canvas, red, box.width * 0.04);
  }
}

typedef struct {
  const RtSlots *slots;
  GPtrArray *lines;
  guint limit;
} Output;

static gboolean
add_line (const guint8 *items, gpointer data)
{
  Output *output = data;
  GString *line = g_string_new (NULL);

  rt_slots_append_solution (output->slots, items, line);
  g_ptr_array_add (output->lines, g_string_free (line, FALSE));
  return output->lines->len < output->limit;
}

/* A search shows its latest lines, a column at a time so that they hold still. Any other scene
 * shows the lines from its solution on. */
static void
paint_output (const Picture *picture, double top)
{
  const RtScene *scene = picture->scene;
  const RtSlots *slots = picture->slots;
  g_autofree char *widest = g_strdup_printf ("%d ", slots->values[MAX (0, slots->n_items - 1)]);
  double characters = (slots->are_letters ? 1 : (double) strlen (widest)) * slots->n_slots;
  int across = CLAMP ((int) (WIDTH / (LINE_SIZE * 0.6 * (characters + 2))), 1, 6);
  int down = MAX (1, (int) ((1 - MARGIN / 2 - top) / LINE_PITCH));
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  Output output = { slots, lines, across * down };

  if (scene->frame != NULL) {
    output.limit -= (down - scene->frame->position->counters.solutions % down) % down;
    rt_slots_list_found (slots, scene->frame->position, add_line, &output);
  } else {
    output.limit++; /* to tell whether they all fit */
    rt_slots_list_from (slots, scene->solution, add_line, &output);
  }
  paint_heading (picture,
                 scene->editing && (int) lines->len > across * down ? _ ("Start of the output")
                                                                    : _ ("Output"),
                 top * picture->side);

  for (int i = 0; i < MIN ((int) lines->len, across * down); i++) {
    int place = scene->frame != NULL ? (int) lines->len - 1 - i : i;
    int column = place / down;
    gboolean stands_out =
        i == 0 && (scene->solution != NULL || picture->effect.type == RT_EVENT_SOLUTION);
    RtColor color = scene->frame != NULL ? picture->palette->ink : picture->palette->muted;
    RtPoint at = { (MARGIN + column * WIDTH / across) * picture->side,
                   (top + (place % down + 0.4) * LINE_PITCH) * picture->side };

    rt_canvas_text (picture->canvas, lines->pdata[i], at,
                    (RtTextStyle){ .size = LINE_SIZE * picture->side,
                                   .color = stands_out ? picture->palette->solution : color,
                                   .bold = stands_out,
                                   .monospace = TRUE,
                                   .max_width = WIDTH / across * picture->side });
  }
}

/* A short line stays whole, and a word is spelt as the output has it. */
static void
paint_miniature (const Picture *picture)
{
  g_autoptr (GString) line = g_string_new (NULL);

  for (int slot = 0; slot < picture->slots->n_slots; slot++) {
    int item = slot == picture->effect.variable
                   ? picture->effect.choice
                   : rt_scene_get_assignment (picture->scene, slot).choice;
    g_autofree char *name =
        item == RT_NO_CHOICE ? g_strdup ("_") : rt_slots_name_choice (picture->scene->puzzle, item);

    g_string_append_printf (line, "%s%s", slot > 0 && !picture->slots->are_letters ? " " : "",
                            name);
  }

  RtRect box = rt_rect_inset ((RtRect){ 0, 0, picture->side, picture->side }, picture->side * 0.06);
  RtTextStyle style = rt_text_centred (
      picture->side * 0.28,
      picture->effect.type == RT_EVENT_PRUNE ? picture->palette->pruned : picture->palette->placed,
      FALSE);

  style.monospace = TRUE;
  style.max_width = box.width * 0.92;
  if (line->len <= LONGEST_UNBROKEN)
    rt_canvas_text (picture->canvas, line->str, rt_rect_get_centre (box), style);
  else
    rt_canvas_paragraph (picture->canvas, line->str, box, style);
}

void
rt_slots_paint (const RtScene *scene, RtCanvas *canvas, double side)
{
  Picture picture = { scene, rt_slots (scene->puzzle),   canvas, canvas->palette,
                      side,  rt_scene_get_effect (scene) };
  RtRect card = rt_rect_inset ((RtRect){ 0, 0, side, side }, 0.5);
  RtSquareGrid marks = rt_square_grid (canvas, 8, side);
  double output_top = below (rt_slots_locate_slot (scene, picture.slots->n_slots - 1));

  rt_canvas_fill_box (canvas, card, side * 0.02, canvas->palette->paper);
  rt_canvas_trace_box (canvas, card, side * 0.02);
  rt_canvas_stroke (canvas, canvas->palette->hairline, 1);
  if (scene->is_miniature) {
    paint_miniature (&picture);
    return;
  }

  paint_heading (&picture, _ ("Pool"), tile_at (&picture, 0).y);
  for (int tile = 0; tile < rt_slots_count_tiles (scene); tile++)
    paint_tile (&picture, tile);
  paint_heading (&picture, _ ("Slots"), slot_at (&picture, 0).y);
  for (int slot = 0; slot < picture.slots->n_slots; slot++)
    paint_slot (&picture, slot);
  paint_effect (&picture);
  if (scene->frame != NULL || scene->solution != NULL || scene->editing)
    paint_output (&picture, output_top);

  if (scene->followed != RT_NO_VARIABLE)
    rt_square_grid_paint_following (
        &marks, rt_rect_inset (slot_at (&picture, scene->followed), -side * 0.012));
  if (scene->selected >= 0)
    outline (&picture, rt_rect_scale (rt_slots_locate_cell (scene, scene->selected), side),
             canvas->palette->placed, FALSE);
}
