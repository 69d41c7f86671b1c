/* Tells what is left of a Sudoku at the edge of a page from a crossword, a table or a keypad. */
#pragma once

#include "pictures/reader/lattice.h"
#include "pictures/reader/mesh.h"
#include "pictures/reader/network.h"

/* Whether the lattice holds a good part of a Sudoku beside the upright RtMeshes that were read.
 * There must be at least one of those. */
gboolean rt_is_cut_sudoku (const RtLattice *lattice, const GPtrArray *read, RtNetwork *network);
