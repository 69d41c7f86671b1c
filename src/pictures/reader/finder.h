/* Finds every grid of a Sudoku's size on a page, whatever it holds. */
#pragma once

#include "base/work.h"
#include "pictures/reader/lattice.h"
#include "pictures/reader/mesh.h"

/* Returns RtMeshes that do not overlap. Adds all the RtLattices that were grown to `lattices`,
 * unless that is NULL. */
GPtrArray *rt_find_meshes (const RtPyramid *pyramid, GPtrArray *lattices, const RtWork *work);
