#include "recording/moment.h"

#include "recording/recording-private.h"

#define MOST_CALLS 200
#define MOST_OUTPUT 2000 /* bytes */

static void
free_moment (gpointer data)
{
  RtMoment *self = data;

  for (int i = 0; i < self->n_variables; i++)
    g_free (self->variables[i].slots);
  g_ptr_array_unref (self->stack);
  g_free (self->output);
  rt_recording_unref (self->recording);
  g_free (self);
}

static const char *
get_cell (const RtRecording *self, const RtValue *value, int cell)
{
  return self->texts->pdata[value->cells != NULL && cell < (int) value->cells->len
                                ? g_array_index (value->cells, guint32, cell)
                                : 0];
}

static RtShown
show_variable (const RtRecording *self, int number, const RtValue *value, const RtValue *before)
{
  const RtVariable *variable = &self->variables[number];
  int n_slots = value->cells != NULL ? (int) value->cells->len : -1;
  RtShown shown = {
    self->texts->pdata[variable->name], value->rows,       value->columns,    n_slots,
    g_new (RtSlot, n_slots + 1),        variable->changes, variable->longest, variable->highest
  };

  for (int cell = 0; cell < n_slots; cell++)
    shown.slots[cell] =
        (RtSlot){ get_cell (self, value, cell), get_cell (self, &variable->first, cell),
                  before->cells != NULL &&
                      !g_str_equal (get_cell (self, value, cell), get_cell (self, before, cell)) };
  return shown;
}

static const char *
get_call (const RtRecording *self, guint32 node)
{
  guint32 offset = rt_recording_get_node (self, node)->start;
  RtOp op = node != 0 ? rt_recording_read (self, &offset) : (RtOp){ 0 };

  return self->texts->pdata[op.text];
}

static void
trace_path (const RtRecording *self, guint32 node, RtFrame *frame, RtMoment *moment)
{
  for (int depth = frame->depth; depth > 0;
       depth--, node = rt_recording_get_node (self, node)->parent) {
    /* Enough to tell where two paths part. */
    frame->path[depth - 1] = node % 251;
    if (moment->stack->len < MOST_CALLS)
      g_ptr_array_add (moment->stack, (char *) get_call (self, node));
  }
}

RtFrame *
rt_recording_new_frame (RtRecording *self, const RtPosition *position)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  guint64 step = position->counters.steps;
  g_auto (RtSnapshot) before = { 0 };
  g_auto (RtSnapshot) at = { 0 };
  RtOp op = { 0 };

  rt_snapshot_assign (&before, rt_recording_find_snapshot (self, step));
  while (before.cursor.step + 1 < step)
    rt_snapshot_advance (&before, self);
  rt_snapshot_assign (&at, &before);
  /* Step 0 shows the variables as the first step finds them. */
  while (at.cursor.step < MIN (MAX (step, 1), self->now.cursor.step))
    op = rt_snapshot_advance (&at, self);
  if (step == 0) {
    at.cursor = before.cursor;
    op = (RtOp){ 0 };
  }

  RtFrame *frame = rt_frame_new_blank (position, at.cursor.depth);
  RtMoment *moment = g_new (RtMoment, 1);
  guint32 n_bytes = MIN (at.cursor.output_length, MOST_OUTPUT);

  *moment =
      (RtMoment){ rt_recording_ref (self),
                  self->is_trace,
                  self->texts->pdata[op.label],
                  self->texts->pdata[op.text],
                  get_call (self, op.code == RT_OP_RETURN ? before.cursor.node : at.cursor.node),
                  g_ptr_array_new (),
                  g_utf8_make_valid (self->output->str + at.cursor.output_length - n_bytes,
                                     n_bytes),
                  self->n_variables };
  for (int i = 0; i < self->n_variables; i++)
    moment->variables[i] = show_variable (self, i, &at.values[i], &before.values[i]);
  trace_path (self, at.cursor.node, frame, moment);
  frame->event = rt_recording_to_event (self, op, at.cursor.depth);
  moment->line = self->is_trace ? 0 : (int) op.line;
  frame->detail = moment;
  frame->free_detail = free_moment;
  return frame;
}
