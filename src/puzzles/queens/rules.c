/* N-Queens as a search problem, under each strategy. The state is an RtQueensBoard. */
#include "puzzles/queens/queens.h"
#include "puzzles/queens/sweep.h"

/* The steps of brute force on a larger board would not fit a counter. */
#define LARGEST_FOR_BRUTE_FORCE 15

typedef struct {
  RtProblem base;
  RtQueensBoard start;
} Rules;

static void
init (const RtProblem *problem, gpointer state)
{
  *(RtQueensBoard *) state = ((const Rules *) problem)->start;
}

static void
apply (const RtProblem *problem, gpointer state, int row, int column)
{
  rt_queens_board_place (state, row, column);
}

/* A search ends at a full board, and never starts from fixed queens that attack each other. */
static inline gboolean
is_leaf (const RtProblem *problem, const RtQueensBoard *board, RtBranch *branch)
{
  if (board->open_rows != 0 && !((const Rules *) problem)->start.is_broken)
    return FALSE;
  *branch = (RtBranch){ board->is_broken ? RT_NODE_DEAD : RT_NODE_SOLVED, RT_NO_VARIABLE };
  return TRUE;
}

static inline RtBranch
open_row (const RtQueensBoard *board, int row)
{
  return (RtBranch){ RT_NODE_OPEN, row, 0, rt_choices_below (board->size),
                     rt_queens_board_get_safe (board, row) };
}

static void
branch_plain (const RtProblem *problem, gconstpointer state, RtBranch *branch)
{
  const RtQueensBoard *board = state;

  if (!is_leaf (problem, board, branch))
    *branch = open_row (board, rt_choices_first (board->open_rows));
}

static void
branch_brute (const RtProblem *problem, gconstpointer state, RtBranch *branch)
{
  branch_plain (problem, state, branch);
  branch->legal = branch->candidates;
}

static void
branch_fewest (const RtProblem *problem, gconstpointer state, RtBranch *branch)
{
  if (!is_leaf (problem, state, branch))
    *branch = open_row (state, rt_queens_board_find_tightest (state));
}

static void
branch_propagate (const RtProblem *problem, gconstpointer state, RtBranch *branch)
{
  branch_fewest (problem, state, branch);
  branch->candidates = branch->legal;
  branch->reason = RT_QUEENS_ONLY_SQUARE;
  if (branch->kind == RT_NODE_OPEN && branch->legal == 0)
    branch->kind = RT_NODE_DEAD;
  else if (rt_choices_is_single (branch->legal))
    branch->kind = RT_NODE_FORCED;
}

static RtSweep *
get_sweep (void)
{
  static GPrivate own = G_PRIVATE_INIT (g_free);

  if (g_private_get (&own) == NULL)
    g_private_set (&own, rt_sweep_new (NULL, NULL));
  return g_private_get (&own);
}

/* Each node that has an open row tries all of its squares. */
static void
measure_plain (const RtProblem *problem, gconstpointer state, RtMeasure *measure)
{
  const RtQueensBoard *board = state;

  *measure = (RtMeasure){ 0 };
  measure->solutions = (guint64) rt_sweep_count_nodes (get_sweep (), board, measure->nodes);
  for (int level = 0; level < rt_choices_count (board->open_rows); level++)
    measure->pruned +=
        (level > 0 ? measure->nodes[level - 1] : 1) * board->size - measure->nodes[level];
}

static void
measure_brute (const RtProblem *problem, gconstpointer state, RtMeasure *measure)
{
  const RtQueensBoard *board = state;

  *measure =
      (RtMeasure){ .solutions =
                       board->is_broken ? 0 : (guint64) rt_sweep_count (get_sweep (), board) };
  for (int level = 0; level < rt_choices_count (board->open_rows); level++)
    measure->nodes[level] = (level > 0 ? measure->nodes[level - 1] : 1) * board->size;
}

/* The column is checked first, as textbooks do. */
static RtRefusal
explain (const RtProblem *problem, gconstpointer state, int row, int column)
{
  const RtQueensBoard *board = state;
  const guint8 *in_column = memchr (board->column_of, column, board->size);

  if (in_column != NULL)
    return (RtRefusal){ RT_QUEENS_COLUMN, (int) (in_column - board->column_of) };
  return (RtRefusal){ RT_QUEENS_DIAGONAL, rt_queens_board_find_attacker (board, row, column) };
}

RtProblem *
rt_queens_compile (const RtPuzzle *puzzle, RtStrategy strategy)
{
  static const char *const reasons[] = { "column", "diagonal", "only square" };
  static const RtBranchFunc branch_funcs[] = { branch_brute, branch_plain, branch_fewest,
                                               branch_propagate };
  RtQueensBoard start = rt_queens_get_board (puzzle);
  RtProblem base = {
    .init = init,
    .branch = branch_funcs[strategy],
    .apply = apply,
    .explain = explain,
    .reasons = reasons,
    .state_size = sizeof start,
    .n_variables = start.size,
    .max_depth = rt_choices_count (start.open_rows),
    .measure = strategy == RT_STRATEGY_PLAIN ? measure_plain
               : strategy == RT_STRATEGY_BRUTE && start.size <= LARGEST_FOR_BRUTE_FORCE
                   ? measure_brute
                   : NULL,
    .measure_depth = MAX (1, rt_choices_count (start.open_rows) - RT_MAX_MEASURED_HEIGHT),
    .n_mirrored_choices = rt_choices_count (start.open_rows) == start.size ? start.size : 0,
  };
  Rules *rules = rt_problem_new (&base, sizeof (Rules));

  rules->start = start;
  return &rules->base;
}
