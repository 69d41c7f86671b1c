#include "pictures/reader/square.h"

#include "pictures/reader/statistics.h"

/* The least share of its inner lines that a grid must show. */
#define LEAST_CLASSIC_SHARE 0.66
#define LEAST_SHARE 0.9

typedef struct {
  RtBlock block;
  double score;
  double share;    /* of its inner lines that were seen */
  double emphasis; /* how much heavier the lines of the boxes are than the others */
} Square;

static float
find_weight (const RtLattice *lattice, double quantile)
{
  g_autofree float *weights = g_new (float, (gsize) lattice->n_framed *RT_N_SIDES);
  int count = 0;

  for (guint i = 0; i < lattice->sites->len; i++) {
    const RtSite *site = &g_array_index (lattice->sites, RtSite, i);

    for (RtSide side = 0; side < RT_N_SIDES; side++)
      if (site->is_framed && site->weights[side] > RT_UNKNOWN_WEIGHT)
        weights[count++] = site->weights[side];
  }
  return count > 0 ? rt_find_quantile (weights, count, quantile) : 1;
}

/* Of one cell's length of a line, in units of the usual weight. `line` counts from the block's top
 * or left. Grain counts as nothing. */
static double
weigh (const RtLattice *lattice, float usual, RtBlock block, RtSide side, int line, int along)
{
  int x = block.x + (side == RT_SIDE_LEFT ? line : along);
  int y = block.y + (side == RT_SIDE_LEFT ? along : line);
  float weight = rt_lattice_get_weight (lattice, x, y, side);

  if (weight == RT_UNKNOWN_WEIGHT)
    return 1;
  return weight < 0.12 * usual ? 0 : MIN (weight / usual, 3);
}

static Square
judge_square (const RtLattice *lattice, float usual, RtBlock block, const RtGrid *shape)
{
  Square square = { .block = block };
  int size = block.width, counts[2] = { 0 };
  double weights[2] = { 0 };

  for (RtSide side = RT_SIDE_TOP; side <= RT_SIDE_LEFT; side += RT_SIDE_LEFT)
    for (int line = 0; line <= size; line++)
      for (int along = 0; along < size; along++) {
        double weight = weigh (lattice, usual, block, side, line, along);
        gboolean is_heavy =
            line % (side == RT_SIDE_TOP ? shape->box_height : shape->box_width) == 0;

        if (line % size == 0) {
          square.score += weight > 0 ? 1 + 0.1 * weight : -0.25;
          continue;
        }
        square.score += weight > 0 ? 1 + 0.2 * is_heavy * weight : -0.6;
        square.share += (weight > 0) / (2.0 * size * (size - 1));
        weights[is_heavy] += weight;
        counts[is_heavy]++;
      }
  square.emphasis = weights[1] * counts[0] / (weights[0] * counts[1] + 1e-6);
  return square;
}

/* Whether most of the lines run on beyond one of the sides, as they do in a part of a table. They
 * are held against the light lines, since most of a small jigsaw's are heavy. */
static gboolean
runs_on (const RtLattice *lattice, float light, RtBlock block)
{
  for (int end = 0; end < 4; end++) {
    int count = 0;

    for (int line = 1; line < block.width; line++)
      count += weigh (lattice, light, block, end % 2 ? RT_SIDE_TOP : RT_SIDE_LEFT, line,
                      end < 2 ? -1 : block.width) > 0.4;
    if (count > 0.8 * (block.width - 1))
      return TRUE;
  }
  return FALSE;
}

/* The best place for a grid of this shape. A side may reach two cells past the lattice. */
static Square
place_square (const RtLattice *lattice, float usual, const RtGrid *shape)
{
  int size = rt_grid_get_size (shape), slack = size == RT_CLASSIC_SIZE ? 2 : 0;
  RtBlock bounds = lattice->bounds;
  Square best = { 0 };

  if (lattice->n_framed < size * size / 2)
    return best;
  for (int y = bounds.y - slack; y + size <= bounds.y + bounds.height + slack; y++)
    for (int x = bounds.x - slack; x + size <= bounds.x + bounds.width + slack; x++) {
      Square square = judge_square (lattice, usual, (RtBlock){ x, y, size, size }, shape);

      if (square.score > best.score)
        best = square;
    }
  return best;
}

static gboolean
is_plausible (const RtLattice *lattice, float light, const Square *square)
{
  if (square->block.width != RT_CLASSIC_SIZE)
    return square->share >= LEAST_SHARE && !runs_on (lattice, light, square->block);
  return square->share >= LEAST_CLASSIC_SHARE &&
         (square->emphasis > 1.3 || !runs_on (lattice, light, square->block));
}

static RtMesh *
make_mesh (const RtLattice *lattice, int size, const RtTile *tiles)
{
  RtMesh *mesh = g_new (RtMesh, 1);

  mesh->size = size;
  mesh->has_light_lines = lattice->has_light_lines;
  rt_mesh_fit (mesh, lattice->pyramid, tiles);
  return mesh;
}

/* Returns NULL if part of the block is far from any cell. */
static RtMesh *
fit_block (const RtLattice *lattice, RtBlock block)
{
  RtTile tiles[RT_GRID_MAX_CELLS];
  int size = block.width;

  for (int cell = 0; cell < size * size; cell++)
    if (!rt_lattice_predict (lattice, block.x + cell % size, block.y + cell / size, &tiles[cell]))
      return NULL;
  return make_mesh (lattice, size, tiles);
}

static RtMesh *
cover_block (const RtLattice *lattice, RtBlock block)
{
  g_autoptr (RtLattice) inner = rt_lattice_regrow (lattice, block);
  RtMesh *mesh = inner != NULL ? fit_block (inner, block) : NULL;

  return mesh != NULL ? mesh : fit_block (lattice, block);
}

/* A lattice of three by three may be the boxes of a grid whose other lines do not show. */
static RtMesh *
divide_boxes (const RtLattice *lattice)
{
  RtTile tiles[RT_CLASSIC_CELLS], box;

  for (int cell = 0; cell < RT_CLASSIC_CELLS; cell++) {
    int row = cell / RT_CLASSIC_SIZE, column = cell % RT_CLASSIC_SIZE;

    rt_lattice_predict (lattice, lattice->bounds.x + column / 3, lattice->bounds.y + row / 3, &box);
    tiles[cell] =
        (RtTile){ .centre = rt_tile_locate (&box, (column % 3 - 1) / 3.0, (row % 3 - 1) / 3.0),
                  .across = rt_point_scale (box.across, 1 / 3.0),
                  .down = rt_point_scale (box.down, 1 / 3.0) };
  }
  return make_mesh (lattice, RT_CLASSIC_SIZE, tiles);
}

RtMesh *
rt_lattice_find_square (const RtLattice *lattice)
{
  if (lattice->n_framed == 9 && lattice->bounds.width == 3 && lattice->bounds.height == 3)
    return divide_boxes (lattice);

  float usual = find_weight (lattice, 0.4), light = find_weight (lattice, 0.15);
  Square best = { 0 };
  RtGrid shape;

  for (int size = 1; size <= RT_GRID_MAX_SIZE; size++)
    if (rt_grid_init (&shape, size)) {
      Square square = place_square (lattice, usual, &shape);

      if (square.score > best.score && is_plausible (lattice, light, &square))
        best = square;
    }

  return best.score > 0 ? cover_block (lattice, best.block) : NULL;
}
