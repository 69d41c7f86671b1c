#include "app/widgets/buffers.h"

#include "base/installation.h"
#include "base/objects.h"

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
  static GtkSourceStyleSchemeManager *schemes;
  const char *name = adw_style_manager_get_dark (adw_style_manager_get_default ())
                         ? "retrace-dark"
                         : "retrace-light";

  if (schemes == NULL) {
    g_autofree char *folder =
        rt_find_beside_program ("../../data/styles", "../share/retrace/styles", "dark.xml");

    schemes = gtk_source_style_scheme_manager_get_default ();
    gtk_source_style_scheme_manager_append_search_path (schemes, folder);
  }
  gtk_source_buffer_set_style_scheme (buffer,
                                      gtk_source_style_scheme_manager_get_scheme (schemes, name));
}

/* Spaces before Hangul would be set in its font, where they are narrower. */
static void
mark_indents (GtkTextBuffer *buffer, const GtkTextIter *after, const char *text, int length)
{
  GtkTextIter start = *after, end;

  gtk_text_iter_backward_chars (&start, (int) g_utf8_strlen (text, length));
  gtk_text_iter_set_line_offset (&start, 0);
  end = *after;
  gtk_text_iter_forward_line (&end);
  gtk_text_buffer_remove_tag_by_name (buffer, "indent", &start, &end);
  do {
    for (end = start; gtk_text_iter_get_char (&end) == ' ';)
      gtk_text_iter_forward_char (&end);
    if (gtk_text_iter_get_char (&end) >= 0x80 || gtk_text_iter_get_char (&end) == '#' ||
        gtk_text_iter_get_char (&end) == '/')
      gtk_text_buffer_apply_tag_by_name (buffer, "indent", &start, &end);
  } while (gtk_text_iter_forward_line (&start) && gtk_text_iter_compare (&start, after) <= 0);
}

void
rt_source_buffer_set_up (GtkTextBuffer *buffer, const char *syntax)
{
  if (gtk_text_tag_table_lookup (gtk_text_buffer_get_tag_table (buffer), "indent") == NULL) {
    gtk_text_buffer_create_tag (buffer, "indent", "fallback", FALSE, NULL);
    g_signal_connect_after (buffer, "insert-text", G_CALLBACK (mark_indents), NULL);
    rt_listen (adw_style_manager_get_default (), "notify::dark", follow_style, buffer);
  }
  gtk_source_buffer_set_language (GTK_SOURCE_BUFFER (buffer),
                                  syntax != NULL
                                      ? gtk_source_language_manager_get_language (
                                            gtk_source_language_manager_get_default (), syntax)
                                      : NULL);
  follow_style (GTK_SOURCE_BUFFER (buffer));
}

int
rt_margin_find_line (gpointer margin, double y)
{
  GtkTextView *view = GTK_TEXT_VIEW (gtk_source_gutter_renderer_get_view (margin));
  int top = 0, start = 0, height = 0;
  GtkTextIter place;

  gtk_text_view_window_to_buffer_coords (view, GTK_TEXT_WINDOW_LEFT, 0, (int) y, NULL, &top);
  gtk_text_view_get_line_at_y (view, &place, top, NULL);
  gtk_text_view_get_line_yrange (view, &place, &start, &height);
  return top < start + height ? gtk_text_iter_get_line (&place) + 1 : 0;
}
