/* The words for a board of queens, and its squares as things to point at. */
#include "draw/square-grid.h"
#include "puzzles/queens/queens.h"

#include <glib/gi18n.h>

RtQueensBoard
rt_queens_get_shown (const RtScene *scene)
{
  RtQueensBoard board = rt_queens_get_board (scene->puzzle);

  for (RtChoices rows = board.open_rows; rows != 0;) {
    int row = rt_choices_pop (&rows);
    int column = rt_scene_get_assignment (scene, row).choice;

    if (column != RT_NO_CHOICE)
      rt_queens_board_place (&board, row, column);
  }
  return board;
}

gboolean
rt_queens_shows_dead_ends (const RtScene *scene)
{
  RtQueensBoard board = rt_queens_get_board (scene->puzzle);

  return scene->unsolvable && board.size <= 3 && board.columns == 0;
}

static int
count_cells (const RtScene *scene)
{
  int size = rt_queens_get_size (scene->puzzle);

  return rt_queens_shows_dead_ends (scene) ? 0 : size * size;
}

static RtRect
locate_cell (const RtScene *scene, int cell)
{
  return rt_square_grid_get_unit_cell (rt_queens_get_size (scene->puzzle), cell);
}

static char *
describe_cell (const RtScene *scene, int cell)
{
  RtQueensBoard board = rt_queens_get_shown (scene);
  int row = cell / board.size;
  int column = cell % board.size;
  const char *format = _ ("Row %d, column %d, attacked");

  if (board.column_of[row] == column)
    format = rt_queens_is_fixed (scene->puzzle, row) ? _ ("Row %d, column %d, fixed queen")
                                                     : _ ("Row %d, column %d, queen");
  else if (board.column_of[row] == RT_NO_QUEEN &&
           rt_choices_has (rt_queens_board_get_safe (&board, row), column))
    format = _ ("Row %d, column %d, empty");
  return g_strdup_printf (format, row + 1, column + 1);
}

static int
get_variable (const RtPuzzle *puzzle, int cell)
{
  int row = cell / rt_queens_get_size (puzzle);

  return rt_queens_is_fixed (puzzle, row) ? RT_NO_VARIABLE : row;
}

static void
edit_cell (RtPuzzle *puzzle, int cell, int symbol)
{
  RtQueens *self = (RtQueens *) puzzle;
  guint8 *fixed = &self->fixed[cell / self->size];
  int clicked = cell % self->size + 1;

  *fixed = *fixed == clicked ? 0 : clicked;
}

static char *
summarize (const RtPuzzle *puzzle)
{
  RtQueensBoard board = rt_queens_get_board (puzzle);
  int n_fixed = board.size - rt_choices_count (board.open_rows);

  if (n_fixed == 0)
    return g_strdup_printf (ngettext ("%d queen", "%d queens", board.size), board.size);
  return g_strdup_printf (ngettext ("%d queen · %d fixed", "%d queens · %d fixed", board.size),
                          board.size, n_fixed);
}

static char *
describe_attack (const RtQueensBoard *board)
{
  for (int row = 0; row < board->size; row++) {
    int other = board->column_of[row] == RT_NO_QUEEN
                    ? -1
                    : rt_queens_board_find_attacker (board, row, board->column_of[row]);

    if (other >= 0)
      return g_strdup_printf (_ ("The queens in rows %d and %d attack each other."), row + 1,
                              other + 1);
  }
  return NULL;
}

static char *
find_obstacle (const RtPuzzle *puzzle)
{
  RtQueensBoard board = rt_queens_get_board (puzzle);

  if (board.size == 2)
    return g_strdup (_ ("Wherever the first queen stands, it attacks every other square."));
  if (board.size == 3)
    return g_strdup (
        _ ("Wherever the first queen stands, a later row is left with no safe square."));
  if (board.is_broken || board.open_rows == 0)
    return describe_attack (&board);

  int row = rt_queens_board_find_tightest (&board);

  return rt_queens_board_get_safe (&board, row) == 0
             ? g_strdup_printf (_ ("Every square of row %d is attacked."), row + 1)
             : NULL;
}

/* Each takes a row, a column and, for a refusal, the attacker's row. */
static const char *
choose_sentence (const RtScene *scene)
{
  const RtFrame *frame = scene->frame;

  if (frame->event.type == RT_EVENT_PRUNE)
    return frame->refusal.reason == RT_QUEENS_COLUMN
               ? _ ("Row %d, column %d is in the same column as the queen in row %d.")
               : _ ("Row %d, column %d is on a diagonal with the queen in row %d.");
  if (frame->event.type == RT_EVENT_DEDUCE)
    return _ ("The only safe square of row %d is in column %d.");
  if (frame->event.type == RT_EVENT_REMOVE)
    return _ ("Take the queen back from row %d, column %d: nothing is left to try after it.");
  if (scene->strategy == RT_STRATEGY_BRUTE)
    return _ ("Put a queen in row %d, column %d, without checking.");
  if (scene->strategy == RT_STRATEGY_PROPAGATE)
    return _ ("Nothing is forced, so guess row %d, column %d.");
  return _ ("Place a queen in row %d, column %d: nothing attacks it.");
}

static char *
narrate (const RtScene *scene)
{
  const RtFrame *frame = scene->frame;
  const RtBranch *next = rt_frame_get_branch (frame);
  RtQueensBoard shown = rt_queens_get_shown (scene);
  g_autofree char *sentence = g_strdup_printf (choose_sentence (scene), frame->event.variable + 1,
                                               frame->event.choice + 1, frame->refusal.culprit + 1);
  g_autofree char *trouble = NULL;

  if (next->kind == RT_NODE_DEAD)
    trouble =
        next->variable == RT_NO_VARIABLE
            ? describe_attack (&shown)
            : g_strdup_printf (_ ("Now every square of row %d is attacked."), next->variable + 1);
  return g_strjoin (" ", sentence, trouble, NULL);
}

static char *
name_variable (const RtPuzzle *puzzle, int row)
{
  return g_strdup_printf (_ ("row %d"), row + 1);
}

static char *
name_choice (const RtPuzzle *puzzle, int column)
{
  return rt_format_plain (column + 1);
}

const RtPuzzleView rt_queens_view = {
  .hint = N_ ("Click a square to fix a queen there, and again to take it away."),
  .has_gallery = TRUE,
  .paint = rt_queens_paint,
  .count_labels = rt_queens_get_size,
  .count_cells = count_cells,
  .locate_cell = locate_cell,
  .describe_cell = describe_cell,
  .get_variable = get_variable,
  .edit_cell = edit_cell,
  .summarize = summarize,
  .find_obstacle = find_obstacle,
  .narrate = narrate,
  .name_variable = name_variable,
  .name_choice = name_choice,
};
