#include "draw/depth-chart.h"

#include "base/numbers.h"

#include <math.h>

#define AXIS_WIDTH 38.0
#define AXIS_HEIGHT 18.0
#define BASE 0.4 /* decades below 1, so that a single node has a bar */

/* The first search has solid bars and the second hollow ones. */
static void
paint_bar (RtCanvas *canvas, RtRect bar, int series)
{
  RtColor color = rt_palette_get_series (canvas->palette, series);

  rt_canvas_fill_box (canvas, bar, 0,
                      rt_color_fade (color, series == 0 || bar.width < 4 ? 1 : 0.2));
  if (series > 0 && bar.width >= 4) {
    rt_canvas_trace_box (canvas, rt_rect_inset (bar, 0.5), 0);
    rt_canvas_stroke (canvas, color, 1);
  }
}

static double
find_y (RtRect plot, int decades, double count)
{
  return plot.y + plot.height * (1 - (log10 (count) + BASE) / (decades + BASE));
}

static void
paint_axes (RtCanvas *canvas, RtRect plot, int decades, int n_depths)
{
  RtTextStyle style = { .size = 11, .color = canvas->palette->muted, .align = PANGO_ALIGN_RIGHT };
  int decade_step = (int) ceil (decades * 18 / plot.height);
  int depth_step = (int) ceil (n_depths * 24 / plot.width);

  for (int decade = 0; decade <= decades; decade += decade_step) {
    g_autofree char *label = rt_format_short ((guint64) pow (10, decade));
    double y = rt_canvas_snap (canvas, find_y (plot, decades, pow (10, decade)));

    rt_canvas_fill_box (canvas, (RtRect){ plot.x, y, plot.width, 1 }, 0, canvas->palette->hairline);
    rt_canvas_text (canvas, label, (RtPoint){ plot.x - 6, y }, style);
  }

  style.align = PANGO_ALIGN_CENTER;
  for (int depth = 0; depth < n_depths; depth += depth_step) {
    g_autofree char *label = rt_format_plain (depth);

    rt_canvas_text (
        canvas, label,
        (RtPoint){ plot.x + (depth + 0.5) * plot.width / n_depths, plot.y + plot.height + 11 },
        style);
  }
}

void
rt_paint_depth_chart (RtCanvas *canvas, RtRect area, RtRun *const runs[2],
                      const RtPosition *const positions[2])
{
  RtRect plot = { area.x + AXIS_WIDTH, area.y + 6, area.width - AXIS_WIDTH,
                  area.height - AXIS_HEIGHT - 6 };
  int n_depths = MAX (rt_run_tell_depth (runs[0], positions[0]->max_depth),
                      rt_run_tell_depth (runs[1], positions[1]->max_depth)) +
                 1;
  double pitch = plot.width / n_depths;
  double bar_width = fmin (pitch * 0.42, 28);
  int decades = 1;

  if (plot.width <= 0 || plot.height <= 0)
    return;
  for (int series = 0; series < 2; series++)
    for (int depth = 0; depth <= positions[series]->max_depth; depth++)
      decades =
          MAX (decades,
               (int) ceil (log10 (fmax (1, (double) positions[series]->nodes_by_depth[depth]))));
  paint_axes (canvas, plot, decades, n_depths);

  for (int series = 0; series < 2; series++) {
    const RtPosition *position = positions[series];

    for (int depth = runs[series]->has_own_root;
         depth <= position->max_depth && position->nodes_by_depth[depth] > 0; depth++) {
      double x =
          rt_canvas_snap (canvas, plot.x + (rt_run_tell_depth (runs[series], depth) + 0.5) * pitch +
                                      (series - 1) * bar_width);
      double y =
          rt_canvas_snap (canvas, find_y (plot, decades, (double) position->nodes_by_depth[depth]));

      paint_bar (canvas,
                 (RtRect){ x, y, rt_canvas_snap_thickness (canvas, bar_width - 0.5),
                           plot.y + plot.height - y },
                 series);
    }
  }
}
