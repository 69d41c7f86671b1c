/* Counts the ways to complete a board of queens, using every symmetry that the board has. */
#pragma once

#include "puzzles/puzzle.h"
#include "puzzles/queens/board.h"

/* Part `index`, from 0, of `count`. The tallies of all parts add up to that of the whole. */
typedef struct {
  guint index, count;
} RtShard;

#define RT_WHOLE_SHARD ((RtShard){ 0, 1 })

RtTally rt_queens_count (const RtQueensBoard *board, RtShard shard, const RtWork *work);
