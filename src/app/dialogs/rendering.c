#include "app/dialogs/rendering.h"

#include "app/widgets/painting.h"
#include "export/writers.h"

static void
free_rendering (gpointer data)
{
  RtRendering *self = data;

  rt_export_options_free (self->options);
  g_clear_object (&self->texture);
  g_string_free (self->text, TRUE);
  g_free (self);
}

static gboolean
render_statistics (RtRendering *self, const RtWork *work, GError **error)
{
  g_autofree RtSink *sink = rt_sink_new_for_string (self->text);
  gboolean succeeded = rt_export_options_check (self->options, error) &&
                       rt_write_statistics (self->options, sink, work, error);

  rt_sink_flush (sink);
  return succeeded;
}

static gboolean
render (gpointer data, const RtWork *work, GError **error)
{
  RtRendering *self = data;

  if (self->options->view == RT_VIEW_STATISTICS)
    return render_statistics (self, work, error);

  g_autoptr (RtPages) pages = rt_pages_new (self->options, work, error);

  if (pages == NULL)
    return FALSE;
  self->n_pages = pages->n_pages;
  self->width = rt_pages_get_pixel_width (pages);
  self->height = rt_pages_get_height_for (pages, self->width);

  int width = self->box == 0 ? self->width
                             : MAX (1, (int) (self->box * MIN (1, pages->width / pages->height)));
  g_autoptr (cairo_surface_t) image =
      rt_pages_render (pages, MIN (self->page, pages->n_pages - 1), width, work, error);

  if (image != NULL)
    self->texture = rt_texture_new_for_image (image);
  return image != NULL;
}

RtJob *
rt_rendering_start (const RtExportOptions *options, int page, int box, GCallback on_finished,
                    gpointer owner)
{
  RtRendering rendering = { rt_export_options_copy (options), page, box,
                            .text = g_string_new (NULL) };

  return rt_job_start (render, g_memdup2 (&rendering, sizeof rendering), free_rendering,
                       on_finished, owner);
}
