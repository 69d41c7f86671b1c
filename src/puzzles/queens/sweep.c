/* Each open row has a level, which holds states that still have squares to try in that row.
 *
 *     columns  0 1 0 0 1 0 0 0
 *     left     0 0 1 0 0 0 1 0
 *     right    0 0 1 1 0 0 0 0
 *     untried  1 0 0 0 0 1 0 1
 *
 * A state is four words, a bit for each column, and a level is four arrays of them. A sweep tries
 * the lowest untried square of each state, packs the states that have more, and appends the
 * children that have a future to the next level. It never branches.
 */
#include "puzzles/queens/sweep.h"

#include "base/cpu.h"

#ifdef RT_HAVE_AVX2
#include <immintrin.h>
#endif

#define LANES 8
#define BATCH 256 /* states in a sweep; a few levels of them fit the first-level cache */
#define CAPACITY (2 * BATCH + 2 * LANES)
#define NODES_PER_POLL 500000
#define N_PROBES 200

typedef struct {
  guint32 columns[CAPACITY], left[CAPACITY], right[CAPACITY], untried[CAPACITY];
  gsize length;
  guint32 safe; /* from the queens that were given */
  int gap;      /* rows down from the level above */
  guint64 n_placed;

  /* The row in which a child must have a safe square too, as seen from the child's own. */
  guint32 far_safe;
  int far_gap;
} Level;

struct RtSweep {
  /* Two more than the rows, so that every level can look two ahead. */
  Level levels[RT_QUEENS_MAX + 2];
  int n_levels;
  RtCount total;
  void (*sweep) (const RtSweep *self, Level *level, gsize start);
  guint32 packing[1 << LANES][LANES]; /* for each set of lanes, their numbers */

  guint64 n_nodes;
  gboolean stopped;
  RtSweepFunc func;
  gpointer data;
};

static void
sweep_portable (const RtSweep *self, Level *level, gsize start)
{
  Level *next = level + 1;
  const int gap = next->gap, far_gap = level->far_gap;
  const guint32 safe = next->safe, far_safe = level->far_safe;
  gsize end = level->length, kept = start, made = next->length;

  for (gsize i = start; i < end; i++) {
    guint32 columns = level->columns[i], left = level->left[i], right = level->right[i];
    guint32 rest = level->untried[i] & (level->untried[i] - 1);
    guint32 queen = level->untried[i] ^ rest;

    level->columns[kept] = columns;
    level->left[kept] = left;
    level->right[kept] = right;
    level->untried[kept] = rest;
    kept += rest != 0;

    next->columns[made] = columns |= queen;
    next->left[made] = left = (left | queen) << gap;
    next->right[made] = right = (right | queen) >> gap;
    next->untried[made] = safe & ~(columns | left | right);
    made += (next->untried[made] != 0) &
            ((far_safe & ~(columns | left << far_gap | right >> far_gap)) != 0);
  }
  level->length = kept;
  next->length = made;
}

#ifdef RT_HAVE_AVX2
typedef guint32 Lanes __attribute__ ((vector_size (32), aligned (4), may_alias));

typedef struct {
  Lanes columns, left, right, untried;
} States;

RT_TARGET_AVX2 static inline Lanes
load (const guint32 *words)
{
  return *(const Lanes *) words;
}

/* Writes the states whose lanes are not `dead`, side by side. Returns the index after them. */
RT_TARGET_AVX2 static inline gsize
pack (const RtSweep *self, Level *level, gsize at, States states, Lanes dead)
{
  guint alive = _mm256_movemask_ps ((__m256) dead) ^ 0xff;
  __m256i order = (__m256i) load (self->packing[alive]);

  *(Lanes *) &level->columns[at] =
      (Lanes) _mm256_permutevar8x32_epi32 ((__m256i) states.columns, order);
  *(Lanes *) &level->left[at] = (Lanes) _mm256_permutevar8x32_epi32 ((__m256i) states.left, order);
  *(Lanes *) &level->right[at] =
      (Lanes) _mm256_permutevar8x32_epi32 ((__m256i) states.right, order);
  *(Lanes *) &level->untried[at] =
      (Lanes) _mm256_permutevar8x32_epi32 ((__m256i) states.untried, order);
  return at + __builtin_popcount (alive);
}

RT_TARGET_AVX2 static void
sweep_avx2 (const RtSweep *self, Level *level, gsize start)
{
  Level *next = level + 1;
  const int gap = next->gap, far_gap = level->far_gap;
  const guint32 safe = next->safe, far_safe = level->far_safe;
  gsize end = level->length, kept = start, made = next->length;

  *(Lanes *) &level->untried[end] = (Lanes){ 0 };
  for (gsize i = start; i < end; i += LANES) {
    States parent = { load (&level->columns[i]), load (&level->left[i]), load (&level->right[i]),
                      load (&level->untried[i]) };
    Lanes queen = parent.untried & -parent.untried;
    States child = { parent.columns | queen, (parent.left | queen) << gap,
                     (parent.right | queen) >> gap };
    Lanes far = far_safe & ~(child.columns | child.left << far_gap | child.right >> far_gap);

    parent.untried ^= queen;
    child.untried = safe & ~(child.columns | child.left | child.right);
    kept = pack (self, level, kept, parent, (Lanes) (parent.untried == 0));
    made =
        pack (self, next, made, child, (Lanes) ((child.untried == 0) | (far == 0) | (queen == 0)));
  }
  level->length = kept;
  next->length = made;
}
#endif

RtSweep *
rt_sweep_new (RtSweepFunc func, gpointer data)
{
  RtSweep *self = g_new0 (RtSweep, 1);

  self->func = func;
  self->data = data;
  self->sweep = sweep_portable;
#ifdef RT_HAVE_AVX2
  if (rt_cpu_has_avx2 ())
    self->sweep = sweep_avx2;
#endif
  for (guint set = 0; set < 1 << LANES; set++) {
    RtChoices left = set;

    for (int lane = 0; left != 0; lane++)
      self->packing[set][lane] = rt_choices_pop (&left);
  }
  return self;
}

/* Sweeps a level until it holds fewer than `threshold` states. */
static void
drain (RtSweep *self, int depth, gsize threshold)
{
  Level *level = &self->levels[depth];

  /* The last row has one column left, so each state there is a solution. */
  if (depth == self->n_levels - 1) {
    self->total += level->length;
    level->n_placed += level->length;
    level->length = 0;
  }
  while (level->length >= threshold && !self->stopped) {
    gsize n_states = MIN (level->length, BATCH);

    self->sweep (self, level, level->length - n_states);
    if (level[1].length >= BATCH)
      drain (self, depth + 1, BATCH);
    level->n_placed += n_states;
    self->n_nodes += n_states;
    if (self->n_nodes > NODES_PER_POLL && self->func != NULL) {
      self->stopped = !self->func (self->n_nodes, self->data);
      self->n_nodes = 0;
    }
  }
}

/* To look ahead skips many a dead end, and so leaves it uncounted. */
static RtCount
count (RtSweep *self, const RtQueensBoard *board, gboolean looks_ahead)
{
  Level *level = self->levels;
  int above = 0;

  if (board->open_rows == 0)
    return 1;
  for (RtChoices rows = board->open_rows; rows != 0; level++) {
    int row = rt_choices_pop (&rows);

    level->safe = rt_queens_board_get_safe (board, row);
    level->gap = row - above;
    level->length = level->n_placed = 0;
    above = row;
  }
  /* To look past the last row is to look at it again. */
  level->safe = level[-1].safe;
  level->gap = 0;
  self->n_levels = (int) (level - self->levels);
  self->total = 0;

  for (level = self->levels; level < self->levels + self->n_levels - 1; level++) {
    level->far_safe = level[1 + looks_ahead].safe;
    level->far_gap = looks_ahead ? level[2].gap : 0;
  }

  level = self->levels;
  level->columns[0] = level->left[0] = level->right[0] = 0;
  level->untried[0] = level->safe;
  level->length = level->safe != 0;
  for (int depth = 0; depth < self->n_levels; depth++)
    drain (self, depth, 1);
  return self->total;
}

RtCount
rt_sweep_count (RtSweep *self, const RtQueensBoard *board)
{
  return count (self, board, TRUE);
}

RtCount
rt_sweep_count_nodes (RtSweep *self, const RtQueensBoard *board, guint64 *nodes)
{
  RtCount total = count (self, board, FALSE);

  for (int depth = 0; depth < rt_choices_count (board->open_rows); depth++)
    nodes[depth] += self->levels[depth].n_placed;
  return total;
}

double
rt_sweep_estimate (const RtQueensBoard *board)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  double nodes = N_PROBES;

  for (int i = 0; i < N_PROBES; i++) {
    RtQueensBoard probe = *board;

    for (double weight = 1; probe.open_rows != 0;) {
      int row = rt_choices_first (probe.open_rows);
      RtChoices safe = rt_queens_board_get_safe (&probe, row);

      if (safe == 0)
        break;
      weight *= rt_choices_count (safe);
      nodes += weight;
      rt_queens_board_place (&probe, row, rt_choices_pick (safe, random));
    }
  }
  return nodes / N_PROBES;
}
