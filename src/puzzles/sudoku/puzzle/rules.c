/* Sudoku as a search problem, under each strategy. */
#include "puzzles/sudoku/grid/layout.h"
#include "puzzles/sudoku/puzzle/puzzle.h"

typedef struct {
  RtProblem base;
  RtGrid clues;
  RtUnits units;
  gboolean is_flawed;
  RtChoices digits;
  int n_blanks;
  guint16 blanks[RT_GRID_MAX_CELLS];
} Rules;

/* The cells follow `taken`, so that a small grid has a small state. */
typedef struct {
  int n_filled;
  gboolean is_broken;
  guint32 taken[]; /* the digits in each unit */
} State;

static guint8 *
get_cells (const Rules *rules, const State *state)
{
  return (guint8 *) (state->taken + rules->units.n_units);
}

static inline RtChoices
get_legal (const Rules *rules, const State *state, int cell)
{
  const guint16 *units = rules->units.of_cell[cell];
  RtChoices legal = rules->digits & ~(RtChoices) (state->taken[units[0]] | state->taken[units[1]] |
                                                  state->taken[units[2]]);

  for (int i = 3; G_UNLIKELY (i < rules->units.n_of_cell[cell]); i++) {
    legal &= ~(RtChoices) state->taken[units[i]];
    if (units[i] >= rules->units.n_houses)
      legal &=
          rt_units_fit_sum (&rules->units, &rules->units.all[units[i]], get_cells (rules, state));
  }
  return legal;
}

static void
apply (const RtProblem *problem, gpointer data, int cell, int choice)
{
  const Rules *rules = (const Rules *) problem;
  State *state = data;

  state->is_broken |= !rt_choices_has (get_legal (rules, state, cell), choice);
  for (int i = 0; i < rules->units.n_of_cell[cell]; i++)
    state->taken[rules->units.of_cell[cell][i]] |= 1U << choice;
  get_cells (rules, state)[cell] = choice + 1;
  state->n_filled++;
}

static void
init (const RtProblem *problem, gpointer data)
{
  const Rules *rules = (const Rules *) problem;
  State *state = memset (data, 0, problem->state_size);

  for (int cell = 0; cell < rules->units.n_cells; cell++)
    if (rules->clues.cells[cell] != 0)
      apply (problem, state, cell, rules->clues.cells[cell] - 1);
  state->n_filled = 0;
  state->is_broken |= rules->is_flawed;
}

/* A search ends at a full board, and never starts from clues that clash. */
static inline gboolean
is_leaf (const Rules *rules, const State *state, RtBranch *branch)
{
  if (state->n_filled < rules->n_blanks && (state->n_filled > 0 || !state->is_broken))
    return FALSE;
  *branch = (RtBranch){ .kind = state->is_broken ? RT_NODE_DEAD : RT_NODE_SOLVED,
                        .variable = RT_NO_VARIABLE };
  return TRUE;
}

static void
branch_plain (const RtProblem *problem, gconstpointer data, RtBranch *branch)
{
  const Rules *rules = (const Rules *) problem;
  const State *state = data;

  if (!is_leaf (rules, state, branch)) {
    int cell = rules->blanks[state->n_filled];

    *branch = (RtBranch){ .kind = RT_NODE_OPEN,
                          .variable = cell,
                          .candidates = rules->digits,
                          .legal = get_legal (rules, state, cell) };
  }
}

static void
branch_brute (const RtProblem *problem, gconstpointer state, RtBranch *branch)
{
  branch_plain (problem, state, branch);
  branch->legal = branch->candidates;
}

static void
branch_fewest (const RtProblem *problem, gconstpointer data, RtBranch *branch)
{
  const Rules *rules = (const Rules *) problem;
  const guint8 *cells = get_cells (rules, data);
  int fewest = G_MAXINT;

  if (is_leaf (rules, data, branch))
    return;
  for (int i = 0; i < rules->n_blanks && fewest > 0; i++) {
    int cell = rules->blanks[i];

    if (cells[cell] != 0)
      continue;

    RtChoices legal = get_legal (rules, data, cell);

    if (rt_choices_count (legal) < fewest) {
      fewest = rt_choices_count (legal);
      *branch = (RtBranch){
        .kind = RT_NODE_OPEN, .variable = cell, .candidates = rules->digits, .legal = legal
      };
    }
  }
}

static gboolean
find_only_place (const Rules *rules, const State *state, int unit, RtBranch *branch)
{
  const guint16 *members = rules->units.all[unit].cells;
  RtChoices legal[RT_GRID_MAX_SIZE];
  RtChoices once = 0;
  RtChoices twice = 0;

  for (int i = 0; i < rules->units.size; i++) {
    legal[i] = get_cells (rules, state)[members[i]] == 0 ? get_legal (rules, state, members[i]) : 0;
    twice |= once & legal[i];
    once |= legal[i];
  }

  RtChoices hidden = once & ~twice;
  RtChoices digit = hidden & -hidden;

  for (int i = 0; i < rules->units.size && digit != 0; i++)
    if (legal[i] & digit)
      *branch = (RtBranch){ .kind = RT_NODE_FORCED,
                            .variable = members[i],
                            .reason = RT_SUDOKU_ONLY_PLACE + (int) rules->units.all[unit].type,
                            .candidates = digit,
                            .legal = digit };
  return digit != 0;
}

static void
branch_propagate (const RtProblem *problem, gconstpointer state, RtBranch *branch)
{
  const Rules *rules = (const Rules *) problem;

  branch_fewest (problem, state, branch);
  if (branch->kind != RT_NODE_OPEN)
    return;

  branch->candidates = branch->legal;
  if (branch->legal == 0) {
    branch->kind = RT_NODE_DEAD;
  } else if (rt_choices_is_single (branch->legal)) {
    branch->kind = RT_NODE_FORCED;
    branch->reason = RT_SUDOKU_ONLY_DIGIT;
  } else {
    for (int unit = 0; unit < rules->units.n_houses; unit++)
      if (find_only_place (rules, state, unit, branch))
        return;
  }
}

static RtRefusal
explain (const RtProblem *problem, gconstpointer state, int cell, int choice)
{
  const Rules *rules = (const Rules *) problem;

  for (int i = 0; i < rules->units.n_of_cell[cell]; i++) {
    const RtUnit *unit = rt_units_get (&rules->units, cell, i);
    int culprit = rt_unit_find_peer (unit, get_cells (rules, state), cell, choice + 1);

    if (culprit >= 0)
      return (RtRefusal){ .reason = unit->type, .culprit = culprit };
  }
  return (RtRefusal){ .reason = RT_SUDOKU_SUM, .culprit = RT_NO_VARIABLE };
}

RtProblem *
rt_sudoku_compile (const RtPuzzle *puzzle, RtStrategy strategy)
{
  static const char *const reasons[] = {
    "row",
    "column",
    "box",
    "region",
    "diagonal",
    "cage",
    "cage sum",
    "only digit",
    "only place in row",
    "only place in column",
    "only place in box",
    "only place in region",
    "only place in diagonal",
  };
  static const RtBranchFunc branch_funcs[] = { branch_brute, branch_plain, branch_fewest,
                                               branch_propagate };
  const RtGrid *clues = rt_sudoku_get_grid (puzzle);
  int size = rt_grid_get_size (clues);
  RtProblem base = {
    .init = init,
    .branch = branch_funcs[strategy],
    .apply = apply,
    .explain = explain,
    .reasons = reasons,
    .n_variables = rt_grid_count_cells (clues),
    .max_depth = rt_grid_count (clues, 0),
  };
  Rules *rules = rt_problem_new (&base, sizeof (Rules));

  rules->clues = *clues;
  rules->digits = rt_choices_below (size);
  rules->is_flawed = rt_grid_has_flaw (clues);
  rt_units_init (&rules->units, clues);
  /* Rounded up, so that each state of an array is aligned. */
  rules->base.state_size =
      (sizeof (State) + sizeof (guint32) * rules->units.n_units + base.n_variables + 7) / 8 * 8;
  for (int cell = 0; cell < base.n_variables; cell++)
    if (clues->cells[cell] == 0)
      rules->blanks[rules->n_blanks++] = cell;
  return &rules->base;
}
