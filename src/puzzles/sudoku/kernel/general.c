#include "puzzles/sudoku/kernel/general.h"

#include "puzzles/sudoku/grid/layout.h"
#include "puzzles/sudoku/kernel/clauses.h"

/* Placements of which exactly one is right. */
typedef struct {
  int length;
  RtPlacement placements[RT_GRID_MAX_SIZE];
} Fork;

typedef struct {
  const RtUnits *units;
  RtSolutionFunc func;
  gpointer data;
  const RtWork *work;
  int patience, n_dead_ends;
  gboolean has_given_up;

  int depth;
  RtPlacement path[RT_GRID_MAX_CELLS];
  GPtrArray *finished; /* on giving up, the paths to the subtrees that were searched; or NULL */
} Search;

static void
fork_by_cell (const RtMarks *marks, int cell, Fork *fork)
{
  fork->length = 0;
  for (RtChoices left = marks->candidates[cell]; left != 0;)
    fork->placements[fork->length++] = (RtPlacement){ cell, rt_choices_pop (&left) + 1 };
}

/* Looks for a digit with just two places. */
static void
fork_by_house (const RtMarks *marks, const RtUnit *house, Fork *fork)
{
  guint32 once = 0, twice = 0, thrice = 0;

  for (int i = 0; i < house->length; i++) {
    thrice |= twice & marks->candidates[house->cells[i]];
    twice |= once & marks->candidates[house->cells[i]];
    once |= marks->candidates[house->cells[i]];
  }
  if (twice == thrice)
    return;

  int digit = rt_choices_first (twice & ~thrice) + 1;

  fork->length = 0;
  for (RtChoices left = rt_marks_find_places (marks, house, digit); left != 0;)
    fork->placements[fork->length++] = (RtPlacement){ house->cells[rt_choices_pop (&left)], digit };
}

static Fork
find_narrowest (const RtUnits *units, const RtMarks *marks)
{
  Fork best = { G_MAXINT };

  for (int cell = 0; cell < units->n_cells && best.length > 2; cell++)
    if (marks->cells[cell] == 0 && rt_choices_count (marks->candidates[cell]) < best.length)
      fork_by_cell (marks, cell, &best);
  for (int house = 0; house < units->n_houses && best.length > 2; house++)
    fork_by_house (marks, &units->all[house], &best);
  return best;
}

static void
note_finished (Search *self, const Fork *fork, int n_finished)
{
  for (int i = 0; i < n_finished && self->has_given_up && self->finished != NULL; i++) {
    GArray *path = g_array_new (FALSE, FALSE, sizeof (RtPlacement));

    g_array_append_vals (path, self->path, self->depth);
    g_array_append_val (path, fork->placements[i]);
    g_ptr_array_add (self->finished, path);
  }
}

/* Returns FALSE to stop. */
static gboolean
explore (Search *self, RtMarks *marks)
{
  RtDeadEnd dead_end;

  if (!rt_marks_settle (marks, self->units, &dead_end)) {
    self->has_given_up = ++self->n_dead_ends > self->patience;
    return !self->has_given_up;
  }
  if (marks->n_blanks == 0) {
    self->n_dead_ends = 0;
    return self->func != NULL && self->func (marks->cells, self->data);
  }

  Fork fork = find_narrowest (self->units, marks);
  g_autofree RtMarks *child = g_new (RtMarks, 1);

  for (int i = 0; i < fork.length; i++) {
    rt_marks_assign (child, self->units, marks);
    rt_marks_place (child, self->units, fork.placements[i].cell, fork.placements[i].digit);
    self->path[self->depth++] = fork.placements[i];

    gboolean goes_on = !rt_work_is_cancelled (self->work) && explore (self, child);

    self->depth--;
    if (!goes_on) {
      note_finished (self, &fork, i);
      return FALSE;
    }
  }
  return TRUE;
}

void
rt_general_enumerate (const RtGrid *grid, int patience, RtSolutionFunc func, gpointer data,
                      const RtWork *work)
{
  g_autofree RtUnits *units = g_new (RtUnits, 1);
  g_autoptr (GPtrArray) finished = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  Search search = { units, func, data, work, patience, .finished = finished };
  RtMarks marks;

  rt_units_init (units, grid);
  if (rt_grid_has_flaw (grid) || !rt_marks_init (&marks, units, grid->cells))
    return;
  explore (&search, &marks);
  if (search.has_given_up)
    rt_clauses_enumerate (units, &marks, finished, func, data, work);
}

gboolean
rt_general_refute (const RtUnits *units, const RtMarks *marks, int patience)
{
  Search search = { units, .patience = patience };
  RtMarks copy;

  rt_marks_assign (&copy, units, marks);
  return explore (&search, &copy);
}
