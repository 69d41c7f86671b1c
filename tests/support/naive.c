#include "naive.h"

#include <stdlib.h>
#include <string.h>

#define MAX_LENGTH 625

static char *
join (const int *values, int length, const char *format)
{
  GString *line = g_string_new (NULL);

  for (int i = 0; i < length; i++)
    g_string_append_printf (g_string_append (line, i > 0 ? " " : ""), format, values[i]);
  return g_string_free (line, FALSE);
}

static gboolean
sudoku_is_sound_at (int width, int height, const int *cells, int cell)
{
  int size = width * height;

  for (int other = 0; other < size * size; other++) {
    gboolean shares_box = other / size / height == cell / size / height &&
                          other % size / width == cell % size / width;

    if (other != cell && cells[other] == cells[cell] &&
        (other / size == cell / size || other % size == cell % size || shares_box))
      return FALSE;
  }
  return TRUE;
}

static void
fill_sudoku (int width, int height, int *cells, int cell, guint limit, GPtrArray *found)
{
  int size = width * height;

  while (cell < size * size && cells[cell] != 0)
    cell++;
  if (cell == size * size) {
    g_ptr_array_add (found, join (cells, cell, "%d"));
    return;
  }
  for (cells[cell] = 1; cells[cell] <= size && found->len < limit; cells[cell]++)
    if (sudoku_is_sound_at (width, height, cells, cell))
      fill_sudoku (width, height, cells, cell + 1, limit, found);
  cells[cell] = 0;
}

GPtrArray *
naive_sudoku (int box_width, int box_height, const guint8 *cells, guint limit)
{
  GPtrArray *found = g_ptr_array_new_with_free_func (g_free);
  int n_cells = box_width * box_height * box_width * box_height;
  int board[MAX_LENGTH] = { 0 };

  for (int cell = 0; cell < n_cells; cell++) {
    board[cell] = cells[cell];
    if (board[cell] != 0 && !sudoku_is_sound_at (box_width, box_height, board, cell))
      return found;
  }
  fill_sudoku (box_width, box_height, board, 0, limit, found);
  return found;
}

static void
fill_queens (int size, const guint8 *fixed, int *columns, int row, GPtrArray *found)
{
  if (row == size) {
    g_ptr_array_add (found, join (columns, size, "%d"));
    return;
  }
  for (columns[row] = 1; columns[row] <= size; columns[row]++) {
    gboolean is_safe = fixed[row] == 0 || fixed[row] == columns[row];

    for (int above = 0; above < row; above++)
      is_safe &=
          columns[above] != columns[row] && abs (columns[above] - columns[row]) != row - above;
    if (is_safe)
      fill_queens (size, fixed, columns, row + 1, found);
  }
}

GPtrArray *
naive_queens (int size, const guint8 *fixed)
{
  GPtrArray *found = g_ptr_array_new_with_free_func (g_free);
  int columns[MAX_LENGTH] = { 0 };

  fill_queens (size, fixed, columns, 0, found);
  return found;
}

/* Four quarter turns, and the same after a mirror. */
static char *
turn (const int *columns, int size, int symmetry)
{
  int image[MAX_LENGTH] = { 0 };

  for (int start = 0; start < size; start++) {
    int row = start;
    int column = symmetry < 4 ? columns[start] - 1 : size - columns[start];

    for (int i = 0; i < symmetry % 4; i++) {
      int before = row;

      row = column;
      column = size - 1 - before;
    }
    if (columns[start] != 0)
      image[row] = column + 1;
  }
  return join (image, size, "%d");
}

guint
naive_count_unique (int size, const guint8 *fixed, GPtrArray *solutions)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  int given[MAX_LENGTH] = { 0 };
  guint count = 0;

  for (int row = 0; row < size; row++)
    given[row] = fixed[row];

  g_autofree char *as_given = turn (given, size, 0);

  for (guint i = 0; i < solutions->len; i++) {
    int columns[MAX_LENGTH] = { 0 };
    char *rest = solutions->pdata[i];

    count += !g_hash_table_contains (seen, rest);
    for (int row = 0; row < size; row++)
      columns[row] = (int) strtol (rest, &rest, 10);
    for (int symmetry = 0; symmetry < 8; symmetry++) {
      g_autofree char *given_image = turn (given, size, symmetry);

      if (g_str_equal (given_image, as_given))
        g_hash_table_add (seen, turn (columns, size, symmetry));
    }
  }
  return count;
}

static int
count_equal (const int *values, int length, int value)
{
  int count = 0;

  for (int i = 0; i < length; i++)
    count += values[i] == value;
  return count;
}

/* Counts through every tuple of numbers from `low` to `high`. Returns FALSE after the last. */
static gboolean
next_tuple (int *tuple, int length, int low, int high)
{
  while (length > 0 && ++tuple[length - 1] > high)
    tuple[--length] = low;
  return length > 0;
}

GPtrArray *
naive_sequences (const int *values, int n_values, int length, gboolean ordered, gboolean repeats)
{
  GPtrArray *found = g_ptr_array_new_with_free_func (g_free);
  int tuple[MAX_LENGTH] = { 0 };
  int highest = 0;

  for (int i = 0; i < n_values; i++)
    highest = MAX (highest, values[i]);
  do {
    gboolean is_valid = TRUE;

    for (int i = 0; i < length && is_valid; i++)
      is_valid = count_equal (values, n_values, tuple[i]) >=
                     (repeats ? 1 : count_equal (tuple, length, tuple[i])) &&
                 (ordered || i == 0 || tuple[i - 1] <= tuple[i]);
    if (is_valid)
      g_ptr_array_add (found, join (tuple, length, "%d"));
  } while (next_tuple (tuple, length, 0, highest));
  return found;
}

static int
compare_lines (gconstpointer first, gconstpointer second)
{
  return strcmp (*(char *const *) first, *(char *const *) second);
}

GPtrArray *
naive_passwords (const char *letters, int length, int vowels, int consonants)
{
  GPtrArray *found = g_ptr_array_new_with_free_func (g_free);

  for (guint subset = 0; subset < 1U << strlen (letters); subset++) {
    int word[MAX_LENGTH];
    int n_letters = 0, n_vowels = 0;

    for (int letter = 'a'; letter <= 'z'; letter++) {
      if (strchr (letters, letter) != NULL && subset & 1U << (strchr (letters, letter) - letters)) {
        word[n_letters++] = letter;
        n_vowels += strchr ("aeiou", letter) != NULL;
      }
    }
    if (n_letters == length && n_vowels >= vowels && length - n_vowels >= consonants)
      g_ptr_array_add (found, join (word, length, "%c"));
  }
  g_ptr_array_sort (found, compare_lines);
  return found;
}

static gboolean
group_is_sound (const NaiveGroup *group, const guint8 *board)
{
  int total = 0, n_filled = 0;

  for (int i = 0; i < group->length; i++) {
    total += board[group->cells[i]];
    n_filled += board[group->cells[i]] != 0;
    for (int j = 0; j < i; j++)
      if (board[group->cells[i]] != 0 && board[group->cells[i]] == board[group->cells[j]])
        return FALSE;
  }
  return group->sum == 0 || n_filled < group->length || total == group->sum;
}

static void
fill_variant (int size, guint8 *board, GArray *groups, GPtrArray *solutions)
{
  guint8 *blank = memchr (board, 0, (gsize) size * size);

  for (guint i = 0; i < groups->len; i++)
    if (!group_is_sound (&g_array_index (groups, NaiveGroup, i), board))
      return;
  if (blank == NULL) {
    GString *line = g_string_new (NULL);

    for (int cell = 0; cell < size * size; cell++)
      g_string_append_printf (line, "%s%d", cell > 0 ? " " : "", board[cell]);
    g_ptr_array_add (solutions, g_string_free (line, FALSE));
    return;
  }
  for (*blank = 1; *blank <= size; ++*blank)
    fill_variant (size, board, groups, solutions);
  *blank = 0;
}

GPtrArray *
naive_variant (int size, const guint8 *cells, GArray *groups)
{
  g_autofree guint8 *board = g_memdup2 (cells, (gsize) size * size);
  g_autoptr (GArray) all = g_array_copy (groups);
  GPtrArray *solutions = g_ptr_array_new_with_free_func (g_free);

  for (int line = 0; line < 2 * size; line++) {
    NaiveGroup group = { .length = size };

    for (int i = 0; i < size; i++)
      group.cells[i] = line < size ? line * size + i : i * size + line - size;
    g_array_append_val (all, group);
  }
  fill_variant (size, board, all, solutions);
  return solutions;
}
