/* Another application, for drags: partner TEXT FILE offers the text, and saves a dropped picture.
 * Its title is "Agreed" while the drag under way, in either direction, would end in a drop. */
#include <gtk/gtk.h>

static GtkWindow *window;

static void
set_title (gpointer title)
{
  gtk_window_set_title (window, title);
}

/* When idle, so that the other application has been answered first. */
static void
show_agreement (gboolean is_agreed)
{
  g_idle_add_once (set_title, is_agreed ? "Agreed" : "Partner");
}

static GdkDragAction
accept_picture (GtkDropTarget *target, double x, double y)
{
  show_agreement (TRUE);
  return GDK_ACTION_COPY;
}

static void
follow_action (GdkDrag *drag)
{
  show_agreement (gdk_drag_get_selected_action (drag) != 0);
}

static void
begin_drag (GtkDragSource *source, GdkDrag *drag)
{
  g_signal_connect (drag, "notify::selected-action", G_CALLBACK (follow_action), NULL);
}

static gboolean
save_picture (GtkDropTarget *target, const GValue *value, double x, double y, const char *path)
{
  g_autoptr (GBytes) png = gdk_texture_save_to_png_bytes (g_value_get_object (value));

  show_agreement (FALSE);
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
  g_signal_connect (source, "drag-begin", G_CALLBACK (begin_drag), NULL);
  g_signal_connect (target, "motion", G_CALLBACK (accept_picture), NULL);
  g_signal_connect (target, "drop", G_CALLBACK (save_picture), argv[2]);
  gtk_widget_add_controller (label, GTK_EVENT_CONTROLLER (source));
  gtk_widget_add_controller (label, GTK_EVENT_CONTROLLER (target));
  window = g_object_new (GTK_TYPE_WINDOW, "title", "Partner", "decorated", FALSE, "child", label,
                         "default-width", 200, "default-height", 160, NULL);
  gtk_window_present (window);
  for (;;)
    g_main_context_iteration (NULL, TRUE);
}
