/* What a painter draws on: a Cairo context, a palette, and the shapes and text that pictures share.
 *
 * A canvas outlives a frame because it keeps laid-out text. Use it on the thread that made it.
 */
#pragma once

#include "base/geometry.h"
#include "draw/palette.h"

#include <pango/pangocairo.h>

typedef struct {
  double size;
  RtColor color;
  gboolean bold;
  gboolean monospace;
  PangoAlignment align; /* which part of the text is at x */
  double max_width;     /* if not 0, the text shrinks to fit */
} RtTextStyle;

typedef struct RtCanvas {
  cairo_t *cr;
  const RtPalette *palette;
  double pixel; /* the size of a device pixel, or 0 on a vector surface */

  PangoContext *context;
  GHashTable *layouts;
} RtCanvas;

RtCanvas *rt_canvas_new (void);
void rt_canvas_free (RtCanvas *self);
void rt_canvas_begin (RtCanvas *self, cairo_t *cr, const RtPalette *palette, double pixel);

/* Rounds to whole device pixels. A thickness never rounds to nothing. */
double rt_canvas_snap (const RtCanvas *self, double length);
double rt_canvas_snap_thickness (const RtCanvas *self, double thickness);

/* Moves the origin to the corner of a square, and returns its side. Both are whole pixels. The
 * caller saves and restores the Cairo context. */
double rt_canvas_enter_square (RtCanvas *self, RtRect square);

void rt_canvas_set_color (RtCanvas *self, RtColor color);
void rt_canvas_trace_box (RtCanvas *self, RtRect rect, double radius);
void rt_canvas_trace_circle (RtCanvas *self, RtPoint centre, double radius);
void rt_canvas_trace_star (RtCanvas *self, RtPoint centre, double radius);
void rt_canvas_fill (RtCanvas *self, RtColor color);
void rt_canvas_stroke (RtCanvas *self, RtColor color, double thickness);
void rt_canvas_stroke_dashed (RtCanvas *self, RtColor color, double thickness);

void rt_canvas_fill_box (RtCanvas *self, RtRect rect, double radius, RtColor color);
void rt_canvas_line (RtCanvas *self, RtPoint from, RtPoint to, RtColor color, double thickness);

/* The slash through whatever is pruned. */
void rt_canvas_strike (RtCanvas *self, RtPoint centre, double reach, RtColor color,
                       double thickness);

/* One line of plain text, with the middle of its digits at `at.y`. */
void rt_canvas_text (RtCanvas *self, const char *text, RtPoint at, RtTextStyle style);

/* Plain text, wrapped to the box and centred in its height. It shrinks if it must. */
void rt_canvas_paragraph (RtCanvas *self, const char *text, RtRect box, RtTextStyle style);

/* At most so many characters, of which the last is "…" if any were left out. */
char *rt_text_shorten (const char *text, glong most);

static inline RtTextStyle
rt_text_centred (double size, RtColor color, gboolean bold)
{
  return (RtTextStyle){ .size = size, .color = color, .bold = bold, .align = PANGO_ALIGN_CENTER };
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RtCanvas, rt_canvas_free)
