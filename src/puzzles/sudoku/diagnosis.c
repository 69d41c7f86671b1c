#include "puzzles/sudoku/diagnosis.h"

#include "puzzles/sudoku/grid/layout.h"
#include "puzzles/sudoku/grid/marks.h"
#include "puzzles/sudoku/kernel/kernel.h"

/* In choosing a clue to add: the solutions worth counting, and the cells worth trying on a large
 * grid. */
#define MOST_COUNTED 20
#define MOST_TRIED 12

static gboolean
keep_solution (const guint8 *digits, gpointer data)
{
  gpointer *both = data;
  RtDiagnosis *self = both[0];

  memcpy (self->solutions[self->n_solutions++], digits, rt_grid_count_cells (both[1]));
  return self->n_solutions < 2;
}

static gboolean
fails_plainly (const RtUnits *units, const RtGrid *grid)
{
  RtDeadEnd dead_end;
  RtMarks marks;

  return !rt_marks_init (&marks, units, grid->cells) || !rt_marks_settle (&marks, units, &dead_end);
}

/* A conflict that a person can check by singles alone is the more useful, and the quicker to find,
 * so clues are first dropped for as long as there is one. */
static void
drop_by_singles (RtGrid *grid)
{
  g_autofree RtUnits *units = g_new (RtUnits, 1);
  RtClash clash;

  rt_units_init (units, grid);
  if (rt_units_find_clash (units, grid->cells, &clash) && clash.peer >= 0) {
    for (int cell = 0; cell < units->n_cells; cell++)
      if (cell != clash.cell && cell != clash.peer)
        grid->cells[cell] = 0;
  }
  for (int cell = 0, n_cells = fails_plainly (units, grid) ? units->n_cells : 0; cell < n_cells;
       cell++) {
    int digit = grid->cells[cell];

    grid->cells[cell] = 0;
    if (digit != 0 && !fails_plainly (units, grid))
      grid->cells[cell] = digit;
  }
}

static void
find_conflict (RtDiagnosis *self, RtGrid grid, const RtWork *work)
{
  RtWork quiet = { work != NULL ? work->cancellable : NULL };

  drop_by_singles (&grid);
  for (int cell = 0; cell < rt_grid_count_cells (&grid); cell++) {
    int digit = grid.cells[cell];

    grid.cells[cell] = 0;
    if (digit != 0 && !rt_work_is_cancelled (work) && rt_grid_solve (&grid, 1, NULL, &quiet) > 0)
      grid.cells[cell] = digit;
    rt_work_report (work, 0.5 * cell / rt_grid_count_cells (&grid));
  }
  memcpy (self->conflict, grid.cells, sizeof self->conflict);
}

/* A single change can help only if it touches the conflict. */
static void
find_changes (RtDiagnosis *self, RtGrid grid, const RtWork *work)
{
  RtWork quiet = { work != NULL ? work->cancellable : NULL };

  for (int cell = 0; cell < rt_grid_count_cells (&grid); cell++) {
    for (int digit = 0; digit <= rt_grid_get_size (&grid) && self->conflict[cell] != 0 &&
                        !rt_work_is_cancelled (work);
         digit++) {
      grid.cells[cell] = digit;

      guint64 count = digit != self->conflict[cell] ? rt_grid_solve (&grid, 2, NULL, &quiet) : 0;

      grid.cells[cell] = self->conflict[cell];
      if (count == 1)
        g_array_append_vals (self->mends, &(RtMend){ cell, digit, 1 }, 1);
      if (count == 0 && digit == 0)
        break;
      self->culprits[cell] = self->conflict[cell];
    }
    rt_work_report (work, 0.5 + 0.5 * cell / rt_grid_count_cells (&grid));
  }
}

static void
find_narrowing (RtDiagnosis *self, RtGrid grid, const RtWork *work)
{
  int n_tries = rt_grid_is_classic (&grid) ? 2 * RT_CLASSIC_CELLS : MOST_TRIED;
  RtMend best = { .n_left = G_MAXINT };

  for (int i = 0; i < 2 * rt_grid_count_cells (&grid) && n_tries > 0 && best.n_left > 1 &&
                  !rt_work_is_cancelled (work);
       i++) {
    RtMend mend = { i / 2, self->solutions[i % 2][i / 2] };

    if (self->solutions[0][mend.cell] == self->solutions[1][mend.cell])
      continue;
    grid.cells[mend.cell] = mend.digit;
    mend.n_left = (int) rt_grid_solve (&grid, MIN (best.n_left, MOST_COUNTED + 1), NULL, work);
    grid.cells[mend.cell] = 0;
    n_tries--;
    if (mend.n_left < best.n_left)
      best = mend;
  }
  if (best.n_left > MOST_COUNTED)
    best.n_left = 0;
  g_array_append_val (self->mends, best);
}

RtDiagnosis *
rt_diagnose (const RtGrid *grid, const RtWork *work)
{
  g_autoptr (RtDiagnosis) self = g_new0 (RtDiagnosis, 1);

  self->mends = g_array_new (FALSE, FALSE, sizeof (RtMend));
  rt_grid_enumerate (grid, keep_solution, (gpointer[]){ self, (gpointer) grid }, work);
  if (self->n_solutions > 1) {
    find_narrowing (self, *grid, work);
  } else if (self->n_solutions == 0 && !rt_grid_has_flaw (grid)) {
    find_conflict (self, *grid, work);
    find_changes (self, *grid, work);
  }
  return rt_work_is_cancelled (work) ? NULL : g_steal_pointer (&self);
}

void
rt_diagnosis_free (RtDiagnosis *self)
{
  g_array_unref (self->mends);
  g_free (self);
}
