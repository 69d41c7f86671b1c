/* Answers for a Sudoku, as fast as they can be had. Every function here returns early if its work
 * is cancelled. A grid's solutions always come in the same order. */
#pragma once

#include "puzzles/puzzle.h"
#include "puzzles/sudoku/grid/grid.h"

/* Passes each solution's digits to `func`. */
void rt_grid_enumerate (const RtGrid *grid, RtSolutionFunc func, gpointer data, const RtWork *work);

/* Returns the number of solutions, up to `limit`. If there is one, the first goes into `solution`,
 * which may be NULL. */
guint64 rt_grid_solve (const RtGrid *grid, guint64 limit, RtGrid *solution, const RtWork *work);

/* One grid among many. Its clues are replaced by the first solution, if there is one. */
typedef struct {
  guint8 cells[RT_CLASSIC_CELLS];
  gboolean is_skipped;
  RtGrid *grid; /* the task's own, in place of the cells of a classic grid; or NULL */
  guint64 n_solutions;
} RtGridTask;

void rt_grid_tasks_clear (RtGridTask *tasks, gsize n_tasks);

typedef struct RtGridBatch RtGridBatch;

/* Starts to count the solutions of each task, up to `limit`, on all but one of the work's threads.
 * That leaves the caller free until it joins in by finishing the batch, which frees it. */
RtGridBatch *rt_grid_batch_start (RtGridTask *tasks, gsize n_tasks, guint64 limit,
                                  const RtWork *work);
void rt_grid_batch_finish (RtGridBatch *self);

/* Both of those. */
void rt_grid_solve_many (RtGridTask *tasks, gsize n_tasks, guint64 limit, const RtWork *work);
