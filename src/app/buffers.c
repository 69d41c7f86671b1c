#include "app/buffers.h"

#include "app/objects.h"

#include <adwaita.h>
#include <gtksourceview/gtksource.h>

char *
rt_buffer_dup_text (GtkTextBuffer *buffer)
{
  char *text = NULL;

  g_object_get (buffer, "text", &text, NULL);
  return text;
}

void
rt_buffer_replace_text (GtkTextBuffer *buffer, const char *text)
{
  GtkTextIter start, end;

  gtk_text_buffer_begin_user_action (buffer);
  gtk_text_buffer_get_bounds (buffer, &start, &end);
  gtk_text_buffer_delete (buffer, &start, &end);
  gtk_text_buffer_insert (buffer, &start, text, -1);
  gtk_text_buffer_end_user_action (buffer);
  gtk_text_buffer_get_start_iter (buffer, &start);
  gtk_text_buffer_place_cursor (buffer, &start);
}

static void
follow_style (GtkSourceBuffer *buffer)
{
  const char *name =
      adw_style_manager_get_dark (adw_style_manager_get_default ()) ? "Adwaita-dark" : "Adwaita";

  gtk_source_buffer_set_style_scheme (buffer,
                                      gtk_source_style_scheme_manager_get_scheme (
                                          gtk_source_style_scheme_manager_get_default (), name));
}

void
rt_source_buffer_dress (GtkTextBuffer *buffer, const char *syntax)
{
  gtk_source_buffer_set_language (GTK_SOURCE_BUFFER (buffer),
                                  syntax != NULL
                                      ? gtk_source_language_manager_get_language (
                                            gtk_source_language_manager_get_default (), syntax)
                                      : NULL);
  g_signal_handlers_disconnect_by_func (adw_style_manager_get_default (), follow_style, buffer);
  rt_listen (adw_style_manager_get_default (), "notify::dark", follow_style, buffer);
  follow_style (GTK_SOURCE_BUFFER (buffer));
}
