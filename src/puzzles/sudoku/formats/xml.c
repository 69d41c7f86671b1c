/* XML with game elements: OpenSudoku's, which have the cells in an attribute, or KSudoku's. */
#include "puzzles/sudoku/formats/reader-private.h"

#include <glib/gi18n.h>

#define PIECE 65536

/* A saved game lists "value|notes|editable|" for each cell, after a version line. */
static void
read_saved_game (RtRow *row, const char *data)
{
  g_auto (GStrv) fields = g_strsplit (data + strlen ("version: 1 "), "|", 4 * RT_CLASSIC_CELLS);
  guint n_fields = g_strv_length (fields);

  for (guint i = 0; i + 2 < n_fields; i += 3)
    rt_row_add (row, *fields[i + 2] == '0' ? MAX (0, rt_read_cell (*g_strchug (fields[i]))) : 0,
                '0');
}

static void
read_game (RtReader *self, const char *data)
{
  RtRow row = { .line = self->line };

  if (g_str_has_prefix (data, "version: ") && strlen (data) > strlen ("version: 1 ")) {
    read_saved_game (&row, data);
  } else {
    for (; *data != '\0'; data++)
      if (rt_read_cell (*data) != RT_NOT_A_CELL)
        rt_row_add (&row, rt_read_cell (*data), *data);
  }
  rt_reader_emit_line (self, &row);
}

gboolean
rt_reader_check_nesting (GMarkupParseContext *context, GError **error)
{
  return g_slist_nth ((GSList *) g_markup_parse_context_get_element_stack (context),
                      RT_MAX_NESTING) == NULL ||
         rt_fail (error, RT_ERROR_LIMIT, _ ("elements are nested deeper than the limit of %d"),
                  RT_MAX_NESTING);
}

static gboolean
is_ksudoku_game (GMarkupParseContext *context)
{
  const GSList *stack = g_markup_parse_context_get_element_stack (context);

  return g_str_equal (stack->data, "game") && stack->next != NULL &&
         g_str_equal (stack->next->data, "ksudoku");
}

static void
start_element (GMarkupParseContext *context, const char *element, const char **names,
               const char **values, gpointer data, GError **error)
{
  const char *cells = "";

  if (!rt_reader_check_nesting (context, error))
    return;
  for (int i = 0; names[i] != NULL; i++)
    if (g_str_equal (names[i], "data"))
      cells = values[i];
  if (is_ksudoku_game (context))
    rt_reader_start_ksudoku (data, context);
  else if (g_str_equal (element, "game"))
    read_game (data, cells);
}

static void
end_element (GMarkupParseContext *context, const char *element, gpointer data, GError **error)
{
  RtReader *self = data;

  if (is_ksudoku_game (context))
    rt_reader_end_ksudoku (self, context);
  self->xml_has_ended = g_markup_parse_context_get_element_stack (context)->next == NULL;
}

gboolean
rt_reader_starts_xml (const char *text)
{
  return g_str_has_prefix (text, "<?xml") || g_str_has_prefix (text, "<opensudoku") ||
         g_str_has_prefix (text, "<ksudoku") || g_str_has_prefix (text, "<!DOCTYPE ksudoku");
}

gboolean
rt_reader_read_xml (RtReader *self, const char *text, GError **error)
{
  static const GMarkupParser parser = { start_element, end_element };
  guint64 n_entries = self->n_entries;

  if (self->xml == NULL) {
    self->xml = g_markup_parse_context_new (&parser, G_MARKUP_PREFIX_ERROR_POSITION, self, NULL);
    self->xml_has_ended = FALSE;
    self->xml_pending = 0;
    /* So that the parser's messages count lines as the file does. */
    for (guint64 line = 1; line < MIN (self->line, PIECE); line++)
      g_markup_parse_context_parse (self->xml, "\n", 1, NULL);
  }
  self->xml_has_failed = !g_markup_parse_context_parse (self->xml, text, -1, error) ||
                         !g_markup_parse_context_parse (self->xml, "\n", 1, error);
  if (self->xml_has_failed)
    return FALSE;

  /* The parser holds on to a text or a tag until it ends. */
  self->xml_pending = self->n_entries > n_entries ? 0 : self->xml_pending + strlen (text) + 1;
  if (self->xml_pending > RT_MAX_LINE_LENGTH)
    return rt_fail (error, RT_ERROR_LIMIT,
                    _ ("Line %llu: more than %d MB of XML have passed without a game"),
                    (unsigned long long) self->line, RT_MAX_LINE_LENGTH >> 20);
  if (self->xml_has_ended)
    g_clear_pointer (&self->xml, g_markup_parse_context_unref);
  return TRUE;
}

gboolean
rt_reader_end_xml (RtReader *self, GError **error)
{
  g_autoptr (GMarkupParseContext) xml = g_steal_pointer (&self->xml);

  return xml == NULL || g_markup_parse_context_end_parse (xml, error);
}
