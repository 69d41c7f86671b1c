/* Breadth-first search: finish each level before the next, keeping the waiting nodes in a queue.
 *
 * Node k is the k-th placement, stored as (parent << 8 | choice), and node 0 is the root. The
 * queue is the last `frontier` nodes, so the counters alone say where the search stands.
 *
 * Forks share the array, which is what lets one restore a position that another has reached.
 * Two threads may write an entry at once, but always with the same value.
 */
#include "search/engine-private.h"

#include <stdatomic.h>

G_STATIC_ASSERT (RT_BREADTH_FIRST_CAP < 1 << 24);

typedef struct {
  RtEngine engine;
  atomic_uint *nodes;
} BreadthFirst;

static void
enqueue (BreadthFirst *self, int choice)
{
  RtPosition *at = self->engine.position;
  guint parent = at->counters.placed - at->counters.frontier;

  atomic_store_explicit (&self->nodes[at->counters.placed], parent << 8 | choice,
                         memory_order_relaxed);
  if (at->counters.placed + 1 == RT_BREADTH_FIRST_CAP)
    at->outcome = RT_OUTCOME_CAPPED;
}

/* Puts the path of a node into the position. Returns how much of the old path it shares. */
static int
load_path (BreadthFirst *self, guint node)
{
  RtPosition *at = self->engine.position;
  guint64 nodes_so_far = 0;
  int shared = at->depth;

  for (int depth = 0; depth <= at->depth; depth++)
    nodes_so_far += at->nodes_by_depth[depth];
  if (node >= nodes_so_far)
    at->depth++;

  for (int depth = at->depth - 1; depth >= 0; depth--) {
    guint entry = atomic_load_explicit (&self->nodes[node], memory_order_relaxed);

    if (at->path[depth] != (entry & 0xff))
      shared = MIN (shared, depth);
    at->path[depth] = entry & 0xff;
    node = entry >> 8;
  }
  return shared;
}

static void
dequeue (BreadthFirst *self)
{
  RtEngine *engine = &self->engine;
  RtPosition *at = engine->position;

  at->counters.frontier--;
  at->n_deduced = 0;
  rt_engine_rebuild_below (engine, load_path (self, at->counters.placed - at->counters.frontier));
  rt_engine_open_node (engine);
  rt_engine_record (engine, RT_EVENT_DEQUEUE, at->depth, engine->branches[at->depth - 1].variable,
                    at->path[at->depth - 1]);
}

static void
advance (RtEngine *engine, guint64 last_step)
{
  BreadthFirst *self = (BreadthFirst *) engine;
  RtPosition *at = engine->position;

  while (at->counters.steps < last_step && at->outcome == RT_OUTCOME_RUNNING) {
    if (at->untried == 0) {
      dequeue (self);
    } else {
      int choice = rt_engine_work_on_node (engine, last_step);

      if (choice != RT_NO_CHOICE)
        enqueue (self, choice);
    }
    if (at->untried == 0 && at->counters.frontier == 0 && at->outcome == RT_OUTCOME_RUNNING)
      at->outcome = RT_OUTCOME_EXHAUSTED;
  }
}

static int
peek (const RtEngine *engine, guint64 place, guint8 *path)
{
  const RtCounters *counters = &engine->position->counters;
  atomic_uint *nodes = ((const BreadthFirst *) engine)->nodes;
  int depth = 0;

  for (guint node = counters->placed - counters->frontier + 1 + place; node != 0;
       node = nodes[node] >> 8) {
    memmove (path + 1, path, depth++);
    path[0] = nodes[node] & 0xff;
  }
  return depth;
}

static void
finalize (RtEngine *engine)
{
  g_atomic_rc_box_release (((BreadthFirst *) engine)->nodes);
}

static RtEngine *new_sharing (RtProblem *problem, gboolean first_only, atomic_uint *nodes);

static RtEngine *
fork_engine (const RtEngine *engine)
{
  atomic_uint *nodes = ((const BreadthFirst *) engine)->nodes;

  return new_sharing (engine->problem, engine->first_only, g_atomic_rc_box_acquire (nodes));
}

static RtEngine *
new_sharing (RtProblem *problem, gboolean first_only, atomic_uint *nodes)
{
  BreadthFirst *self = g_new0 (BreadthFirst, 1);

  self->engine.advance = advance;
  self->engine.restore = rt_engine_rebuild;
  self->engine.fork = fork_engine;
  self->engine.finalize = finalize;
  self->engine.peek = peek;
  self->nodes = nodes;
  rt_engine_init (&self->engine, problem, RT_ORDER_BREADTH_FIRST, first_only);
  return &self->engine;
}

RtEngine *
rt_breadth_first_new (RtProblem *problem, gboolean first_only)
{
  /* Not cleared, so the pages cost nothing until the queue grows into them. */
  return new_sharing (problem, first_only,
                      g_atomic_rc_box_alloc (RT_BREADTH_FIRST_CAP * sizeof (atomic_uint)));
}
