/* Sudoku as a kind of puzzle. A variable is a cell, and choice k is the digit k + 1. */
#pragma once

#include "puzzles/judge.h"
#include "puzzles/sudoku/grid.h"
#include "puzzles/view.h"

typedef struct {
  RtPuzzle base;
  RtGrid grid;
} RtSudoku;

/* A refusal's reason is the RtUnitType that holds the digit already. A deduction's is one of these.
 */
enum {
  RT_SUDOKU_ONLY_DIGIT = RT_N_UNIT_TYPES, /* that fits the cell */
  RT_SUDOKU_ONLY_PLACE,                   /* in a unit; add the unit's type */
};

extern const RtPuzzleKind rt_sudoku_kind;
extern const RtPuzzleView rt_sudoku_view;
extern const RtJudge rt_sudoku_judges[];

RtPuzzle *rt_sudoku_new (const RtGrid *grid);
RtProblem *rt_sudoku_compile (const RtPuzzle *puzzle, RtStrategy strategy);
void rt_sudoku_paint (const RtScene *scene, RtCanvas *canvas, double side);

/* The clues, and whatever the scene adds to them. */
RtGrid rt_sudoku_get_shown (const RtScene *scene);

static inline const RtGrid *
rt_sudoku_get_grid (const RtPuzzle *puzzle)
{
  return &((const RtSudoku *) puzzle)->grid;
}
