/* The words for a Sudoku, and its cells as things to point at. */
#include "draw/square-grid.h"
#include "puzzles/sudoku/sudoku.h"

#include <glib/gi18n.h>

static int
get_size (const RtPuzzle *puzzle)
{
  return rt_grid_get_size (rt_sudoku_get_grid (puzzle));
}

static int
get_symbol (const RtPuzzle *puzzle, int cell)
{
  return rt_sudoku_get_grid (puzzle)->cells[cell];
}

RtGrid
rt_sudoku_get_shown (const RtScene *scene)
{
  RtGrid shown = *rt_sudoku_get_grid (scene->puzzle);

  for (int cell = 0; cell < rt_grid_count_cells (&shown); cell++)
    if (shown.cells[cell] == 0)
      shown.cells[cell] = rt_scene_get_assignment (scene, cell).choice + 1;
  return shown;
}

static int
count_cells (const RtScene *scene)
{
  return rt_grid_count_cells (rt_sudoku_get_grid (scene->puzzle));
}

static RtRect
locate_cell (const RtScene *scene, int cell)
{
  return rt_square_grid_get_unit_cell (get_size (scene->puzzle), cell);
}

static char *
describe_cell (const RtScene *scene, int cell)
{
  const RtGrid *clues = rt_sudoku_get_grid (scene->puzzle);
  int row = cell / rt_grid_get_size (clues) + 1;
  int column = cell % rt_grid_get_size (clues) + 1;
  int choice = rt_scene_get_assignment (scene, cell).choice;
  RtUnits units;
  RtClash clash;

  if (clues->cells[cell] == 0)
    return choice == RT_NO_CHOICE ? g_strdup_printf (_ ("Row %d, column %d, empty"), row, column)
                                  : g_strdup_printf (_ ("Row %d, column %d, %c"), row, column,
                                                     rt_digit_to_char (choice + 1));

  rt_units_init (&units, clues);
  return g_strdup_printf (rt_units_find_clash_at (&units, clues->cells, cell, &clash)
                              ? _ ("Row %d, column %d, %c, clue, clashes")
                              : _ ("Row %d, column %d, %c, clue"),
                          row, column, rt_digit_to_char (clues->cells[cell]));
}

static int
get_variable (const RtPuzzle *puzzle, int cell)
{
  return get_symbol (puzzle, cell) == 0 ? cell : RT_NO_VARIABLE;
}

static void
edit_cell (RtPuzzle *puzzle, int cell, int symbol)
{
  ((RtSudoku *) puzzle)->grid.cells[cell] = symbol;
}

static int
count_missing (const RtPuzzle *puzzle, int symbol)
{
  return get_size (puzzle) - rt_grid_count (rt_sudoku_get_grid (puzzle), symbol);
}

static char *
summarize (const RtPuzzle *puzzle)
{
  int size = get_size (puzzle);
  int n_clues = size * size - rt_grid_count (rt_sudoku_get_grid (puzzle), 0);

  return g_strdup_printf (ngettext ("%d × %d · %d clue", "%d × %d · %d clues", n_clues), size, size,
                          n_clues);
}

static char *
describe_clash (const RtGrid *grid)
{
  static const char *const sentences[] = {
    N_ ("Row %d holds %c twice."),
    N_ ("Column %d holds %c twice."),
    N_ ("Box %d holds %c twice."),
  };
  RtUnits units;
  RtClash clash;

  rt_units_init (&units, grid);
  if (!rt_units_find_clash (&units, grid->cells, &clash))
    return NULL;
  return g_strdup_printf (_ (sentences[clash.type]),
                          units.of_cell[clash.first][clash.type] % units.size + 1,
                          rt_digit_to_char (grid->cells[clash.first]));
}

static char *
find_obstacle (const RtPuzzle *puzzle)
{
  const RtGrid *clues = rt_sudoku_get_grid (puzzle);
  char *obstacle = describe_clash (clues);
  RtUnits units;

  rt_units_init (&units, clues);
  for (int cell = 0; cell < units.n_cells && obstacle == NULL; cell++)
    if (clues->cells[cell] == 0 && rt_units_get_candidates (&units, clues->cells, cell) == 0)
      obstacle = g_strdup_printf (_ ("No digit fits row %d, column %d."), cell / units.size + 1,
                                  cell % units.size + 1);
  return obstacle;
}

/* Each takes a digit, a row and a column. */
static const char *
choose_sentence (const RtScene *scene)
{
  static const char *const by_reason[] = {
    N_ ("%c cannot go in row %d, column %d: its row has one already."),
    N_ ("%c cannot go in row %d, column %d: its column has one already."),
    N_ ("%c cannot go in row %d, column %d: its box has one already."),
    N_ ("%c is the only digit that fits row %d, column %d."),
    N_ ("%c must go in row %d, column %d: it has no other place in that row."),
    N_ ("%c must go in row %d, column %d: it has no other place in that column."),
    N_ ("%c must go in row %d, column %d: it has no other place in that box."),
  };
  const RtFrame *frame = scene->frame;

  if (frame->event.type == RT_EVENT_PRUNE)
    return _ (by_reason[frame->refusal.reason]);
  if (frame->event.type == RT_EVENT_DEDUCE)
    return _ (by_reason[frame->event.reason]);
  if (frame->event.type == RT_EVENT_REMOVE)
    return _ ("Take %c back from row %d, column %d: nothing is left to try after it.");
  if (scene->strategy == RT_STRATEGY_BRUTE)
    return _ ("Write %c in row %d, column %d, without checking.");
  if (scene->strategy == RT_STRATEGY_PROPAGATE)
    return _ ("Nothing is forced, so guess %c in row %d, column %d.");
  return _ ("Place %c in row %d, column %d: it breaks no rule.");
}

static char *
narrate (const RtScene *scene)
{
  const RtEvent *event = &scene->frame->event;
  const RtBranch *next = rt_frame_get_branch (scene->frame);
  int size = get_size (scene->puzzle);
  g_autofree char *sentence =
      g_strdup_printf (choose_sentence (scene), rt_digit_to_char (event->choice + 1),
                       event->variable / size + 1, event->variable % size + 1);
  g_autofree char *trouble = NULL;

  if (next->kind == RT_NODE_DEAD && next->variable != RT_NO_VARIABLE) {
    trouble = g_strdup_printf (_ ("Now no digit fits row %d, column %d."),
                               next->variable / size + 1, next->variable % size + 1);
  } else if (next->kind == RT_NODE_DEAD) {
    RtGrid shown = rt_sudoku_get_shown (scene);

    trouble = describe_clash (&shown);
  }
  return g_strjoin (" ", sentence, trouble, NULL);
}

static char *
name_variable (const RtPuzzle *puzzle, int cell)
{
  /* Translators: short for a row and a column. */
  return g_strdup_printf (_ ("r%dc%d"), cell / get_size (puzzle) + 1, cell % get_size (puzzle) + 1);
}

static char *
name_choice (const RtPuzzle *puzzle, int choice)
{
  return g_strnfill (1, rt_digit_to_char (choice + 1));
}

const RtPuzzleView rt_sudoku_view = {
  .hint =
      N_ ("Click a cell and type, or pick a digit and click cells. You can paste a puzzle too."),
  .paint = rt_sudoku_paint,
  .count_cells = count_cells,
  .locate_cell = locate_cell,
  .describe_cell = describe_cell,
  .get_variable = get_variable,
  .edit_cell = edit_cell,
  .count_symbols = get_size,
  .count_missing = count_missing,
  .get_symbol = get_symbol,
  .summarize = summarize,
  .find_obstacle = find_obstacle,
  .narrate = narrate,
  .name_variable = name_variable,
  .name_choice = name_choice,
};
