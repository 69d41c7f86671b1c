#include "puzzles/queens/list.h"

#define NODES_PER_POLL 4096

typedef struct {
  gboolean lexicographic;
  RtSolutionFunc func;
  gpointer data;
  const RtWork *work;
  guint n_nodes;
} Search;

/* Returns FALSE to stop. */
static gboolean
explore (Search *search, const RtQueensBoard *board)
{
  if (board->open_rows == 0)
    return search->func (board->column_of, search->data);
  if (++search->n_nodes % NODES_PER_POLL == 0 && rt_work_is_cancelled (search->work))
    return FALSE;

  int row = rt_queens_board_find_tightest (board);

  if (search->lexicographic && rt_choices_count (rt_queens_board_get_safe (board, row)) > 1)
    row = rt_choices_first (board->open_rows);
  for (RtChoices safe = rt_queens_board_get_safe (board, row); safe != 0;) {
    RtQueensBoard child = *board;

    rt_queens_board_place (&child, row, rt_choices_pop (&safe));
    if (!explore (search, &child))
      return FALSE;
  }
  return TRUE;
}

void
rt_queens_list (const RtQueensBoard *board, gboolean lexicographic, RtSolutionFunc func,
                gpointer data, const RtWork *work)
{
  if (!board->is_broken)
    explore (&(Search){ lexicographic, func, data, work }, board);
}
