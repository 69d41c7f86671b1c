#include "app/widgets/painting.h"

#include "base/objects.h"

const RtPalette *
rt_get_palette (void)
{
  static RtPalette palette;

  palette = adw_style_manager_get_dark (adw_style_manager_get_default ()) ? rt_palette_dark
                                                                          : rt_palette_light;
  if (adw_style_manager_get_high_contrast (adw_style_manager_get_default ()))
    palette = rt_palette_sharpen (palette);
  return &palette;
}

void
rt_widget_follow_palette (GtkWidget *widget)
{
  rt_listen (adw_style_manager_get_default (), "notify", gtk_widget_queue_draw, widget);
}

RtCanvas *
rt_widget_begin_painting (GtkWidget *widget, GtkSnapshot *snapshot)
{
  static RtCanvas *canvas; /* one for the main thread, so that widgets share laid-out text */
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget));

  if (canvas == NULL)
    canvas = rt_canvas_new ();
  rt_canvas_begin (canvas, gtk_snapshot_append_cairo (snapshot, &bounds), rt_get_palette (),
                   1.0 / gtk_widget_get_scale_factor (widget));
  return canvas;
}

void
rt_widget_end_painting (RtCanvas *canvas)
{
  g_clear_pointer (&canvas->cr, cairo_destroy);
}

GdkTexture *
rt_texture_new_for_image (cairo_surface_t *image)
{
  int height = cairo_image_surface_get_height (image);
  gsize stride = cairo_image_surface_get_stride (image);
  g_autoptr (GBytes) bytes = g_bytes_new_with_free_func (
      cairo_image_surface_get_data (image), stride * height, (GDestroyNotify) cairo_surface_destroy,
      cairo_surface_reference (image));

  return gdk_memory_texture_new (cairo_image_surface_get_width (image), height, GDK_MEMORY_DEFAULT,
                                 bytes, stride);
}
