#include "pictures/reader/neighbours.h"

#include "pictures/reader/cells.h"

#define LEAST_CELLS 16
#define MOST_CELLS 200 /* are enough to judge by */
#define LEAST_DIGITS 4
#define SMALL 0.75 /* of the cells that were read */

/* The cells of a lattice that belong to no grid that was read. */
typedef struct {
  const RtSite *sites[MOST_CELLS];
  RtTile tiles[MOST_CELLS]; /* upright */
  int classes[MOST_CELLS];
  int n_cells;
} Rest;

static gboolean
is_read (const RtTile *tile, const GPtrArray *meshes)
{
  for (guint i = 0; i < meshes->len; i++)
    if (rt_mesh_contains (meshes->pdata[i], tile->centre))
      return TRUE;
  return FALSE;
}

/* The step to a neighbouring cell that points most nearly in a direction. */
static RtPoint
find_step (const RtTile *tile, RtPoint direction)
{
  double across = tile->across.x * direction.x + tile->across.y * direction.y;
  double down = tile->down.x * direction.x + tile->down.y * direction.y;

  return fabs (across) > fabs (down) ? rt_point_scale (tile->across, copysign (1, across))
                                     : rt_point_scale (tile->down, copysign (1, down));
}

static void
gather (Rest *self, const RtLattice *lattice, const GPtrArray *read)
{
  RtTile upright = rt_mesh_get_outline (read->pdata[0]);

  for (guint i = 0; i < lattice->sites->len; i++) {
    const RtSite *site = &g_array_index (lattice->sites, RtSite, i);

    if (!site->is_framed || is_read (&site->tile, read))
      continue;
    if (self->n_cells < MOST_CELLS) {
      self->sites[self->n_cells] = site;
      self->tiles[self->n_cells++] = (RtTile){ .centre = site->tile.centre,
                                               .across = find_step (&site->tile, upright.across),
                                               .down = find_step (&site->tile, upright.down) };
    }
  }
}

/* Grids that stand side by side can share a lattice, so only near cells count. */
static gboolean
is_repeated (const Rest *self, int cell)
{
  for (int other = 0; other < cell; other++) {
    int dx = ABS (self->sites[cell]->x - self->sites[other]->x);
    int dy = ABS (self->sites[cell]->y - self->sites[other]->y);

    if (self->classes[other] == self->classes[cell] && MIN (dx, dy) == 0 && MAX (dx, dy) <= 4)
      return TRUE;
  }
  return FALSE;
}

gboolean
rt_is_unread_sudoku (const RtLattice *lattice, const GPtrArray *read, RtNetwork *network)
{
  g_autofree Rest *rest = g_new0 (Rest, 1);
  RtMesh *model = read->pdata[0];
  int n_digits = 0, n_blanks = 0, n_others = 0;

  gather (rest, lattice, read);
  if (rest->n_cells < LEAST_CELLS)
    return FALSE;
  rt_read_loose_cells (rest->tiles, rest->n_cells, model, lattice->pyramid, network, rest->classes);
  for (int cell = 0; cell < rest->n_cells; cell++) {
    int class = rest->classes[cell];

    if (class == RT_CLASS_BLANK)
      n_blanks++;
    else if (class < (model->size > RT_CLASSIC_SIZE ? RT_CLASS_OTHER : RT_CLASSIC_SIZE + 1) &&
             !is_repeated (rest, cell))
      n_digits++;
    else
      n_others++;
  }

  RtTile usual = rt_mesh_get_tile (model, 0);

  /* Nobody misses yesterday's solution. */
  if (n_blanks < rest->n_cells / 3 &&
      rt_tile_get_side (rest->tiles) < SMALL * rt_tile_get_side (&usual))
    return FALSE;
  return n_digits >= MAX (LEAST_DIGITS, rest->n_cells / 8) && n_digits > 2 * n_others;
}
