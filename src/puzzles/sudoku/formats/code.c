/* Finds rows in source code and JSON, whatever the language: a row is a list of cells, or a string.
 */
#include "puzzles/sudoku/formats/reader-private.h"

#include <glib/gi18n.h>

#define SHORTEST_LIST 5 /* a shorter one is an index or a size, as in grid[9][9] */
#define WORD_ENDS " \t,;:=|[]{}()\"'`\\"

static void
add_row (RtReader *self, const RtRow *row)
{
  if (self->code.depth != self->code.block_depth)
    rt_reader_end_block (self);
  self->code.block_depth = self->code.depth;
  self->block.is_code = TRUE;
  rt_reader_add_row (self, row);
}

void
rt_reader_end_list (RtReader *self)
{
  RtRow list = self->code.list;

  self->code.list = (RtRow){ 0 };
  self->code.list_is_bracketed = FALSE;
  if (list.n_cells >= SHORTEST_LIST)
    add_row (self, &list);
}

static void
add_cell (RtReader *self, int cell, int column)
{
  RtRow *list = &self->code.list;

  if (list->n_cells == 0)
    list->line = self->line;
  if (cell == RT_NOT_A_CELL && list->fault == 0) {
    list->fault = column;
    list->line = self->line;
  }
  rt_row_add (list, MAX (0, cell), '0');
}

/* A string may hold one cell, or rows parted by \n. */
static void
read_string (RtReader *self, const char *start, gsize length, int column)
{
  g_autofree char *text = g_strstrip (g_strndup (start, length));
  int cell = rt_read_word (text, strlen (text));

  if (cell != RT_NOT_A_CELL) {
    add_cell (self, cell, column);
    return;
  }
  rt_reader_end_list (self);
  for (char *part = text, *end = NULL; part != NULL; part = end != NULL ? end + 2 : NULL) {
    RtRow row = { .line = self->line };

    end = strstr (part, "\\n");
    if (end != NULL)
      *end = '\0';
    if (strlen (part) >= SHORTEST_LIST && rt_row_read (&row, part) && row.fault == 0 &&
        row.n_cells >= SHORTEST_LIST)
      add_row (self, &row);
  }
}

static void
read_word (RtReader *self, const char *word, gsize length, int column)
{
  int cell = rt_read_word (word, length);
  gboolean is_number = strspn (word, "-0123456789") == length;

  if (cell != RT_NOT_A_CELL || (is_number && length <= 3))
    add_cell (self, cell, column);
  else if (rt_read_cell (*word) != RT_NOT_A_CELL)
    read_string (self, word, length, column);
  else
    rt_reader_end_list (self);
}

/* Parentheses part lists, but a grid's rows are often wrapped in calls, so they add no depth. */
static gboolean
read_bracket (RtReader *self, char bracket, GError **error)
{
  RtCode *code = &self->code;

  rt_reader_end_list (self);
  code->list_is_bracketed = strchr ("[{(", bracket) != NULL;
  code->depth = MAX (0, code->depth + (bracket == '[' || bracket == '{') -
                            (bracket == ']' || bracket == '}'));
  if (code->depth < code->block_depth - 1)
    rt_reader_end_block (self);
  if (code->depth <= RT_MAX_NESTING)
    return TRUE;
  return rt_fail (error, RT_ERROR_LIMIT,
                  _ ("Line %llu: brackets are nested deeper than the limit of %d"),
                  (unsigned long long) self->line, RT_MAX_NESTING);
}

gboolean
rt_reader_read_code (RtReader *self, const char *text, GError **error)
{
  gboolean has_words = FALSE;

  for (const char *p = text; *p != '\0';) {
    int column = (int) (p - text) + 1;
    gsize length = strcspn (p, WORD_ENDS);
    const char *closing = *p == '"' || *p == '\'' ? strchr (p + 1, *p) : NULL;

    if (strncmp (p, "\"\"\"", 3) == 0 || strncmp (p, "'''", 3) == 0) {
      p += 3;
    } else if (p[0] == '/' && p[1] == '*') {
      p = strstr (p + 2, "*/") != NULL ? strstr (p + 2, "*/") + 2 : strchr (p, '\0');
    } else if (closing != NULL) {
      read_string (self, p + 1, closing - p - 1, column);
      p = closing + 1;
    } else if (length > 0) {
      has_words |= g_ascii_isalpha (*p) && rt_read_word (p, length) == RT_NOT_A_CELL;
      read_word (self, p, length, column);
      p += length;
    } else if (strchr ("[]{}()", *p++) != NULL && !read_bracket (self, p[-1], error)) {
      return FALSE;
    }
  }

  if (!self->code.list_is_bracketed)
    rt_reader_end_list (self);
  if (has_words && self->block.n_rows > 0 &&
      self->block.rows[self->block.n_rows - 1].line != self->line && self->code.depth == 0)
    rt_reader_end_block (self);
  return TRUE;
}
