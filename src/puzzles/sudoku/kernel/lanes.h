/* The kernel for classic grids, which searches several at once, one in each lane of a vector.
 *
 * lanes.c is compiled once for each instruction set. A grid's search depends on neither its
 * neighbours nor the number of lanes, so every build finds the same solutions in the same order.
 */
#pragma once

#include "puzzles/sudoku/kernel/kernel.h"

#include <stdatomic.h>

/* Tasks that any number of threads take from. */
typedef struct {
  RtGridTask *tasks;
  gsize n_tasks;
  guint64 limit;
  const RtWork *work;
  RtSolutionFunc func; /* gets every solution's digits; may be NULL */
  gpointer data;
  atomic_size_t next;
} RtTaskQueue;

/* Each returns once the queue is empty and its own tasks are done. */
void rt_lanes_solve_portable (RtTaskQueue *queue);
void rt_lanes_solve_avx2 (RtTaskQueue *queue);
