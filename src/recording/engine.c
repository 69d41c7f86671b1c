/* A recording as one more engine. It stands still, and is still running, wherever the program has
 * not got any further. */
#include "recording/program.h"
#include "recording/recording-private.h"

/* The depths that are counted apart while it is not known how deep the program goes. */
#define DEPTH_WHILE_GROWING 255

typedef struct {
  RtProblem base;
  RtRecording *recording;
} Record;

static RtRecording *
get_recording (const RtProblem *problem)
{
  return ((const Record *) problem)->recording;
}

static void
count (RtPosition *at, RtOpCode code)
{
  RtCounters *counters = &at->counters;

  counters->steps++;
  counters->placed += code == RT_OP_CALL;
  counters->removed += code == RT_OP_RETURN;
  counters->pruned += code == RT_OP_PRUNE;
  counters->deduced += code == RT_OP_DEDUCE;
  counters->solutions += code == RT_OP_SOLUTION;
  at->depth += (code == RT_OP_CALL) - (code == RT_OP_RETURN);
  counters->frontier = at->depth + 1;
  counters->peak_frontier = MAX (counters->peak_frontier, counters->frontier);
  if (code == RT_OP_CALL && at->depth <= at->max_depth)
    at->nodes_by_depth[at->depth]++;
}

static void
advance (RtEngine *self, guint64 last_step)
{
  RtRecording *recording = get_recording (self->problem);
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&recording->lock);
  RtPosition *at = self->position;

  while (at->counters.steps < MIN (last_step, recording->now.cursor.step)) {
    RtOp op = rt_recording_read (recording, &at->offset);

    if (rt_op_get_event (op.code) != RT_EVENT_START) {
      count (at, op.code);
      at->event = rt_recording_to_event (recording, op, at->depth);
    }
  }
  if (recording->is_closed && at->counters.steps == recording->now.cursor.step)
    at->outcome = RT_OUTCOME_EXHAUSTED;
}

static void
restore (RtEngine *self)
{ /* The position says it all. */
}

static RtEngine *new_engine (RtProblem *problem);

static RtEngine *
fork_engine (const RtEngine *self)
{
  return new_engine (self->problem);
}

static RtEngine *
new_engine (RtProblem *problem)
{
  RtEngine *self = g_new (RtEngine, 1);
  RtPosition *at = rt_position_new (RT_ORDER_DEPTH_FIRST, problem->max_depth);

  *self = (RtEngine){ advance, restore, fork_engine, .problem = rt_problem_ref (problem),
                      .position = at };
  at->is_recorded = TRUE;
  at->event = (RtEvent){ RT_EVENT_START, 0, RT_NO_VARIABLE };
  at->nodes_by_depth[0] = at->counters.frontier = at->counters.peak_frontier = 1;
  advance (self, 0);
  return self;
}

static RtFrame *
recall (const RtProblem *self, const RtPosition *position)
{
  return rt_recording_recall (get_recording (self), position);
}

static gboolean
list_nodes (const RtProblem *self, guint64 step, GArray *nodes)
{
  return rt_recording_list_nodes (get_recording (self), step, nodes);
}

static void
finalize (RtProblem *self)
{
  rt_recording_unref (get_recording (self));
}

RtEngine *
rt_recording_new_engine (RtRecording *self)
{
  g_mutex_lock (&self->lock);
  RtProblem base = { .recall = recall,
                     .list_nodes = list_nodes,
                     .finalize = finalize,
                     .n_variables = 1,
                     .max_depth = self->is_closed ? self->deepest : DEPTH_WHILE_GROWING };
  g_mutex_unlock (&self->lock);

  g_autoptr (RtProblem) problem = rt_problem_new (&base, sizeof (Record));

  ((Record *) problem)->recording = rt_recording_ref (self);
  return new_engine (problem);
}
