/* How a recording is kept. Each operation is its code and three numbers of seven bits a byte.
 * Whoever touches the structure holds its lock. */
#pragma once

#include "base/spool.h"
#include "recording/recording.h"
#include "search/tree.h"

/* A place among the operations, just after an operation. */
typedef struct {
  guint32 offset, step;
  guint32 node, n_calls; /* nodes are numbered by their calls; 0 is the root */
  guint32 output_length;
  int depth;
} RtCursor;

typedef struct {
  guint32 parent;
  guint32 start, step;   /* the offset of its call, and that step */
  guint32 end, end_step; /* the offset after its return, and that step; 0 until then */
  guint32 last_call : 31, is_cut : 1;
  guint32 n_solutions; /* until it returns, the number found before it */
} RtNode;

typedef struct {
  int rows, columns;
  guint32 length; /* of a list, if that is more than its cells */
  GArray *cells;  /* texts; NULL while the variable has no shape */
} RtValue;

typedef struct {
  RtCursor cursor;
  RtValue values[RT_MAX_VARIABLES];
} RtSnapshot;

/* What is known of a variable over the whole recording. */
typedef struct {
  guint32 name;
  RtHints hints;
  RtValue first;
  gboolean changes;
  int longest; /* its most cells */
  int highest; /* of its cells that are numbers */
  int most_rows;
  int widest; /* the longest text of a cell */
  guint64 all_bits;

  /* Of the cells that the search sets: the first, and how far each is from the depth then. */
  gboolean is_set, has_other_cell, has_other_offset;
  int first_cell, offset;
} RtVariable;

struct RtRecording {
  GMutex lock;
  RtSpool ops, texts, text_starts, nodes, output;
  RtNode root;
  gsize n_touched; /* bytes of those, since they last rested */
  GPtrArray *snapshots;
  RtSnapshot now;
  RtVariable variables[RT_MAX_VARIABLES];
  int n_variables, n_settled; /* those that have had a step, and so have their first value */
  int deepest;
  guint32 n_leaves; /* prunes and cache hits */
  guint32 n_solutions, n_first_calls;
  RtOrigin origin;
  RtBeyond beyond;
  RtLineRoles *corrections, *lines;
  RtRunDiagnosis *diagnosis;
  gboolean is_trace, is_closed;
  GError *refusal; /* why a spool took no more, or NULL */
};

/* RT_EVENT_START for an operation that is no step. */
static inline RtEventType
rt_op_get_event (RtOpCode code)
{
  switch (code) {
  case RT_OP_CALL:
    return RT_EVENT_PLACE;
  case RT_OP_RETURN:
  case RT_OP_CUT:
    return RT_EVENT_REMOVE;
  case RT_OP_RECALL:
    return RT_EVENT_RECALL;
  case RT_OP_PASS:
    return RT_EVENT_PASS;
  case RT_OP_PRUNE:
    return RT_EVENT_PRUNE;
  case RT_OP_SOLUTION:
    return RT_EVENT_SOLUTION;
  case RT_OP_DEDUCE:
    return RT_EVENT_DEDUCE;
  case RT_OP_OUTPUT:
    return RT_EVENT_PRINT;
  case RT_OP_END:
    return RT_EVENT_END;
  default:
    return RT_EVENT_START;
  }
}

static inline RtOp
rt_recording_read (const RtRecording *self, guint32 *offset)
{
  const guint8 *byte = self->ops.data + *offset;
  RtOpCode code = *byte++;
  guint32 numbers[3] = { 0 };

  for (int i = 0; i < 3; i++) {
    for (int shift = 0;; shift += 7) {
      numbers[i] |= (guint32) (*byte & 0x7f) << shift;
      if (*byte++ < 0x80)
        break;
    }
  }
  *offset = byte - self->ops.data;
  return (RtOp){ .code = code, .line = numbers[0], .label = numbers[1], .text = numbers[2] };
}

static inline RtNode *
rt_recording_get_node (const RtRecording *self, guint32 number)
{
  return number > 0 ? (RtNode *) self->nodes.data + number - 1 : (RtNode *) &self->root;
}

static inline guint32
rt_recording_count_texts (const RtRecording *self)
{
  return self->text_starts.length / sizeof (guint32) + 1;
}

static inline const char *
rt_recording_peek_text (const RtRecording *self, guint32 number)
{
  return number > 0 ? (const char *) self->texts.data +
                          ((const guint32 *) self->text_starts.data)[number - 1]
                    : "";
}

static inline gboolean
rt_op_returns (RtOp op)
{
  return op.code == RT_OP_RETURN || op.code == RT_OP_CUT;
}

/* Notes that so many bytes were read or written, and gives their memory back now and then. */
void rt_recording_touch (RtRecording *self, gsize n_bytes);

/* The event of a step, given the depth after it. Its choice and its reason are texts. */
static inline RtEvent
rt_recording_to_event (const RtRecording *self, RtOp op, int depth)
{
  gboolean is_below = rt_op_returns (op) || op.code == RT_OP_PRUNE || op.code == RT_OP_PASS ||
                      op.code == RT_OP_RECALL;

  return (RtEvent){ rt_op_get_event (op.code), depth + is_below, (int) op.line - self->is_trace,
                    (int) op.label, (int) op.text };
}

/* Both bring the snapshot up to an operation: one that the cursor has passed, or the next. */
void rt_snapshot_apply (RtSnapshot *self, const RtRecording *recording, RtOp op);
RtOp rt_snapshot_advance (RtSnapshot *self, const RtRecording *recording);
void rt_snapshot_assign (RtSnapshot *self, const RtSnapshot *other); /* to one that is clear */
void rt_snapshot_clear (RtSnapshot *self);

/* The latest that was taken before a step. */
const RtSnapshot *rt_recording_find_snapshot (const RtRecording *self, guint64 step);

/* engine.c, moment.c and tree.c: the parts of a recorded run. These take the lock themselves. */
RtEngine *rt_recording_new_engine (RtRecording *self);
RtFrame *rt_recording_new_frame (RtRecording *self, const RtPosition *position);
RtTree *rt_recording_new_tree (RtRecording *recording);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RtSnapshot, rt_snapshot_clear)
