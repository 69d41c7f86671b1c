/* Tells what shows of a cut, covered or faint Sudoku from a crossword, a table or a keypad. */
#pragma once

#include "pictures/reader/lattice.h"
#include "pictures/reader/mesh.h"
#include "pictures/reader/network.h"

/* Whether the lattice holds a good part of a Sudoku beside the upright RtMeshes that were read.
 * There must be at least one of those. */
gboolean rt_is_unread_sudoku (const RtLattice *lattice, const GPtrArray *read, RtNetwork *network);
