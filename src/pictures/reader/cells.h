/* Reads what the cells of a grid hold. */
#pragma once

#include "pictures/reader/mesh.h"
#include "pictures/reader/network.h"
#include "pictures/sighting.h"

/* Turns the mesh so that the digits stand upright. Fills in the sighting's grid and chances, and
 * all that the cells show of cages and diagonals. */
void rt_read_cells (RtSighting *sighting, RtMesh *mesh, const RtPyramid *pyramid,
                    RtNetwork *network);

/* Gives the class of each of at most RT_GRID_MAX_CELLS upright cells, or RT_CLASS_OTHER if that is
 * unclear. They are taken to be printed as those of `model` are. */
void rt_read_loose_cells (const RtTile *tiles, int n_tiles, RtMesh *model, const RtPyramid *pyramid,
                          RtNetwork *network, int *classes);
