#include "puzzles/queens/board.h"

#include <string.h>

RtQueensBoard
rt_queens_board (int size)
{
  RtQueensBoard self = { .size = size, .open_rows = rt_choices_below (size) };

  memset (self.column_of, RT_NO_QUEEN, sizeof self.column_of);
  return self;
}

int
rt_queens_board_find_tightest (const RtQueensBoard *self)
{
  int tightest = 0;
  int fewest = G_MAXINT;

  for (RtChoices rows = self->open_rows; rows != 0 && fewest > 0;) {
    int row = rt_choices_pop (&rows);
    int count = rt_choices_count (rt_queens_board_get_safe (self, row));

    if (count < fewest) {
      fewest = count;
      tightest = row;
    }
  }
  return tightest;
}

int
rt_queens_board_find_attacker (const RtQueensBoard *self, int row, int column)
{
  for (int other = 0; other < self->size; other++) {
    int across = ABS (self->column_of[other] - column);

    if (other != row && self->column_of[other] != RT_NO_QUEEN &&
        (across == 0 || across == ABS (other - row)))
      return other;
  }
  return -1;
}
