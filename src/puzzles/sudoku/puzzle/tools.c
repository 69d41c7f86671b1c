/* The tools for a Sudoku's regions and cages. */
#include "puzzles/sudoku/grid/layout.h"
#include "puzzles/sudoku/puzzle/puzzle.h"

#include <glib/gi18n.h>

static gboolean
is_jigsaw (const RtPuzzle *puzzle)
{
  return rt_sudoku_get_grid (puzzle)->is_jigsaw;
}

static gboolean
is_killer (const RtPuzzle *puzzle)
{
  return rt_sudoku_get_grid (puzzle)->is_killer;
}

static int
get_region (const RtPuzzle *puzzle, int cell)
{
  return rt_sudoku_get_grid (puzzle)->regions[cell];
}

static void
set_region (RtPuzzle *puzzle, int cell, int number)
{
  rt_sudoku_edit_grid (puzzle)->regions[cell] = number;
}

static void
draw_region (RtPuzzle *puzzle, const int *cells, int n_cells)
{
  rt_grid_add_region (rt_sudoku_edit_grid (puzzle), cells, n_cells);
}

static void
erase_region (RtPuzzle *puzzle, int cell)
{
  rt_grid_remove_region (rt_sudoku_edit_grid (puzzle), cell);
}

static int
get_highest_sum (const RtPuzzle *puzzle)
{
  return rt_sum_at_least (rt_sudoku_get_size (puzzle));
}

static int
get_sum (const RtPuzzle *puzzle, int cell)
{
  return rt_grid_get_sum (rt_sudoku_get_grid (puzzle), cell);
}

static void
set_sum (RtPuzzle *puzzle, int cell, int sum)
{
  RtGrid *grid = rt_sudoku_edit_grid (puzzle);

  if (grid->cages[cell] != 0)
    grid->sums[grid->cages[cell] - 1] = sum;
  else if (sum > 0)
    rt_grid_add_cage (grid, &cell, 1, sum);
}

static void
draw_cage (RtPuzzle *puzzle, const int *cells, int n_cells)
{
  rt_grid_add_cage (rt_sudoku_edit_grid (puzzle), cells, n_cells, 0);
}

static void
erase_cage (RtPuzzle *puzzle, int cell)
{
  rt_grid_remove_cage (rt_sudoku_edit_grid (puzzle), cell);
}

const RtTool rt_sudoku_tools[] = {
  [RT_TOOL_REGIONS] = {
    .title = N_ ("Regions"),
    .hint = N_ ("Drag across a region, or use Shift and the arrows. Delete removes it."),
    .number_title = N_ ("Region"),
    .applies = is_jigsaw,
    .get_longest = rt_sudoku_get_size,
    .stroke = draw_region,
    .get_most = rt_sudoku_get_size,
    .get_number = get_region,
    .set_number = set_region,
    .erase = erase_region,
  },
  [RT_TOOL_CAGES] = {
    .title = N_ ("Cages"),
    .hint = N_ ("Drag a cage, or use Shift and the arrows; then type its sum. Delete removes it."),
    .number_title = N_ ("Sum"),
    .applies = is_killer,
    .get_longest = rt_sudoku_get_size,
    .stroke = draw_cage,
    .get_most = get_highest_sum,
    .get_number = get_sum,
    .set_number = set_sum,
    .erase = erase_cage,
  },
  { 0 },
};
