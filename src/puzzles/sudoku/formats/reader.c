#include "puzzles/sudoku/formats/reader-private.h"

#include <glib/gi18n.h>

RtEntry
rt_entry_for_grid (const RtGrid *grid)
{
  RtEntry entry = { 0 };

  if (rt_grid_is_classic (grid) && grid->symbols == RT_SYMBOLS_MIXED)
    memcpy (entry.cells, grid->cells, RT_CLASSIC_CELLS);
  else
    entry.grid = grid;
  return entry;
}

RtGrid
rt_entry_get_grid (const RtEntry *self)
{
  RtGrid grid = RT_CLASSIC_GRID;

  memcpy (grid.cells, self->cells, RT_CLASSIC_CELLS);
  return self->grid != NULL ? *self->grid : grid;
}

gboolean
rt_reader_is_solution (const RtReader *self, const guint8 *cells)
{
  for (int cell = 0; cell < RT_CLASSIC_CELLS; cell++)
    if (cells[cell] == 0 || (self->last[cell] != 0 && self->last[cell] != cells[cell]))
      return FALSE;
  return self->n_entries > 0;
}

void
rt_reader_emit (RtReader *self, const guint8 *cells, char *problem)
{
  RtEntry entry = { .problem = problem };
  gboolean is_solution =
      self->expects_solution && problem == NULL && rt_reader_is_solution (self, cells);

  memcpy (entry.cells, cells, RT_CLASSIC_CELLS);
  memcpy (self->last, cells, RT_CLASSIC_CELLS);
  self->expects_solution = self->announcing_line == self->line;
  if (!is_solution && !self->stopped) {
    self->n_entries++;
    self->stopped = !self->func (&entry, self->data);
  }
  g_free (problem);
}

void
rt_reader_emit_grid (RtReader *self, const RtGrid *grid, char *problem)
{
  RtEntry entry = rt_entry_for_grid (grid);

  entry.problem = problem;
  rt_reader_end_block (self);
  self->n_entries += !self->stopped;
  self->stopped = self->stopped || !self->func (&entry, self->data);
  g_free (problem);
}

void
rt_reader_emit_game (RtReader *self, const RtGrid *grid, const GError *error)
{
  if (error == NULL)
    rt_reader_emit_grid (self, grid, NULL);
  else
    rt_reader_emit_grid (
        self, &RT_CLASSIC_GRID,
        g_strdup_printf (_ ("Line %llu: %s"), (unsigned long long) self->line, error->message));
}

void
rt_reader_emit_line (RtReader *self, const RtRow *row)
{
  rt_reader_end_block (self);
  rt_reader_emit (self, row->cells, rt_row_find_problem (row, RT_CLASSIC_CELLS));
  self->last_one_liner = self->line;
}

/* The form of every large file: 81 digits and full stops. The loop has no branch, so it vectorises.
 */
static gboolean
read_plain_line (RtReader *self, const char *line)
{
  guint8 cells[RT_CLASSIC_CELLS];
  guint8 highest = 0;

  for (int cell = 0; cell < RT_CLASSIC_CELLS; cell++) {
    cells[cell] = line[cell] == '.' ? 0 : line[cell] - '0';
    highest = MAX (highest, cells[cell]);
  }
  if (highest > RT_CLASSIC_SIZE)
    return FALSE;
  if (self->block.n_rows > 0 || self->code.list.n_cells > 0) {
    rt_reader_end_list (self);
    rt_reader_end_block (self);
  }
  rt_reader_emit (self, cells, NULL);
  self->last_one_liner = self->line;
  return TRUE;
}

static gboolean
mentions_solution (const char *text)
{
  static const char *const words[] = { "solution", "solved", "answer", "output",
                                       "출력",     "정답",   "해답",   "풀이" };

  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    if (strcasestr (text, words[i]) != NULL)
      return TRUE;
  return FALSE;
}

/* In an .sdk file, the sections after [Puzzle] hold a game in progress. */
static gboolean
read_section_heading (RtReader *self, const char *text)
{
  static const char *const of_play[] = { "[State]",   "[PencilMarks]", "[Solution]",
                                         "[Colours]", "[Colors]",      "[Candidates]" };
  gsize length = strlen (text);

  if (length < 3 || text[0] != '[' || !g_ascii_isalpha (text[1]) ||
      strcspn (text, "],") != length - 1)
    return FALSE;
  rt_reader_end_block (self);
  self->skips_section = FALSE;
  for (guint i = 0; i < G_N_ELEMENTS (of_play); i++)
    self->skips_section |= self->n_entries > 0 && g_ascii_strcasecmp (text, of_play[i]) == 0;
  return TRUE;
}

/* Whatever follows # or // is a comment, unless the line starts with a number such as #12. */
static void
cut_comment (char *text)
{
  char *start = text + strspn (text, " \t");

  for (char *p = start + (start[0] == '#' && g_ascii_isdigit (start[1])); *p != '\0'; p++) {
    if (((p[0] == '#' && (p == start || p[1] == ' ' || p[-1] != ',')) ||
         (p[0] == '/' && p[1] == '/')) &&
        (p == start || strchr (" \t,", p[-1]) != NULL) && !(p == start + 1 && *start == '#')) {
      *p = '\0';
      return;
    }
  }
}

gboolean
rt_reader_read_classic (RtReader *self, char *text, GError **error)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (text));
  RtRow row = { .line = self->line };
  if (read_section_heading (self, trimmed) || self->skips_section)
    return TRUE;

  cut_comment (text);
  if (*trimmed != '\0' && text[strspn (text, " \t")] == '\0') {
    if (self->code.depth == 0)
      rt_reader_end_block (self);
    return TRUE;
  }
  if (rt_reader_read_runs (self, text))
    return TRUE;

  gboolean is_in_list = self->code.list_is_bracketed && *trimmed != '\0';
  gboolean is_code = is_in_list || strpbrk (text, "[]{}()\"'") != NULL;

  if ((!is_in_list && rt_row_read_fields (&row, text)) || (!is_code && rt_row_read (&row, text))) {
    rt_reader_add_row (self, &row);
  } else if (is_code) {
    return rt_reader_read_code (self, text, error);
  } else if (*trimmed == '\0') {
    rt_reader_end_list (self);
    /* Brackets that prose left open must not add up to the limit. */
    if (self->block.n_rows == 0)
      self->code.depth = 0;
    rt_reader_add_gap (self);
  } else if (trimmed[strspn (trimmed, " \t-+=|!*_.:")] == '\0') {
    rt_reader_add_rule (self);
  } else {
    rt_reader_end_block (self);
  }
  return TRUE;
}

static gboolean
read_folded (RtReader *self, char *text, GError **error)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (text));
  gboolean is_xml = self->xml != NULL || rt_reader_starts_xml (trimmed);

  if ((is_xml || strchr (text, ':') != NULL) && !rt_reader_release_held (self, error))
    return FALSE;
  if (is_xml)
    return rt_reader_read_xml (self, text, error);
  return (*trimmed != '#' && rt_reader_read_game_id (self, trimmed)) ||
         rt_reader_read_any_size (self, text, error);
}

static gboolean
read_line (RtReader *self, const char *line, gsize length, GString *folded, GError **error)
{
  self->line++;
  if (length == RT_CLASSIC_CELLS && self->xml == NULL && !self->skips_section &&
      self->held.lines == NULL && read_plain_line (self, line))
    return TRUE;

  g_autofree char *text = rt_text_decode (line);
  gboolean announces = mentions_solution (text);

  /* A heading speaks of what follows it, so the grid above it goes first. */
  if (announces) {
    rt_reader_end_block (self);
    self->expects_solution = TRUE;
    self->announcing_line = self->line;
  }
  rt_text_fold (text, folded);
  g_clear_pointer (&text, g_free);
  self->block.is_code &= self->block.n_rows > 0;
  return read_folded (self, folded->str, error);
}

static gboolean
finish (RtReader *self, GError **error)
{
  if (!rt_reader_release_held (self, error))
    return FALSE;
  rt_reader_end_list (self);
  rt_reader_end_block (self);
  if (!self->stopped && !rt_reader_end_xml (self, error))
    return FALSE;
  if (self->n_entries > 0)
    return TRUE;
  if (self->near_miss != NULL)
    return rt_fail (error, RT_ERROR_INVALID, "%s", self->near_miss);
  return rt_fail (error, RT_ERROR_INVALID,
                  _ ("There is no Sudoku here: no line of 81 cells, and no nine rows of nine"));
}

gboolean
rt_sudoku_read (RtTextSource *source, RtEntryFunc func, gpointer data, GError **error)
{
  RtReader self = { func, data };
  g_autoptr (GString) folded = g_string_new (NULL);
  GError *failure = NULL;

  while (!self.stopped) {
    gsize length = 0;
    const char *line = rt_text_source_next (source, &length, &failure);

    if (line == NULL || !read_line (&self, line, length, folded, &failure))
      break;
  }
  if (failure == NULL)
    finish (&self, &failure);
  self.stopped = TRUE;
  rt_reader_release_held (&self, NULL);
  /* Ending it lets go of a game that was left open. */
  if (self.xml != NULL && !self.xml_has_failed)
    rt_reader_end_xml (&self, NULL);
  g_clear_pointer (&self.xml, g_markup_parse_context_unref);
  g_free (self.near_miss);

  if (failure == NULL)
    return TRUE;
  g_propagate_error (error, failure);
  return FALSE;
}
