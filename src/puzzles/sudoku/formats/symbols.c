#include "puzzles/sudoku/formats/symbols.h"

#define PARTINGS " \t|!+,;[](){}\"'"

static int
read_symbol (const char *word, gsize length)
{
  if (length == 0 || (length == 1 && strchr (".*_-", *word) != NULL))
    return RT_SYMBOL_BLANK;
  if (length == 1 && g_ascii_isupper (*word))
    return RT_SYMBOL_A + *word - 'A';
  return length <= 2 && strspn (word, "0123456789") >= length
             ? (length == 1 ? word[0] - '0' : 10 * (word[0] - '0') + word[1] - '0')
             : RT_NOT_A_SYMBOL;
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

GArray *
rt_symbols_split (const char *text)
{
  GArray *symbols = g_array_new (FALSE, FALSE, sizeof (int));
  gboolean has_fields = strpbrk (text, ",;\t") != NULL && strpbrk (text, "[({") == NULL;
  g_auto (GStrv) words = g_strsplit_set (text, has_fields ? ",;\t" : PARTINGS, -1);
  int n_long_words = 0;

  for (int i = 0; words[i] != NULL; i++)
    n_long_words += strlen (trim_word (words[i])) > 2;

  /* Among a large grid's fields, one or two long ones are slips. */
  gboolean has_long_word =
      n_long_words > (has_fields && g_strv_length (words) >= 12 ? RT_MOST_SLIPS : 0);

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

gboolean
rt_symbols_decode (const int *all, guint n_cells, RtGrid *grid, int *fault)
{
  gboolean has_digits = FALSE, has_letters = FALSE, has_zero = FALSE, has_blank = FALSE;
  int size = rt_grid_size_for_cells (n_cells);

  *fault = -1;
  if (size == RT_CLASSIC_SIZE || !rt_grid_init (grid, size))
    return FALSE;
  for (guint i = 0; i < n_cells; i++) {
    has_digits |= all[i] > 0 && all[i] < RT_SYMBOL_A;
    has_letters |= all[i] >= RT_SYMBOL_A;
    has_zero |= all[i] == 0;
    has_blank |= all[i] == RT_SYMBOL_BLANK;
  }
  for (int i = (int) n_cells - 1; i >= 0; i--) {
    int shift = size == 16 && has_zero && has_blank;
    int digit = all[i] == RT_SYMBOL_BLANK ? 0
                : all[i] < RT_SYMBOL_A    ? all[i] + shift
                                          : all[i] - RT_SYMBOL_A + (has_digits ? 10 + shift : 1);

    if (all[i] == RT_NOT_A_SYMBOL || digit > size)
      *fault = i;
    else
      grid->cells[i] = digit;
  }
  grid->symbols = has_letters && !has_digits ? RT_SYMBOLS_LETTERS : RT_SYMBOLS_MIXED;
  return has_digits || (has_letters && (has_blank || has_zero));
}
