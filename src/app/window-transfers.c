/* Hands what is pasted or dropped to the workspace. */
#include "app/window-private.h"
#include "pictures/scanner.h"

#include <glib/gi18n.h>

/* In the order of preference: a spreadsheet offers its cells as a picture too. */
#define TRANSFER_TYPES ((GType[]){ G_TYPE_FILE, G_TYPE_STRING, G_TYPE_BYTES })

/* A stream doubles its room, so this stops one only when it is past the limit. The reader then
 * refuses what has come. */
static gpointer
grow_within_limit (gpointer memory, gsize size)
{
  return size <= (gsize) 2 * RT_SCAN_MAX_MEGABYTES * 1000 * 1000 ? g_realloc (memory, size) : NULL;
}

static void
on_picture_received (GObject *memory, GAsyncResult *result, gpointer deserializer)
{
  g_autoptr (GError) error = NULL;

  if (g_output_stream_splice_finish (G_OUTPUT_STREAM (memory), result, &error) < 0 &&
      !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE)) {
    gdk_content_deserializer_return_error (deserializer, g_steal_pointer (&error));
    return;
  }
  g_value_take_boxed (gdk_content_deserializer_get_value (deserializer),
                      g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (memory)));
  gdk_content_deserializer_return_success (deserializer);
}

/* As bytes, and not as a texture, so that a picture is decoded in a job and within the limits. */
static void
receive_picture (GdkContentDeserializer *deserializer)
{
  g_autoptr (GOutputStream) memory =
      g_memory_output_stream_new (NULL, 0, grow_within_limit, g_free);

  g_output_stream_splice_async (
      memory, gdk_content_deserializer_get_input_stream (deserializer),
      G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET, G_PRIORITY_DEFAULT,
      gdk_content_deserializer_get_cancellable (deserializer), on_picture_received, deserializer);
}

void
rt_register_picture_transfers (void)
{
  static const char *const types[] = { "image/bmp",  "image/tiff",      "image/webp",
                                       "image/jpeg", "application/pdf", "image/png" };

  for (guint i = 0; i < G_N_ELEMENTS (types); i++)
    gdk_content_register_deserializer (types[i], G_TYPE_BYTES, receive_picture, NULL, NULL);
}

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
  if (G_VALUE_HOLDS (value, G_TYPE_BYTES)) {
    rt_workspace_open_text (self->workspace, g_value_get_boxed (value), NULL);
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
    rt_window_say (self, _ ("There is no text or picture to paste"));
}

void
rt_window_paste (RtWindow *self)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (self));
  g_autoptr (GdkContentFormats) formats = gdk_content_formats_union_deserialize_gtypes (
      gdk_content_formats_ref (gdk_clipboard_get_formats (clipboard)));
  guint choice = 0;

  while (choice + 1 < G_N_ELEMENTS (TRANSFER_TYPES) &&
         !gdk_content_formats_contain_gtype (formats, TRANSFER_TYPES[choice]))
    choice++;
  gdk_clipboard_read_value_async (clipboard, TRANSFER_TYPES[choice], G_PRIORITY_DEFAULT, NULL,
                                  on_clipboard_read, g_object_ref (self));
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

  gtk_drop_target_set_gtypes (target, TRANSFER_TYPES, G_N_ELEMENTS (TRANSFER_TYPES));
  g_signal_connect (target, "accept", G_CALLBACK (accept_drop), NULL);
  rt_listen (target, "drop", open_value, self);
}
