#include "cli/cli.h"
#include "puzzles/sudoku/formats/writer.h"
#include "puzzles/sudoku/kernel/kernel.h"

#include <glib/gi18n.h>
#include <unistd.h>

/* Puzzles that the threads share out between two writes. */
#define BATCH_PER_THREAD 8192
#define HEAVY 512

typedef struct {
  RtCall *call;
  guint64 limit; /* of a count, or 0 to print solutions */
  gboolean draws;
  gsize capacity;

  /* While other threads solve one batch, this one prints the last and reads the next. */
  RtGridTask *tasks, *earlier_tasks;
  gsize n_tasks, n_earlier;
  RtGridBatch *batch; /* of the earlier tasks */
  gsize weight;       /* of the tasks, in which a grid that is not classic counts for many */
  RtGrid clues;       /* of the latest puzzle, for drawing */
} Solver;

static void
print_task (const Solver *self, const RtGridTask *task)
{
  RtSink *out = self->call->out;

  if (task->is_skipped) {
    rt_sink_print (out, "invalid\n");
  } else if (self->limit > 0) {
    rt_sink_write_number (out, task->n_solutions);
    rt_sink_write (out, "\n", 1);
  } else if (task->n_solutions == 0) {
    rt_sink_print (out, "no solution\n");
    self->call->status = MAX (self->call->status, RT_EXIT_NO_SOLUTION);
  } else if (self->draws) {
    RtGrid grid = self->clues;

    memcpy (grid.cells, task->grid != NULL ? task->grid->cells : task->cells,
            rt_grid_count_cells (&grid));
    rt_grid_write_drawn (&grid, self->clues.cells, out);
  } else {
    rt_write_solution (task, out);
  }
}

static void
turn_over (Solver *self)
{
  RtGridTask *solved = self->earlier_tasks;
  gsize n_solved = self->n_earlier;

  g_clear_pointer (&self->batch, rt_grid_batch_finish);
  if (self->n_tasks > 0)
    self->batch =
        rt_grid_batch_start (self->tasks, self->n_tasks, MAX (self->limit, 1), &self->call->work);
  self->earlier_tasks = self->tasks;
  self->n_earlier = self->n_tasks;
  self->tasks = solved;
  self->n_tasks = self->weight = 0;
  for (gsize i = 0; i < n_solved; i++)
    print_task (self, &solved[i]);
  rt_grid_tasks_clear (solved, n_solved);
}

/* Whoever feeds us one puzzle at a time is waiting for its answer. */
static void
catch_up (gpointer data)
{
  Solver *self = data;

  turn_over (self);
  turn_over (self);
  rt_sink_flush (self->call->out);
}

static gboolean
add_entry (const RtEntry *entry, gpointer data)
{
  Solver *self = data;
  RtGridTask *task = &self->tasks[self->n_tasks++];

  memcpy (task->cells, entry->cells, RT_CLASSIC_CELLS);
  task->grid = entry->grid != NULL ? g_memdup2 (entry->grid, sizeof (RtGrid)) : NULL;
  task->is_skipped = entry->problem != NULL;
  self->weight += entry->grid != NULL ? HEAVY : 1;
  if (entry->problem != NULL) {
    rt_complain (self->call->words[1], entry->problem);
    self->call->status = RT_EXIT_BAD_INPUT;
  }
  if (self->draws) {
    self->clues = rt_entry_get_grid (entry);
    catch_up (self);
  } else if (self->weight >= self->capacity) {
    turn_over (self);
  }
  return !self->call->out->closed;
}

static gboolean
run (RtCall *call, GError **error)
{
  g_autofree char *count = NULL;
  g_autofree char *threads = NULL;
  const GOptionEntry entries[] = {
    { "count", 0, 0, G_OPTION_ARG_STRING, &count, N_ ("Print the number of solutions, up to LIMIT"),
      "LIMIT" },
    RT_THREADS_ENTRY (&threads),
    G_OPTION_ENTRY_NULL,
  };
  Solver self = { call };

  if (!rt_call_parse (call, entries, NULL, 0, 1, error) ||
      !rt_call_set_threads (call, threads, error) ||
      !rt_parse_option (count, "--count", 1, G_MAXINT64, &self.limit, error))
    return FALSE;

  call->work.n_threads = rt_work_count_threads (&call->work);
  self.draws = isatty (STDOUT_FILENO);
  self.capacity = (gsize) BATCH_PER_THREAD * MIN (call->work.n_threads, 64);

  g_autofree RtGridTask *tasks = self.tasks = g_new (RtGridTask, 2 * self.capacity);

  self.earlier_tasks = tasks + self.capacity;
  gboolean was_read = rt_read_sudokus (call->words[1], add_entry, catch_up, &self, error);

  catch_up (&self);
  return was_read;
}

const RtCommand rt_solve_command = {
  "solve", "[FILE]", N_ ("Solve each Sudoku of a file"), "retrace-cli solve --count 2 puzzles.txt",
  run,
};
