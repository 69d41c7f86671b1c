/* Hands what is pasted or dropped to the workspace. */
#include "app/window-private.h"

#include <glib/gi18n.h>

/* A link that a browser hands over as a file is read as text, and never fetched. */
static gboolean
open_value (RtWindow *self, const GValue *value)
{
  GFile *file = G_VALUE_HOLDS (value, G_TYPE_FILE) ? g_value_get_object (value) : NULL;
  char *text = NULL;

  if (file != NULL && g_file_peek_path (file) != NULL && !g_file_has_uri_scheme (file, "http") &&
      !g_file_has_uri_scheme (file, "https")) {
    rt_workspace_open_file (self->workspace, file);
    return TRUE;
  }
  text = file != NULL                   ? g_file_get_uri (file)
         : G_VALUE_HOLDS_STRING (value) ? g_value_dup_string (value)
                                        : NULL;

  g_autoptr (GBytes) bytes = text != NULL ? g_bytes_new_take (text, strlen (text)) : NULL;

  if (bytes != NULL)
    rt_workspace_open_text (self->workspace, bytes, NULL);
  return bytes != NULL;
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (RtWindow) self = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (gtk_widget_get_realized (GTK_WIDGET (self)) && (value == NULL || !open_value (self, value)))
    rt_window_say (self, _ ("There is no text to paste"));
}

void
rt_window_paste (RtWindow *self)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (self));
  gboolean has_file =
      gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), G_TYPE_FILE);

  gdk_clipboard_read_value_async (clipboard, has_file ? G_TYPE_FILE : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, NULL, on_clipboard_read, g_object_ref (self));
}

/* What is dragged from inside is the board's picture, on its way out. */
static gboolean
accept_drop (GtkDropTarget *target, GdkDrop *drop)
{
  return gdk_drop_get_drag (drop) == NULL;
}

void
rt_window_accept_drops (RtWindow *self)
{
  GtkDropTarget *target =
      rt_widget_add (self->toasts, gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY));

  gtk_drop_target_set_gtypes (target, (GType[]){ G_TYPE_FILE, G_TYPE_STRING }, 2);
  g_signal_connect (target, "accept", G_CALLBACK (accept_drop), NULL);
  rt_listen (target, "drop", open_value, self);
}
