#include "pictures/reader/pages.h"

#include "base/error.h"
#include "pictures/reader/decode.h"
#include "pictures/reader/tiff.h"

#include <glib/gi18n.h>
#include <math.h>
#include <poppler.h>

#define PAGE_PIXELS 3000000 /* A4 at 175 dots to the inch */
#define MAX_SIDE 8000

struct RtPages {
  GBytes *file;
  const RtWork *work;
  gboolean is_animated;
  /* It has one of these. */
  GdkPixbuf *picture;
  GArray *tiff_pages;
  PopplerDocument *document;
};

static PopplerDocument *
open_pdf (GBytes *file, GError **error)
{
  g_autoptr (GError) cause = NULL;
  PopplerDocument *document = poppler_document_new_from_bytes (file, NULL, &cause);

  if (g_error_matches (cause, POPPLER_ERROR, POPPLER_ERROR_ENCRYPTED))
    rt_fail (error, RT_ERROR_INVALID, _ ("This PDF is locked with a password"));
  else if (document == NULL)
    rt_fail (error, RT_ERROR_INVALID, _ ("This PDF is damaged: %s"), cause->message);
  else if (poppler_document_get_n_pages (document) > RT_SCAN_MAX_PAGES)
    rt_fail (error, RT_ERROR_LIMIT, _ ("This PDF has %d pages, and the limit is %d"),
             poppler_document_get_n_pages (document), RT_SCAN_MAX_PAGES);
  else
    return document;
  g_clear_object (&document);
  return NULL;
}

static GArray *
open_tiff (GBytes *file, GError **error)
{
  g_autoptr (GArray) pages = rt_tiff_list_pages (file, RT_SCAN_MAX_PAGES + 1);

  if (pages->len <= RT_SCAN_MAX_PAGES)
    return g_steal_pointer (&pages);
  rt_fail (error, RT_ERROR_LIMIT, _ ("A TIFF may have at most %d pages"), RT_SCAN_MAX_PAGES);
  return NULL;
}

RtPages *
rt_pages_open (GBytes *file, const RtWork *work, GError **error)
{
  const char *extension =
      rt_picture_get_extension (g_bytes_get_data (file, NULL), g_bytes_get_size (file));
  RtPages pages = { .file = file, .work = work };

  if (g_strcmp0 (extension, ".pdf") == 0)
    pages.document = open_pdf (file, error);
  else if (g_strcmp0 (extension, ".tiff") == 0)
    pages.tiff_pages = open_tiff (file, error);
  else
    pages.picture = rt_decode_picture (file, &pages.is_animated, work, error);
  if (pages.picture == NULL && pages.tiff_pages == NULL && pages.document == NULL)
    return NULL;
  return g_memdup2 (&pages, sizeof pages);
}

void
rt_pages_close (RtPages *self)
{
  g_clear_object (&self->picture);
  g_clear_pointer (&self->tiff_pages, g_array_unref);
  g_clear_object (&self->document);
  g_free (self);
}

int
rt_pages_count (const RtPages *self)
{
  if (self->document != NULL)
    return poppler_document_get_n_pages (self->document);
  return self->tiff_pages != NULL ? (int) self->tiff_pages->len : 1;
}

gboolean
rt_pages_is_animated (const RtPages *self)
{
  return self->is_animated;
}

static GdkPixbuf *
copy_surface (cairo_surface_t *surface)
{
  int width = cairo_image_surface_get_width (surface),
      height = cairo_image_surface_get_height (surface);
  GdkPixbuf *picture = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, height);

  cairo_surface_flush (surface);
  for (gsize y = 0; y < (gsize) height; y++) {
    const guint32 *from = (guint32 *) (cairo_image_surface_get_data (surface) +
                                       y * cairo_image_surface_get_stride (surface));
    guint8 *to = gdk_pixbuf_get_pixels (picture) + y * gdk_pixbuf_get_rowstride (picture);

    for (int x = 0; x < width; x++) {
      *to++ = from[x] >> 16;
      *to++ = from[x] >> 8;
      *to++ = from[x];
    }
  }
  return picture;
}

static GdkPixbuf *
render_page (PopplerPage *page, double width, double height)
{
  double scale = fmin (sqrt (PAGE_PIXELS / (width * height)), MAX_SIDE / fmax (width, height));
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, (int) ceil (width * scale), (int) ceil (height * scale));
  cairo_t *cr = cairo_create (surface);

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_scale (cr, scale, scale);
  poppler_page_render (page, cr);
  cairo_destroy (cr);

  GdkPixbuf *picture = copy_surface (surface);

  cairo_surface_destroy (surface);
  return picture;
}

static GdkPixbuf *
render_pdf_page (RtPages *self, int index, GError **error)
{
  PopplerPage *page = poppler_document_get_page (self->document, index);
  GdkPixbuf *picture = NULL;
  double width = 0, height = 0;

  if (page != NULL)
    poppler_page_get_size (page, &width, &height);
  if (width > 0 && height > 0 && isnormal (width * height))
    picture = render_page (page, width, height);
  else
    rt_fail (error, RT_ERROR_INVALID, _ ("Page %d of this PDF is damaged"), index + 1);
  g_clear_object (&page);
  return picture;
}

static GdkPixbuf *
decode_tiff_page (RtPages *self, int index, GError **error)
{
  g_autoptr (GBytes) page =
      rt_tiff_bring_forward (self->file, g_array_index (self->tiff_pages, guint32, index));

  return rt_decode_picture (page, &self->is_animated, self->work, error);
}

GdkPixbuf *
rt_pages_render (RtPages *self, int index, GError **error)
{
  if (self->picture != NULL)
    return g_object_ref (self->picture);
  return self->document != NULL ? render_pdf_page (self, index, error)
                                : decode_tiff_page (self, index, error);
}
