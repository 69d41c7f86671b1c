#include "puzzles/sudoku/kernel/kernel.h"

#include "base/cpu.h"
#include "puzzles/sudoku/kernel/general.h"
#include "puzzles/sudoku/kernel/lanes.h"

/* Fewer than this are not worth another thread. */
#define TASKS_PER_THREAD 32

struct RtGridBatch {
  RtTaskQueue queue;
  gboolean has_others; /* that are not classic, which the lanes pass over */
  atomic_size_t next_other;
  RtCrew *crew;
};

static gpointer
drain (gpointer queue)
{
#ifdef RT_HAVE_AVX2
  if (rt_cpu_has_avx2 ()) {
    rt_lanes_solve_avx2 (queue);
    return NULL;
  }
#endif
  rt_lanes_solve_portable (queue);
  return NULL;
}

void
rt_grid_enumerate (const RtGrid *grid, RtSolutionFunc func, gpointer data, const RtWork *work)
{
  RtGridTask task = { 0 };

  if (!rt_grid_is_classic (grid)) {
    rt_general_enumerate (grid, RT_GENERAL_PATIENCE, func, data, work);
    return;
  }
  memcpy (task.cells, grid->cells, RT_CLASSIC_CELLS);
  drain (&(RtTaskQueue){ &task, 1, G_MAXUINT64, work, func, data });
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
rt_grid_tasks_clear (RtGridTask *tasks, gsize n_tasks)
{
  for (gsize i = 0; i < n_tasks; i++)
    g_clear_pointer (&tasks[i].grid, g_free);
}

static gpointer
work_batch (gpointer data)
{
  RtGridBatch *self = data;
  const RtTaskQueue *queue = &self->queue;

  drain (&self->queue);
  for (gsize i;
       self->has_others && (i = atomic_fetch_add (&self->next_other, 1)) < queue->n_tasks;) {
    RtGridTask *task = &queue->tasks[i];

    if (task->grid != NULL && !task->is_skipped)
      task->n_solutions = rt_grid_solve (task->grid, queue->limit, task->grid, queue->work);
  }
  return NULL;
}

RtGridBatch *
rt_grid_batch_start (RtGridTask *tasks, gsize n_tasks, guint64 limit, const RtWork *work)
{
  RtGridBatch *self = g_new0 (RtGridBatch, 1);
  gsize n_helpers = rt_work_count_threads (work) - 1;

  self->queue = (RtTaskQueue){ tasks, n_tasks, limit, work };
  for (gsize i = 0; i < n_tasks; i++)
    self->has_others |= tasks[i].grid != NULL;
  self->crew = rt_crew_start (
      (int) MIN (n_helpers, n_tasks / (self->has_others ? 2 : TASKS_PER_THREAD)), work_batch, self);
  return self;
}

void
rt_grid_batch_finish (RtGridBatch *self)
{
  work_batch (self);
  rt_crew_join (self->crew);
  g_free (self);
}

void
rt_grid_solve_many (RtGridTask *tasks, gsize n_tasks, guint64 limit, const RtWork *work)
{
  rt_grid_batch_finish (rt_grid_batch_start (tasks, n_tasks, limit, work));
}
