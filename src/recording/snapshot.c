/* The variables at one place in the log. */
#include "recording/recording-private.h"

static void
reshape (RtValue *value, RtOp op)
{
  GArray *cells = value->cells != NULL ? value->cells : g_array_new (FALSE, TRUE, sizeof (guint32));

  *value = (RtValue){ (int) op.rows, (int) op.columns, 0,
                      g_array_set_size (cells, MAX (1, op.rows) * op.columns) };
}

void
rt_snapshot_apply (RtSnapshot *self, const RtRecording *recording, RtOp op)
{
  RtCursor *at = &self->cursor;

  at->step += rt_op_get_event (op.code) != RT_EVENT_START;
  if (op.code == RT_OP_SET) {
    g_array_index (self->values[op.variable].cells, guint32, op.cell) = op.text;
  } else if (op.code == RT_OP_CALL) {
    at->node = ++at->n_calls;
    at->depth++;
  } else if (rt_op_returns (op)) {
    at->node = rt_recording_get_node (recording, at->node)->parent;
    at->depth--;
  } else if (op.code == RT_OP_OUTPUT) {
    at->output_length += strlen (rt_recording_peek_text (recording, op.text));
  } else if (op.code == RT_OP_SHAPE) {
    reshape (&self->values[op.variable], op);
  } else if (op.code == RT_OP_LENGTH) {
    self->values[op.variable].length = op.cell;
  }
}

RtOp
rt_snapshot_advance (RtSnapshot *self, const RtRecording *recording)
{
  RtOp op = rt_recording_read (recording, &self->cursor.offset);

  rt_snapshot_apply (self, recording, op);
  return op;
}

void
rt_snapshot_assign (RtSnapshot *self, const RtSnapshot *other)
{
  *self = *other;
  for (int i = 0; i < RT_MAX_VARIABLES; i++)
    if (other->values[i].cells != NULL)
      self->values[i].cells = g_array_copy (other->values[i].cells);
}

void
rt_snapshot_clear (RtSnapshot *self)
{
  for (int i = 0; i < RT_MAX_VARIABLES; i++)
    g_clear_pointer (&self->values[i].cells, g_array_unref);
}

const RtSnapshot *
rt_recording_find_snapshot (const RtRecording *self, guint64 step)
{
  guint low = 0, high = self->snapshots->len - 1;

  while (low < high) {
    guint middle = (low + high + 1) / 2;

    if (((const RtSnapshot *) self->snapshots->pdata[middle])->cursor.step < step)
      low = middle;
    else
      high = middle - 1;
  }
  return self->snapshots->pdata[low];
}
