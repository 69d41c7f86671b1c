/* Small Sudokus of every variant, which a naive solver can finish. */
#pragma once

#include "puzzles/sudoku/grid/grid.h"

#define REGIONS "122222111112344455344455333556366666"

/* With a variant for each bit of `kinds`, and sometimes a wrong clue or sum. */
RtGrid random_variant (int kinds, int n_clues);

/* Every solution, as naive.h writes them. */
GPtrArray *solve_naively (const RtGrid *grid);
