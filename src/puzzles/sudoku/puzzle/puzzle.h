/* A Sudoku as a puzzle to edit and to search. A variable is a cell, and choice k is the digit
 * k + 1. */
#pragma once

#include "puzzles/editor.h"
#include "puzzles/setting.h"
#include "puzzles/sudoku/grid/units.h"

typedef struct {
  RtPuzzle base;
  RtGrid grid;

  /* Which of the grid's digits are a person's entries. Only the puzzle of a game's position has
   * any, and that is never edited or stored. */
  guint8 is_entry[RT_GRID_MAX_CELLS];
} RtSudoku;

/* A refusal's reason is the RtUnitType that holds the digit already, or the first of these. The
 * others are reasons for a deduction. */
enum {
  RT_SUDOKU_SUM = RT_UNIT_CAGE + 1,
  RT_SUDOKU_ONLY_DIGIT, /* that fits the cell */
  RT_SUDOKU_ONLY_PLACE, /* in a house; add its type */
};

enum {
  RT_TOOL_REGIONS,
  RT_TOOL_CAGES,
};

extern const RtSetting rt_sudoku_settings[];
extern const RtTool rt_sudoku_tools[];

RtProblem *rt_sudoku_compile (const RtPuzzle *puzzle, RtStrategy strategy);

static inline const RtGrid *
rt_sudoku_get_grid (const RtPuzzle *puzzle)
{
  return &((const RtSudoku *) puzzle)->grid;
}

static inline RtGrid *
rt_sudoku_edit_grid (RtPuzzle *puzzle)
{
  return &((RtSudoku *) puzzle)->grid;
}

static inline int
rt_sudoku_get_size (const RtPuzzle *puzzle)
{
  return rt_grid_get_size (rt_sudoku_get_grid (puzzle));
}

static inline gboolean
rt_sudoku_is_entry (const RtPuzzle *puzzle, int cell)
{
  return ((const RtSudoku *) puzzle)->is_entry[cell];
}
