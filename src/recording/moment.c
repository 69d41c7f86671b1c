#include "recording/moment.h"

#include "recording/recording-private.h"

#define MOST_CALLS 200
#define MOST_OUTPUT 2000        /* bytes */
#define BYTES_TOUCHED (1 << 20) /* by a frame, roughly */

static void
free_moment (gpointer data)
{
  RtMoment *self = data;

  for (int i = 0; i < self->n_variables; i++)
    g_free (self->variables[i].slots);
  g_ptr_array_unref (self->stack);
  g_array_unref (self->trail);
  g_free (self->output);
  rt_recording_unref (self->recording);
  g_free (self);
}

static const char *
get_cell (const RtRecording *self, const RtValue *value, int cell)
{
  return rt_recording_peek_text (self, value->cells != NULL && cell < (int) value->cells->len
                                           ? g_array_index (value->cells, guint32, cell)
                                           : 0);
}

static RtShown
show_variable (const RtRecording *self, int number, const RtValue *value, const RtValue *before)
{
  const RtVariable *variable = &self->variables[number];
  int n_slots =
      value->cells != NULL && value->rows + value->columns > 0 ? (int) value->cells->len : -1;
  RtShown shown = { rt_recording_peek_text (self, variable->name),
                    value->rows,
                    value->columns,
                    n_slots,
                    g_new (RtSlot, n_slots + 1),
                    value->length,
                    variable->hints,
                    variable->changes ||
                        (variable->hints & RT_HINT_OWN && variable->most_rows == 0),
                    variable->longest,
                    variable->highest,
                    variable->most_rows,
                    variable->widest,
                    variable->all_bits };

  for (int cell = 0; cell < n_slots; cell++)
    shown.slots[cell] =
        (RtSlot){ get_cell (self, value, cell), get_cell (self, &variable->first, cell),
                  before->cells != NULL &&
                      !g_str_equal (get_cell (self, value, cell), get_cell (self, before, cell)),
                  get_cell (self, before, cell) };
  return shown;
}

/* In a list that is only ever set as `line[depth] = choice`, each call on the path owns a slot. A
 * choice that is being turned down is in the next. */
static void
mark_choices (const RtVariable *variable, RtShown *list, int depth, const char *refused)
{
  if (!variable->has_other_cell || variable->has_other_offset || variable->most_rows != 1)
    return;
  for (int cell = MAX (0, variable->offset + 1); cell < list->n_slots; cell++)
    list->slots[cell].is_chosen =
        cell < depth + variable->offset ||
        (cell == depth + variable->offset && g_strcmp0 (refused, list->slots[cell].text) == 0);
}

static RtOp
read_call (const RtRecording *self, guint32 node)
{
  guint32 offset = rt_recording_get_node (self, node)->start;

  return node != 0 ? rt_recording_read (self, &offset) : (RtOp){ 0 };
}

static const char *
get_call (const RtRecording *self, guint32 node)
{
  return rt_recording_peek_text (self, read_call (self, node).text);
}

gboolean
rt_text_is_blank (const char *text)
{
  static const char *const blanks[] = {
    "0", "", ".", "-1", " ", "-", "_", "false", "none", "null"
  };

  for (guint i = 0; i < G_N_ELEMENTS (blanks); i++)
    if (g_ascii_strcasecmp (text, blanks[i]) == 0)
      return TRUE;
  return FALSE;
}

gboolean
rt_cell_parse (RtCell *self, const char *label)
{
  char *comma = NULL, *end = NULL;
  gint64 row = g_ascii_strtoll (label, &comma, 10);
  gint64 column = *comma == ',' ? g_ascii_strtoll (comma + 1, &end, 10) : 0;

  *self = (RtCell){ (int) CLAMP (row, -1, G_MAXINT16), (int) CLAMP (column, -1, G_MAXINT16) };
  return comma > label && end != NULL && *end == '\0';
}

static void
trace_path (const RtRecording *self, guint32 node, RtFrame *frame, RtMoment *moment)
{
  gboolean walks = FALSE;

  for (int i = 0; i < self->n_variables; i++)
    walks |= (self->variables[i].hints & RT_HINT_WALKED) != 0;
  for (int depth = frame->depth; depth > 0;
       depth--, node = rt_recording_get_node (self, node)->parent) {
    RtCell cell;

    if (walks && rt_cell_parse (&cell, rt_recording_peek_text (self, read_call (self, node).label)))
      g_array_append_val (moment->trail, cell);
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

  *moment = (RtMoment){ rt_recording_ref (self),
                        self->is_trace,
                        self->origin.log != NULL,
                        rt_recording_peek_text (self, op.label),
                        rt_recording_peek_text (self, op.text),
                        get_call (self, rt_op_returns (op) ? before.cursor.node : at.cursor.node),
                        g_ptr_array_new (),
                        g_array_new (FALSE, FALSE, sizeof (RtCell)),
                        g_utf8_make_valid (n_bytes > 0 ? (const char *) self->output.data +
                                                             at.cursor.output_length - n_bytes
                                                       : "",
                                           n_bytes),
                        self->n_variables };
  for (int i = 0; i < self->n_variables; i++) {
    moment->variables[i] = show_variable (self, i, &at.values[i], &before.values[i]);
    mark_choices (&self->variables[i], &moment->variables[i], at.cursor.depth,
                  op.code == RT_OP_PRUNE ? moment->label : NULL);
  }
  trace_path (self, at.cursor.node, frame, moment);
  frame->event = rt_recording_to_event (self, op, at.cursor.depth);
  moment->line = self->is_trace ? 0 : (int) op.line;
  rt_recording_touch (self, BYTES_TOUCHED);
  frame->detail = moment;
  frame->free_detail = free_moment;
  return frame;
}
