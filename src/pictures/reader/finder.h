/* Finds every grid of a Sudoku's size on a page, whatever it holds. */
#pragma once

#include "base/work.h"
#include "pictures/reader/lattice.h"
#include "pictures/reader/mesh.h"

/* Returns RtMeshes that do not overlap. Adds to `cut`, unless that is NULL, the RtLattices that run
 * out of the page. */
GPtrArray *rt_find_meshes (const RtPyramid *pyramid, GPtrArray *cut, const RtWork *work);
