#include "puzzles/sudoku/kernel/clauses.h"

#include <ccadical.h>

#define SATISFIABLE 10
#define ALWAYS 1 /* a variable that is held true */

typedef struct {
  CCaDiCaL *solver;
  const RtUnits *units;
  const RtMarks *marks;
  const RtWork *work;
  int n_variables;
  int literals[RT_GRID_MAX_CELLS][RT_GRID_MAX_SIZE + 1]; /* "this cell holds this digit" */
} Formula;

static void
add_clause (Formula *self, const int *literals, int length)
{
  for (int i = 0; i < length; i++)
    ccadical_add (self->solver, literals[i]);
  ccadical_add (self->solver, 0);
}

static void
forbid_pairs (Formula *self, const int *literals, int length)
{
  for (int i = 0; i < length; i++)
    for (int j = 0; j < i; j++)
      add_clause (self, (int[]){ -literals[i], -literals[j] }, 2);
}

static void
add_cell (Formula *self, int cell)
{
  int literals[RT_GRID_MAX_SIZE];
  int length = 0;

  for (RtChoices left = self->marks->candidates[cell]; left != 0;)
    literals[length++] = self->literals[cell][rt_choices_pop (&left) + 1] = ++self->n_variables;
  if (length > 0)
    add_clause (self, literals, length);
  forbid_pairs (self, literals, length);
}

/* Returns a literal that says that a blank of the unit takes the digit. */
static int
add_digit (Formula *self, const RtUnit *unit, int digit)
{
  int literals[RT_GRID_MAX_SIZE + 1];
  int length = 0;

  for (RtChoices left = rt_marks_find_places (self->marks, unit, digit); left != 0;)
    literals[length++] = self->literals[unit->cells[rt_choices_pop (&left)]][digit];
  if (length == 0)
    return -ALWAYS;

  int is_there = unit->sum != 0 ? ++self->n_variables : ALWAYS;

  if (unit->type != RT_UNIT_REMAINDER)
    forbid_pairs (self, literals, length);
  for (int i = 0; i < length && unit->sum != 0; i++)
    add_clause (self, (int[]){ -literals[i], is_there }, 2);
  literals[length] = -is_there;
  add_clause (self, literals, length + 1);
  return is_there;
}

/* A cage's sum is a decision diagram. Returns the literal of its node that says: exactly `count` of
 * the digits up to `digit` are there, and they add up to `sum`. */
static int
add_node (Formula *self, GHashTable *nodes, const int *is_there, int digit, int count, int sum)
{
  if (count == 0 && sum == 0 && digit == 0)
    return ALWAYS;
  if (count < 0 || count > digit || sum < rt_sum_at_least (count) ||
      sum > rt_sum_at_most (count, digit))
    return -ALWAYS;

  int key = sum << 10 | count << 5 | digit;
  const int *known = g_hash_table_lookup (nodes, &key);

  if (known != NULL)
    return known[1];

  int with = is_there[digit] == -ALWAYS
                 ? -ALWAYS
                 : add_node (self, nodes, is_there, digit - 1, count - 1, sum - digit);
  int without = add_node (self, nodes, is_there, digit - 1, count, sum);
  int node = with == -ALWAYS && without == -ALWAYS ? -ALWAYS : ++self->n_variables;

  add_clause (self, (int[]){ -node, -is_there[digit], with }, 3);
  add_clause (self, (int[]){ -node, is_there[digit], without }, 3);
  add_clause (self, (int[]){ -node, with, without }, 3);
  g_hash_table_add (nodes, g_memdup2 ((int[]){ key, node }, 2 * sizeof (int)));
  return node;
}

static void
add_unit (Formula *self, const RtUnit *unit)
{
  g_autoptr (GHashTable) nodes = g_hash_table_new_full (g_int_hash, g_int_equal, g_free, NULL);
  int is_there[RT_GRID_MAX_SIZE + 1] = { 0 };
  int sum = unit->sum;
  int n_blanks = 0;

  for (int digit = 1; digit <= self->units->size; digit++)
    is_there[digit] = add_digit (self, unit, digit);
  for (int i = 0; i < unit->length; i++) {
    sum -= self->marks->cells[unit->cells[i]];
    n_blanks += self->marks->cells[unit->cells[i]] == 0;
  }
  if (unit->sum != 0)
    add_clause (self, (int[]){ add_node (self, nodes, is_there, self->units->size, n_blanks, sum) },
                1);
}

static void
exclude (Formula *self, const GArray *placements)
{
  for (guint i = 0; i < placements->len; i++) {
    RtPlacement placement = g_array_index (placements, RtPlacement, i);

    ccadical_add (self->solver, -self->literals[placement.cell][placement.digit]);
  }
  ccadical_add (self->solver, 0);
}

/* Reads the solution, and rules it out. */
static void
take_solution (Formula *self, guint8 *digits)
{
  g_autoptr (GArray) placements = g_array_new (FALSE, FALSE, sizeof (RtPlacement));

  for (int cell = 0; cell < self->units->n_cells; cell++) {
    digits[cell] = self->marks->cells[cell];
    for (RtChoices left = self->marks->candidates[cell]; left != 0;) {
      RtPlacement placement = { cell, rt_choices_pop (&left) + 1 };

      if (ccadical_val (self->solver, self->literals[cell][placement.digit]) > 0) {
        digits[cell] = placement.digit;
        g_array_append_val (placements, placement);
      }
    }
  }
  exclude (self, placements);
}

static int
should_stop (void *data)
{
  const Formula *self = data;

  rt_work_report (self->work, -1);
  return rt_work_is_cancelled (self->work);
}

void
rt_clauses_enumerate (const RtUnits *units, const RtMarks *marks, GPtrArray *excluded,
                      RtSolutionFunc func, gpointer data, const RtWork *work)
{
  g_autofree Formula *self = g_new0 (Formula, 1);
  guint8 digits[RT_GRID_MAX_CELLS];
  gboolean goes_on = TRUE;

  self->solver = ccadical_init ();
  self->units = units;
  self->marks = marks;
  self->work = work;
  self->n_variables = ALWAYS;
  ccadical_set_option (self->solver, "quiet", 1);
  ccadical_set_terminate (self->solver, self, should_stop);
  add_clause (self, (int[]){ ALWAYS }, 1);
  for (int cell = 0; cell < units->n_cells; cell++)
    add_cell (self, cell);
  for (int unit = 0; unit < units->n_units && !rt_work_is_cancelled (work); unit++)
    add_unit (self, &units->all[unit]);
  for (guint i = 0; i < excluded->len; i++)
    exclude (self, excluded->pdata[i]);

  while (goes_on && !rt_work_is_cancelled (work) && ccadical_solve (self->solver) == SATISFIABLE) {
    take_solution (self, digits);
    goes_on = func (digits, data);
  }
  ccadical_release (self->solver);
}

static gboolean
note_solution (const guint8 *digits, gpointer is_found)
{
  *(gboolean *) is_found = TRUE;
  return FALSE;
}

gboolean
rt_clauses_can_solve_classic (const gint16 *candidates, const RtWork *work)
{
  g_autofree RtUnits *units = g_new (RtUnits, 1);
  g_autoptr (GPtrArray) none = g_ptr_array_new ();
  RtWork quiet = { .cancellable = work != NULL ? work->cancellable : NULL };
  RtMarks marks = { .n_blanks = RT_CLASSIC_CELLS };
  RtDeadEnd dead_end;
  gboolean is_found = FALSE;

  rt_units_init (units, &RT_CLASSIC_GRID);
  for (int cell = 0; cell < RT_CLASSIC_CELLS; cell++)
    marks.candidates[cell] = candidates[cell];
  if (rt_marks_settle (&marks, units, &dead_end))
    rt_clauses_enumerate (units, &marks, none, note_solution, &is_found, &quiet);
  return is_found;
}
