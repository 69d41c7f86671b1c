#include "recording/recording-private.h"

#include <glib/gi18n.h>

/* Bytes of operations between snapshots: this, and so much more for each cell that one has to copy.
 * In a long recording it is a share of all. */
#define SNAPSHOT_GAP 32768
#define GAP_PER_CELL 32
#define GAP_SHARE 1536

#define MOST_BYTES 4000000000U /* in any one spool, so that offsets fit 32 bits */
#define ROOM_FOR_END 65536
#define BYTES_PER_REST (2 << 20)
#define WIDEST 100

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
  self->origin = (RtOrigin){ .language = "python", .source = "", .has_solutions = TRUE };
  self->diagnosis = rt_run_diagnosis_new ();
  self->snapshots = g_ptr_array_new_with_free_func (free_snapshot);
  g_ptr_array_add (self->snapshots, g_new0 (RtSnapshot, 1));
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
  rt_spool_clear (&self->ops);
  rt_spool_clear (&self->texts);
  rt_spool_clear (&self->text_starts);
  rt_spool_clear (&self->nodes);
  rt_spool_clear (&self->output);
  g_clear_error (&self->refusal);
  g_clear_pointer (&self->origin.log, rt_log_unref);
  g_clear_pointer (&self->corrections, g_array_unref);
  g_clear_pointer (&self->lines, g_array_unref);
  rt_run_diagnosis_free (self->diagnosis);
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

void
rt_recording_touch (RtRecording *self, gsize n_bytes)
{
  const RtSpool *spools[] = { &self->ops, &self->texts, &self->text_starts, &self->nodes,
                              &self->output };

  self->n_touched += n_bytes;
  if (self->n_touched < BYTES_PER_REST)
    return;
  self->n_touched = 0;
  for (guint i = 0; i < G_N_ELEMENTS (spools); i++)
    rt_spool_rest (spools[i]);
}

/* Room is asked for ahead, so that the end still fits after a refusal. */
static gboolean
append (RtRecording *self, RtSpool *spool, gconstpointer bytes, gsize length)
{
  if (self->refusal == NULL)
    rt_spool_make_room (spool, length + ROOM_FOR_END, MOST_BYTES, &self->refusal);

  gpointer place = rt_spool_extend (spool, length, MOST_BYTES, NULL);

  if (place != NULL)
    memcpy (place, bytes, length);
  rt_recording_touch (self, length);
  return place != NULL;
}

/* Without room for it, the text is the empty one, and the next operation is refused. */
guint32
rt_recording_add_text (RtRecording *self, const char *text)
{
  g_autofree char *mended = g_utf8_validate (text, -1, NULL) ? NULL : g_utf8_make_valid (text, -1);
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  guint32 start = self->texts.length;

  text = mended != NULL ? mended : text;
  return append (self, &self->texts, text, strlen (text) + 1) &&
                 append (self, &self->text_starts, &start, sizeof start)
             ? rt_recording_count_texts (self) - 1
             : 0;
}

const char *
rt_recording_get_text (RtRecording *self, guint32 number)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return rt_recording_peek_text (self, number);
}

static gboolean
fits (const RtRecording *self, RtOp op)
{
  gboolean has_variable = op.variable < (guint32) self->n_variables;
  const GArray *cells = has_variable ? self->now.values[op.variable].cells : NULL;

  if (op.code == RT_OP_SHAPE)
    return has_variable &&
           (guint64) MAX (1, op.rows) * MAX (1, op.columns) <= RT_MAX_VARIABLE_CELLS &&
           (op.rows > 0 || op.columns <= 1);
  if (op.code == RT_OP_LENGTH)
    return cells != NULL;
  if (op.text >= rt_recording_count_texts (self))
    return FALSE;
  if (op.code == RT_OP_SET)
    return cells != NULL && op.cell < cells->len;
  if (op.code == RT_OP_VARIABLE)
    return self->n_variables < RT_MAX_VARIABLES;
  if (op.code == RT_OP_SOURCE || op.code == RT_OP_TRACE)
    return self->now.cursor.step == 0;
  return rt_op_get_event (op.code) != RT_EVENT_START && op.line < G_MAXINT &&
         op.label < rt_recording_count_texts (self) &&
         (!rt_op_returns (op) || self->now.cursor.depth > 0);
}

static gboolean
check_limits (const RtRecording *self, RtOp op, GError **error)
{
  if (self->refusal != NULL)
    return rt_fail (error, RT_ERROR_LIMIT, "%s", self->refusal->message);
  if (op.code == RT_OP_OUTPUT && self->output.length > RT_MAX_OUTPUT_SIZE)
    return rt_fail (error, RT_ERROR_LIMIT, _ ("The output reached its limit of %d MB"),
                    RT_MAX_OUTPUT_SIZE / 1000000);
  if (op.code == RT_OP_CALL && self->now.cursor.depth == RT_MAX_CALL_DEPTH)
    return rt_fail (error, RT_ERROR_LIMIT, _ ("The recursion reached its limit of %d calls deep"),
                    RT_MAX_CALL_DEPTH);
  return TRUE;
}

static gboolean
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
  return append (self, &self->ops, bytes, length);
}

static void
note_cell (RtVariable *variable, int cell, int depth)
{
  if (!variable->is_set) {
    variable->is_set = TRUE;
    variable->first_cell = cell;
    variable->offset = cell - depth;
  }
  variable->has_other_cell |= cell != variable->first_cell;
  variable->has_other_offset |= cell - depth != variable->offset;
}

static void
note_change (RtRecording *self, RtOp op)
{
  RtVariable *variable = &self->variables[op.variable];
  const char *text = op.code == RT_OP_SET ? rt_recording_peek_text (self, op.text) : "";

  variable->changes |= (int) op.variable < self->n_settled;
  if (op.code == RT_OP_SET && (int) op.variable < self->n_settled)
    note_cell (variable, (int) op.cell, self->now.cursor.depth);
  if (op.code == RT_OP_SHAPE) {
    variable->longest = MAX (variable->longest, (int) (MAX (1, op.rows) * op.columns));
    variable->most_rows = MAX (variable->most_rows, (int) op.rows);
  }
  /* In a slot, a truth value takes one letter. */
  if (text[0] != '\0' && text[1] != '\0' &&
      (variable->most_rows == 0 ||
       (g_ascii_strcasecmp (text, "true") != 0 && g_ascii_strcasecmp (text, "false") != 0)))
    variable->widest = MAX (variable->widest, (int) strnlen (text, WIDEST));
  if (g_ascii_isdigit (text[0]) && (variable->hints & RT_HINT_BITS))
    variable->all_bits |= g_ascii_strtoull (text, NULL, 10);
  if (g_ascii_isdigit (text[0]))
    variable->highest =
        MAX (variable->highest, g_ascii_isdigit (text[1])
                                    ? (int) MIN (g_ascii_strtoull (text, NULL, 10), G_MAXINT16)
                                    : text[0] - '0');
}

/* What an operation needs beside its own bytes. */
static gboolean
make_room (RtRecording *self, RtOp op)
{
  const RtCursor *at = &self->now.cursor;
  const char *text = op.code == RT_OP_OUTPUT ? rt_recording_peek_text (self, op.text) : NULL;

  if (op.code == RT_OP_CALL)
    return append (
        self, &self->nodes,
        &(RtNode){ at->node, at->offset, at->step + 1, .n_solutions = self->n_solutions },
        sizeof (RtNode));
  return text == NULL || append (self, &self->output, text, strlen (text));
}

/* Before the cursor passes the operation. */
static void
note (RtRecording *self, RtOp op)
{
  const RtCursor *at = &self->now.cursor;

  if (op.code == RT_OP_SET || op.code == RT_OP_SHAPE) {
    note_change (self, op);
  } else if (rt_op_returns (op)) {
    RtNode *node = rt_recording_get_node (self, at->node);

    node->end = self->ops.length;
    node->end_step = at->step + 1;
    node->last_call = at->n_calls;
    node->is_cut = op.code == RT_OP_CUT;
    node->n_solutions = self->n_solutions - node->n_solutions;
  } else if (op.code == RT_OP_VARIABLE) {
    self->variables[self->n_variables++] =
        (RtVariable){ op.text, self->origin.log != NULL ? op.label : 0 };
  } else if (op.code == RT_OP_SOURCE) {
    self->origin.source = rt_recording_peek_text (self, op.text);
  }
  self->n_first_calls += op.code == RT_OP_CALL && at->depth == 0;
  self->n_leaves += op.code == RT_OP_PRUNE || op.code == RT_OP_RECALL;
  self->n_solutions += op.code == RT_OP_SOLUTION;
  self->is_trace |= op.code == RT_OP_TRACE;
  self->is_closed = op.code == RT_OP_END;
}

static void
end_step (RtRecording *self)
{
  const RtSnapshot *latest = self->snapshots->pdata[self->snapshots->len - 1];
  gsize gap = SNAPSHOT_GAP;

  self->deepest = MAX (self->deepest, self->now.cursor.depth);
  for (; self->n_settled < self->n_variables; self->n_settled++) {
    RtValue *first = &self->variables[self->n_settled].first;

    *first = self->now.values[self->n_settled];
    first->cells = first->cells != NULL ? g_array_copy (first->cells) : NULL;
  }
  if (self->ops.length - latest->cursor.offset < gap)
    return;
  for (int i = 0; i < self->n_variables; i++)
    gap += (gsize) GAP_PER_CELL * self->variables[i].longest;
  if (self->ops.length - latest->cursor.offset > MAX (gap, self->ops.length / GAP_SHARE)) {
    g_ptr_array_add (self->snapshots, g_new (RtSnapshot, 1));
    rt_snapshot_assign (self->snapshots->pdata[self->snapshots->len - 1], &self->now);
  }
}

static gboolean
add (RtRecording *self, RtOp op, GError **error)
{
  if (self->is_closed || !fits (self, op))
    return rt_fail (error, RT_ERROR_INVALID, _ ("This does not fit what came before it"));
  if (op.code != RT_OP_END && !check_limits (self, op, error))
    return FALSE;
  if (!make_room (self, op) || !encode (self, op))
    return check_limits (self, op, error);
  note (self, op);
  self->now.cursor.offset = self->ops.length;
  rt_snapshot_apply (&self->now, self, op);
  if (rt_op_get_event (op.code) != RT_EVENT_START)
    end_step (self);
  return TRUE;
}

gboolean
rt_recording_add_all (RtRecording *self, const RtOp *ops, guint n_ops, GError **error)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  for (guint i = 0; i < n_ops; i++)
    if (!add (self, ops[i], error))
      return FALSE;
  return TRUE;
}

gboolean
rt_recording_add (RtRecording *self, RtOp op, GError **error)
{
  return rt_recording_add_all (self, &op, 1, error);
}

void
rt_recording_introduce (RtRecording *self, const RtOrigin *origin)
{
  const char *language =
      rt_recording_get_text (self, rt_recording_add_text (self, origin->language));
  const char *source = rt_recording_get_text (self, rt_recording_add_text (self, origin->source));
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  self->corrections = rt_line_roles_copy (origin->corrections);
  self->origin = (RtOrigin){ rt_log_ref (origin->log), self->corrections, language, source,
                             origin->has_solutions };
}

void
rt_recording_conclude (RtRecording *self, const RtLineRoles *lines, RtBeyond beyond,
                       RtRunDiagnosis *diagnosis)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  self->lines = rt_line_roles_copy (lines);
  self->beyond = beyond;
  rt_run_diagnosis_free (self->diagnosis);
  self->diagnosis = diagnosis;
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
                      self->n_first_calls,
                      self->is_trace,
                      self->is_closed,
                      self->origin,
                      self->beyond,
                      self->lines,
                      self->refusal != NULL ? self->refusal->message : NULL };
}

const RtRunDiagnosis *
rt_recording_get_diagnosis (RtRecording *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return self->is_closed ? self->diagnosis : NULL;
}

gssize
rt_recording_match_output (RtRecording *self, gsize offset, const char *text, gsize length)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  gsize n_shared = MIN (length, self->output.length - MIN (offset, self->output.length));

  rt_recording_touch (self, n_shared);
  return n_shared == 0 || memcmp (self->output.data + offset, text, n_shared) == 0
             ? (gssize) n_shared
             : -1;
}

guint64
rt_recording_find_call (RtRecording *self, guint64 call)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return rt_recording_get_node (self, MIN (call, self->now.cursor.n_calls))->step;
}

guint64
rt_recording_find_output (RtRecording *self, guint64 line)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  g_auto (RtSnapshot) at = { 0 };
  gsize start = 0;
  guint latest = 0;

  if (self->beyond.has_output)
    return 0;
  for (; line > 1 && start < self->output.length; start++)
    line -= self->output.data[start] == '\n';
  while (latest + 1 < self->snapshots->len &&
         ((const RtSnapshot *) self->snapshots->pdata[latest + 1])->cursor.output_length <= start)
    latest++;
  rt_snapshot_assign (&at, self->snapshots->pdata[latest]);
  while (at.cursor.output_length <= start && at.cursor.offset < self->ops.length)
    rt_snapshot_advance (&at, self);
  return at.cursor.step;
}

GPtrArray *
rt_recording_list_variables (RtRecording *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  GPtrArray *names = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (int i = 0; i < self->n_variables; i++)
    g_ptr_array_add (names, (char *) rt_recording_peek_text (self, self->variables[i].name));
  return names;
}
