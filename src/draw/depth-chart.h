/* Paints the nodes at each depth of two searches, on a logarithmic scale. */
#pragma once

#include "draw/canvas.h"
#include "search/run.h"

/* The colour that stands for the first or the second search, here and elsewhere. */
static inline RtColor
rt_palette_get_series (const RtPalette *palette, int series)
{
  return series == 0 ? palette->placed : palette->heat;
}

void rt_paint_depth_chart (RtCanvas *canvas, RtRect area, RtRun *const runs[2],
                           const RtPosition *const positions[2]);
