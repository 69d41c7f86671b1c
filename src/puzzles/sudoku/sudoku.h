/* Sudoku as a kind of puzzle, put together from the folders beside this file. */
#pragma once

#include "puzzles/explanation.h"
#include "puzzles/sudoku/puzzle/puzzle.h"

extern const RtPuzzleKind rt_sudoku_kind;
extern const RtPuzzleView rt_sudoku_view;
extern const RtEditor rt_sudoku_editor;
extern const RtExplainer rt_sudoku_explainer;

RtPuzzle *rt_sudoku_new (const RtGrid *grid);
