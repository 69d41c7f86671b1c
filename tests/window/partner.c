/* Another application, for drags: partner TEXT FILE offers the text, and saves a dropped picture.
 */
#include <gtk/gtk.h>

static gboolean
save_picture (GtkDropTarget *target, const GValue *value, double x, double y, const char *path)
{
  g_autoptr (GBytes) png = gdk_texture_save_to_png_bytes (g_value_get_object (value));

  return g_file_set_contents (path, g_bytes_get_data (png, NULL), (gssize) g_bytes_get_size (png),
                              NULL);
}

int
main (int argc, char **argv)
{
  g_return_val_if_fail (argc == 3, 1);
  gtk_init ();

  GtkWidget *label = gtk_label_new ("Partner");
  GtkDragSource *source = gtk_drag_source_new ();
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_TEXTURE, GDK_ACTION_COPY);
  g_autoptr (GdkContentProvider) text = gdk_content_provider_new_typed (G_TYPE_STRING, argv[1]);

  gtk_drag_source_set_content (source, text);
  g_signal_connect (target, "drop", G_CALLBACK (save_picture), argv[2]);
  gtk_widget_add_controller (label, GTK_EVENT_CONTROLLER (source));
  gtk_widget_add_controller (label, GTK_EVENT_CONTROLLER (target));
  gtk_window_present (g_object_new (GTK_TYPE_WINDOW, "title", "Partner", "decorated", FALSE,
                                    "child", label, "default-width", 200, "default-height", 160,
                                    NULL));
  for (;;)
    g_main_context_iteration (NULL, TRUE);
}
