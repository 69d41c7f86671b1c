#include "draw/map-picture.h"

#include "base/numbers.h"
#include "search/contrast.h"

#include <math.h>

#define GUTTER 52.0
#define MARGIN 8.0
#define TALLEST_LEVEL 34.0
#define NAME_PITCH 17.0
#define LEAST_LABEL_HEIGHT 10.0
#define LEAST_WIDTH_FOR_A_GAP 3.0
#define HATCH_PITCH 9.0

RtRect
rt_map_viewport_get_area (const RtMapViewport *self)
{
  return (RtRect){ GUTTER, MARGIN / 2, fmax (1, self->width - GUTTER - MARGIN),
                   fmin (fmax (1, self->height - MARGIN), TALLEST_LEVEL * MAX (1, self->depth)) };
}

static double
count_steps (const RtMapViewport *self)
{
  return (double) rt_map_viewport_count_steps (self);
}

/* The difference comes first, because a double cannot hold every step of a long search. */
double
rt_map_viewport_to_x (const RtMapViewport *self, guint64 step)
{
  RtRect area = rt_map_viewport_get_area (self);

  return area.x + area.width * (double) (gint64) (step - self->first_step) / count_steps (self);
}

guint64
rt_map_viewport_to_step (const RtMapViewport *self, double x)
{
  RtRect area = rt_map_viewport_get_area (self);

  return MIN (self->last_step,
              self->first_step +
                  (guint64) (CLAMP ((x - area.x) / area.width, 0, 1) * count_steps (self)));
}

void
rt_map_viewport_show (RtMapViewport *self, double n_steps, guint64 step, double x,
                      guint64 last_known)
{
  RtRect area = rt_map_viewport_get_area (self);
  guint64 length = MIN ((guint64) fmax (0, round (n_steps) - 1), last_known);
  gint64 first = (gint64) step - (gint64) floor ((x - area.x) / area.width * ((double) length + 1));

  self->first_step = MIN ((guint64) MAX (0, first), last_known - length);
  self->last_step = self->first_step + length;
}

static double
get_pitch (const RtMapViewport *self)
{
  return rt_map_viewport_get_area (self).height / MAX (1, self->depth);
}

int
rt_map_viewport_to_depth (const RtMapViewport *self, double y)
{
  return (int) floor ((y - rt_map_viewport_get_area (self).y) / get_pitch (self)) + 1;
}

RtRect
rt_map_viewport_locate (const RtMapViewport *self, int depth, guint64 first, guint64 end)
{
  RtRect area = rt_map_viewport_get_area (self);
  double left = CLAMP (rt_map_viewport_to_x (self, first), area.x, area.x + area.width);
  double right = CLAMP (rt_map_viewport_to_x (self, end), area.x, area.x + area.width);

  return (RtRect){ left, area.y + (depth - 1) * get_pitch (self), right - left, get_pitch (self) };
}

typedef struct {
  RtCanvas *canvas;
  const RtMap *map;
  const RtMapViewport *viewport;
  const RtRun *run;
} Picture;

/* On whole pixels, which is Cairo's fast path, and with a gap to its neighbours if it has room. */
static RtRect
locate (const Picture *self, int depth, int n_levels, int first, int last)
{
  RtRect box = rt_map_viewport_locate (self->viewport, depth, self->map->samples[first].step,
                                       rt_map_get_end (self->map, last));
  double gap = self->canvas->pixel > 0 ? rt_canvas_snap_thickness (self->canvas, 0.8) : 0.8;
  double x = rt_canvas_snap (self->canvas, box.x), y = rt_canvas_snap (self->canvas, box.y);
  double width = rt_canvas_snap (self->canvas, box.x + box.width) - x;
  double height = rt_canvas_snap (self->canvas, box.y + box.height * n_levels) - y;

  return (RtRect){ x, y, width - (last > first && width >= LEAST_WIDTH_FOR_A_GAP) * gap,
                   height - (box.height >= LEAST_LABEL_HEIGHT / 2) * gap };
}

static RtRect
locate_block (const Picture *self, const RtMapBlock *block)
{
  return locate (self, block->depth, 1, block->first, block->last);
}

static void
fill (const Picture *self, RtRect box, RtColor color)
{
  if (box.width > 0 && box.height > 0)
    rt_canvas_fill_box (self->canvas, box, 0, color);
}

static void
paint_label (const Picture *self, RtRect box, int choice, RtColor color)
{
  RtTextStyle style = rt_text_centred (fmin (13, box.height * 0.72), color, FALSE);

  if (choice == RT_NO_CHOICE || box.height < LEAST_LABEL_HEIGHT || box.width < style.size * 0.8)
    return;

  g_autofree char *label = self->run->class->name_choice (self->run, choice);

  if ((double) g_utf8_strlen (label, -1) * style.size * 0.62 < box.width)
    rt_canvas_text (self->canvas, label, rt_rect_get_centre (box), style);
}

static void
paint_block (const Picture *self, const RtMapBlock *block, RtColor color, RtColor ink)
{
  RtRect box = locate_block (self, block);

  fill (self, box, color);
  paint_label (self, box, self->map->samples[block->first].levels[block->depth].choice, ink);
}

/* A sample that is a single step may be a prune or a solution, which hangs below its node. */
static void
paint_event (const Picture *self, int number)
{
  const RtMapSample *sample = &self->map->samples[number];
  const RtPalette *palette = self->canvas->palette;
  RtRect box = locate (self, sample->depth + 1, 1, number, number);
  RtPoint centre = rt_rect_get_centre (box);

  if (rt_map_get_end (self->map, number) != sample->step + 1 || box.width < LEAST_WIDTH_FOR_A_GAP)
    return;
  box.width -= 1;
  if (sample->event.type == RT_EVENT_PRUNE) {
    fill (self, box, rt_color_fade (palette->pruned, 0.16));
    paint_label (self, box, sample->event.choice, palette->pruned);
    rt_canvas_strike (self->canvas, centre, fmin (7, fmin (box.width, box.height) * 0.36),
                      rt_color_fade (palette->pruned, 0.7), 1);
  } else if (sample->event.type == RT_EVENT_DEDUCE) {
    fill (self, box, rt_color_fade (palette->deduced, 0.16));
    paint_label (self, box, sample->event.choice, palette->deduced);
  } else if (sample->event.type == RT_EVENT_SOLUTION) {
    rt_canvas_trace_star (self->canvas, centre, CLAMP (box.height * 0.4, 3, 9));
    rt_canvas_fill (self->canvas, palette->solution);
  }
}

/* Below the blocks, a sample is solid as deep as its own path, and pale as deep as it ever goes. */
static void
paint_sample (const Picture *self, int number)
{
  const RtMapSample *sample = &self->map->samples[number];
  const RtPalette *palette = self->canvas->palette;
  RtColor color = sample->has_solution ? palette->solution : palette->faint;

  if (sample->deepest > sample->depth)
    fill (self, locate (self, sample->depth + 1, sample->deepest - sample->depth, number, number),
          rt_color_fade (color, sample->has_solution ? 0.6 : 0.35));
  if (sample->depth > sample->n_in_blocks)
    fill (
        self,
        locate (self, sample->n_in_blocks + 1, sample->depth - sample->n_in_blocks, number, number),
        rt_color_fade (color, 0.85));
  paint_event (self, number);
}

void
rt_paint_map (RtCanvas *canvas, const RtMap *map, const RtMapViewport *viewport, const RtRun *run)
{
  Picture self = { .canvas = canvas, .map = map, .viewport = viewport, .run = run };
  const RtPalette *palette = canvas->palette;

  for (int i = 0; i < map->n_samples; i++)
    paint_sample (&self, i);
  for (guint i = 0; i < map->blocks->len; i++) {
    const RtMapBlock *block = &g_array_index (map->blocks, RtMapBlock, i);

    paint_block (&self, block, block->has_solution ? palette->solution : palette->faint,
                 block->has_solution ? palette->on_color : palette->ink);
  }
}

void
rt_paint_map_names (RtCanvas *canvas, const RtMap *map, const RtMapViewport *viewport,
                    const RtRun *run)
{
  gboolean is_mixed = run->numbers_levels;

  for (int depth = 1; depth <= map->depth && !is_mixed; depth++)
    is_mixed = rt_map_find_variable (map, depth) == RT_MIXED_VARIABLES;
  for (int depth = 1; depth <= map->depth;
       depth += (int) ceil (NAME_PITCH * 0.75 / get_pitch (viewport))) {
    int variable = rt_map_find_variable (map, depth);
    g_autofree char *name = is_mixed ? rt_format_plain (rt_run_tell_depth (run, depth))
                            : variable != RT_NO_VARIABLE ? run->class->name_variable (run, variable)
                                                         : g_strdup ("");
    RtRect row = rt_map_viewport_locate (viewport, depth, 0, 0);

    rt_canvas_text (canvas, name, (RtPoint){ MARGIN, fmax (6, row.y + row.height / 2) },
                    (RtTextStyle){ .size = 11,
                                   .color = canvas->palette->muted,
                                   .max_width = GUTTER - MARGIN - 4 });
  }
}

static gboolean
is_on_path (const RtMap *map, const RtMapBlock *block, const RtPosition *at)
{
  const RtMapSample *first = &map->samples[block->first];

  if (!map->is_depth_first)
    return first->step <= at->counters.steps &&
           at->counters.steps <= map->samples[block->last].step;
  return block->depth <= at->depth &&
         first->levels[block->depth].number == at->nodes_by_depth[block->depth];
}

void
rt_paint_map_step (RtCanvas *canvas, const RtMap *map, const RtMapViewport *viewport,
                   const RtRun *run, const RtPosition *at)
{
  Picture self = { .canvas = canvas, .map = map, .viewport = viewport, .run = run };
  guint64 step = at->counters.steps;
  RtRect area = rt_map_viewport_get_area (viewport);
  RtRect to_come = rt_map_viewport_locate (viewport, 1, step + 1, viewport->last_step + 1);

  fill (&self,
        (RtRect){ rt_canvas_snap (canvas, to_come.x), 0, ceil (to_come.width),
                  ceil (area.y + area.height) },
        canvas->palette->veil);
  for (guint i = 0; i < map->blocks->len; i++) {
    const RtMapBlock *block = &g_array_index (map->blocks, RtMapBlock, i);

    if (is_on_path (map, block, at))
      paint_block (&self, block, canvas->palette->placed, canvas->palette->on_color);
  }
  if (step >= viewport->first_step && step <= viewport->last_step)
    fill (
        &self,
        (RtRect){ rt_canvas_snap (canvas, to_come.x - 1), 0, 2, area.y + area.height + MARGIN / 2 },
        canvas->palette->ink);
}

/* The first that ends at a step or after it. */
static guint
find_subtree (const GArray *subtrees, guint64 step)
{
  guint low = 0, high = subtrees->len;

  while (low < high) {
    guint middle = (low + high) / 2;

    if (g_array_index (subtrees, RtOwnSubtree, middle).last_step < step)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

/* A column is marked if the step in its middle is, so that thin subtrees show in their true share.
 */
void
rt_paint_map_subtrees (RtCanvas *canvas, const GArray *own_subtrees, const RtMapViewport *viewport)
{
  RtRect area = rt_map_viewport_get_area (viewport);
  double pitch = canvas->pixel > 0 ? canvas->pixel : 0.5, end = 0;

  for (int column = 0; column * pitch < area.width; column++) {
    double x = area.x + column * pitch;
    guint64 step = rt_map_viewport_to_step (viewport, x + pitch / 2);
    guint place = find_subtree (own_subtrees, step);
    const RtOwnSubtree *subtree =
        place < own_subtrees->len ? &g_array_index (own_subtrees, RtOwnSubtree, place) : NULL;

    if (subtree == NULL || subtree->first_step > step || subtree->depth > viewport->depth ||
        x + pitch / 2 < end)
      continue;

    RtRect top = rt_map_viewport_locate (viewport, subtree->depth, step, subtree->last_step + 1);
    RtRect bottom =
        rt_map_viewport_locate (viewport, MIN (subtree->deepest, viewport->depth), step, step + 1);

    end = CLAMP (rt_map_viewport_to_x (viewport, subtree->last_step + 1), x + pitch,
                 area.x + area.width);
    cairo_rectangle (canvas->cr, x, top.y, end - x, bottom.y + bottom.height - top.y);
  }
  cairo_save (canvas->cr);
  cairo_clip (canvas->cr);
  rt_canvas_fill_box (canvas, area, 0, rt_color_fade (canvas->palette->pruned, 0.2));
  for (int line = 0; line * HATCH_PITCH < area.width + area.height; line++) {
    cairo_move_to (canvas->cr, area.x + line * HATCH_PITCH, area.y);
    cairo_rel_line_to (canvas->cr, -area.height, area.height);
  }
  rt_canvas_stroke (canvas, rt_color_fade (canvas->palette->pruned, 0.8), 0.9);
  cairo_restore (canvas->cr);
}
