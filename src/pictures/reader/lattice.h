/* Cells that join each other, grown outwards from one seed.
 *
 * Each is expected where its neighbours point, and is then moved onto its lines. So a lattice
 * follows perspective and a curved page, and needs no outer border.
 */
#pragma once

#include "pictures/reader/lines.h"

#define RT_LATTICE_REACH 26 /* cells from the seed */
#define RT_LATTICE_SIDE (2 * RT_LATTICE_REACH + 1)

/* Columns and rows, with the seed at (0, 0). */
typedef struct {
  int x, y, width, height;
} RtBlock;

typedef struct {
  int x, y;
  RtTile tile;
  float weights[RT_N_SIDES]; /* of its lines */
  gboolean is_framed;        /* has enough lines to be a cell */
} RtSite;

typedef struct {
  const RtPyramid *pyramid;
  gboolean has_light_lines;
  RtBlock limits; /* that it may grow to */
  GArray *sites;
  guint16 index[RT_LATTICE_SIDE][RT_LATTICE_SIDE]; /* one more than each site's place, or 0 */
  int n_framed;
  RtBlock bounds; /* of the framed sites */
} RtLattice;

/* Returns NULL if the seed is no cell. */
RtLattice *rt_lattice_grow (const RtPyramid *pyramid, RtTile seed, gboolean has_light_lines);

/* Grows it afresh from the middle of a block and only within that, so that nothing around the block
 * leads it astray. */
RtLattice *rt_lattice_regrow (const RtLattice *self, RtBlock block);

void rt_lattice_free (RtLattice *self);

/* Of the line on the top or the left of a cell, or 0. */
float rt_lattice_get_weight (const RtLattice *self, int x, int y, RtSide side);

/* Where the framed cells put another. Returns FALSE if none of them is near it. */
gboolean rt_lattice_predict (const RtLattice *self, int x, int y, RtTile *tile);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RtLattice, rt_lattice_free)
