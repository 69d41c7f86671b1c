/* The part of a map's picture that does not depend on the step, kept as an image between frames.
 * Where the latest map does not reach, the whole one stands in for it. */
#pragma once

#include "draw/map-picture.h"
#include "model/mapper.h"

/* Starts as zeros. */
typedef struct {
  cairo_surface_t *surface;

  /* What it was painted from. */
  RtMap *detail;
  RtMapViewport viewport;
  RtColor faint; /* which differs in every palette */
  double pixel;
} RtMapImage;

/* The mapper must have a map. */
void rt_map_image_paint (RtMapImage *self, RtCanvas *canvas, RtMapper *mapper,
                         const RtMapViewport *viewport, const RtRun *run);
void rt_map_image_clear (RtMapImage *self);
