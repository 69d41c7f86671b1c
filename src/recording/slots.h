/* A variable drawn as what it is: a row of slots, or a grid of them with the path of a walk. */
#pragma once

#include "draw/canvas.h"
#include "recording/moment.h"
#include "search/run.h"

/* In heights of a slot. Room is kept for the longest and widest that the list gets. */
typedef struct {
  int across, n_lines;
  double slot_width, line_height;
} RtListShape;

RtListShape rt_list_shape (const RtShown *list, double width);

void rt_paint_list (const RtShown *list, RtListShape shape, const RtStepScene *scene,
                    RtCanvas *canvas, RtPoint corner, double slot_height);

/* Centred at the top of the area. Returns its left edge. */
double rt_paint_grid (const RtShown *grid, const RtStepScene *scene, RtCanvas *canvas, RtRect area);
