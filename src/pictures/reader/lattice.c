#include "pictures/reader/lattice.h"

#define N_TERMS 6
#define STRAIGHTNESS 0.1 /* holds back the terms that bend, until the neighbours bear them out */
#define NEIGHBOURHOOD 3  /* cells */
#define STIFFNESS                                                                                  \
  0.2 /* how far a cell's own shape counts, against the places of its neighbours                   \
       */

static const RtBlock everywhere = { -RT_LATTICE_REACH, -RT_LATTICE_REACH, RT_LATTICE_SIDE,
                                    RT_LATTICE_SIDE };

static gboolean
contains (RtBlock block, int x, int y)
{
  return x >= block.x && y >= block.y && x < block.x + block.width && y < block.y + block.height;
}

static RtSite *
find_site (const RtLattice *self, int x, int y)
{
  int place =
      contains (everywhere, x, y) ? self->index[y + RT_LATTICE_REACH][x + RT_LATTICE_REACH] : 0;

  return place == 0 ? NULL : &g_array_index (self->sites, RtSite, place - 1);
}

float
rt_lattice_get_weight (const RtLattice *self, int x, int y, RtSide side)
{
  const RtSite *site = find_site (self, x, y);
  const RtSite *other = find_site (self, x - (side == RT_SIDE_LEFT), y - (side == RT_SIDE_TOP));

  return MAX (site != NULL ? site->weights[side] : 0,
              other != NULL ? other->weights[(side + 2) % RT_N_SIDES] : 0);
}

/* The normal equations of a least-squares fit of the cells' centres. Its terms are 1, x, y, x², xy
 * and y², and the first three make a tile. */
typedef struct {
  double products[N_TERMS][N_TERMS];
  RtPoint moments[N_TERMS];
} Fit;

static void
observe (Fit *self, const double terms[N_TERMS], RtPoint seen, double weight)
{
  for (int i = 0; i < N_TERMS; i++) {
    for (int k = 0; k < N_TERMS; k++)
      self->products[i][k] += weight * terms[i] * terms[k];
    self->moments[i].x += weight * terms[i] * seen.x;
    self->moments[i].y += weight * terms[i] * seen.y;
  }
}

/* The matrix is positive definite, so elimination needs no pivot. */
static RtTile
solve (Fit *self)
{
  for (int i = 0; i < N_TERMS; i++)
    for (int row = 0; row < N_TERMS; row++) {
      double factor =
          row == i ? 1 - 1 / self->products[i][i] : self->products[row][i] / self->products[i][i];

      for (int k = 0; k < N_TERMS; k++)
        self->products[row][k] -= factor * self->products[i][k];
      self->moments[row] =
          rt_point_step (rt_point_scale (self->moments[i], factor), self->moments[row]);
    }
  return (RtTile){ self->moments[0], self->moments[1], self->moments[2] };
}

gboolean
rt_lattice_predict (const RtLattice *self, int x, int y, RtTile *tile)
{
  Fit fit = { 0 };

  for (int dy = -NEIGHBOURHOOD; dy <= NEIGHBOURHOOD; dy++)
    for (int dx = -NEIGHBOURHOOD; dx <= NEIGHBOURHOOD; dx++) {
      const RtSite *site = find_site (self, x + dx, y + dy);

      if (site != NULL && site->is_framed) {
        double weight = exp (-(dx * dx + dy * dy) / 5.0);

        observe (&fit, (double[]){ 1, dx, dy, dx * dx, dx * dy, dy * dy }, site->tile.centre,
                 weight);
        observe (&fit, (double[]){ 0, 1, 0, 2 * dx, dy, 0 }, site->tile.across, weight * STIFFNESS);
        observe (&fit, (double[]){ 0, 0, 1, 0, dx, 2 * dy }, site->tile.down, weight * STIFFNESS);
      }
    }
  if (fit.products[0][0] == 0)
    return FALSE;
  for (int i = 3; i < N_TERMS; i++)
    fit.products[i][i] += STRAIGHTNESS * fit.products[0][0];
  *tile = solve (&fit);
  return TRUE;
}

static void
put_site (RtLattice *self, const RtSite *site)
{
  RtSite *known = find_site (self, site->x, site->y);
  RtBlock *bounds = &self->bounds;

  if (known != NULL) {
    *known = *site;
  } else {
    g_array_append_val (self->sites, *site);
    self->index[site->y + RT_LATTICE_REACH][site->x + RT_LATTICE_REACH] = self->sites->len;
  }
  if (site->is_framed) {
    int right = MAX (bounds->x + bounds->width, site->x + 1);
    int bottom = MAX (bounds->y + bounds->height, site->y + 1);

    bounds->x = MIN (bounds->x, site->x);
    bounds->y = MIN (bounds->y, site->y);
    bounds->width = right - bounds->x;
    bounds->height = bottom - bounds->y;
    self->n_framed++;
  }
}

/* A site that fails is tried again from each further neighbour, which predicts it better. */
static void
try_site (RtLattice *self, int x, int y, GArray *queue)
{
  const RtSite *known = find_site (self, x, y);
  RtSite site = { .x = x, .y = y };

  if ((known != NULL && known->is_framed) || !contains (self->limits, x, y) ||
      !rt_lattice_predict (self, x, y, &site.tile) ||
      !rt_pyramid_contains (self->pyramid, site.tile.centre))
    return;
  site.is_framed =
      rt_tile_snap (&site.tile, self->pyramid, self->has_light_lines, site.weights) >= 3;
  put_site (self, &site);
  if (site.is_framed)
    g_array_append_val (queue, site);
}

static RtLattice *
grow (const RtPyramid *pyramid, RtSite first, RtBlock limits, gboolean has_light_lines)
{
  RtLattice *self = g_new0 (RtLattice, 1);
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (RtSite));

  self->pyramid = pyramid;
  self->limits = limits;
  self->bounds = (RtBlock){ first.x, first.y, 1, 1 };
  self->has_light_lines = has_light_lines;
  self->sites = g_array_new (FALSE, FALSE, sizeof (RtSite));
  put_site (self, &first);
  g_array_append_val (queue, first);
  for (guint i = 0; i < queue->len; i++) {
    RtSite site = g_array_index (queue, RtSite, i);

    try_site (self, site.x + 1, site.y, queue);
    try_site (self, site.x, site.y + 1, queue);
    try_site (self, site.x - 1, site.y, queue);
    try_site (self, site.x, site.y - 1, queue);
  }
  return self;
}

RtLattice *
rt_lattice_grow (const RtPyramid *pyramid, RtTile seed, gboolean has_light_lines)
{
  RtSite first = { .tile = seed, .is_framed = TRUE };

  if (rt_tile_snap (&first.tile, pyramid, has_light_lines, first.weights) < RT_N_SIDES)
    return NULL;
  return grow (pyramid, first, everywhere, has_light_lines);
}

RtLattice *
rt_lattice_regrow (const RtLattice *self, RtBlock block)
{
  RtSite first = { .x = block.x + block.width / 2,
                   .y = block.y + block.height / 2,
                   .is_framed = TRUE };

  if (!rt_lattice_predict (self, first.x, first.y, &first.tile))
    return NULL;
  rt_tile_snap (&first.tile, self->pyramid, self->has_light_lines, first.weights);
  return grow (self->pyramid, first, block, self->has_light_lines);
}

void
rt_lattice_free (RtLattice *self)
{
  g_array_unref (self->sites);
  g_free (self);
}
