#include "pictures/reader/cells.h"

#include "pictures/reader/alphabet.h"
#include "pictures/reader/statistics.h"

#define LEAST_INK 10.0F
#define N_TURNS 8
#define N_WITNESSES 16 /* cells that decide which way is up */
#define SURE 0.9995F
#define SMALL 0.42 /* of a cell's height: a lower digit passes for a pencil mark */
#define USUAL 0.52
#define EDGE 4 /* pixels of a patch, where the lines lie */

typedef struct {
  const RtPyramid *pyramid;
  RtNetwork *network;
  RtMesh *mesh; /* that the cells are of, or are like */
  int n_cells;
  RtTile tiles[RT_GRID_MAX_CELLS];
  double zoom; /* the share of a cell's side that is looked at */
  float ink;   /* see rt_patch_normalise() */
  RtTones tones[RT_GRID_MAX_CELLS];
  float outputs[RT_GRID_MAX_CELLS][RT_N_OUTPUTS];
} Cells;

static RtPatch
cut_patch (const RtPyramid *pyramid, const RtTile *tile)
{
  const RtLevel *level = rt_pyramid_choose (pyramid, tile, 0.8 * RT_PATCH_SIDE);
  double step = 1.0 / RT_PATCH_SIDE, start = (step - 1) / 2;
  RtPatch patch;

  for (gsize y = 0; y < RT_PATCH_SIDE; y++)
    rt_level_sample (level, rt_tile_locate (tile, start, start + (double) y * step),
                     rt_point_scale (tile->across, step), RT_PATCH_SIDE,
                     patch.pixels + y * RT_PATCH_SIDE);
  return patch;
}

static RtTile
get_tile (const Cells *self, int cell)
{
  RtTile tile = self->tiles[cell];

  return (RtTile){ tile.centre, rt_point_scale (tile.across, self->zoom),
                   rt_point_scale (tile.down, self->zoom) };
}

static void
take_tiles (Cells *self)
{
  for (int cell = 0; cell < self->n_cells; cell++)
    self->tiles[cell] = rt_mesh_get_tile (self->mesh, cell);
}

/* A Sudoku has at least as many clues as rows, so that many cells show its ink. */
static void
measure_ink (Cells *self)
{
  float darker[RT_GRID_MAX_CELLS], lighter[RT_GRID_MAX_CELLS];
  double share = 1 - 1.0 / self->mesh->size;

  for (int cell = 0; cell < self->n_cells; cell++) {
    RtTile tile = get_tile (self, cell);
    RtPatch patch = cut_patch (self->pyramid, &tile);

    self->tones[cell] = rt_patch_measure (&patch);
    darker[cell] = self->tones[cell].darker;
    lighter[cell] = self->tones[cell].lighter;
  }

  float dark = rt_find_quantile (darker, self->n_cells, share);
  float light = rt_find_quantile (lighter, self->n_cells, share);

  if (MAX (dark, light) < LEAST_INK)
    self->ink = self->mesh->has_light_lines ? 4 * LEAST_INK : -4 * LEAST_INK;
  else
    self->ink = light > dark ? light : -dark;
}

/* The longer side of a cell's ink, as a share of the cell. It is 0 if there is none, and 1 if it is
 * not in the middle. */
static double
measure_mark (const Cells *self, int cell)
{
  RtTile tile = get_tile (self, cell);
  RtPatch patch = cut_patch (self->pyramid, &tile);
  int left = RT_PATCH_SIDE, top = RT_PATCH_SIDE, right = 0, bottom = 0;

  rt_patch_normalise (&patch, self->ink);
  for (int y = EDGE; y < RT_PATCH_SIDE - EDGE; y++)
    for (int x = EDGE; x < RT_PATCH_SIDE - EDGE; x++)
      if (patch.pixels[y * RT_PATCH_SIDE + x] > 0.5) {
        left = MIN (left, x);
        top = MIN (top, y);
        right = MAX (right, x + 1);
        bottom = MAX (bottom, y + 1);
      }
  if (right == 0)
    return 0;
  if (MAX (ABS (left + right - RT_PATCH_SIDE), ABS (top + bottom - RT_PATCH_SIDE)) >
      RT_PATCH_SIDE / 4)
    return 1;
  return (double) MAX (right - left, bottom - top) / RT_PATCH_SIDE;
}

/* Where nearly all of the ink is small marks in the middle of cells, those are the clues. */
static void
close_in_on_small_digits (Cells *self)
{
  int n_marks = 0, n_small = 0;
  double total = 0;

  for (int cell = 0; cell < self->n_cells; cell++) {
    double height = measure_mark (self, cell);

    n_marks += height > 0;
    if (height > 0 && height < SMALL) {
      n_small++;
      total += height;
    }
  }
  if (n_small >= self->n_cells / self->mesh->size && n_small >= 0.9 * n_marks) {
    self->zoom = total / n_small / USUAL;
    measure_ink (self);
  }
}

static const float *
classify (const Cells *self, const RtTile *tile, int turn)
{
  RtPatch patch = cut_patch (self->pyramid, tile);

  rt_patch_normalise (&patch, self->ink);
  if (turn != 0)
    patch = rt_patch_turn (&patch, turn);
  return rt_network_run (self->network, &patch);
}

static float
find_best_chance (const float *outputs, int first_class)
{
  float best = 0;

  for (int i = first_class; i < RT_CLASS_OTHER; i++)
    best = MAX (best, outputs[i]);
  return best;
}

/* How much the inked cells look like symbols after a turn, from 0 to 1. */
static double
judge_turn (const Cells *self, int turn)
{
  double total = 0, sums = 0;
  int count = 0, n_blanks = 0;

  /* The stride has no factor in common with any size, and spreads the witnesses. */
  for (int i = 0; i < self->n_cells && count < N_WITNESSES; i++) {
    int cell = i * 7 % self->n_cells;
    RtTile tile = get_tile (self, cell);

    if (MAX (self->tones[cell].darker, self->tones[cell].lighter) < fabsf (self->ink) / 2)
      continue;

    const float *outputs = classify (self, &tile, turn);

    if (outputs[RT_CLASS_BLANK] < 0.5) {
      total += find_best_chance (outputs, 1);
      count++;
    } else {
      sums += outputs[RT_FEATURE_SUM];
      n_blanks++;
    }
  }
  /* A killer may have only its sums to go by. */
  return count > 1 ? total / (count + 0.5) : sums / (n_blanks + 1);
}

static void
turn_upright (Cells *self)
{
  double best_score = judge_turn (self, 0) + 0.1;
  int best = 0;

  for (int turn = 1; turn < N_TURNS && best_score < 1; turn++) {
    gboolean is_mirrored = __builtin_parity (turn);
    double score = judge_turn (self, turn) - 0.1 * is_mirrored;

    if (score > best_score) {
      best_score = score;
      best = turn;
    }
  }
  if (best != 0) {
    rt_mesh_turn (self->mesh, best);
    take_tiles (self);
    measure_ink (self);
  }
}

/* Unless the first look leaves no doubt, it averages that with slightly shifted ones. */
static void
read_cell (Cells *self, int cell)
{
  static const RtPoint shifts[] = {
    { -0.04, -0.03 }, { 0.03, -0.04 }, { 0.04, 0.03 }, { -0.03, 0.04 }
  };
  RtTile tile = get_tile (self, cell);
  float *outputs = self->outputs[cell];

  memcpy (outputs, classify (self, &tile, 0), sizeof self->outputs[cell]);
  if (find_best_chance (outputs, RT_CLASS_BLANK) >= SURE)
    return;
  for (guint i = 0; i < G_N_ELEMENTS (shifts); i++) {
    RtTile shifted = { rt_tile_locate (&tile, shifts[i].x, shifts[i].y), tile.across, tile.down };
    const float *more = classify (self, &shifted, 0);

    for (int k = 0; k < RT_N_OUTPUTS; k++)
      outputs[k] += (more[k] - outputs[k]) / (float) (i + 2);
  }
}

static gboolean
is_hidden (const Cells *self, int cell)
{
  RtTile tile = self->tiles[cell];

  for (int corner = 0; corner < 4; corner++)
    if (!rt_pyramid_contains (self->pyramid, rt_tile_locate (&tile, corner & 1 ? 0.2 : -0.2,
                                                             corner & 2 ? 0.25 : -0.25)))
      return TRUE;
  return FALSE;
}

static double
find_share_with (const Cells *self, int feature)
{
  double count = 0;

  for (int cell = 0; cell < self->n_cells; cell++)
    count += self->outputs[cell][feature] > 0.5;
  return count / self->n_cells;
}

/* Whether the cells of both diagonals are all darker, or all lighter, than those beside them. */
static gboolean
has_tinted_diagonals (const Cells *self)
{
  int size = self->mesh->size, balance = 0, n_pairs = 0;

  for (int row = 0; row < size; row++)
    for (int column = 0; column + 1 < size; column++) {
      const RtTones *pair = &self->tones[row * size + column];
      int order = (column == row || column == size - 1 - row) -
                  (column + 1 == row || column + 1 == size - 1 - row);
      float step = (pair[0].paper - pair[1].paper) * (float) order;

      n_pairs += order != 0;
      balance += (step > 3) - (step < -3);
    }
  return ABS (balance) >= 0.75 * n_pairs;
}

void
rt_read_cells (RtSighting *sighting, RtMesh *mesh, const RtPyramid *pyramid, RtNetwork *network)
{
  g_autofree Cells *self = g_new (Cells, 1);

  self->pyramid = pyramid;
  self->network = network;
  self->mesh = mesh;
  self->n_cells = mesh->size * mesh->size;
  self->zoom = 1;
  take_tiles (self);
  measure_ink (self);
  close_in_on_small_digits (self);
  turn_upright (self);
  for (int cell = 0; cell < self->n_cells; cell++)
    read_cell (self, cell);
  rt_grid_init (&sighting->scan.grid, mesh->size);
  rt_spell_cells (sighting, self->outputs);
  for (int cell = 0; cell < self->n_cells; cell++)
    if (is_hidden (self, cell)) {
      sighting->is_illegible[cell] = TRUE;
      sighting->scan.notes |= RT_SCAN_CUT_OFF;
    } else if (mesh->is_loose[cell]) {
      sighting->is_illegible[cell] = TRUE;
    }
  sighting->has_corner_numbers = find_share_with (self, RT_FEATURE_SUM) > 0.15;
  /* Without sums, outlines may be pencil marks that fill their cells, or the tiles of a board. */
  if (sighting->has_corner_numbers && find_share_with (self, RT_FEATURE_OUTLINE) > 0.3)
    sighting->scan.notes |= RT_SCAN_KILLER;
  sighting->has_tinted_diagonals = has_tinted_diagonals (self);
}

void
rt_read_loose_cells (const RtTile *tiles, int n_tiles, RtMesh *model, const RtPyramid *pyramid,
                     RtNetwork *network, int *classes)
{
  g_autofree Cells *self = g_new (Cells, 1);

  self->pyramid = pyramid;
  self->network = network;
  self->mesh = model;
  self->n_cells = n_tiles;
  self->zoom = 1;
  memcpy (self->tiles, tiles, n_tiles * sizeof (RtTile));
  measure_ink (self);
  close_in_on_small_digits (self);
  for (int cell = 0; cell < n_tiles; cell++) {
    RtTile tile = get_tile (self, cell);
    const float *outputs = classify (self, &tile, 0);

    classes[cell] = RT_CLASS_OTHER;
    for (int i = 0; i < RT_CLASS_OTHER; i++)
      if (outputs[i] > 0.7)
        classes[cell] = i;
  }
}
