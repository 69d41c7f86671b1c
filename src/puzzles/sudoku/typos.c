#include "puzzles/sudoku/typos.h"

#include "puzzles/sudoku/kernel/kernel.h"
#include "puzzles/sudoku/logic/logic.h"

/* Rating a puzzle costs more than solving it, so only so many are rated. */
#define MOST_RATED 40

void
rt_typo_mend (const RtTypo *self, RtGrid *grid)
{
  int digit = grid->cells[self->cell];

  grid->cells[self->cell] = self->type == RT_TYPO_PLACE ? grid->cells[self->other] : self->digit;
  if (self->type == RT_TYPO_PLACE)
    grid->cells[self->other] = digit;
}

/* How many clues lack a partner, under the symmetry that fits the pattern best. */
static int
count_unpaired (const RtGrid *grid)
{
  int last = rt_grid_get_size (grid) - 1;
  int counts[5] = { 0 };

  for (int cell = 0; cell < rt_grid_count_cells (grid); cell++) {
    int row = cell / (last + 1), column = cell % (last + 1);
    const int images[][2] = { { last - row, last - column },
                              { row, last - column },
                              { last - row, column },
                              { column, row },
                              { last - column, last - row } };

    for (guint i = 0; i < G_N_ELEMENTS (counts) && grid->cells[cell] != 0; i++)
      counts[i] += grid->cells[images[i][0] * (last + 1) + images[i][1]] == 0;
  }
  return MIN (MIN (counts[0], counts[1]), MIN (counts[2], MIN (counts[3], counts[4])));
}

/* Neighbours in the row of keys or on the number pad, and digits that look alike. */
static gboolean
are_easily_confused (int digit, int other)
{
  static const char *const alike[] = { "17", "27", "38", "49", "56", "68", "69", "89" };
  int low = MIN (digit, other), high = MAX (digit, other);

  for (guint i = 0; i < G_N_ELEMENTS (alike); i++)
    if (low == alike[i][0] - '0' && high == alike[i][1] - '0')
      return TRUE;
  return high - low == 1 || (high - low == 3 && high <= 9);
}

/* Printed puzzles tend to have a symmetric pattern, and to need no expert. */
static int
weigh (const RtTypo *typo, const RtGrid *grid, gboolean is_rated)
{
  RtGrid mended = *grid;
  int likelihood = 0;

  rt_typo_mend (typo, &mended);
  if (typo->type == RT_TYPO_DIGIT)
    likelihood = are_easily_confused (typo->digit, grid->cells[typo->cell]) ? 4 : 2;
  else if (typo->type == RT_TYPO_PLACE)
    likelihood = ABS (typo->other - typo->cell) == 1 ? 4 : 3;
  if (count_unpaired (&mended) == 0)
    likelihood += 8;
  if (is_rated) {
    g_autofree RtLogic *logic = rt_logic_new (&mended);

    likelihood -= (int) rt_logic_run (logic, RT_HARD);
  }
  return likelihood;
}

static void
add_misplacings (GArray *typos, const RtGrid *grid, const RtDiagnosis *diagnosis, int cell,
                 const RtWork *work)
{
  int size = rt_grid_get_size (grid);
  const int neighbours[] = { cell % size > 0 ? cell - 1 : -1,
                             cell % size < size - 1 ? cell + 1 : -1, cell - size,
                             cell + size < size * size ? cell + size : -1 };

  for (guint i = 0; i < G_N_ELEMENTS (neighbours); i++) {
    RtTypo typo = { .type = RT_TYPO_PLACE, .cell = cell, .other = neighbours[i] };
    RtGrid mended = *grid;

    /* Two clues of the conflict would come up twice. */
    if (typo.other < 0 || (typo.other < cell && diagnosis->conflict[typo.other] != 0))
      continue;
    rt_typo_mend (&typo, &mended);
    if (!rt_work_is_cancelled (work) && rt_grid_solve (&mended, 2, NULL, work) == 1)
      g_array_append_val (typos, typo);
  }
}

static int
compare_by_likelihood (gconstpointer first, gconstpointer second)
{
  return ((const RtTypo *) second)->likelihood - ((const RtTypo *) first)->likelihood;
}

GArray *
rt_list_typos (const RtGrid *grid, const RtDiagnosis *diagnosis, const RtWork *work)
{
  GArray *typos = g_array_new (FALSE, FALSE, sizeof (RtTypo));
  RtWork quiet = { .cancellable = work != NULL ? work->cancellable : NULL };

  for (guint i = 0; i < diagnosis->mends->len; i++) {
    const RtMend *mend = &g_array_index (diagnosis->mends, RtMend, i);
    RtTypo typo = { .type = mend->digit != 0 ? RT_TYPO_DIGIT : RT_TYPO_EXTRA,
                    .cell = mend->cell,
                    .digit = mend->digit };

    g_array_append_val (typos, typo);
  }
  for (int cell = 0; cell < rt_grid_count_cells (grid); cell++)
    if (diagnosis->conflict[cell] != 0)
      add_misplacings (typos, grid, diagnosis, cell, &quiet);
  for (guint i = 0; i < typos->len && !rt_work_is_cancelled (work); i++)
    g_array_index (typos, RtTypo, i).likelihood =
        weigh (&g_array_index (typos, RtTypo, i), grid, typos->len <= MOST_RATED);
  g_array_sort (typos, compare_by_likelihood);
  return typos;
}
