#include "pictures/reader/pyramid.h"

#include "pictures/reader/statistics.h"

#define LEAST_SIDE 48
#define LEAST_LIT_CELL 36 /* pixels */
#define WIDEST_STROKE 0.4 /* of a cell */
#define STEEP 0.3    /* the share by which the light changes across a cell, at a shadow's edge */
#define EDGE_STEPS 4 /* to a cell's length along it */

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

/* Ink that touches the edge of a deep shadow passes for a bulge in it. But the edge runs straight
 * past a digit, so the paper there is as light as it mostly is along the edge. `smooth` is the
 * paper blurred over a cell, and shows the edge's direction. */
static int
find_light (const RtLevel *paper, const RtLevel *smooth, int cell, int x, int y)
{
  RtPoint along = { get_grey (smooth, x, y - cell / 2) - get_grey (smooth, x, y + cell / 2),
                    get_grey (smooth, x + cell / 2, y) - get_grey (smooth, x - cell / 2, y) };
  double slope = rt_point_length (along);
  float greys[2 * EDGE_STEPS + 1];

  if (slope <= STEEP * get_grey (smooth, x, y))
    return get_grey (paper, x, y);
  for (int i = -EDGE_STEPS; i <= EDGE_STEPS; i++) {
    RtPoint step = rt_point_scale (along, i * cell / (EDGE_STEPS * slope));

    greys[i + EDGE_STEPS] =
        (float) get_grey (paper, (int) (x + 0.5 + step.x), (int) (y + 0.5 + step.y));
  }

  int usual = (int) rt_find_quantile (greys, G_N_ELEMENTS (greys), 0.5);

  return MAX (get_grey (paper, x, y), usual);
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
                         (find_light (&paper, &smooth, (int) side, x, y) + 1));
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
