/* Paints a search as depth over time, with a mark wherever it finds a solution. */
#pragma once

#include "draw/canvas.h"
#include "search/index.h"

/* The width of `area` stands for `span` steps. Those up to `step` are in `color`, the rest grey. */
void rt_paint_profile (RtCanvas *canvas, RtIndex *index, RtRect area, guint64 span, guint64 step,
                       RtColor color);
