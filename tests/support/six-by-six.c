#include "six-by-six.h"

#include "naive.h"
#include "puzzles/sudoku/grid/layout.h"
#include "puzzles/sudoku/kernel/kernel.h"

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

GPtrArray *
solve_naively (const RtGrid *grid)
{
  g_autoptr (GArray) groups = g_array_new (FALSE, FALSE, sizeof (NaiveGroup));

  add_groups (groups, grid, by_region, FALSE);
  add_groups (groups, grid, by_diagonal, FALSE);
  add_groups (groups, grid, by_cage, TRUE);
  return naive_variant (6, grid->cells, groups);
}

RtGrid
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
