/* N-Queens as a kind of puzzle. A variable is a row, and a choice is its queen's column. */
#pragma once

#include "puzzles/queens/board.h"
#include "puzzles/view.h"

typedef struct {
  RtPuzzle base;
  int size;
  guint8 fixed[RT_QUEENS_MAX]; /* each row's column counted from 1, or 0 */
} RtQueens;

enum {
  RT_QUEENS_COLUMN,
  RT_QUEENS_DIAGONAL,
  RT_QUEENS_ONLY_SQUARE,
};

extern const RtPuzzleKind rt_queens_kind;
extern const RtPuzzleView rt_queens_view;

RtPuzzle *rt_queens_new (int size);
RtProblem *rt_queens_compile (const RtPuzzle *puzzle, RtStrategy strategy);
void rt_queens_paint (const RtScene *scene, RtCanvas *canvas, double side);

/* The fixed queens; and those together with whatever a scene adds. */
RtQueensBoard rt_queens_get_board (const RtPuzzle *puzzle);
RtQueensBoard rt_queens_get_shown (const RtScene *scene);

static inline int
rt_queens_get_size (const RtPuzzle *puzzle)
{
  return ((const RtQueens *) puzzle)->size;
}

static inline gboolean
rt_queens_is_fixed (const RtPuzzle *puzzle, int row)
{
  return ((const RtQueens *) puzzle)->fixed[row] != 0;
}

/* Whether the scene shows every dead end of a tiny board, in place of the board. */
gboolean rt_queens_shows_dead_ends (const RtScene *scene);
