#include "export/export.h"

#include "export/writers.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>

typedef struct {
  RtSink *sink;
  const RtWork *work;
} Stream;

static cairo_status_t
write_bytes (void *data, const unsigned char *bytes, unsigned int length)
{
  const Stream *stream = data;

  rt_sink_write (stream->sink, (const char *) bytes, length);
  return stream->sink->closed || rt_work_is_cancelled (stream->work) ? CAIRO_STATUS_WRITE_ERROR
                                                                     : CAIRO_STATUS_SUCCESS;
}

/* A failed write or a cancellation has a better message than Cairo's, which the caller gives. */
static gboolean
check_status (cairo_status_t status, GError **error)
{
  return status == CAIRO_STATUS_SUCCESS || status == CAIRO_STATUS_WRITE_ERROR ||
         rt_fail (error, RT_ERROR_INVALID, _ ("The picture could not be drawn: %s"),
                  cairo_status_to_string (status));
}

static gboolean
write_png (RtPages *pages, Stream *stream, GError **error)
{
  g_autoptr (cairo_surface_t) image =
      rt_pages_render (pages, 0, rt_pages_get_pixel_width (pages), stream->work, error);

  return image != NULL &&
         check_status (cairo_surface_write_to_png_stream (image, write_bytes, stream), error);
}

static cairo_surface_t *
new_vector_surface (const RtExportOptions *options, double width, double height, Stream *stream)
{
  cairo_surface_t *surface = NULL;

  if (options->format == RT_FORMAT_SVG) {
    surface = cairo_svg_surface_create_for_stream (write_bytes, stream, width, height);
    cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
  } else {
    surface = cairo_pdf_surface_create_for_stream (write_bytes, stream, width, height);
    cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Retrace");
    if (options->title != NULL)
      cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, options->title);
  }
  return surface;
}

static gboolean
write_vectors (RtPages *pages, Stream *stream, GError **error)
{
  const RtExportOptions *options = pages->options;
  gboolean is_on_paper = rt_export_options_use_paper (options);
  double width = is_on_paper ? pages->width : rt_pages_get_pixel_width (pages);
  double height = is_on_paper ? pages->height : rt_pages_get_height_for (pages, (int) width);
  g_autoptr (cairo_surface_t) surface = new_vector_surface (options, width, height, stream);
  g_autoptr (cairo_t) cr = cairo_create (surface);
  g_autoptr (RtCanvas) canvas = rt_canvas_new ();

  for (int page = 0;
       page < pages->n_pages && !stream->sink->closed && !rt_work_is_cancelled (stream->work);
       page++) {
    rt_pages_paint (pages, canvas, cr, page, width, stream->work);
    cairo_show_page (cr);
    rt_work_report (stream->work, (page + 1.0) / pages->n_pages);
  }
  cairo_surface_finish (surface);
  return check_status (cairo_status (cr), error) &&
         check_status (cairo_surface_status (surface), error);
}

static gboolean
write_pages (const RtExportOptions *options, RtOutput *output, Stream *stream, GError **error)
{
  g_autoptr (RtPages) pages = rt_pages_new (options, stream->work, error);

  if (pages == NULL)
    return FALSE;
  if (options->format == RT_FORMAT_GIF)
    return rt_write_gif (pages, output, stream->work, error);
  if (options->format == RT_FORMAT_WEBM)
    return rt_write_webm (pages, output, stream->work, error);
  if (options->format != RT_FORMAT_PDF && pages->n_pages > 1)
    return rt_fail (error, RT_ERROR_INVALID,
                    _ ("There are %d pages, and only a PDF holds more than one"), pages->n_pages);
  return options->format == RT_FORMAT_PNG ? write_png (pages, stream, error)
                                          : write_vectors (pages, stream, error);
}

gboolean
rt_export (const RtExportOptions *options, RtOutput *output, const RtWork *work, GError **error)
{
  if (!rt_export_options_check (options, error))
    return FALSE;

  g_autofree RtSink *sink = rt_output_new_sink (output);
  gboolean succeeded = options->format == RT_FORMAT_DOT ? rt_write_dot (options, sink, work, error)
                       : options->format == RT_FORMAT_CSV
                           ? rt_write_statistics (options, sink, work, error)
                           : write_pages (options, output, &(Stream){ sink, work }, error);

  rt_sink_flush (sink);
  return succeeded && rt_work_check (work, error) && rt_output_commit (output, error);
}
