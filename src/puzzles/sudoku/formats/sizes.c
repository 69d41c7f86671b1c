/* Grids of the other sizes, as one line or as rows.
 *
 * A row of 8 may as well be a slip in a classic grid, and a line of 16 a whole small puzzle. So
 * lines that could start such a grid are held, and go to the classic readers if none comes of them.
 */
#include "puzzles/setting.h"
#include "puzzles/sudoku/formats/reader-private.h"

#include <glib/gi18n.h>

#define MOST_HELD (3 * RT_GRID_MAX_SIZE)
#define LONGEST_LINE 4096
#define PARTINGS " \t|!+,;[](){}\"'"

/* A symbol is a number, or one of these. */
#define BLANK (-1)
#define LETTER_A 100
#define NO_SYMBOL (-2)

static int
read_symbol (const char *word, gsize length)
{
  if (length == 0 || (length == 1 && strchr (".*_-", *word) != NULL))
    return BLANK;
  if (length == 1 && g_ascii_isupper (*word))
    return LETTER_A + *word - 'A';
  return length <= 2 && strspn (word, "0123456789") >= length
             ? (length == 1 ? word[0] - '0' : 10 * (word[0] - '0') + word[1] - '0')
             : NO_SYMBOL;
}

static void
add_symbol (GArray *symbols, const char *word, gsize length)
{
  int symbol = read_symbol (word, length);

  g_array_append_val (symbols, symbol);
}

/* Fields, in which an empty one is a blank; or else words; or else characters. */
static GArray *
split (const char *text)
{
  GArray *symbols = g_array_new (FALSE, FALSE, sizeof (int));
  gboolean has_fields = strpbrk (text, ",;\t") != NULL && strpbrk (text, "[({") == NULL;
  g_auto (GStrv) words = g_strsplit_set (text, has_fields ? ",;\t" : PARTINGS, -1);
  gboolean has_long_word = FALSE;

  for (int i = 0; words[i] != NULL; i++)
    has_long_word |= strlen (g_strstrip (g_strdelimit (words[i], "\"", ' '))) > 2;
  for (int i = 0; words[i] != NULL; i++) {
    for (const char *p = words[i]; has_long_word && *p != '\0'; p++)
      add_symbol (symbols, p, 1);
    if (!has_long_word && (has_fields || *words[i] != '\0'))
      add_symbol (symbols, words[i], strlen (words[i]));
  }
  /* A spreadsheet may end each row with a separator. */
  if (has_fields && (symbols->len == 13 || symbols->len == 17 || symbols->len == 26) &&
      *words[g_strv_length (words) - 1] == '\0')
    g_array_set_size (symbols, symbols->len - 1);
  return symbols;
}

/* Letters follow 9, unless there are only letters. Where blanks are written otherwise, 0 is the
 * first symbol. */
static gboolean
decode (const GArray *symbols, RtGrid *grid)
{
  const int *all = (const int *) symbols->data;
  gboolean has_digits = FALSE, has_letters = FALSE, has_zero = FALSE, has_blank = FALSE;
  int size = rt_grid_size_for_cells (symbols->len);

  if (size == RT_CLASSIC_SIZE || !rt_grid_init (grid, size))
    return FALSE;
  for (guint i = 0; i < symbols->len; i++) {
    has_digits |= all[i] > 0 && all[i] < LETTER_A;
    has_letters |= all[i] >= LETTER_A;
    has_zero |= all[i] == 0;
    has_blank |= all[i] == BLANK;
  }
  for (guint i = 0; i < symbols->len; i++) {
    int shift = size == 16 && has_zero && has_blank;
    int digit = all[i] == BLANK     ? 0
                : all[i] < LETTER_A ? all[i] + shift
                                    : all[i] - LETTER_A + (has_digits ? 10 + shift : 1);

    if (all[i] == NO_SYMBOL || digit > size)
      return FALSE;
    grid->cells[i] = digit;
  }
  grid->symbols = has_letters && !has_digits ? RT_SYMBOLS_LETTERS : RT_SYMBOLS_MIXED;
  return has_digits || (has_letters && (has_blank || has_zero));
}

static gboolean
read_one_line (RtReader *self, const char *text)
{
  g_autoptr (GArray) symbols = split (text);
  RtGrid grid;

  if (strpbrk (text, "|+") != NULL || !decode (symbols, &grid))
    return FALSE;
  rt_reader_emit_grid (self, &grid, NULL);
  return TRUE;
}

/* Whether the rows that are held can only be part of a grid of their size. */
static gboolean
is_cut_short (const RtHeld *held)
{
  guint n_rows = held->lines != NULL ? held->symbols->len / held->size : 0;
  gboolean has_symbol = FALSE, has_large_symbol = FALSE;

  for (guint i = 0; i < n_rows * held->size; i++) {
    has_symbol |= g_array_index (held->symbols, int, i) > 0;
    has_large_symbol |= g_array_index (held->symbols, int, i) > RT_CLASSIC_SIZE;
  }
  return n_rows > 0 && n_rows < held->size && has_symbol &&
         (held->follows_grid || (held->size != 16 && held->size > RT_CLASSIC_SIZE &&
                                 n_rows > RT_CLASSIC_SIZE && has_large_symbol));
}

gboolean
rt_reader_release_held (RtReader *self, GError **error)
{
  guint64 line = self->line;
  gboolean succeeded = TRUE;

  if (is_cut_short (&self->held)) {
    guint n_rows = self->held.symbols->len / self->held.size;

    rt_reader_emit (
        self, (const guint8[RT_CLASSIC_CELLS]){ 0 },
        g_strdup_printf (ngettext ("The grid at line %llu has %u row where there should be %u",
                                   "The grid at line %llu has %u rows where there should be %u",
                                   n_rows),
                         (unsigned long long) self->held.first_line, n_rows, self->held.size));
    g_ptr_array_set_size (self->held.lines, 0);
  }

  g_autoptr (GPtrArray) lines = g_steal_pointer (&self->held.lines);

  g_clear_pointer (&self->held.symbols, g_array_unref);
  for (guint i = 0; lines != NULL && i < lines->len && succeeded; i++) {
    self->line = self->held.first_line + i;
    succeeded = read_one_line (self, lines->pdata[i]) ||
                rt_reader_read_classic (self, lines->pdata[i], error);
  }
  self->line = line;
  return succeeded;
}

/* Sixteen lines of small puzzles have the shape of one large one, but not its digits. */
static gboolean
finish_grid (RtReader *self, GError **error)
{
  RtGrid grid;

  if (!decode (self->held.symbols, &grid) ||
      (self->held.size == 16 && rt_grid_count (&grid, 0) + rt_grid_count (&grid, 1) +
                                        rt_grid_count (&grid, 2) + rt_grid_count (&grid, 3) +
                                        rt_grid_count (&grid, 4) ==
                                    256))
    return rt_reader_release_held (self, error);
  g_ptr_array_set_size (self->held.lines, 0);
  self->held.last_grid_end = self->line;
  rt_reader_emit_grid (self, &grid, NULL);
  return rt_reader_release_held (self, error);
}

gboolean
rt_reader_read_any_size (RtReader *self, char *text, GError **error)
{
  RtHeld *held = &self->held;
  g_autoptr (GArray) symbols = split (strlen (text) < LONGEST_LINE ? text : "?");
  gboolean is_rule = text[strspn (text, " -+=|")] == '\0';
  guint size = is_rule ? 0 : rt_grid_size_for_cells ((gsize) symbols->len * symbols->len);

  for (guint i = 0; i < symbols->len; i++)
    if (g_array_index (symbols, int, i) == NO_SYMBOL || size == RT_CLASSIC_SIZE)
      size = 0;
  if (held->lines != NULL && ((!is_rule && size != held->size) || held->lines->len == MOST_HELD) &&
      !rt_reader_release_held (self, error))
    return FALSE;
  if (held->lines == NULL && (size == 0 || self->block.n_rows > 0 || self->code.list.n_cells > 0))
    return (self->block.n_rows == 0 && self->code.list.n_cells == 0 &&
            symbols->len != RT_CLASSIC_CELLS && rt_grid_size_for_cells (symbols->len) > 0 &&
            read_one_line (self, text)) ||
           rt_reader_read_classic (self, text, error);

  if (held->lines == NULL)
    *held =
        (RtHeld){ g_ptr_array_new_with_free_func (g_free), g_array_new (FALSE, FALSE, sizeof (int)),
                  size, self->line, size == held->size && self->line == held->last_grid_end + 1 };
  g_ptr_array_add (held->lines, g_strdup (text));
  if (!is_rule)
    g_array_append_vals (held->symbols, symbols->data, size);
  return held->symbols->len < held->size * held->size || finish_grid (self, error);
}
