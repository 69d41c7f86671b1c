/* Grids of the other sizes, as one line or as rows.
 *
 * A row of 8 may as well be a slip in a classic grid, and a line of 16 a whole small puzzle. So
 * lines that could start such a grid are held, and go to the classic readers if none comes of them.
 */
#include "puzzles/setting.h"
#include "puzzles/sudoku/formats/reader-private.h"

#include <glib/gi18n.h>

#define MOST_HELD (3 * RT_GRID_MAX_SIZE)
#define MOST_SLIPS 2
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

/* In place. A spreadsheet may quote a number, or write it as 7.0. */
static char *
trim_word (char *word)
{
  gsize n_digits = strspn (g_strstrip (g_strdelimit (word, "\"", ' ')), "0123456789");

  if (n_digits > 0 && n_digits <= 2 && g_str_equal (word + n_digits, ".0"))
    word[n_digits] = '\0';
  return word;
}

/* Fields, in which an empty one is a blank; or else words; or else characters. */
static GArray *
split (const char *text)
{
  GArray *symbols = g_array_new (FALSE, FALSE, sizeof (int));
  gboolean has_fields = strpbrk (text, ",;\t") != NULL && strpbrk (text, "[({") == NULL;
  g_auto (GStrv) words = g_strsplit_set (text, has_fields ? ",;\t" : PARTINGS, -1);
  int n_long_words = 0;

  for (int i = 0; words[i] != NULL; i++)
    n_long_words += strlen (trim_word (words[i])) > 2;

  /* Among a large grid's fields, one or two long ones are slips. */
  gboolean has_long_word =
      n_long_words > (has_fields && g_strv_length (words) >= 12 ? MOST_SLIPS : 0);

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
 * first symbol. `fault` is set to the first cell that is no digit of the size, or to -1. */
static gboolean
decode (const int *all, guint n_cells, RtGrid *grid, int *fault)
{
  gboolean has_digits = FALSE, has_letters = FALSE, has_zero = FALSE, has_blank = FALSE;
  int size = rt_grid_size_for_cells (n_cells);

  *fault = -1;
  if (size == RT_CLASSIC_SIZE || !rt_grid_init (grid, size))
    return FALSE;
  for (guint i = 0; i < n_cells; i++) {
    has_digits |= all[i] > 0 && all[i] < LETTER_A;
    has_letters |= all[i] >= LETTER_A;
    has_zero |= all[i] == 0;
    has_blank |= all[i] == BLANK;
  }
  for (int i = (int) n_cells - 1; i >= 0; i--) {
    int shift = size == 16 && has_zero && has_blank;
    int digit = all[i] == BLANK     ? 0
                : all[i] < LETTER_A ? all[i] + shift
                                    : all[i] - LETTER_A + (has_digits ? 10 + shift : 1);

    if (all[i] == NO_SYMBOL || digit > size)
      *fault = i;
    else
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
  int fault = 0;

  if (strpbrk (text, "|+") != NULL ||
      !decode ((int *) symbols->data, symbols->len, &grid, &fault) || fault >= 0)
    return FALSE;
  rt_reader_emit_grid (self, &grid, NULL);
  return TRUE;
}

static gboolean
is_rule (const char *text)
{
  return text[strspn (text, " -+=|")] == '\0';
}

static guint
count_rows (const RtHeld *held)
{
  return held->lines != NULL ? held->symbols->len / held->size : 0;
}

/* The place of a row among the lines, which have rules between them. */
static guint
find_line (const RtHeld *held, guint row)
{
  guint line = 0;

  while (is_rule (held->lines->pdata[line]) || row-- > 0)
    line++;
  return line;
}

static void
drop_rows (RtHeld *held, guint n_rows)
{
  guint n_lines = find_line (held, n_rows - 1) + 1;

  g_ptr_array_remove_range (held->lines, 0, n_lines);
  g_array_remove_range (held->symbols, 0, n_rows * held->size);
  held->first_line += n_lines;
}

static gboolean
holds_above (const RtHeld *held, int lowest, int spared_from, int spared_to)
{
  for (guint i = 0; i < held->symbols->len; i++) {
    int symbol = g_array_index (held->symbols, int, i);

    if (symbol > lowest && (symbol < spared_from || symbol > spared_to))
      return TRUE;
  }
  return FALSE;
}

/* Whether the rows can be neither classic ones with more columns, nor 4 by 4 puzzles in letters. */
static gboolean
is_surely_large (const RtHeld *held)
{
  return held->lines != NULL && held->size > RT_CLASSIC_SIZE &&
         holds_above (held, RT_CLASSIC_SIZE, LETTER_A, held->size == 16 ? LETTER_A + 3 : 0);
}

/* A spreadsheet's empty row may lie above the grid, or be its first. Only the rows that follow can
 * tell. */
static gboolean
starts_with_empty_fields (const RtHeld *held)
{
  const char *text = held->lines->pdata[find_line (held, 0)];

  return text[strspn (text, ",;\t\" ")] == '\0';
}

/* Sixteen lines of small puzzles have the shape of one large one, but not its digits. */
static gboolean
is_list_of_small_ones (const RtGrid *grid)
{
  int n_small = 0;

  for (int digit = 0; digit <= 4; digit++)
    n_small += rt_grid_count (grid, digit);
  return rt_grid_get_size (grid) == 16 && n_small == rt_grid_count_cells (grid);
}

static char *
describe_fault (const RtHeld *held, guint cell)
{
  guint place = find_line (held, cell / held->size);
  g_autoptr (GArray) symbols = split (held->lines->pdata[place]);
  RtRow row = { .n_cells = (int) symbols->len, .line = held->first_line + place };

  if (symbols->len != held->size)
    return rt_row_find_problem (&row, (int) held->size);
  return g_strdup_printf (
      _ ("Line %llu, cell %u: this is neither a blank nor a symbol of a %u × %u grid"),
      (unsigned long long) row.line, cell % held->size + 1, held->size, held->size);
}

/* Emits the first rows, and drops them, if they are a grid. */
static gboolean
take_grid (RtReader *self)
{
  RtHeld *held = &self->held;
  RtGrid grid;
  int fault = 0;

  if (!decode ((int *) held->symbols->data, held->size * held->size, &grid, &fault) ||
      is_list_of_small_ones (&grid) || (fault >= 0 && !is_surely_large (held)))
    return FALSE;
  rt_reader_emit_grid (self, &grid, fault >= 0 ? describe_fault (held, fault) : NULL);
  drop_rows (held, held->size);
  held->last_grid_end = held->first_line - 1;
  held->follows_grid = TRUE;
  return TRUE;
}

/* Whether the rows that are held can only be part of a grid of their size. */
static gboolean
is_cut_short (const RtHeld *held)
{
  guint n_rows = count_rows (held);

  return n_rows > 0 && n_rows < held->size && holds_above (held, 0, 0, 0) &&
         (held->follows_grid || (n_rows > RT_CLASSIC_SIZE && is_surely_large (held)));
}

gboolean
rt_reader_release_held (RtReader *self, GError **error)
{
  RtHeld *held = &self->held;
  guint64 line = self->line;
  gboolean succeeded = TRUE;

  while (count_rows (held) > held->size && count_rows (held) < 2 * held->size &&
         starts_with_empty_fields (held))
    drop_rows (held, 1);
  while (held->lines != NULL && count_rows (held) >= held->size && take_grid (self))
    continue;
  if (is_cut_short (held)) {
    guint n_rows = count_rows (held);

    rt_reader_emit (
        self, (const guint8[RT_CLASSIC_CELLS]){ 0 },
        g_strdup_printf (ngettext ("The grid at line %llu has %u row where there should be %u",
                                   "The grid at line %llu has %u rows where there should be %u",
                                   n_rows),
                         (unsigned long long) held->first_line, n_rows, held->size));
    g_ptr_array_set_size (held->lines, 0);
  }

  g_autoptr (GPtrArray) lines = g_steal_pointer (&held->lines);

  g_clear_pointer (&held->symbols, g_array_unref);
  for (guint i = 0; lines != NULL && i < lines->len && succeeded; i++) {
    self->line = held->first_line + i;
    succeeded = read_one_line (self, lines->pdata[i]) ||
                rt_reader_read_classic (self, lines->pdata[i], error);
  }
  self->line = line;
  return succeeded;
}

/* The size of the grid that a line could be a row of, or 0. Inside a large grid, a line that is
 * nearly a row is one with a slip in it. */
static guint
measure_row (const RtHeld *held, GArray *symbols)
{
  guint size = rt_grid_size_for_cells ((gsize) symbols->len * symbols->len);
  int n_faults = 0;

  for (guint i = 0; i < symbols->len; i++)
    n_faults += g_array_index (symbols, int, i) == NO_SYMBOL;
  if (!is_surely_large (held) ||
      n_faults + ABS ((int) symbols->len - (int) held->size) > MOST_SLIPS)
    return n_faults == 0 && size != RT_CLASSIC_SIZE ? size : 0;

  if (symbols->len != held->size) {
    g_array_set_size (symbols, MIN (symbols->len, held->size - 1));
    while (symbols->len < held->size)
      g_array_append_vals (symbols, (int[]){ NO_SYMBOL }, 1);
  }
  return held->size;
}

gboolean
rt_reader_read_any_size (RtReader *self, char *text, GError **error)
{
  RtHeld *held = &self->held;
  g_autoptr (GArray) symbols = split (strlen (text) < LONGEST_LINE ? text : "?");
  guint size = is_rule (text) ? 0 : measure_row (held, symbols);
  gboolean is_amid_rows = self->block.n_rows > 0 || self->code.list.n_cells > 0;

  if (held->lines != NULL &&
      ((!is_rule (text) && size != held->size) || held->lines->len == MOST_HELD)) {
    if (!rt_reader_release_held (self, error))
      return FALSE;
    return rt_reader_read_any_size (self, text, error);
  }
  if (held->lines == NULL && (size == 0 || is_amid_rows))
    return (!is_amid_rows && symbols->len != RT_CLASSIC_CELLS &&
            rt_grid_size_for_cells (symbols->len) > 0 && read_one_line (self, text)) ||
           rt_reader_read_classic (self, text, error);

  if (held->lines == NULL)
    *held =
        (RtHeld){ g_ptr_array_new_with_free_func (g_free), g_array_new (FALSE, FALSE, sizeof (int)),
                  size, self->line, size == held->size && self->line == held->last_grid_end + 1 };
  g_ptr_array_add (held->lines, g_strdup (text));
  if (!is_rule (text))
    g_array_append_vals (held->symbols, symbols->data, size);
  return count_rows (held) < held->size * (1 + starts_with_empty_fields (held)) ||
         rt_reader_release_held (self, error);
}
