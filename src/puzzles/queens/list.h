/* The solutions that complete a board of queens, one at a time. */
#pragma once

#include "puzzles/puzzle.h"
#include "puzzles/queens/board.h"

/* Unless the order has to be lexicographic, the tightest row is filled first, which finds a
 * solution at once for any size. */
void rt_queens_list (const RtQueensBoard *board, gboolean lexicographic, RtSolutionFunc func,
                     gpointer data, const RtWork *work);
