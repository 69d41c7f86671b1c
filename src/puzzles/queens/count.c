/* Every symmetry of the square maps the cross, two middle rows and two middle columns, onto itself.
 *
 *     . . . # # . . .     So the solutions fall into classes by their queens on the cross, and
 *     . . . # # . . .     classes that mirror each other are equally large. One task counts the
 *     # # # # # # # #     first of each such family, and weighs the result by the family's size.
 *     # # # # # # # #     That is an eighth of the work, in thousands of even pieces for threads
 *     . . . # # . . .     and shards.
 */
#include "puzzles/queens/count.h"

#include "puzzles/queens/sweep.h"

#include <stdatomic.h>

#define N_SYMMETRIES 8
#define N_CROSS_LINES 4

typedef struct {
  int row, column;
} Square;

typedef struct {
  RtQueensBoard board;
  guint symmetries; /* a bit for each that leaves the task's queens as they are */
  RtTally tally;
} Task;

typedef struct {
  RtShard shard;
  const RtWork *work;
  guint symmetries; /* of the board that was given */
  guint n_families;
  GArray *tasks;
  double nodes_expected; /* in one task */

  atomic_uint next, n_done;
  atomic_ullong nodes_swept;
} Count;

/* The three bits of a symmetry transpose, flip the rows and flip the columns. */
static Square
reflect (Square square, int symmetry, int size)
{
  if (symmetry & 1)
    square = (Square){ square.column, square.row };
  if (symmetry & 2)
    square.row = size - 1 - square.row;
  if (symmetry & 4)
    square.column = size - 1 - square.column;
  return square;
}

/* Compares a board with its image, as memcmp() does. */
static int
compare_with_image (const RtQueensBoard *board, int symmetry)
{
  guint8 image[RT_QUEENS_MAX];

  memset (image, RT_NO_QUEEN, sizeof image);
  for (RtChoices rows = rt_choices_below (board->size) ^ board->open_rows; rows != 0;) {
    int row = rt_choices_pop (&rows);
    Square square = reflect ((Square){ row, board->column_of[row] }, symmetry, board->size);

    image[square.row] = square.column;
  }
  return memcmp (board->column_of, image, sizeof image);
}

static gboolean
try_to_place (RtQueensBoard *board, Square square)
{
  if (board->column_of[square.row] != RT_NO_QUEEN)
    return board->column_of[square.row] == square.column;
  rt_queens_board_place (board, square.row, square.column);
  return !board->is_broken;
}

static void
add_task (Count *count, const RtQueensBoard *board)
{
  Task task = { *board, 1 };

  for (int symmetry = 1; symmetry < N_SYMMETRIES; symmetry++) {
    int order = count->symmetries & 1U << symmetry ? compare_with_image (board, symmetry) : -1;

    if (order > 0)
      return;
    task.symmetries |= (guint) (order == 0) << symmetry;
  }
  if (count->n_families++ % count->shard.count == count->shard.index)
    g_array_append_val (count->tasks, task);
}

/* An odd board's cross is the lines on either side of the middle one. */
static void
fill_cross (Count *count, const RtQueensBoard *board, int line)
{
  int near = MAX (0, board->size / 2 - 1);
  int at = line % 2 == 0 ? near : board->size - 1 - near;

  if (line == N_CROSS_LINES) {
    add_task (count, board);
    return;
  }
  for (int along = 0; along < board->size; along++) {
    RtQueensBoard child = *board;

    if (try_to_place (&child, line < 2 ? (Square){ at, along } : (Square){ along, at }))
      fill_cross (count, &child, line + 1);
    if (line == 1 && rt_work_is_cancelled (count->work))
      return;
  }
}

/* Counts the completions that a symmetry leaves as they are, by placing whole orbits of queens. */
static RtCount
count_symmetric (const RtQueensBoard *board, int symmetry, const RtWork *work)
{
  RtCount total = 0;

  if (board->open_rows == 0)
    return 1;

  int row = rt_choices_first (board->open_rows);

  for (RtChoices safe = rt_queens_board_get_safe (board, row);
       safe != 0 && !rt_work_is_cancelled (work);) {
    RtQueensBoard child = *board;
    Square square = { row, rt_choices_pop (&safe) };
    gboolean fits = TRUE;

    for (int turn = 0; turn < 4 && fits; turn++, square = reflect (square, symmetry, board->size))
      fits = try_to_place (&child, square);
    if (fits)
      total += count_symmetric (&child, symmetry, work);
  }
  return total;
}

/* The number of classes is the mean, over the symmetries, of the solutions that each leaves as
 * they are (Burnside's lemma). */
static RtTally
run_task (Count *count, RtSweep *sweep, const Task *task)
{
  RtCount completions = rt_sweep_count (sweep, &task->board);
  RtCount unchanged = completions;
  int order = rt_choices_count (task->symmetries);

  for (RtChoices left = task->symmetries & ~1U; left != 0;)
    unchanged += count_symmetric (&task->board, rt_choices_pop (&left), count->work);
  return (RtTally){ completions * (rt_choices_count (count->symmetries) / order),
                    unchanged / order };
}

/* Whole tasks measure the progress well, but on a large board none may ever finish. */
static gboolean
note_progress (guint64 n_nodes, gpointer data)
{
  Count *count = data;
  double share_of_one =
      (double) atomic_fetch_add (&count->nodes_swept, n_nodes) / count->nodes_expected;
  guint n_done = count->n_done;

  rt_work_report (count->work, (n_done > 0 ? n_done : MIN (1, share_of_one)) / count->tasks->len);
  return !rt_work_is_cancelled (count->work);
}

static gpointer
run_tasks (gpointer data)
{
  Count *count = data;
  g_autofree RtSweep *sweep = rt_sweep_new (note_progress, count);

  for (guint i = count->next++; i < count->tasks->len && note_progress (0, count);
       i = count->next++) {
    Task *task = &g_array_index (count->tasks, Task, i);

    task->tally = run_task (count, sweep, task);
    count->n_done++;
  }
  return NULL;
}

RtTally
rt_queens_count (const RtQueensBoard *board, RtShard shard, const RtWork *work)
{
  g_autoptr (GArray) tasks = g_array_new (FALSE, FALSE, sizeof (Task));
  Count count = { .shard = shard, .work = work, .tasks = tasks };
  RtTally tally = { 0 };

  if (board->is_broken)
    return tally;
  for (int symmetry = 0; symmetry < N_SYMMETRIES; symmetry++)
    count.symmetries |= (guint) (compare_with_image (board, symmetry) == 0) << symmetry;
  fill_cross (&count, board, 0);
  if (tasks->len > 0)
    count.nodes_expected = rt_sweep_estimate (&g_array_index (tasks, Task, 0).board);

  rt_work_spread (work, run_tasks, &count);
  for (guint i = 0; i < tasks->len; i++) {
    tally.total += g_array_index (tasks, Task, i).tally.total;
    tally.unique += g_array_index (tasks, Task, i).tally.unique;
  }
  return tally;
}
