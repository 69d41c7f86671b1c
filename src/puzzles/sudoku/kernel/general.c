#include "puzzles/sudoku/kernel/general.h"

typedef struct {
  guint32 candidates[RT_GRID_MAX_CELLS]; /* none for a cell that is filled */
  guint32 taken[RT_GRID_MAX_UNITS];
  guint8 cells[RT_GRID_MAX_CELLS];
} Board;

/* Placements of which exactly one is right. */
typedef struct {
  int length;
  guint16 cells[RT_GRID_MAX_SIZE];
  guint8 choices[RT_GRID_MAX_SIZE];
} Fork;

typedef struct {
  RtUnits units;
  RtSolutionFunc func;
  gpointer data;
  const RtWork *work;
} Search;

static void
place (const RtUnits *units, Board *board, int cell, int choice)
{
  for (int type = 0; type < RT_N_UNIT_TYPES; type++) {
    int unit = units->of_cell[cell][type];

    board->taken[unit] |= 1U << choice;
    for (int i = 0; i < units->size; i++)
      board->candidates[units->members[unit][i]] &= ~(1U << choice);
  }
  board->candidates[cell] = 0;
  board->cells[cell] = choice + 1;
}

static void
narrow_by_cell (const Board *board, int cell, Fork *best)
{
  RtChoices left = board->candidates[cell];

  if (board->cells[cell] != 0 || rt_choices_count (left) >= best->length)
    return;
  for (best->length = 0; left != 0; best->length++) {
    best->cells[best->length] = cell;
    best->choices[best->length] = rt_choices_pop (&left);
  }
}

static void
narrow_by_unit (const RtUnits *units, const Board *board, int unit, Fork *best)
{
  for (RtChoices missing = rt_choices_below (units->size) & ~(RtChoices) board->taken[unit];
       missing != 0;) {
    int choice = rt_choices_pop (&missing);
    Fork places = { 0 };

    for (int i = 0; i < units->size; i++) {
      if (rt_choices_has (board->candidates[units->members[unit][i]], choice)) {
        places.cells[places.length] = units->members[unit][i];
        places.choices[places.length++] = choice;
      }
    }
    if (places.length < best->length)
      *best = places;
  }
}

/* The fork of a full board has the length G_MAXINT. */
static Fork
find_narrowest (const RtUnits *units, const Board *board)
{
  Fork best = { G_MAXINT };

  for (int cell = 0; cell < units->n_cells && best.length > 1; cell++)
    narrow_by_cell (board, cell, &best);
  for (int unit = 0; unit < units->n_units && best.length > 1; unit++)
    narrow_by_unit (units, board, unit, &best);
  return best;
}

/* Returns FALSE to stop. */
static gboolean
explore (const Search *search, Board *board)
{
  Fork fork = find_narrowest (&search->units, board);

  for (; fork.length == 1; fork = find_narrowest (&search->units, board))
    place (&search->units, board, fork.cells[0], fork.choices[0]);
  if (fork.length == G_MAXINT)
    return search->func (board->cells, search->data);

  for (int i = 0; i < fork.length; i++) {
    g_autofree Board *child = g_memdup2 (board, sizeof (Board));

    place (&search->units, child, fork.cells[i], fork.choices[i]);
    if (rt_work_is_cancelled (search->work) || !explore (search, child))
      return FALSE;
  }
  return TRUE;
}

void
rt_general_enumerate (const RtGrid *grid, RtSolutionFunc func, gpointer data, const RtWork *work)
{
  Search search = { .func = func, .data = data, .work = work };
  Board board = { 0 };

  rt_units_init (&search.units, grid);
  for (int cell = 0; cell < search.units.n_cells; cell++)
    board.candidates[cell] = rt_choices_below (search.units.size);
  for (int cell = 0; cell < search.units.n_cells; cell++) {
    if (grid->cells[cell] == 0)
      continue;
    if (!rt_choices_has (board.candidates[cell], grid->cells[cell] - 1))
      return;
    place (&search.units, &board, cell, grid->cells[cell] - 1);
  }
  explore (&search, &board);
}
