/* Paints a Sudoku as a scene shows it: while it is edited, searched or explained. */
#pragma once

#include "puzzles/sudoku/puzzle/puzzle.h"

/* The clues, and whatever the scene adds to them. */
RtGrid rt_sudoku_get_shown (const RtScene *scene);

void rt_sudoku_paint (const RtScene *scene, RtCanvas *canvas, double side);
