#include "puzzles/sudoku/game/check.h"

#include "puzzles/sudoku/kernel/kernel.h"

static int
compare_by_turn (gconstpointer first, gconstpointer second, gpointer game)
{
  const RtGameCell *cells = ((const RtGame *) game)->cells;

  return (int) cells[*(const int *) first].turn - (int) cells[*(const int *) second].turn;
}

/* An entry that the solution in hand agrees with needs no search. */
static void
keep_entries (RtGrid *kept, RtGrid *solution, const RtGame *game, const RtWork *work)
{
  g_autoptr (GArray) order = g_array_new (FALSE, FALSE, sizeof (int));

  for (int cell = 0; cell < game->units.n_cells; cell++)
    if (game->cells[cell].entry != 0)
      g_array_append_val (order, cell);
  g_array_sort_with_data (order, compare_by_turn, (gpointer) game);
  for (guint i = 0; i < order->len && !rt_work_is_cancelled (work); i++) {
    int cell = g_array_index (order, int, i);
    RtGrid other;

    kept->cells[cell] = game->cells[cell].entry;
    if (solution->cells[cell] == kept->cells[cell])
      continue;
    if (rt_grid_solve (kept, 1, &other, work) > 0)
      *solution = other;
    else
      kept->cells[cell] = 0;
  }
}

void
rt_answer_key_find (RtAnswerKey *self, const RtGame *game, const RtWork *work)
{
  RtGrid kept = game->grid, solution = game->grid;

  self->n_solutions = (int) rt_grid_solve (&kept, 2, &solution, work);
  self->is_lasting = self->n_solutions < 2;
  if (!self->is_lasting) {
    keep_entries (&kept, &solution, game, work);
    self->n_solutions = (int) rt_grid_solve (&kept, 2, &solution, work);
  }
  memcpy (self->solution, solution.cells, sizeof self->solution);
}

static gboolean
is_blank (const RtGrid *clues, const RtGameCell *cells, int cell)
{
  return clues->cells[cell] == 0 && cells[cell].entry == 0;
}

static void
find_ruled_out (const RtGrid *clues, const RtGameCell *cells, guint32 *ruled_out)
{
  gboolean are_all_marked = TRUE;

  for (int cell = 0; cell < rt_grid_count_cells (clues); cell++)
    are_all_marked &= !is_blank (clues, cells, cell) || cells[cell].marks != 0;
  for (int cell = 0; cell < rt_grid_count_cells (clues); cell++)
    ruled_out[cell] = !is_blank (clues, cells, cell) ? 0
                      : are_all_marked               ? ~(cells[cell].marks | cells[cell].covered)
                                                     : cells[cell].removed | cells[cell].struck;
}

void
rt_game_find_ruled_out (const RtGame *self, guint32 *ruled_out)
{
  find_ruled_out (&self->grid, self->cells, ruled_out);
}

/* While several solutions are left, no one of them can say that a mark is missing. */
static void
check_cells (const RtGrid *clues, const RtGameCell *cells, const RtAnswerKey *key,
             RtMistakes *mistakes)
{
  guint32 ruled_out[RT_GRID_MAX_CELLS] = { 0 };

  *mistakes = (RtMistakes){ 0 };
  find_ruled_out (clues, cells, ruled_out);
  for (int cell = 0; cell < rt_grid_count_cells (clues) && key->n_solutions > 0; cell++) {
    guint32 right = rt_digit_bit (key->solution[cell]);

    if (cells[cell].entry != 0 && cells[cell].entry != key->solution[cell]) {
      mistakes->wrong[cell] = cells[cell].entry;
      mistakes->n_wrong++;
    } else if (key->n_solutions == 1 && ruled_out[cell] & right) {
      mistakes->missing[cell] = key->solution[cell];
      mistakes->n_missing++;
    } else if (key->n_solutions == 1 && is_blank (clues, cells, cell) && cells[cell].marks != 0) {
      mistakes->n_doubtful += !((cells[cell].marks | cells[cell].covered) & right);
    }
  }
}

void
rt_game_check (const RtGame *self, const RtAnswerKey *key, RtMistakes *mistakes)
{
  check_cells (&self->grid, self->cells, key, mistakes);
}

RtTurn
rt_game_find_way_back (const RtGame *self, const RtAnswerKey *key)
{
  g_autofree RtGameCell *cells = g_memdup2 (self->cells, sizeof self->cells);
  const RtChange *trail = (const RtChange *) self->trail->data;
  RtTurn turn = { .type = RT_TURN_GO_BACK, .number = self->n_done };
  RtMistakes mistakes;

  for (guint length = self->trail->len; length > 0;) {
    check_cells (&self->grid, cells, key, &mistakes);
    if (mistakes.n_wrong + mistakes.n_missing == 0)
      break;
    turn.number = trail[length - 1].turn;
    for (; length > 0 && trail[length - 1].turn == turn.number; length--)
      cells[trail[length - 1].cell] = trail[length - 1].before;
  }
  return turn;
}

GArray *
rt_game_list_mends (const RtGame *self, const RtMistakes *mistakes)
{
  GArray *turns = g_array_new (FALSE, FALSE, sizeof (RtTurn));

  for (int cell = 0; cell < self->units.n_cells; cell++) {
    RtTurn turn = rt_turn_at (self, mistakes->wrong[cell] != 0 ? RT_TURN_ERASE : RT_TURN_MARK, cell,
                              mistakes->missing[cell]);

    if (mistakes->wrong[cell] != 0 || mistakes->missing[cell] != 0)
      g_array_append_val (turns, turn);
  }
  return turns;
}
