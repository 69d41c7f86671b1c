#include "puzzles/queens/queens.h"

#include "puzzles/queens/count.h"
#include "puzzles/queens/list.h"
#include "puzzles/setting.h"

#include <glib/gi18n.h>

/* Past this, the first solution in lexicographic order takes a noticeable time to reach. */
#define LARGEST_LISTED_IN_ORDER 20

RtPuzzle *
rt_queens_new (int size)
{
  RtQueens *self = (RtQueens *) rt_puzzle_new (&rt_queens_kind);

  self->size = size;
  return &self->base;
}

RtQueensBoard
rt_queens_get_board (const RtPuzzle *puzzle)
{
  const RtQueens *self = (const RtQueens *) puzzle;
  RtQueensBoard board = rt_queens_board (self->size);

  for (int row = 0; row < self->size; row++)
    if (self->fixed[row] != 0)
      rt_queens_board_place (&board, row, self->fixed[row] - 1);
  return board;
}

static void
init (RtPuzzle *puzzle)
{
  ((RtQueens *) puzzle)->size = 8;
}

static void
clear (RtPuzzle *puzzle)
{
  memset (((RtQueens *) puzzle)->fixed, 0, RT_QUEENS_MAX);
}

static void
drop_queens_outside (RtPuzzle *puzzle)
{
  RtQueens *self = (RtQueens *) puzzle;

  for (int row = 0; row < RT_QUEENS_MAX; row++)
    if (row >= self->size || self->fixed[row] > self->size)
      self->fixed[row] = 0;
}

static char *
join_fixed (const RtPuzzle *puzzle, const char *separator)
{
  const RtQueens *self = (const RtQueens *) puzzle;
  GString *text = g_string_new (NULL);

  for (int row = 0; row < self->size; row++)
    g_string_append_printf (text, "%s%d", row > 0 ? separator : "", self->fixed[row]);
  return g_string_free (text, FALSE);
}

static char *
get_fixed (const RtPuzzle *puzzle)
{
  return join_fixed (puzzle, " ");
}

static gboolean
set_fixed (RtPuzzle *puzzle, const char *text, GError **error)
{
  RtQueens *self = (RtQueens *) puzzle;
  g_auto (GStrv) words = rt_split_words (text);

  if (g_strv_length (words) > (guint) self->size)
    return rt_fail (error, RT_ERROR_INVALID, _ ("There are more fixed queens than the %d rows"),
                    self->size);
  clear (puzzle);
  for (int row = 0; words[row] != NULL; row++) {
    gint64 column = 0;

    if (!rt_parse_number (words[row], _ ("A fixed queen’s column"), 0, self->size, &column, error))
      return FALSE;
    self->fixed[row] = column;
  }
  return TRUE;
}

static void
enumerate (const RtPuzzle *puzzle, RtSolutionFunc func, gpointer data, const RtWork *work)
{
  RtQueensBoard board = rt_queens_get_board (puzzle);

  rt_queens_list (&board, board.size <= LARGEST_LISTED_IN_ORDER, func, data, work);
}

static RtTally
count (const RtPuzzle *puzzle, const RtWork *work)
{
  RtQueensBoard board = rt_queens_get_board (puzzle);

  return rt_queens_count (&board, RT_WHOLE_SHARD, work);
}

static void
fill_program (const RtPuzzle *puzzle, GHashTable *values)
{
  g_hash_table_insert (values, "n", rt_format_plain (rt_queens_get_size (puzzle)));
  g_hash_table_insert (values, "start", join_fixed (puzzle, ", "));
}

static const RtSetting settings[] = {
  { "N", N_ ("Board Size"), RT_SETTING_NUMBER, G_STRUCT_OFFSET (RtQueens, size), 1, RT_QUEENS_MAX,
    .changed = drop_queens_outside },
  { "fixed", NULL, RT_SETTING_TEXT, .get = get_fixed, .set = set_fixed },
  { 0 },
};

static const RtExample examples[] = {
  { N_ ("Eight Queens"), "queens:8" },
  { N_ ("Four Queens, a Whole Tree"), "queens:4" },
  { N_ ("Three Queens, No Solution"), "queens:3" },
  { N_ ("Nauck’s Two Fixed Queens"), "queens:8:fixed=0,0,0,4,2" },
  { N_ ("Twelve Queens"), "queens:12" },
  { N_ ("Sixteen Queens, a Billion Nodes"), "queens:16" },
  { 0 },
};

const RtPuzzleKind rt_queens_kind = {
  .name = "queens",
  .title = N_ ("N-Queens"),
  .size = sizeof (RtQueens),
  .strategies = RT_ALL_STRATEGIES,
  .variable_word = N_ ("row"),
  .value_word = N_ ("column"),
  .program = "queens",
  .settings = settings,
  .examples = examples,
  .view = &rt_queens_view,
  .init = init,
  .clear = clear,
  .count_variables = rt_queens_get_size,
  .compile = rt_queens_compile,
  .enumerate = enumerate,
  .count = count,
  .fill_program = fill_program,
};
