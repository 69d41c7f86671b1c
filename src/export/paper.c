/* Puts each page of a view on a sheet of paper, as large as fits, and turned if it is wide. */
#include "export/pages-private.h"

#include <math.h>

#define MARGIN 36.0 /* in points */

typedef struct {
  RtPages base;
  RtPages *inner;
} Paper;

RtPoint
rt_paper_get_size (RtPaper paper)
{
  static const RtPoint sizes[] = {
    [RT_PAPER_A4] = { 595.276, 841.89 }, [RT_PAPER_LETTER] = { 612, 792 }
  };

  return sizes[paper];
}

static void
paint (RtPages *pages, RtCanvas *canvas, int page, const RtWork *work)
{
  RtPages *inner = ((Paper *) pages)->inner;
  double scale = fmin ((pages->width - 2 * MARGIN) / inner->width,
                       (pages->height - 2 * MARGIN) / inner->height);
  double spare = pages->height - inner->height * scale;

  /* A little above the middle, where the eye expects it. */
  cairo_translate (canvas->cr, rt_canvas_snap (canvas, (pages->width - inner->width * scale) / 2),
                   rt_canvas_snap (canvas, fmax (MARGIN, spare * 0.4)));
  cairo_scale (canvas->cr, scale, scale);
  canvas->pixel /= scale;
  inner->paint (inner, canvas, page, work);
}

static void
finalize (RtPages *pages)
{
  rt_pages_free (((Paper *) pages)->inner);
}

RtPages *
rt_pages_put_on_paper (RtPages *inner)
{
  RtPoint size = rt_paper_get_size (inner->options->paper);
  gboolean is_wide = inner->width > 1.05 * inner->height;
  RtPages base = {
    .paint = paint,
    .finalize = finalize,
    .width = is_wide ? size.y : size.x,
    .height = is_wide ? size.x : size.y,
    .default_width = RT_PAPER_PIXELS,
    .n_pages = inner->n_pages,
  };
  Paper *self = rt_pages_alloc (&base, sizeof (Paper), inner->options);

  self->inner = inner;
  return &self->base;
}
