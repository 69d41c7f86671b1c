#include "recording/recording-private.h"

#include <glib/gi18n.h>

/* Bytes of log between snapshots: this, and so much more for each cell that one has to copy. */
#define SNAPSHOT_GAP 32768
#define GAP_PER_CELL 32

static void
free_snapshot (gpointer snapshot)
{
  rt_snapshot_clear (snapshot);
  g_free (snapshot);
}

RtRecording *
rt_recording_new (void)
{
  RtRecording *self = g_atomic_rc_box_new0 (RtRecording);

  g_mutex_init (&self->lock);
  self->log = g_byte_array_new ();
  self->chunk = g_string_chunk_new (1 << 16);
  self->texts = g_ptr_array_new ();
  self->nodes = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (RtNode)), 1);
  self->output = g_string_new (NULL);
  self->snapshots = g_ptr_array_new_with_free_func (free_snapshot);
  g_ptr_array_add (self->snapshots, g_new0 (RtSnapshot, 1));
  rt_recording_add_text (self, "");
  return self;
}

static void
clear_recording (gpointer data)
{
  RtRecording *self = data;

  for (int i = 0; i < self->n_variables; i++)
    g_clear_pointer (&self->variables[i].first.cells, g_array_unref);
  rt_snapshot_clear (&self->now);
  g_ptr_array_unref (self->snapshots);
  g_string_free (self->output, TRUE);
  g_array_unref (self->nodes);
  g_ptr_array_unref (self->texts);
  g_string_chunk_free (self->chunk);
  g_byte_array_unref (self->log);
  g_mutex_clear (&self->lock);
}

RtRecording *
rt_recording_ref (RtRecording *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
rt_recording_unref (RtRecording *self)
{
  g_atomic_rc_box_release_full (self, clear_recording);
}

guint32
rt_recording_add_text (RtRecording *self, const char *text)
{
  g_autofree char *mended = g_utf8_validate (text, -1, NULL) ? NULL : g_utf8_make_valid (text, -1);
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  g_ptr_array_add (self->texts,
                   g_string_chunk_insert (self->chunk, mended != NULL ? mended : text));
  self->text_size += strlen (text) + 1 + sizeof (gpointer);
  return self->texts->len - 1;
}

const char *
rt_recording_get_text (RtRecording *self, guint32 number)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return self->texts->pdata[number];
}

static gboolean
fits (const RtRecording *self, RtOp op)
{
  gboolean has_variable = op.variable < (guint32) self->n_variables;
  const GArray *cells = has_variable ? self->now.values[op.variable].cells : NULL;

  if (op.code == RT_OP_SHAPE)
    return has_variable &&
           (guint64) MAX (1, op.rows) * MAX (1, op.columns) <= RT_MAX_VARIABLE_CELLS &&
           (op.rows > 0 || op.columns == 1);
  if (op.text >= self->texts->len)
    return FALSE;
  if (op.code == RT_OP_SET)
    return cells != NULL && op.cell < cells->len;
  if (op.code == RT_OP_VARIABLE)
    return self->n_variables < RT_MAX_VARIABLES;
  if (op.code == RT_OP_SOURCE || op.code == RT_OP_TRACE)
    return self->now.cursor.step == 0;
  return rt_op_get_event (op.code) != RT_EVENT_START && op.line < G_MAXINT &&
         op.label < self->texts->len && (op.code != RT_OP_RETURN || self->now.cursor.depth > 0);
}

static gboolean
check_limits (const RtRecording *self, RtOp op, GError **error)
{
  if (self->log->len + self->text_size + self->nodes->len * sizeof (RtNode) > RT_MAX_RECORDING_SIZE)
    return rt_fail (error, RT_ERROR_LIMIT, _ ("The recording reached its limit of %d MB"),
                    RT_MAX_RECORDING_SIZE / 1000000);
  if (op.code == RT_OP_OUTPUT && self->output->len > RT_MAX_OUTPUT_SIZE)
    return rt_fail (error, RT_ERROR_LIMIT, _ ("The output reached its limit of %d MB"),
                    RT_MAX_OUTPUT_SIZE / 1000000);
  if (op.code == RT_OP_CALL && self->now.cursor.depth == RT_MAX_CALL_DEPTH)
    return rt_fail (error, RT_ERROR_LIMIT, _ ("The recursion reached its limit of %d calls deep"),
                    RT_MAX_CALL_DEPTH);
  return TRUE;
}

static void
encode (RtRecording *self, RtOp op)
{
  guint32 numbers[] = { op.line, op.label, op.text };
  guint8 bytes[16] = { op.code };
  guint length = 1;

  for (int i = 0; i < 3; i++) {
    for (; numbers[i] >= 0x80; numbers[i] >>= 7)
      bytes[length++] = numbers[i] | 0x80;
    bytes[length++] = numbers[i];
  }
  g_byte_array_append (self->log, bytes, length);
}

static void
note_change (RtRecording *self, RtOp op)
{
  RtVariable *variable = &self->variables[op.variable];
  const char *text = op.code == RT_OP_SET ? self->texts->pdata[op.text] : "";

  variable->changes |= (int) op.variable < self->n_settled;
  if (op.code == RT_OP_SHAPE)
    variable->longest = MAX (variable->longest, (int) (MAX (1, op.rows) * op.columns));
  if (g_ascii_isdigit (text[0]))
    variable->highest =
        MAX (variable->highest, g_ascii_isdigit (text[1])
                                    ? (int) MIN (g_ascii_strtoull (text, NULL, 10), G_MAXINT16)
                                    : text[0] - '0');
}

/* Before the cursor passes the operation. */
static void
note (RtRecording *self, RtOp op)
{
  const RtCursor *at = &self->now.cursor;
  RtNode *node = rt_recording_get_node (self, at->node);

  if (op.code == RT_OP_SET || op.code == RT_OP_SHAPE)
    note_change (self, op);
  else if (op.code == RT_OP_CALL)
    g_array_append_vals (
        self->nodes,
        &(RtNode){ at->node, at->offset, at->step + 1, .n_solutions = self->n_solutions }, 1);
  else if (op.code == RT_OP_RETURN)
    *node = (RtNode){ node->parent,
                      node->start,
                      node->step,
                      self->log->len,
                      at->step + 1,
                      at->n_calls,
                      self->n_solutions - node->n_solutions };
  else if (op.code == RT_OP_OUTPUT)
    g_string_append (self->output, self->texts->pdata[op.text]);
  else if (op.code == RT_OP_VARIABLE)
    self->variables[self->n_variables++].name = op.text;
  else if (op.code == RT_OP_SOURCE)
    self->source = op.text;
  else if (op.code == RT_OP_END)
    self->end = op;
  self->n_prunes += op.code == RT_OP_PRUNE;
  self->n_solutions += op.code == RT_OP_SOLUTION;
  self->is_trace |= op.code == RT_OP_TRACE;
  self->is_closed = op.code == RT_OP_END;
}

static void
end_step (RtRecording *self)
{
  const RtSnapshot *latest = self->snapshots->pdata[self->snapshots->len - 1];
  guint32 gap = SNAPSHOT_GAP;

  self->deepest = MAX (self->deepest, self->now.cursor.depth);
  for (; self->n_settled < self->n_variables; self->n_settled++) {
    RtValue *first = &self->variables[self->n_settled].first;

    *first = self->now.values[self->n_settled];
    first->cells = first->cells != NULL ? g_array_copy (first->cells) : NULL;
  }
  for (int i = 0; i < self->n_variables; i++)
    gap += GAP_PER_CELL * self->variables[i].longest;
  if (self->log->len - latest->cursor.offset > gap) {
    g_ptr_array_add (self->snapshots, g_new (RtSnapshot, 1));
    rt_snapshot_assign (self->snapshots->pdata[self->snapshots->len - 1], &self->now);
  }
}

gboolean
rt_recording_add (RtRecording *self, RtOp op, GError **error)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  if (self->is_closed || !fits (self, op))
    return rt_fail (error, RT_ERROR_INVALID, _ ("This does not fit what came before it"));
  if (op.code != RT_OP_END && !check_limits (self, op, error))
    return FALSE;
  encode (self, op);
  note (self, op);
  rt_snapshot_advance (&self->now, self);
  if (rt_op_get_event (op.code) != RT_EVENT_START)
    end_step (self);
  return TRUE;
}

void
rt_recording_close (RtRecording *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  self->is_closed = TRUE;
}

RtSummary
rt_recording_summarize (RtRecording *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return (RtSummary){ self->now.cursor.step,
                      self->now.cursor.n_calls,
                      self->is_trace,
                      self->is_closed,
                      (int) self->end.line,
                      self->texts->pdata[self->end.text],
                      self->texts->pdata[self->source] };
}

char *
rt_recording_dup_output (RtRecording *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return g_strdup (self->output->str);
}

guint64
rt_recording_find_output (RtRecording *self, guint64 line)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  g_auto (RtSnapshot) at = { 0 };
  gsize start = 0;
  guint latest = 0;

  for (; line > 1 && start < self->output->len; start++)
    line -= self->output->str[start] == '\n';
  while (latest + 1 < self->snapshots->len &&
         ((const RtSnapshot *) self->snapshots->pdata[latest + 1])->cursor.output_length <= start)
    latest++;
  rt_snapshot_assign (&at, self->snapshots->pdata[latest]);
  while (at.cursor.output_length <= start && at.cursor.offset < self->log->len)
    rt_snapshot_advance (&at, self);
  return at.cursor.step;
}

GPtrArray *
rt_recording_list_variables (RtRecording *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  GPtrArray *names = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (int i = 0; i < self->n_variables; i++)
    g_ptr_array_add (names, self->texts->pdata[self->variables[i].name]);
  return names;
}
