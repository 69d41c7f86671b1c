/* Every view is a run of equal pages: one for a picture, several for a handout, and hundreds for an
 * animation. Files, the preview, the clipboard and the printer all paint from this. */
#pragma once

#include "export/options.h"
#include "puzzles/view.h"

typedef struct RtPages RtPages;

struct RtPages {
  /* Paints in units of `width` and `height`, on paper that is there already. Pages are cheapest in
   * order. Once the work is cancelled, it may paint anything. */
  void (*paint) (RtPages *self, RtCanvas *canvas, int page, const RtWork *work);
  void (*finalize) (RtPages *self); /* may be NULL */

  RtExportOptions *options;
  double width, height;
  int default_width; /* in pixels */
  int n_pages;
};

/* Does all the solving and searching that the view needs. */
RtPages *rt_pages_new (const RtExportOptions *options, const RtWork *work, GError **error);
void rt_pages_free (RtPages *self);

int rt_pages_get_pixel_width (const RtPages *self);
int rt_pages_get_height_for (const RtPages *self, int width);
RtPalette rt_pages_get_palette (const RtPages *self);

/* Paints a page, paper included, `width` wide on `cr`. */
void rt_pages_paint (RtPages *self, RtCanvas *canvas, cairo_t *cr, int page, double width,
                     const RtWork *work);

/* Returns an image of a page, or fails if it would be too large. */
cairo_surface_t *rt_pages_render (RtPages *self, int page, int width, const RtWork *work,
                                  GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RtPages, rt_pages_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)
