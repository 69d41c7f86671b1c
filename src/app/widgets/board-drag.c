#include "app/widgets/board-drag.h"

#include "app/widgets/board.h"
#include "app/widgets/painting.h"
#include "export/pages.h"

#define PICTURE_SIDE 720
#define ICON_SIDE 128

/* Returns NULL while a tool is held, because a drag is then a stroke. */
static GdkTexture *
render (RtBoard *board, int side)
{
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
  g_autoptr (cairo_t) cr = cairo_create (image);
  g_autoptr (RtCanvas) canvas = rt_canvas_new ();

  rt_canvas_begin (canvas, cr, &rt_palette_light, 1);
  rt_canvas_fill_box (canvas, (RtRect){ 0, 0, side, side }, 0, rt_palette_light.paper);
  if (!rt_board_paint_plain (board, canvas,
                             rt_rect_inset ((RtRect){ 0, 0, side, side }, side / 40.0)))
    return NULL;
  cairo_surface_flush (image);
  return rt_texture_new_for_image (image);
}

/* File managers and browsers take only files. The next drag replaces this one. */
static GFile *
save_to_cache (GdkTexture *texture)
{
  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "retrace", NULL);
  g_autofree char *path = g_build_filename (folder, "board.png", NULL);

  return g_mkdir_with_parents (folder, 0700) == 0 && gdk_texture_save_to_png (texture, path)
             ? g_file_new_for_path (path)
             : NULL;
}

static GdkContentProvider *
prepare (GtkDragSource *source)
{
  RtBoard *board = RT_BOARD (gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (source)));
  g_autoptr (GdkTexture) picture = render (board, PICTURE_SIDE);

  if (picture == NULL)
    return NULL;

  g_autoptr (GdkTexture) icon = render (board, ICON_SIDE);
  g_autoptr (GFile) file = save_to_cache (picture);
  GdkContentProvider *providers[2] = { gdk_content_provider_new_typed (GDK_TYPE_TEXTURE, picture) };

  if (file != NULL)
    providers[1] = gdk_content_provider_new_typed (G_TYPE_FILE, file);
  gtk_drag_source_set_icon (source, GDK_PAINTABLE (icon), 0, 0);
  return gdk_content_provider_new_union (providers, file != NULL ? 2 : 1);
}

GtkDragSource *
rt_board_drag_new (void)
{
  GtkDragSource *source = gtk_drag_source_new ();

  g_signal_connect (source, "prepare", G_CALLBACK (prepare), NULL);
  return source;
}
