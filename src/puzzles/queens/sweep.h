/* Counts the completions of one board, by moving whole arrays of states down a row at a time. */
#pragma once

#include "base/numbers.h"
#include "puzzles/queens/board.h"

typedef struct RtSweep RtSweep;

/* Hears of the nodes made since its last call, every millisecond or so. Returns FALSE to stop.
 * May be NULL. */
typedef gboolean (*RtSweepFunc) (guint64 n_nodes, gpointer data);

/* One thread uses it, and frees it with g_free(). */
RtSweep *rt_sweep_new (RtSweepFunc func, gpointer data);
RtCount rt_sweep_count (RtSweep *self, const RtQueensBoard *board);

/* The same count, by way of every queen that plain backtracking would place. It adds how many those
 * are in each open row to `nodes`. */
RtCount rt_sweep_count_nodes (RtSweep *self, const RtQueensBoard *board, guint64 *nodes);

/* About how many nodes the count will make, from random probes. */
double rt_sweep_estimate (const RtQueensBoard *board);
