#include "naive.h"
#include "puzzles/explanation.h"
#include "puzzles/registry.h"
#include "puzzles/sudoku/diagnosis.h"
#include "puzzles/sudoku/grid/layout.h"
#include "puzzles/sudoku/kernel/clauses.h"
#include "puzzles/sudoku/kernel/general.h"
#include "puzzles/sudoku/typos.h"
#include "six-by-six.h"
#include "support.h"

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

/* Each is traced in any order and from any of its cells, over a blank grid or over the boxes. */
static void
test_traced_regions (void)
{
  for (int round = 0; round < 200; round++) {
    RtGrid grid = { .box_width = 3, .box_height = 2, .is_jigsaw = round % 2 };
    int first = g_test_rand_int_range (0, 6);

    rt_grid_set_jigsaw (&grid, TRUE);
    for (int i = 0; i < 6; i++) {
      int cells[6] = { 0 }, n_cells = 0, start = g_test_rand_int_range (0, 36);

      for (int cell = start; cell < start + 36; cell++)
        if (REGIONS[cell % 36] == '1' + (first + i * 5) % 6)
          cells[n_cells++] = cell % 36;
      rt_grid_add_region (&grid, cells, n_cells);
    }
    for (int pair = 0; pair < 36 * 36; pair++)
      g_assert_cmpint (grid.regions[pair / 36] == grid.regions[pair % 36], ==,
                       REGIONS[pair / 36] == REGIONS[pair % 36]);
    g_assert_false (rt_grid_has_flaw (&grid));
  }
}

static void
test_half_drawn_regions (void)
{
  g_autoptr (RtPuzzle) puzzle = parse ("sudoku:size=4:regions=----------------");
  RtGrid *grid = rt_sudoku_edit_grid (puzzle);

  rt_grid_add_region (grid, (int[]){ 0, 1, 2 }, 3);
  rt_grid_add_region (grid, (int[]){ 1, 5 }, 2);

  g_autofree char *spec = rt_puzzle_format (puzzle);
  g_autofree char *flaw = rt_grid_find_flaw (grid, NULL);
  g_autoptr (RtPuzzle) again = parse (spec);
  g_autoptr (GPtrArray) found = solve_by_engine (puzzle, RT_STRATEGY_PLAIN, RT_ORDER_DEPTH_FIRST);

  assert_contains (spec, "regions=111--1----------");
  g_assert_cmpstr (flaw, ==, "3 regions are still to be drawn.");
  g_assert_true (rt_puzzle_equal (puzzle, again));
  g_assert_cmpuint (found->len + rt_grid_solve (grid, 1, NULL, NULL), ==, 0);
}

/* The pattern of this puzzle is symmetric, so the true slip stands out from those that only fit. */
static void
test_the_true_typo_leads (void)
{
  g_autoptr (RtPuzzle) easy = parse ("sudoku:" EASY);
  const RtGrid *right = rt_sudoku_get_grid (easy);
  const RtTypo slips[] = { { .type = RT_TYPO_DIGIT, .cell = 0, .digit = 1 },
                           { .type = RT_TYPO_DIGIT, .cell = 2, .digit = 1 },
                           { .type = RT_TYPO_PLACE, .cell = 1, .other = 2 },
                           { .type = RT_TYPO_PLACE, .cell = 12, .other = 13 } };

  for (guint i = 0; i < G_N_ELEMENTS (slips); i++) {
    RtGrid grid = *right;

    rt_typo_mend (&slips[i], &grid);

    g_autoptr (RtDiagnosis) diagnosis = rt_diagnose (&grid, NULL);
    g_autoptr (GArray) typos = rt_list_typos (&grid, diagnosis, NULL);
    guint place = G_MAXUINT;

    for (guint j = 0; j < typos->len; j++) {
      RtGrid mended = grid;

      rt_typo_mend (&g_array_index (typos, RtTypo, j), &mended);

      g_autoptr (GPtrArray) solutions = naive_sudoku (3, 3, mended.cells, 2);

      g_assert_cmpuint (solutions->len, ==, 1);
      place = memcmp (&mended, right, sizeof mended) == 0 ? j : place;
    }
    g_assert_cmpuint (place, <, RT_LEADING_OFFERS);
  }
}

TEST_MAIN ({ "/variants/traced-regions-come-out-as-traced", test_traced_regions },
           { "/variants/half-drawn-regions-are-kept-and-named", test_half_drawn_regions },
           { "/variants/the-true-typo-leads", test_the_true_typo_leads },
           { "/variants/all-solvers-agree", test_agreement },
           { "/variants/every-single-change-is-offered", test_every_single_change_is_offered },
           { "/variants/sparse-large-grids-are-solved", test_sparse_grids },
           { "/variants/a-flaw-is-named", test_flaws })
