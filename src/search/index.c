#include "search/index.h"
#include "search/estimate.h"

/* Deep problems have large checkpoints, and get fewer of them. */
#define MAX_BYTES 12000000

/* So many are enough to draw the search by. More are kept only once a gap takes time to replay. */
#define FEW_CHECKPOINTS 2048
#define SHORT_GAP (1 << 12)
#define SHORT_GAP_BY_LEAPS (1 << 23)

#define N_PROBES 100
#define MOST_AVERAGED 8 /* checkpoints, in a sample */
#define WAIT_US 10000   /* for an engine that has no more steps yet */

struct RtIndex {
  RtEngine *origin; /* only ever forked */
  guint capacity;

  GMutex lock;
  GPtrArray *checkpoints; /* number k is at step k * gap */
  guint64 gap;
  RtPosition *end;
};

/* To land on a checkpoint costs an engine that leaps a good part of a leap, so it leaves none that
 * would surely be thinned out. */
static guint64
choose_first_gap (const RtEngine *engine)
{
  double n_steps = engine->stride != NULL && !engine->first_only
                       ? rt_estimate (engine->problem, N_PROBES).steps
                       : 0;
  guint64 gap = 1;

  while (gap < SHORT_GAP_BY_LEAPS && (double) gap * 4 * FEW_CHECKPOINTS < n_steps)
    gap *= 2;
  return gap;
}

RtIndex *
rt_index_new (RtEngine *engine, guint capacity)
{
  RtIndex *self = g_atomic_rc_box_new0 (RtIndex);

  self->origin = engine;
  self->capacity = MAX (2, MIN (capacity, MAX_BYTES / rt_position_get_size (engine->position)));
  g_mutex_init (&self->lock);
  self->checkpoints = g_ptr_array_new_with_free_func ((GDestroyNotify) rt_position_free);
  g_ptr_array_add (self->checkpoints, rt_position_copy (engine->position));
  self->gap = choose_first_gap (engine);
  self->end = rt_position_copy (engine->position);
  return self;
}

static void
clear_index (gpointer data)
{
  RtIndex *self = data;

  rt_engine_free (self->origin);
  g_mutex_clear (&self->lock);
  g_ptr_array_unref (self->checkpoints);
  rt_position_free (self->end);
}

RtIndex *
rt_index_ref (RtIndex *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
rt_index_unref (RtIndex *self)
{
  g_atomic_rc_box_release_full (self, clear_index);
}

RtEngine *
rt_index_fork_at_start (RtIndex *self)
{
  return rt_engine_fork (self->origin);
}

RtEngine *
rt_index_fork_at_end (RtIndex *self)
{
  RtEngine *engine = rt_index_fork_at_start (self);
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  rt_engine_restore (engine, self->end);
  return engine;
}

/* The end of the indexed steps counts as one more checkpoint. */
static const RtPosition *
checkpoint_at (RtIndex *self, guint64 number)
{
  return number < self->checkpoints->len ? self->checkpoints->pdata[number] : self->end;
}

static void
thin_out (RtIndex *self)
{
  gpointer *items = self->checkpoints->pdata;
  gsize kept = (self->checkpoints->len + 1) / 2;

  for (gsize i = 1; i < kept; i++) {
    gpointer dropped = items[i];

    items[i] = items[2 * i];
    items[2 * i] = dropped;
  }
  g_ptr_array_set_size (self->checkpoints, (int) kept);
  self->gap *= 2;
}

static gboolean
is_full (RtIndex *self)
{
  return self->checkpoints->len > self->capacity ||
         (self->checkpoints->len > FEW_CHECKPOINTS &&
          self->gap < (self->origin->stride != NULL ? SHORT_GAP_BY_LEAPS : SHORT_GAP));
}

static guint64
next_checkpoint_step (RtIndex *self)
{
  return self->checkpoints->len * self->gap;
}

gboolean
rt_index_extend (RtIndex *self, RtEngine *engine)
{
  const RtPosition *at = engine->position;

  g_mutex_lock (&self->lock);
  guint64 distance = next_checkpoint_step (self) - at->counters.steps;
  g_mutex_unlock (&self->lock);

  if (rt_engine_stride (engine, distance) == 0 && distance > 0 && rt_engine_is_running (engine))
    g_usleep (WAIT_US);

  g_mutex_lock (&self->lock);
  if (at->counters.steps > self->end->counters.steps)
    rt_position_assign (self->end, at);
  if (at->counters.steps == next_checkpoint_step (self))
    g_ptr_array_add (self->checkpoints, rt_position_copy (at));
  if (is_full (self))
    thin_out (self);
  g_mutex_unlock (&self->lock);

  return rt_engine_is_running (engine);
}

RtExtent
rt_index_get_extent (RtIndex *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return (RtExtent){ self->end->counters, self->end->outcome };
}

guint64
rt_index_get_gap (RtIndex *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return self->gap;
}

gsize
rt_index_get_size (RtIndex *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return (self->checkpoints->len + 1) * (rt_position_get_size (self->end) + sizeof (gpointer));
}

void
rt_index_find_before (RtIndex *self, const RtGoal *goal, RtPosition *found)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  guint low = 0;
  guint high = self->checkpoints->len;

  while (low < high) {
    guint middle = (low + high + 1) / 2;

    if (rt_goal_is_met (goal, checkpoint_at (self, middle)))
      high = middle - 1;
    else
      low = middle;
  }
  rt_position_assign (found, checkpoint_at (self, low));
}

/* Describes the steps after checkpoint `first`, up to checkpoint `last`. */
static RtSample
sample_between (RtIndex *self, guint64 first, guint64 last)
{
  guint64 count = MIN (last - first, MOST_AVERAGED);
  float total = 0;

  for (guint64 i = 1; i <= count; i++) {
    guint64 number = first + (last - first) * i / count;

    total += (float) checkpoint_at (self, number)->depth;
  }
  return (RtSample){
    .depth = total / (float) count,
    .has_solution = checkpoint_at (self, last)->counters.solutions >
                    checkpoint_at (self, first)->counters.solutions,
  };
}

guint
rt_index_sample (RtIndex *self, guint64 span, RtSample *samples, guint n_samples)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  guint64 end = self->end->counters.steps;
  double stretch = (double) span / n_samples;
  guint filled = 0;

  for (; filled < n_samples && stretch * filled < (double) end; filled++) {
    double stop = stretch * (filled + 1);
    guint64 first = (guint64) (stretch * filled) / self->gap;
    guint64 last = stop + 0.5 >= (double) end ? self->checkpoints->len : (guint64) stop / self->gap;

    samples[filled] = sample_between (self, first, MAX (last, first + 1));
  }
  return filled;
}
