#include "puzzles/sudoku/kernel/kernel.h"

#include "puzzles/sudoku/kernel/general.h"

void
rt_grid_enumerate (const RtGrid *grid, RtSolutionFunc func, gpointer data, const RtWork *work)
{
  rt_general_enumerate (grid, func, data, work);
}

typedef struct {
  guint64 count, limit;
  guint8 *first;
  int n_cells;
} Tally;

static gboolean
tally_solution (const guint8 *digits, gpointer data)
{
  Tally *tally = data;

  if (tally->count == 0 && tally->first != NULL)
    memcpy (tally->first, digits, tally->n_cells);
  return ++tally->count < tally->limit;
}

guint64
rt_grid_solve (const RtGrid *grid, guint64 limit, RtGrid *solution, const RtWork *work)
{
  Tally tally = { 0, limit, solution != NULL ? solution->cells : NULL, rt_grid_count_cells (grid) };

  rt_grid_enumerate (grid, tally_solution, &tally, work);
  return tally.count;
}

void
rt_grid_solve_many (RtGridTask *tasks, gsize n_tasks, guint64 limit, const RtWork *work)
{
  for (gsize i = 0; i < n_tasks; i++) {
    RtGrid grid = RT_CLASSIC_GRID;

    memcpy (grid.cells, tasks[i].cells, RT_CLASSIC_CELLS);
    tasks[i].n_solutions = tasks[i].is_skipped ? 0 : rt_grid_solve (&grid, limit, &grid, work);
    memcpy (tasks[i].cells, grid.cells, RT_CLASSIC_CELLS);
  }
}
