/* The colours of every picture. Each has one meaning across board, tree, code and timeline. */
#pragma once

#include "search/position.h"

typedef struct {
  double red, green, blue, alpha;
} RtColor;

typedef struct {
  RtColor paper;
  RtColor ink;   /* clues and text */
  RtColor muted; /* labels, and finished subtrees */
  RtColor faint; /* candidates still to come */
  RtColor hairline;
  RtColor shade; /* dark squares and tiles */
  RtColor placed;
  RtColor deduced;
  RtColor pruned;
  RtColor solution;
  RtColor heat;     /* cells that change often; a second search */
  RtColor on_color; /* text on any of the five above */
  RtColor veil;     /* over what is still to come */
  RtColor shadow;   /* over squares that are ruled out */
} RtPalette;

extern const RtPalette rt_palette_light;
extern const RtPalette rt_palette_dark;
extern const RtPalette rt_palette_ink_saving; /* greys only, and as few as will do */

/* For high contrast: every colour moves towards the ink, and the greys most. */
RtPalette rt_palette_sharpen (RtPalette palette);

RtColor rt_palette_get_event_color (const RtPalette *palette, RtEventType type);

static inline RtColor
rt_color_fade (RtColor color, double alpha)
{
  color.alpha *= alpha;
  return color;
}
