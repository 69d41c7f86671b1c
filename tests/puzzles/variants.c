#include "naive.h"
#include "puzzles/explanation.h"
#include "puzzles/registry.h"
#include "puzzles/sudoku/diagnosis.h"
#include "puzzles/sudoku/grid/layout.h"
#include "puzzles/sudoku/kernel/clauses.h"
#include "puzzles/sudoku/kernel/general.h"
#include "support.h"

#define REGIONS "122222111112344455344455333556366666"

static void
add_groups (GArray *groups, const RtGrid *grid, int (*key) (const RtGrid *grid, int cell),
            gboolean are_cages)
{
  for (int wanted = 1; wanted <= 36; wanted++) {
    NaiveGroup group = { are_cages ? grid->sums[wanted - 1] : 0 };

    for (int cell = 0; cell < 36; cell++)
      if (key (grid, cell) == wanted)
        group.cells[group.length++] = cell;
    if (group.length > 0)
      g_array_append_val (groups, group);
  }
}

static int
by_region (const RtGrid *grid, int cell)
{
  return grid->is_jigsaw ? grid->regions[cell] : cell / 12 * 2 + cell % 6 / 3 + 1;
}

static int
by_cage (const RtGrid *grid, int cell)
{
  return grid->cages[cell];
}

static int
by_diagonal (const RtGrid *grid, int cell)
{
  return !grid->has_diagonals ? 0 : cell % 7 == 0 ? 1 : 2 * (cell / 6 + cell % 6 == 5);
}

static GPtrArray *
solve_naively (const RtGrid *grid)
{
  g_autoptr (GArray) groups = g_array_new (FALSE, FALSE, sizeof (NaiveGroup));

  add_groups (groups, grid, by_region, FALSE);
  add_groups (groups, grid, by_diagonal, FALSE);
  add_groups (groups, grid, by_cage, TRUE);
  return naive_variant (6, grid->cells, groups);
}

/* Six by six, with a variant for each bit of `kinds`, and sometimes a wrong clue or sum. */
static RtGrid
random_variant (int kinds, int n_clues)
{
  RtGrid grid = { 3, 2, .has_diagonals = kinds & 1 };

  g_assert_true (rt_grid_parse_regions (&grid, kinds & 2 ? REGIONS : "", NULL));
  grid.cells[g_test_rand_int_range (0, 36)] = g_test_rand_int_range (1, 7);
  g_assert_cmpuint (rt_grid_solve (&grid, 1, &grid, NULL), ==, 1);
  for (int cell = 0; cell < 36 && kinds & 4; cell++) {
    int length = g_test_rand_int_range (1, MIN (4, 6 - cell % 6) + 1);
    int sum = g_test_rand_int_range (0, 40) == 0;

    for (int i = 0; i < length; i++)
      sum += grid.cells[cell + i];
    if (g_test_rand_int_range (0, 4) > 0)
      rt_grid_add_cage (&grid, (int[]){ cell, cell + 1, cell + 2, cell + 3 }, length, sum);
    cell += length - 1;
  }
  while (36 - rt_grid_count (&grid, 0) > n_clues)
    grid.cells[g_test_rand_int_range (0, 36)] = 0;
  if (g_test_rand_int_range (0, 5) == 0)
    grid.cells[g_test_rand_int_range (0, 36)] = g_test_rand_int_range (1, 7);
  return grid;
}

static gboolean
count_solution (const guint8 *digits, gpointer count)
{
  return ++*(guint *) count > 0;
}

static guint
count_by_clauses (const RtGrid *grid)
{
  g_autofree RtUnits *units = g_new (RtUnits, 1);
  g_autoptr (GPtrArray) none = g_ptr_array_new ();
  RtMarks marks;
  guint count = 0;

  rt_units_init (units, grid);
  if (!rt_grid_has_flaw (grid) && rt_marks_init (&marks, units, grid->cells) &&
      rt_marks_settle (&marks, units, &(RtDeadEnd){ 0 }))
    rt_clauses_enumerate (units, &marks, none, count_solution, &count, NULL);
  return count;
}

static void
test_agreement (void)
{
  for (int i = 0; i < 96; i++) {
    RtGrid grid = random_variant (i % 8, i % 8 < 4 ? 9 : 4);
    g_autoptr (RtPuzzle) puzzle = rt_sudoku_new (&grid);
    g_autofree char *spec = rt_puzzle_format (puzzle);
    g_autoptr (RtPuzzle) again = parse (spec);
    g_autoptr (GPtrArray) expected = solve_naively (&grid);
    g_autoptr (GPtrArray) by_kernel = solve_by_kernel (puzzle, G_MAXUINT);

    guint handed_over = 0;

    /* With no patience, the clauses take over at the first dead end. */
    rt_general_enumerate (&grid, 0, count_solution, &handed_over, NULL);
    g_assert_cmpuint (handed_over, ==, expected->len);
    g_assert_true (rt_puzzle_equal (puzzle, again));
    assert_same_lines (by_kernel, expected, FALSE);
    g_assert_cmpuint (count_by_clauses (&grid), ==, expected->len);
    for (RtStrategy strategy = RT_STRATEGY_PLAIN; strategy < RT_N_STRATEGIES; strategy++) {
      g_autoptr (GPtrArray) found = solve_by_engine (puzzle, strategy, RT_ORDER_DEPTH_FIRST);

      assert_same_lines (found, expected, FALSE);
    }
  }
}

static guint
count_naively (const RtGrid *grid)
{
  g_autoptr (GPtrArray) solutions = solve_naively (grid);

  return solutions->len;
}

static void
test_every_single_change_is_offered (void)
{
  for (int n_checked = 0, i = 0; n_checked < 12; i++) {
    RtGrid grid = random_variant (i % 8, 14);
    g_autoptr (RtDiagnosis) diagnosis = rt_diagnose (&grid, NULL);
    guint next = 0;

    if (diagnosis->n_solutions > 0 || rt_grid_has_flaw (&grid))
      continue;
    for (int change = 0; change < 36 * 7; change++) {
      RtGrid changed = grid;

      changed.cells[change / 7] = change % 7;
      if (grid.cells[change / 7] == 0 || count_naively (&changed) != 1)
        continue;
      g_assert_cmpuint (next, <, diagnosis->mends->len);
      g_assert_cmpint (g_array_index (diagnosis->mends, RtMend, next).cell * 7 +
                           g_array_index (diagnosis->mends, RtMend, next).digit,
                       ==, change);
      next++;
    }
    g_assert_cmpuint (next, ==, diagnosis->mends->len);
    n_checked++;
  }
}

/* Plain propagation gives up on some of these, part of the way through their solutions. */
static void
test_sparse_grids (void)
{
  for (int i = 0; i < 4; i++) {
    RtGrid grid = random_grid (5, 5, 350 + 60 * i, 0);
    g_autoptr (RtPuzzle) puzzle = rt_sudoku_new (&grid);
    g_autoptr (GArray) solutions = rt_puzzle_solve (puzzle, 0, 2, NULL);

    g_assert_cmpuint (solutions->len, ==, 2);
    g_assert_cmpint (memcmp (rt_solution_at (solutions, 0), rt_solution_at (solutions, 1), 625), !=,
                     0);
    for (int cell = 0; cell < 625; cell++) {
      g_assert_true (grid.cells[cell] == 0 ||
                     grid.cells[cell] == rt_solution_at (solutions, 1)[cell] + 1);
      grid.cells[cell] = rt_solution_at (solutions, 1)[cell] + 1;
    }

    g_autoptr (GPtrArray) checked = naive_sudoku (5, 5, grid.cells, 2);

    g_assert_cmpuint (checked->len, ==, 1);
  }
}

static void
test_flaws (void)
{
  static const char *const cases[][2] = {
    { "regions=1112112233443344", "Region 1 has 5 cells where there should be 4." },
    { "regions=1121122233443344", "Region 1 is not in one piece." },
    { "cages=0@0+1", "The cage at r1c1 has no sum yet." },
    { "cages=8@5+6", "The cage at r2c2 cannot add up to 8: its sum must be from 3 to 7." },
    { "cages=5@0+5", "The cage at r1c1 is not in one piece." },
    { "cages=10@0+1+2+3+4", "has 5 cells, but there are only 4 different digits" },
    { "cages=10@0+1+2+3,10@4+5+6+7,10@8+9+10+11,5@12+13,6@14+15",
      "add up to 41, but a full grid adds up to 40" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *spec = g_strconcat ("sudoku:size=4:", cases[i][0], NULL);
    g_autoptr (RtPuzzle) puzzle = parse (spec);
    g_autoptr (RtExplanation) explanation = rt_puzzle_explain (puzzle, 1, NULL, NULL);
    g_autoptr (GPtrArray) found =
        solve_by_engine (puzzle, RT_STRATEGY_PROPAGATE, RT_ORDER_DEPTH_FIRST);

    assert_contains (((RtRemark *) explanation->remarks->pdata[0])->sentence, cases[i][1]);
    g_assert_false (explanation->is_solvable);
    g_assert_cmpuint (found->len, ==, 0);
  }
}

TEST_MAIN ({ "/variants/all-solvers-agree", test_agreement },
           { "/variants/every-single-change-is-offered", test_every_single_change_is_offered },
           { "/variants/sparse-large-grids-are-solved", test_sparse_grids },
           { "/variants/a-flaw-is-named", test_flaws })
