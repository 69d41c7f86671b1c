/* Looks for the lines around a cell, close to where they are expected. */
#pragma once

#include "pictures/reader/pyramid.h"

typedef enum {
  RT_SIDE_TOP,
  RT_SIDE_RIGHT,
  RT_SIDE_BOTTOM,
  RT_SIDE_LEFT,
  RT_N_SIDES,
} RtSide;

/* That of a mere step between two tints. It is less than any other. */
#define RT_UNKNOWN_WEIGHT 0.5F

/* All zero if there is none. */
typedef struct {
  float offset; /* outwards, in cells */
  float weight; /* its contrast times its width, which tells a heavy line from a light one */
  gboolean is_reversed; /* it is light where a dark one was looked for, or the other way round */
} RtLine;

RtLine rt_find_line (const RtPyramid *pyramid, const RtTile *tile, RtSide side, gboolean is_light);

/* Finds all four, and moves the tile's sides onto them. Returns how many there are. */
int rt_tile_snap (RtTile *tile, const RtPyramid *pyramid, gboolean has_light_lines,
                  float weights[RT_N_SIDES]);
