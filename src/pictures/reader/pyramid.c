#include "pictures/reader/pyramid.h"

#include "pictures/reader/statistics.h"

#define LEAST_SIDE 48
#define LEAST_LIT_CELL 36 /* pixels */
#define WIDEST_STROKE 0.4 /* of a cell */
#define STEEP 0.1    /* the share by which the light changes in a step across a shadow's edge */
#define EDGE_STEPS 4 /* in a cell's length */

static PIX *
make_grey (GdkPixbuf *page)
{
  int width = gdk_pixbuf_get_width (page), height = gdk_pixbuf_get_height (page);
  PIX *grey = pixCreate (width, height, 8);

  for (gsize y = 0; y < (gsize) height; y++) {
    const guint8 *pixel = gdk_pixbuf_read_pixels (page) + y * gdk_pixbuf_get_rowstride (page);
    l_uint32 *row = pixGetData (grey) + y * pixGetWpl (grey);

    for (int x = 0; x < width; x++, pixel += 3)
      SET_DATA_BYTE (row, x, rt_find_brightness (pixel));
  }
  return grey;
}

static RtLevel
make_level (PIX *pix, double scale)
{
  return (RtLevel){ .pix = pix,
                    .words = pixGetData (pix),
                    .width = pixGetWidth (pix),
                    .height = pixGetHeight (pix),
                    .words_per_row = pixGetWpl (pix),
                    .scale = scale };
}

/* Takes the picture. */
static RtPyramid *
stack_levels (PIX *largest, double scale)
{
  RtPyramid *self = g_new0 (RtPyramid, 1);

  for (PIX *pix = largest;; pix = pixScaleAreaMap2 (pix)) {
    RtLevel level = make_level (pix, scale / (1 << self->n_levels));

    self->levels[self->n_levels++] = level;
    if (self->n_levels == RT_MAX_LEVELS || MIN (level.width, level.height) < 2 * LEAST_SIDE)
      return self;
  }
}

RtPyramid *
rt_pyramid_new (GdkPixbuf *page)
{
  return stack_levels (make_grey (page), 1);
}

/* The level's border goes on forever. */
static inline int
get_grey (const RtLevel *level, int x, int y)
{
  return GET_DATA_BYTE (level->words +
                            (gsize) CLAMP (y, 0, level->height - 1) * level->words_per_row,
                        CLAMP (x, 0, level->width - 1));
}

static int
get_grey_near (const RtLevel *level, RtPoint point)
{
  return get_grey (level, (int) (point.x + 0.5), (int) (point.y + 0.5));
}

/* The direction in which the light stays the same. Its length is the change over a step across. */
static inline RtPoint
find_contour (const RtLevel *smooth, int x, int y, double step)
{
  int reach = (int) MAX (fabs (step) / 2, 1);

  return (RtPoint){ get_grey (smooth, x, y - reach) - get_grey (smooth, x, y + reach),
                    get_grey (smooth, x + reach, y) - get_grey (smooth, x - reach, y) };
}

/* Takes a step in the direction that the contour has at `guide`. */
static RtPoint
follow_contour (const RtLevel *smooth, RtPoint from, RtPoint guide, double step)
{
  RtPoint along = find_contour (smooth, (int) (guide.x + 0.5), (int) (guide.y + 0.5), step);
  double scale = step / MAX (rt_point_length (along), 1);

  return (RtPoint){ from.x + scale * along.x, from.y + scale * along.y };
}

/* Ink that touches the edge of a deep shadow passes for a bulge in it. But the edge runs smoothly
 * past a digit, so the paper there is as light as it mostly is along the edge. `smooth` is the
 * paper blurred over a cell. */
static int
find_light (const RtLevel *paper, const RtLevel *smooth, double step, int x, int y)
{
  int own = get_grey (paper, x, y), count = 1;
  float greys[2 * EDGE_STEPS + 1] = { (float) own };

  if (rt_point_length (find_contour (smooth, x, y, step)) <= STEEP * get_grey (smooth, x, y) + 1)
    return own;
  for (int way = -1; way <= 1; way += 2) {
    RtPoint at = { x, y };

    for (int i = 0; i < EDGE_STEPS; i++) {
      RtPoint ahead = follow_contour (smooth, at, at, way * step);

      at = follow_contour (smooth, at, rt_point_between (at, ahead, 0.5), way * step);
      greys[count++] = (float) get_grey_near (paper, at);
    }
  }

  int usual = (int) rt_find_quantile (greys, count, 0.5);

  return MAX (own, usual);
}

/* A closing wipes out whatever is dark and thin, and leaves the paper with the edges of its
 * shadows. */
RtPyramid *
rt_pyramid_new_evenly_lit (const RtPyramid *shaded, const RtTile *cell)
{
  const RtLevel *level = rt_pyramid_choose (shaded, cell, LEAST_LIT_CELL);
  double side = rt_tile_get_side (cell) * level->scale;
  int reach = (int) (side * WIDEST_STROKE / 2) + 1;
  int blur = MIN ((int) side, MIN (level->width, level->height) - 1) / 2;
  g_autoptr (PIX) closed = pixCloseGray (level->pix, 2 * reach + 1, 2 * reach + 1);
  g_autoptr (PIX) blurred = pixBlockconvGray (closed, NULL, blur, blur);
  RtLevel paper = make_level (closed, level->scale), smooth = make_level (blurred, level->scale);
  PIX *lit = pixCreateTemplate (closed);

  for (int y = 0; y < level->height; y++) {
    l_uint32 *row = pixGetData (lit) + (gsize) y * level->words_per_row;

    for (int x = 0; x < level->width; x++)
      SET_DATA_BYTE (row, x,
                     RT_LIT_PAPER * (get_grey (level, x, y) + 1) /
                         (find_light (&paper, &smooth, side / EDGE_STEPS, x, y) + 1));
  }
  return stack_levels (lit, level->scale);
}

void
rt_pyramid_free (RtPyramid *self)
{
  for (int i = 0; i < self->n_levels; i++)
    pixDestroy (&self->levels[i].pix);
  g_free (self);
}

const RtLevel *
rt_pyramid_choose (const RtPyramid *self, const RtTile *tile, double least_side)
{
  int i = self->n_levels - 1;

  while (i > 0 && rt_tile_get_side (tile) * self->levels[i].scale < least_side)
    i--;
  return &self->levels[i];
}

gboolean
rt_pyramid_contains (const RtPyramid *self, RtPoint point)
{
  const RtLevel *level = &self->levels[0];

  return point.x >= 0 && point.y >= 0 && point.x * level->scale < level->width &&
         point.y * level->scale < level->height;
}

/* Anything that is not a number gives 0. */
static inline double
keep_within (double value, int most)
{
  return value > 0 ? MIN (value, most) : 0;
}

void
rt_level_sample (const RtLevel *self, RtPoint start, RtPoint step, int count, float *greys)
{
  RtLevel level = *self;

  for (int i = 0; i < count; i++) {
    double x = keep_within ((start.x + i * step.x) * level.scale - 0.5, level.width - 1);
    double y = keep_within ((start.y + i * step.y) * level.scale - 0.5, level.height - 1);
    int left = (int) x, right = MIN (left + 1, level.width - 1), top = (int) y;
    const l_uint32 *upper = level.words + (gsize) top * level.words_per_row;
    const l_uint32 *lower = top + 1 < level.height ? upper + level.words_per_row : upper;
    double above = GET_DATA_BYTE (upper, left), below = GET_DATA_BYTE (lower, left);

    above += (x - left) * (GET_DATA_BYTE (upper, right) - above);
    below += (x - left) * (GET_DATA_BYTE (lower, right) - below);
    greys[i] = (float) (above + (y - top) * (below - above));
  }
}
