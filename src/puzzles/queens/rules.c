/* N-Queens as a search problem, under each strategy. The state is an RtQueensBoard. */
#include "puzzles/queens/queens.h"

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
  };
  Rules *rules = rt_problem_new (&base, sizeof (Rules));

  rules->start = start;
  return &rules->base;
}
