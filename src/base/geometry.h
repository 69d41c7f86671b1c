/* Points and rectangles. */
#pragma once

typedef struct {
  double x, y, width, height;
} RtRect;

typedef struct {
  double x, y;
} RtPoint;

static inline RtPoint
rt_point_between (RtPoint from, RtPoint to, double share)
{
  return (RtPoint){ from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share };
}

static inline RtPoint
rt_rect_get_centre (RtRect rect)
{
  return (RtPoint){ rect.x + rect.width / 2, rect.y + rect.height / 2 };
}

static inline RtRect
rt_rect_inset (RtRect rect, double inset)
{
  return (RtRect){ rect.x + inset, rect.y + inset, rect.width - 2 * inset,
                   rect.height - 2 * inset };
}

static inline RtRect
rt_rect_scale (RtRect rect, double scale)
{
  return (RtRect){ rect.x * scale, rect.y * scale, rect.width * scale, rect.height * scale };
}

static inline RtRect
rt_rect_around (RtPoint centre, double reach)
{
  return (RtRect){ centre.x - reach, centre.y - reach, 2 * reach, 2 * reach };
}
