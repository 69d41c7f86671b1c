#include "export/pages-private.h"

#include <glib/gi18n.h>
#include <math.h>

#define TITLE_HEIGHT 56.0
#define MAX_MEGAPIXELS 120
#define MAX_IMAGE_SIDE 32767 /* Cairo's */

static RtPages *
new_view (const RtExportOptions *options, const RtWork *work, GError **error)
{

  switch (options->view) {
  case RT_VIEW_TREE:
    return rt_tree_figure_new (options, work, error);
  case RT_VIEW_MAP:
    return rt_map_figure_new (options, work, error);
  case RT_VIEW_ANIMATION:
    return rt_animation_new (options, work, error);
  case RT_VIEW_STORYBOARD:
    return rt_storyboard_new (options, work, error);
  case RT_VIEW_EXPLANATION:
    return rt_walkthrough_new (options, work, error);
  case RT_VIEW_SHEET:
    return rt_sheet_new (options, work, error);
  default:
    return rt_still_new (options, work, error);
  }
}

RtPages *
rt_pages_new (const RtExportOptions *options, const RtWork *work, GError **error)
{
  RtPages *self = rt_export_options_check (options, error) ? new_view (options, work, error) : NULL;

  if (self != NULL && options->view != RT_VIEW_SHEET && rt_export_options_use_paper (options))
    return rt_pages_put_on_paper (self);
  return self;
}

gpointer
rt_pages_alloc (const RtPages *base, gsize size, const RtExportOptions *options)
{
  RtPages *self = g_malloc0 (size);

  *self = *base;
  self->options = rt_export_options_copy (options);
  return self;
}

void
rt_pages_free (RtPages *self)
{
  if (self->finalize != NULL)
    self->finalize (self);
  rt_export_options_free (self->options);
  g_free (self);
}

int
rt_pages_get_pixel_width (const RtPages *self)
{
  return self->options->width != 0 ? self->options->width : self->default_width;
}

int
rt_pages_get_height_for (const RtPages *self, int width)
{
  return (int) fmax (1, round (width * self->height / self->width));
}

RtPalette
rt_pages_get_palette (const RtPages *self)
{
  RtPalette palette = self->options->style == RT_STYLE_DARK         ? rt_palette_dark
                      : self->options->style == RT_STYLE_INK_SAVING ? rt_palette_ink_saving
                                                                    : rt_palette_light;

  if (self->options->style == RT_STYLE_TRANSPARENT && self->options->format != RT_FORMAT_WEBM) {
    palette.paper.alpha = 0;
    palette.shade = rt_color_fade (palette.muted, 0.12);
  }
  return palette;
}

void
rt_pages_paint (RtPages *self, RtCanvas *canvas, cairo_t *cr, int page, double width,
                const RtWork *work)
{
  RtPalette palette = rt_pages_get_palette (self);
  gboolean has_pixels = cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_IMAGE;

  cairo_save (cr);
  rt_canvas_begin (canvas, cr, &palette, has_pixels ? self->width / width : 0);
  if (has_pixels)
    cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  rt_canvas_set_color (canvas, palette.paper);
  cairo_paint (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
  cairo_scale (cr, width / self->width, width / self->width);
  self->paint (self, canvas, page, work);
  cairo_restore (cr);
}

cairo_surface_t *
rt_pages_render (RtPages *self, int page, int width, const RtWork *work, GError **error)
{
  int height = rt_pages_get_height_for (self, width);

  if (height > MAX_IMAGE_SIDE || (double) width * height > MAX_MEGAPIXELS * 1e6) {
    rt_fail (
        error, RT_ERROR_LIMIT,
        _ ("At %d by %d pixels, the picture is past the limit of %d megapixels and %d on a side"),
        width, height, MAX_MEGAPIXELS, MAX_IMAGE_SIDE);
    return NULL;
  }

  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  g_autoptr (cairo_t) cr = cairo_create (image);
  g_autoptr (RtCanvas) canvas = rt_canvas_new ();

  rt_pages_paint (self, canvas, cr, page, width, work);
  cairo_surface_flush (image);
  if (cairo_status (cr) != CAIRO_STATUS_SUCCESS) {
    rt_fail (error, RT_ERROR_LIMIT, _ ("The picture could not be drawn: %s"),
             cairo_status_to_string (cairo_status (cr)));
    return NULL;
  }
  return rt_work_check (work, error) ? g_steal_pointer (&image) : NULL;
}

double
rt_pages_get_title_height (const RtExportOptions *options)
{
  return options->title != NULL ? TITLE_HEIGHT : 0;
}

void
rt_pages_paint_title (const RtPages *self, RtCanvas *canvas)
{
  if (self->options->title != NULL)
    rt_canvas_paragraph (canvas, self->options->title,
                         (RtRect){ RT_PAGE_MARGIN, RT_PAGE_MARGIN * 0.6,
                                   self->width - 2 * RT_PAGE_MARGIN, TITLE_HEIGHT },
                         rt_text_centred (26, canvas->palette->ink, TRUE));
}

void
rt_paint_caption (RtCanvas *canvas, RtRect box, const char *heading, const char *sentence)
{
  double size = box.height * 0.21;
  RtTextStyle style = rt_text_centred (size, canvas->palette->muted, TRUE);

  style.max_width = box.width;
  rt_canvas_text (canvas, heading, (RtPoint){ box.x + box.width / 2, box.y + size * 1.4 }, style);
  if (sentence != NULL)
    rt_canvas_paragraph (canvas, sentence,
                         (RtRect){ box.x, box.y + size * 2.1, box.width, box.height - size * 2.1 },
                         rt_text_centred (size, canvas->palette->ink, FALSE));
}
