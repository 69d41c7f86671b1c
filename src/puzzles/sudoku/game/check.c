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
is_ruled_out (const RtGameCell *cell, int digit)
{
  return ((cell->removed | cell->struck) & rt_digit_bit (digit)) != 0;
}

/* While several solutions are left, no one of them can say that a mark is missing. */
static void
check_cells (const RtGrid *clues, const RtGameCell *cells, const RtAnswerKey *key,
             RtMistakes *mistakes)
{
  *mistakes = (RtMistakes){ 0 };
  for (int cell = 0; cell < rt_grid_count_cells (clues) && key->n_solutions > 0; cell++) {
    const RtGameCell *own = &cells[cell];
    guint8 right = key->solution[cell];
    gboolean has_marks_to_judge = own->entry == 0 && key->n_solutions == 1;

    if (own->entry != 0 && own->entry != right) {
      mistakes->wrong[cell] = own->entry;
      mistakes->n_wrong++;
    } else if (has_marks_to_judge && is_ruled_out (own, right)) {
      mistakes->missing[cell] = right;
      mistakes->n_missing++;
    } else if (has_marks_to_judge && own->marks != 0 &&
               !((own->marks | own->covered) & rt_digit_bit (right))) {
      mistakes->doubtful[cell] = right;
      mistakes->n_doubtful++;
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
rt_game_list_mends (const RtGame *self, const RtAnswerKey *key, const RtMistakes *mistakes)
{
  GArray *turns = g_array_new (FALSE, FALSE, sizeof (RtTurn));

  for (int cell = 0; cell < self->units.n_cells; cell++) {
    RtTurn erasing = rt_turn_at (self, RT_TURN_ERASE, cell, 0);
    RtTurn marking = rt_turn_at (self, RT_TURN_MARK, cell, key->solution[cell]);

    if (mistakes->wrong[cell] != 0)
      g_array_append_val (turns, erasing);
    /* A wrong entry often stands on the wrongly removed mark that forced it. */
    if (mistakes->missing[cell] != 0 || (mistakes->wrong[cell] != 0 && key->n_solutions == 1 &&
                                         is_ruled_out (&self->cells[cell], key->solution[cell])))
      g_array_append_val (turns, marking);
  }
  return turns;
}
