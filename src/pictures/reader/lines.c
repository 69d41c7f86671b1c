#include "pictures/reader/lines.h"

/* The page is sampled along short cuts across the line. */
#define N_CUTS 12
#define STEPS_PER_CELL 40.0
#define REACH 9 /* in steps, to either side */
#define FLANK 5 /* how far from a line's middle the paper is back */
#define N_OFFSETS (2 * REACH + 1)
#define N_STEPS (N_OFFSETS + 2 * FLANK)
#define N_GAPS 3 /* cuts that may miss; a digit or a dashed line misses more */

#define LEAST_CONTRAST 1.0F /* above the grain */
#define LEAST_ODD_CONTRAST 10.0F

typedef enum {
  SHAPE_DARK,
  SHAPE_LIGHT,
  SHAPE_STEP, /* from one tint to another */
} Shape;

typedef struct {
  float greys[N_CUTS][N_STEPS];
} Cuts;

static void
sample_cuts (Cuts *self, const RtPyramid *pyramid, const RtTile *tile, RtSide side)
{
  const RtLevel *level = rt_pyramid_choose (pyramid, tile, 26);
  gboolean is_level = side == RT_SIDE_TOP || side == RT_SIDE_BOTTOM;
  double sign = side == RT_SIDE_TOP || side == RT_SIDE_LEFT ? -1 : 1;
  RtTile facing = { .centre = tile->centre,
                    .across = is_level ? tile->across : tile->down,
                    .down = rt_point_scale (is_level ? tile->down : tile->across, sign) };

  for (int cut = 0; cut < N_CUTS; cut++)
    rt_level_sample (level,
                     rt_tile_locate (&facing, 0.76 * (cut / (N_CUTS - 1.0) - 0.5),
                                     0.5 - (REACH + FLANK) / STEPS_PER_CELL),
                     rt_point_scale (facing.down, 1 / STEPS_PER_CELL), N_STEPS, self->greys[cut]);
}

/* Keeps the lowest values so far at each offset, in rising order. */
static void
keep_lowest (float lowest[N_GAPS + 1][N_OFFSETS], float *values)
{
  for (int rank = 0; rank <= N_GAPS; rank++)
    for (int i = 0; i < N_OFFSETS; i++) {
      float lower = MIN (lowest[rank][i], values[i]);

      values[i] = MAX (lowest[rank][i], values[i]);
      lowest[rank][i] = lower;
    }
}

/* By how much each offset is darker than both of its flanks, or lighter if `sign` is negative. */
static void
measure_ridges (const float *greys, float sign, float *contrasts)
{
  for (int i = 0; i < N_OFFSETS; i++) {
    const float *at = greys + FLANK + i;
    float before = sign * at[-1], after = sign * at[1];

    for (int k = 2; k <= FLANK; k++) {
      before = MAX (before, sign * at[-k]);
      after = MAX (after, sign * at[k]);
    }
    contrasts[i] = MIN (before, after) - sign * at[0];
  }
}

/* The contrast that each offset has in all but a few of the cuts. */
static void
measure_contrasts (const Cuts *self, Shape shape, float *contrasts)
{
  float lowest[N_GAPS + 1][N_OFFSETS];

  for (int rank = 0; rank <= N_GAPS; rank++)
    for (int i = 0; i < N_OFFSETS; i++)
      lowest[rank][i] = G_MAXFLOAT;
  for (int cut = 0; cut < N_CUTS; cut++) {
    const float *greys = self->greys[cut];

    if (shape == SHAPE_STEP)
      for (int i = 0; i < N_OFFSETS; i++)
        contrasts[i] = fabsf (greys[FLANK + i + 1] - greys[FLANK + i - 1]);
    else
      measure_ridges (greys, shape == SHAPE_DARK ? 1 : -1, contrasts);
    keep_lowest (lowest, contrasts);
  }
  memcpy (contrasts, lowest[N_GAPS], sizeof lowest[N_GAPS]);
}

/* The median difference between one cut and the next, to which a line adds nothing. */
static float
measure_grain (const Cuts *self)
{
  enum {
    N_BINS = 64,
    BINS_PER_GREY = 4
  };
  int histogram[N_BINS] = { 0 }, rank = (N_CUTS - 1) * N_STEPS / 2, bin = 0;

  for (int cut = 1; cut < N_CUTS; cut++)
    for (int step = 0; step < N_STEPS; step++) {
      int difference =
          (int) (BINS_PER_GREY * fabsf (self->greys[cut][step] - self->greys[cut - 1][step]));

      histogram[MIN (difference, N_BINS - 1)]++;
    }
  while ((rank -= histogram[bin]) >= 0)
    bin++;
  return (float) bin / BINS_PER_GREY;
}

static RtLine
find_in_cuts (const Cuts *self, Shape shape, float least_contrast)
{
  float contrasts[N_OFFSETS], best_score = 0, weight = 0, moment = 0;
  int best = 0;

  measure_contrasts (self, shape, contrasts);
  for (int i = 0; i < N_OFFSETS; i++) {
    float distance = (float) (i - REACH) / REACH;
    float score = contrasts[i] / (1 + 4 * distance * distance);

    if (score > best_score) {
      best_score = score;
      best = i;
    }
  }
  if (best_score < least_contrast)
    return (RtLine){ 0 };

  int first = best;

  while (first > 0 && contrasts[first - 1] > contrasts[best] / 4)
    first--;
  for (int i = first; i < N_OFFSETS && contrasts[i] > contrasts[best] / 4; i++) {
    weight += contrasts[i];
    moment += contrasts[i] * (float) (i - REACH);
  }
  return (RtLine){ .offset = moment / weight / (float) STEPS_PER_CELL,
                   .weight = shape == SHAPE_STEP ? RT_UNKNOWN_WEIGHT : weight };
}

RtLine
rt_find_line (const RtPyramid *pyramid, const RtTile *tile, RtSide side, gboolean is_light)
{
  Cuts cuts;

  sample_cuts (&cuts, pyramid, tile, side);

  float grain = measure_grain (&cuts);
  RtLine line = find_in_cuts (&cuts, is_light ? SHAPE_LIGHT : SHAPE_DARK, LEAST_CONTRAST + grain);

  /* Some themes draw the boxes darker than the cells, and the other lines lighter. */
  if (line.weight == 0) {
    line = find_in_cuts (&cuts, is_light ? SHAPE_DARK : SHAPE_LIGHT, LEAST_ODD_CONTRAST + grain);
    line.is_reversed = line.weight > 0;
  }
  /* Beside a cell that is darker than it, a line shows only as a step. */
  if (line.weight == 0)
    line = find_in_cuts (&cuts, SHAPE_STEP, LEAST_ODD_CONTRAST + 2 * grain);
  return line;
}

int
rt_tile_snap (RtTile *tile, const RtPyramid *pyramid, gboolean has_light_lines,
              float weights[RT_N_SIDES])
{
  double reach[RT_N_SIDES];
  int n_lines = 0;

  for (RtSide side = 0; side < RT_N_SIDES; side++) {
    RtLine line = rt_find_line (pyramid, tile, side, has_light_lines);

    reach[side] = 0.5 + line.offset;
    weights[side] = line.weight;
    n_lines += line.weight > 0;
  }
  tile->centre = rt_tile_locate (tile, (reach[RT_SIDE_RIGHT] - reach[RT_SIDE_LEFT]) / 2,
                                 (reach[RT_SIDE_BOTTOM] - reach[RT_SIDE_TOP]) / 2);
  tile->across = rt_point_scale (tile->across, reach[RT_SIDE_RIGHT] + reach[RT_SIDE_LEFT]);
  tile->down = rt_point_scale (tile->down, reach[RT_SIDE_BOTTOM] + reach[RT_SIDE_TOP]);
  return n_lines;
}
