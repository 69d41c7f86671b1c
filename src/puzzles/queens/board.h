/* Queens on a board, and the squares that they attack. Rows and columns count from 0. */
#pragma once

#include "search/choices.h"

#define RT_QUEENS_MAX 32
#define RT_NO_QUEEN 0xff

typedef struct {
  guint64 rising;  /* bit row + column */
  guint64 falling; /* bit column - row + RT_QUEENS_MAX */
  guint32 columns;
  guint32 open_rows;
  int size;
  gboolean is_broken; /* two queens attack each other */
  guint8 column_of[RT_QUEENS_MAX];
} RtQueensBoard;

static inline RtChoices
rt_queens_board_get_safe (const RtQueensBoard *self, int row)
{
  return rt_choices_below (self->size) &
         ~(self->columns | self->rising >> row | self->falling >> (RT_QUEENS_MAX - row));
}

/* The row must be open. */
static inline void
rt_queens_board_place (RtQueensBoard *self, int row, int column)
{
  self->is_broken |= !rt_choices_has (rt_queens_board_get_safe (self, row), column);
  self->rising |= rt_choice (row + column);
  self->falling |= rt_choice (column - row + RT_QUEENS_MAX);
  self->columns |= 1U << column;
  self->open_rows &= ~(1U << row);
  self->column_of[row] = column;
}

RtQueensBoard rt_queens_board (int size);

/* The first open row with the fewest safe squares. There must be an open row. */
int rt_queens_board_find_tightest (const RtQueensBoard *self);

/* The first other row whose queen attacks a square, or -1. */
int rt_queens_board_find_attacker (const RtQueensBoard *self, int row, int column);
