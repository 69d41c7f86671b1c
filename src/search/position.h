/* Where a search stands after some step: the path, the last event and the counters.
 *
 * This is all that an engine needs to carry on, so a checkpoint is a copy of one.
 */
#pragma once

#include "search/choices.h"

typedef enum {
  RT_ORDER_DEPTH_FIRST,
  RT_ORDER_BREADTH_FIRST,
  RT_N_ORDERS,
} RtOrder;

typedef enum {
  RT_EVENT_START, /* step 0 */
  RT_EVENT_PLACE,
  RT_EVENT_PRUNE,
  RT_EVENT_REMOVE,
  RT_EVENT_SOLUTION,
  RT_EVENT_DEDUCE,
  RT_EVENT_DEQUEUE, /* breadth-first only: the oldest waiting node comes up */
  RT_EVENT_PASS,    /* a check that lets the search go on */
  RT_EVENT_PRINT,
  RT_EVENT_END,
  RT_EVENT_RECALL, /* a cache answers a call */
  RT_N_EVENTS,
} RtEventType;

typedef struct {
  RtEventType type;
  int depth;
  int variable;
  int choice;
  int reason; /* of a deduction */
} RtEvent;

typedef enum {
  RT_OUTCOME_RUNNING,
  RT_OUTCOME_FOUND,     /* stopped at its first solution, as asked */
  RT_OUTCOME_EXHAUSTED, /* tried everything */
  RT_OUTCOME_CAPPED,    /* has no room for another node */
} RtOutcome;

typedef struct {
  guint64 steps;
  guint64 placed;
  guint64 pruned;
  guint64 removed;
  guint64 cut; /* of the removed: calls that a program's own condition sent back */
  guint64 deduced;
  guint64 solutions;
  guint64 frontier; /* nodes on the stack, or in the queue */
  guint64 peak_frontier;
} RtCounters;

typedef struct {
  RtCounters counters;
  RtEvent event;
  RtOutcome outcome;
  RtOrder order;
  int max_depth;
  int depth;
  int n_deduced;     /* at the current node; those above it have made all of theirs */
  RtChoices untried; /* every choice while a deduction or a solution is due */
  guint64 bookmark;  /* for an engine that reads its steps from somewhere, and has no path */
  guint64 *nodes_by_depth;
  guint8 *path;
} RtPosition;

RtPosition *rt_position_new (RtOrder order, int max_depth);
RtPosition *rt_position_copy (const RtPosition *self);
void rt_position_assign (RtPosition *self, const RtPosition *other);
void rt_position_free (RtPosition *self);
gsize rt_position_get_size (const RtPosition *self);

/* Whether the search has reached the candidate at the end of `path`. Once true, it stays true. */
gboolean rt_position_has_tried (const RtPosition *self, const guint8 *path, int length);

/* Whether the current node is the one at the end of `path`, or lies below it. */
gboolean rt_position_is_within (const RtPosition *self, const guint8 *path, int length);

static inline guint64
rt_counters_get_tried (const RtCounters *self)
{
  return self->placed + self->pruned;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RtPosition, rt_position_free)
