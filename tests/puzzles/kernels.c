/* Run with and without RETRACE_PORTABLE, and under ThreadSanitizer. */
#include "naive.h"
#include "puzzles/queens/count.h"
#include "puzzles/queens/queens.h"
#include "puzzles/sudoku/kernel/kernel.h"
#include "support.h"

#define N_GRIDS 600

/* OEIS A000170 and A002562. */
static void
test_queens_published (void)
{
  static const guint totals[] = { 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712 };
  static const guint uniques[] = { 1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233 };

  for (int size = 1; size <= (int) G_N_ELEMENTS (totals); size++) {
    RtQueensBoard board = rt_queens_board (size);
    RtTally tally = rt_queens_count (&board, RT_WHOLE_SHARD, &(RtWork){ .n_threads = 3 });

    g_assert_cmpuint ((guint64) tally.total, ==, totals[size - 1]);
    g_assert_cmpuint ((guint64) tally.unique, ==, uniques[size - 1]);
  }
}

/* Fixed queens on the centre, a diagonal, or in pairs and fours about the centre keep some
 * symmetry. */
static void
test_queens_fixed_and_sharded (void)
{
  static const char *const specs[] = {
    "queens:9:fixed=0,0,0,0,5",
    "queens:9:fixed=1",
    "queens:8:fixed=0,0,3",
    "queens:8:fixed=3,0,0,0,0,0,0,6",
    "queens:5:fixed=2,5,0,1,4",
    "queens:9:fixed=0,0,0,0,2",
    "queens:10:fixed=2,0,0,0,0,0,0,0,0,9",
    "queens:8:fixed=0,0,0,4,2",
    "queens:4:fixed=2,4,1,3",
    "queens:6:fixed=1,2",
    "queens:9",
  };

  for (guint i = 0; i < G_N_ELEMENTS (specs); i++) {
    g_autoptr (RtPuzzle) puzzle = parse (specs[i]);
    const RtQueens *queens = (const RtQueens *) puzzle;
    g_autoptr (GPtrArray) expected = naive_queens (queens->size, queens->fixed);
    RtQueensBoard board = rt_queens_get_board (puzzle);
    RtTally sum = { 0 };

    for (RtShard shard = { 0, g_test_rand_int_range (1, 9) }; shard.index < shard.count;
         shard.index++) {
      RtTally part = rt_queens_count (&board, shard, &(RtWork){ .n_threads = 2 });

      sum.total += part.total;
      sum.unique += part.unique;
    }
    g_assert_cmpuint ((guint64) sum.total, ==, expected->len);
    g_assert_cmpuint ((guint64) sum.unique, ==,
                      naive_count_unique (queens->size, queens->fixed, expected));
  }
}

static void
test_queens_on_the_largest_boards (void)
{
  for (int size = 26; size <= RT_QUEENS_MAX; size++) {
    g_autoptr (RtPuzzle) puzzle = rt_queens_new (size);
    g_autoptr (GArray) first = rt_puzzle_solve (puzzle, 0, 1, NULL);
    RtQueens *queens = (RtQueens *) puzzle;

    for (int row = 0; row < size; row++)
      queens->fixed[row] = row % 2 == 0 && row > 0 ? rt_solution_at (first, 0)[row] + 1 : 0;

    g_autoptr (GPtrArray) expected =
        solve_by_engine (puzzle, RT_STRATEGY_PROPAGATE, RT_ORDER_DEPTH_FIRST);

    g_assert_cmpuint (expected->len, >, 0);
    g_assert_cmpuint ((guint64) puzzle->kind->count (puzzle, NULL).total, ==, expected->len);
  }
}

static void
assert_solves (const RtGrid *grid, const guint8 *solution)
{
  g_autoptr (GPtrArray) itself = naive_sudoku (3, 3, solution, 1);

  g_assert_cmpuint (itself->len, ==, 1);
  for (int cell = 0; cell < RT_CLASSIC_CELLS; cell++)
    g_assert_true (solution[cell] != 0 &&
                   (grid->cells[cell] == 0 || grid->cells[cell] == solution[cell]));
}

static guint64
count_by_engine (const RtGrid *grid, guint64 limit)
{
  g_autoptr (RtPuzzle) puzzle = rt_sudoku_new (grid);
  g_autoptr (RtEngine) engine = rt_puzzle_new_engine (puzzle, &(RtMethod){ RT_STRATEGY_PROPAGATE });

  while (engine->position->counters.solutions < limit && rt_engine_advance (engine, 1) == 1)
    continue;
  return engine->position->counters.solutions;
}

/* Full, easy, hard, ambiguous, clashing, and unsolvable with no clash. */
static RtGrid
random_classic (int number)
{
  RtGrid grid = RT_CLASSIC_GRID;

  if (number % 10 > 1)
    return random_grid (3, 3, number % 10 == 2 ? number % 3 : g_test_rand_int_range (35, 60),
                        number % 3 == 0);
  rt_grid_set_line (&grid, number % 20 < 10 ? ANTI_BRUTE : FIENDISH, NULL);
  if (number % 10 == 1)
    grid.cells[g_test_rand_int_range (0, RT_CLASSIC_CELLS)] = g_test_rand_int_range (0, 10);
  return shuffle_grid (&grid);
}

static void
test_sudoku_batches (void)
{
  g_autofree RtGrid *grids = g_new (RtGrid, N_GRIDS);
  g_autofree RtGridTask *alone = g_new0 (RtGridTask, N_GRIDS);

  for (int i = 0; i < N_GRIDS; i++) {
    grids[i] = random_classic (i);
    memcpy (alone[i].cells, grids[i].cells, RT_CLASSIC_CELLS);
    alone[i].is_skipped = i % 97 == 0;
  }

  g_autofree RtGridTask *shared = g_memdup2 (alone, N_GRIDS * sizeof (RtGridTask));

  rt_grid_solve_many (alone, N_GRIDS, 5, NULL);
  rt_grid_solve_many (shared, N_GRIDS, 5, &(RtWork){ .n_threads = 3 });
  g_assert_cmpmem (alone, N_GRIDS * sizeof (RtGridTask), shared, N_GRIDS * sizeof (RtGridTask));
  for (int i = 0; i < N_GRIDS; i++) {
    RtGrid single = RT_CLASSIC_GRID;
    guint64 expected = count_by_engine (&grids[i], 5);

    g_assert_cmpuint (rt_grid_solve (&grids[i], 5, &single, NULL), ==, expected);
    g_assert_cmpuint (alone[i].n_solutions, ==, alone[i].is_skipped ? 0 : expected);
    if (alone[i].n_solutions > 0) {
      assert_solves (&grids[i], alone[i].cells);
      assert_solves (&grids[i], single.cells);
    }
  }
}

/* The first has no solution and the second many, by Peter Norvig's account of them. */
static void
test_sudoku_heavy_tails (void)
{
  static const char *const lines[] = {
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........",
    ".....6....59.....82....8....45........3........6..3.54...325..6..................",
  };

  for (int i = 0; i < 200; i++) {
    RtGrid grid = RT_CLASSIC_GRID;

    rt_grid_set_line (&grid, lines[i % 2], NULL);
    grid = shuffle_grid (&grid);
    g_assert_cmpuint (rt_grid_solve (&grid, 2, NULL, NULL), ==, i % 2 == 0 ? 0 : 2);
  }
}

/* Row 5 has only two cells for 1, 6 and 9, which guessing alone takes minutes to find. Without the
 * last clue there are solutions, but behind a first guess that may have the same fault. */
static void
test_sudoku_barren_guesses (void)
{
  for (int i = 0; i < 12; i++) {
    RtGrid grid = RT_CLASSIC_GRID, solution;

    rt_grid_set_line (
        &grid, "................1............9.........2.8..316..............6.................9.",
        NULL);
    grid.cells[79] = i % 2 == 0 ? 9 : 0;
    grid = i < 2 ? grid : shuffle_grid (&grid);
    g_assert_cmpuint (rt_grid_solve (&grid, 2, &solution, NULL), ==, i % 2 == 0 ? 0 : 2);
    if (i % 2 == 1)
      assert_solves (&grid, solution.cells);
  }
}

static gpointer
cancel_soon (gpointer cancellable)
{
  g_usleep (20000);
  g_cancellable_cancel (cancellable);
  return NULL;
}

static gboolean
go_on (const guint8 *choices, gpointer data)
{
  return TRUE;
}

/* None of these would end in a lifetime. */
static void
test_cancel (void)
{
  for (int kernel = 0; kernel < 5; kernel++) {
    g_autoptr (GCancellable) cancellable = g_cancellable_new ();
    g_autoptr (RtPuzzle) puzzle = kernel < 2    ? rt_queens_new (28)
                                  : kernel == 2 ? parse ("sequences:32:M=24")
                                                : rt_sudoku_new (&RT_CLASSIC_GRID);
    GThread *canceller = g_thread_new ("cancel", cancel_soon, cancellable);
    RtWork work = { cancellable, .n_threads = 2 };
    RtGridTask task = { 0 };

    if (kernel == 0)
      puzzle->kind->count (puzzle, &work);
    else if (kernel == 4)
      rt_grid_solve_many (&task, 1, G_MAXUINT64, &work);
    else
      puzzle->kind->enumerate (puzzle, go_on, NULL, &work);
    g_assert_true (g_cancellable_is_cancelled (cancellable));
    g_thread_join (canceller);
  }
}

TEST_MAIN ({ "/kernels/queens-equal-oeis", test_queens_published },
           { "/kernels/queens-fixed-and-sharded-equal-naive", test_queens_fixed_and_sharded },
           { "/kernels/queens-on-the-largest-boards", test_queens_on_the_largest_boards },
           { "/kernels/sudoku-batches-equal-the-engine", test_sudoku_batches },
           { "/kernels/sudoku-heavy-tails-end", test_sudoku_heavy_tails },
           { "/kernels/sudoku-barren-guesses-are-skipped", test_sudoku_barren_guesses },
           { "/kernels/each-stops-when-cancelled", test_cancel })
