/* A recording as one more engine. It stands still, and is still running, wherever the program has
 * not got any further. */
#include "recording/recording-private.h"

/* The depths that are counted apart while it is not known how deep the program goes. */
#define DEPTH_WHILE_GROWING 255

typedef struct {
  RtEngine base;
  RtRecording *recording;
} Reader;

static RtRecording *
get_recording (const RtEngine *self)
{
  return ((const Reader *) self)->recording;
}

static void
count (RtPosition *at, RtOp op, const RtBeyond *beyond)
{
  RtCounters *counters = &at->counters;
  RtOpCode code = op.code;

  counters->steps++;
  counters->placed += code == RT_OP_CALL;
  counters->removed += rt_op_returns (op);
  counters->cut += code == RT_OP_CUT;
  counters->pruned += code == RT_OP_PRUNE;
  counters->deduced += code == RT_OP_DEDUCE;
  counters->solutions += code == RT_OP_SOLUTION;
  at->depth += (code == RT_OP_CALL) - rt_op_returns (op);
  counters->frontier = at->depth + 1;
  counters->peak_frontier = MAX (counters->peak_frontier, counters->frontier);
  if (code == RT_OP_CALL && at->depth <= at->max_depth)
    at->nodes_by_depth[at->depth]++;
  if (code == RT_OP_END) {
    counters->placed += beyond->n_calls;
    counters->removed += beyond->n_calls;
    counters->pruned += beyond->n_pruned;
    counters->cut += beyond->n_cut;
    counters->solutions += beyond->n_solutions;
  }
}

static void
advance (RtEngine *self, guint64 last_step)
{
  RtRecording *recording = get_recording (self);
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&recording->lock);
  RtPosition *at = self->position;
  guint32 offset = (guint32) at->bookmark;

  while (at->counters.steps < MIN (last_step, recording->now.cursor.step)) {
    RtOp op = rt_recording_read (recording, &offset);

    if (rt_op_get_event (op.code) != RT_EVENT_START) {
      count (at, op, &recording->beyond);
      at->event = rt_recording_to_event (recording, op, at->depth);
    }
  }
  rt_recording_touch (recording, offset - at->bookmark);
  at->bookmark = offset;
  if (recording->is_closed && at->counters.steps == recording->now.cursor.step)
    at->outcome = RT_OUTCOME_EXHAUSTED;
}

static void
restore (RtEngine *self)
{ /* The position says it all. */
}

static RtFrame *
new_frame (const RtEngine *self)
{
  return rt_recording_new_frame (get_recording (self), self->position);
}

static void
finalize (RtEngine *self)
{
  rt_recording_unref (get_recording (self));
}

static RtEngine *new_engine (RtRecording *recording, int max_depth);

static RtEngine *
fork_engine (const RtEngine *self)
{
  return new_engine (get_recording (self), self->position->max_depth);
}

static RtEngine *
new_engine (RtRecording *recording, int max_depth)
{
  Reader *self = g_new (Reader, 1);
  RtPosition *at = rt_position_new (RT_ORDER_DEPTH_FIRST, max_depth);

  self->base = (RtEngine){
    .advance = advance,
    .restore = restore,
    .fork = fork_engine,
    .new_frame = new_frame,
    .finalize = finalize,
    .position = at,
  };
  self->recording = rt_recording_ref (recording);
  at->event = (RtEvent){ .type = RT_EVENT_START, .variable = RT_NO_VARIABLE };
  at->nodes_by_depth[0] = at->counters.frontier = at->counters.peak_frontier = 1;
  advance (&self->base, 0);
  return &self->base;
}

RtEngine *
rt_recording_new_engine (RtRecording *self)
{
  g_mutex_lock (&self->lock);
  int max_depth = self->is_closed ? self->deepest : DEPTH_WHILE_GROWING;
  g_mutex_unlock (&self->lock);

  return new_engine (self, max_depth);
}
