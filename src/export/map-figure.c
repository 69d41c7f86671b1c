/* The map of a search, or of a stretch of it, under a line that says what it shows. */
#include "draw/map-picture.h"
#include "export/pages-private.h"
#include "export/replay.h"
#include "recording/comparing.h"
#include "recording/recorded-run.h"

#include <glib/gi18n.h>
#include <math.h>

#define WIDTH 1000.0
#define HEADING_HEIGHT 34.0
#define LEAST_HEIGHT 120.0
#define MOST_HEIGHT 460.0
#define LEVEL_HEIGHT 26.0
#define MOST_COLUMNS 2400
#define FACT_HEIGHT 24.0

typedef struct {
  RtPages base;
  RtMap *maps[RT_MAX_LANES];
  RtMapViewport viewports[RT_MAX_LANES];
  RtContrast *contrast; /* of a comparison with a recording in it */
} Figure;

static char *
describe_steps (const RtMap *map, const RtRun *run, gboolean names_method)
{
  g_autofree char *first = rt_format_count (map->first_step);
  g_autofree char *last = rt_format_count (map->last_step);
  g_autofree char *steps = g_strdup_printf (_ ("Steps %s to %s"), first, last);
  g_autofree char *method = names_method ? rt_run_describe (run) : NULL;

  return g_strjoin (" · ", steps, method, NULL);
}

static void
paint_lane (const Figure *self, RtCanvas *canvas, int lane)
{
  const RtExportOptions *options = self->base.options;
  const RtMapViewport *viewport = &self->viewports[lane];
  const RtMap *map = self->maps[lane];
  const GArray *own_subtrees = self->contrast != NULL ? self->contrast->own_subtrees[lane] : NULL;
  g_autofree char *heading = describe_steps (map, options->runs[lane], options->n_lanes > 1);
  g_autofree char *limit = g_strdup_printf (_ ("Only the first %d levels show"), map->depth);

  rt_canvas_text (canvas, heading, (RtPoint){ 8, HEADING_HEIGHT * 0.4 },
                  (RtTextStyle){ .size = 15, .color = canvas->palette->ink, .bold = TRUE });
  rt_canvas_text (
      canvas,
      map->is_cut_off ? limit
      : own_subtrees != NULL && own_subtrees->len > 0
          ? _ ("Green leads to a solution, and the other never enters what is hatched")
          : _ ("Width is steps, and green leads to a solution"),
      (RtPoint){ viewport->width - 8, HEADING_HEIGHT * 0.4 },
      (RtTextStyle){ .size = 13, .color = canvas->palette->muted, .align = PANGO_ALIGN_RIGHT });
  cairo_translate (canvas->cr, 0, rt_canvas_snap (canvas, HEADING_HEIGHT));
  rt_paint_map (canvas, map, viewport, options->runs[lane]);
  if (own_subtrees != NULL)
    rt_paint_map_subtrees (canvas, own_subtrees, viewport);
  rt_paint_map_names (canvas, map, viewport, options->runs[lane]);
  if (options->step <= viewport->last_step) {
    g_autoptr (RtTimeline) timeline = rt_timeline_new (options->runs[lane]->index);
    g_autoptr (RtPosition) at = rt_timeline_dup_known (timeline, options->step, NULL);

    rt_paint_map_step (canvas, map, viewport, options->runs[lane], at);
  }
  cairo_translate (canvas->cr, 0, rt_canvas_snap (canvas, viewport->height + RT_PAGE_MARGIN / 2));
}

static void
paint_facts (const RtContrast *contrast, RtCanvas *canvas)
{
  double y = FACT_HEIGHT / 2;

  for (RtContrastFactType type = 0; type < RT_N_CONTRAST_FACTS; type++) {
    if (contrast->facts[type].sentence == NULL)
      continue;
    rt_canvas_text (
        canvas, contrast->facts[type].sentence, (RtPoint){ 8, y },
        (RtTextStyle){ .size = 14,
                       .color = contrast->facts[type].is_fault ? canvas->palette->pruned
                                                               : canvas->palette->ink,
                       .bold = type == (contrast->is_fair ? RT_CONTRAST_LOSS : RT_CONTRAST_DOUBT),
                       .max_width = WIDTH - 16 });
    y += FACT_HEIGHT;
  }
}

static void
paint (RtPages *pages, RtCanvas *canvas, int page, const RtWork *work)
{
  rt_pages_paint_title (pages, canvas);
  cairo_translate (
      canvas->cr, rt_canvas_snap (canvas, RT_PAGE_MARGIN),
      rt_canvas_snap (canvas, RT_PAGE_MARGIN + rt_pages_get_title_height (pages->options)));
  for (int lane = 0; lane < pages->options->n_lanes; lane++)
    paint_lane ((const Figure *) pages, canvas, lane);
  if (((const Figure *) pages)->contrast != NULL)
    paint_facts (((const Figure *) pages)->contrast, canvas);
}

static void
finalize (RtPages *pages)
{
  for (int lane = 0; lane < RT_MAX_LANES; lane++)
    g_clear_pointer (&((Figure *) pages)->maps[lane], rt_map_unref);
  g_clear_pointer (&((Figure *) pages)->contrast, rt_contrast_unref);
}

static void
add_contrast (Figure *self, const RtWork *work)
{
  const RtExportOptions *options = self->base.options;

  if (options->n_lanes > 1 && (rt_run_get_recording (options->runs[0]) != NULL ||
                               rt_run_get_recording (options->runs[1]) != NULL))
    self->contrast = rt_contrast_recorded (options->runs, options->premise, work);
  for (RtContrastFactType type = 0; type < RT_N_CONTRAST_FACTS && self->contrast != NULL; type++)
    self->base.height += self->contrast->facts[type].sentence != NULL ? FACT_HEIGHT : 0;
  self->base.height += self->contrast != NULL ? RT_PAGE_MARGIN / 2 : 0;
}

/* The maps of a comparison share one scale of steps. */
static gboolean
add_lane (Figure *self, int lane, guint64 own_last, guint64 last_step, const RtWork *work)
{
  const RtExportOptions *options = self->base.options;
  guint64 first = MIN (options->first_step, own_last);
  double share = (double) (own_last - first + 1) / (double) (last_step - options->first_step + 1);
  int n_columns =
      (int) ceil (MIN (rt_pages_get_pixel_width (&self->base), MOST_COLUMNS) * 0.9 * share);

  self->maps[lane] = rt_map_new (options->runs[lane], first, own_last, n_columns, 1, work);
  if (self->maps[lane] == NULL)
    return FALSE;
  self->viewports[lane] = (RtMapViewport){
    .width = WIDTH,
    .height = CLAMP ((self->maps[lane]->depth + 1) * LEVEL_HEIGHT, LEAST_HEIGHT, MOST_HEIGHT),
    .first_step = options->first_step,
    .last_step = last_step,
    .depth = self->maps[lane]->depth + 1,
  };
  self->base.height += HEADING_HEIGHT + self->viewports[lane].height + RT_PAGE_MARGIN / 2;
  return TRUE;
}

RtPages *
rt_map_figure_new (const RtExportOptions *options, const RtWork *work, GError **error)
{
  RtPages base = { .paint = paint,
                   .finalize = finalize,
                   .width = WIDTH + 2 * RT_PAGE_MARGIN,
                   .height = RT_PAGE_MARGIN + rt_pages_get_title_height (options),
                   .default_width = 1560,
                   .n_pages = 1 };
  g_autoptr (RtPages) pages = rt_pages_alloc (&base, sizeof (Figure), options);
  guint64 last_steps[RT_MAX_LANES] = { 0 };
  RtReplay longest = { 0 };

  for (int lane = 0; lane < options->n_lanes; lane++) {
    g_autoptr (RtReplay) replay =
        rt_replay_new (options->runs[lane], options->last_step, work, error);

    if (replay == NULL)
      return NULL;
    last_steps[lane] = replay->last_step;
    longest.last_step = MAX (longest.last_step, replay->last_step);
  }
  if (!rt_replay_check_step (&longest, options->first_step, error) ||
      (options->step != RT_LAST_STEP && !rt_replay_check_step (&longest, options->step, error)))
    return NULL;
  for (int lane = 0; lane < options->n_lanes; lane++)
    if (!add_lane ((Figure *) pages, lane, last_steps[lane], longest.last_step, work))
      break;
  add_contrast ((Figure *) pages, work);
  return rt_work_check (work, error) ? g_steal_pointer (&pages) : NULL;
}
