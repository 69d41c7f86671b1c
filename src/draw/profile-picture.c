#include "draw/profile-picture.h"

#include <math.h>

#define SAMPLE_WIDTH 2.0
#define MARK_RADIUS 4.0

static void
paint_solution_marks (RtCanvas *canvas, const RtSample *samples, guint n_samples, RtRect area,
                      double width)
{
  double last_x = -G_MAXDOUBLE;

  for (guint i = 0; i < n_samples; i++) {
    double x = area.x + (i + 0.5) * width;

    /* Where solutions are dense, the marks thin out to a dotted line. */
    if (samples[i].has_solution && x - last_x > MARK_RADIUS * 2.2) {
      rt_canvas_trace_circle (canvas, (RtPoint){ x, area.y + MARK_RADIUS }, MARK_RADIUS * 0.8);
      rt_canvas_fill (canvas, canvas->palette->solution);
      last_x = x;
    }
  }
}

void
rt_paint_profile (RtCanvas *canvas, RtIndex *index, RtRect area, guint64 span, guint64 step,
                  RtColor color)
{
  guint capacity = (guint) CLAMP ((double) span, 1, fmax (1, area.width / SAMPLE_WIDTH));
  g_autofree RtSample *samples = g_new (RtSample, capacity);
  guint n_samples = rt_index_sample (index, MAX (span, 1), samples, capacity);
  double width = area.width / capacity;
  double bottom = rt_canvas_snap (canvas, area.y + area.height);
  double playhead =
      rt_canvas_snap (canvas, area.x + area.width * (double) step / (double) MAX (span, 1));
  double deepest = 1;

  for (guint i = 0; i < n_samples; i++)
    deepest = fmax (deepest, samples[i].depth);

  /* Boxes on whole pixels take Cairo's fast path. */
  for (int played = 0; played <= 1; played++) {
    for (guint i = 0; i < n_samples; i++) {
      double height = rt_canvas_snap (canvas, 2 + (area.height - 2.5 * MARK_RADIUS - 2) *
                                                      samples[i].depth / deepest);
      double left = rt_canvas_snap (canvas, area.x + i * width);
      double right = rt_canvas_snap (canvas, area.x + (i + 1) * width);

      left = played ? left : fmax (left, playhead);
      right = played ? fmin (right, playhead) : right;
      if (left < right)
        cairo_rectangle (canvas->cr, left, bottom - height, right - left, height);
    }
    rt_canvas_fill (canvas, played ? rt_color_fade (color, 0.55)
                                   : rt_color_fade (canvas->palette->muted, 0.3));
  }
  paint_solution_marks (canvas, samples, n_samples, area, width);
}
