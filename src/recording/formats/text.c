#include "recording/formats/text.h"

#include "recording/meaning/analyser.h"
#include "recording/recording-private.h"

#include <glib/gi18n.h>

/* The codes of version 1, which is a list of operations. */
#define CODES "crpxskoevd=PJ"

static char *
unescape (const char *text)
{
  char *plain = g_malloc (strlen (text) + 1);
  char *end = plain;

  for (; *text != '\0'; text++) {
    gboolean is_escaped = text[0] == '\\' && text[1] != '\0';

    text += is_escaped;
    *end++ = (char) (is_escaped && *text == 'n' ? '\n' : is_escaped && *text == 'r' ? '\r' : *text);
  }
  *end = '\0';
  return plain;
}

static gboolean
read_number (const char **text, guint32 *number)
{
  const char *start = *text + 1;
  guint64 value = 0;

  if (**text != ' ')
    return FALSE;
  for (++*text; g_ascii_isdigit (**text) && value <= G_MAXUINT32; ++*text)
    value = value * 10 + **text - '0';
  *number = (guint32) value;
  return *text > start && value <= G_MAXUINT32;
}

static guint32
look_up (const GArray *texts, guint32 number)
{
  return number < texts->len ? g_array_index (texts, guint32, number) : G_MAXUINT32;
}

/* The numbers of a line's texts are looked up in `texts`. Sets `op`, to a code of 0 for a text. */
static gboolean
parse_line (RtRecording *self, GArray *texts, const char *line, RtOp *op, GError **error)
{
  const char *rest = line + 1;

  *op = (RtOp){ 0 };
  if (line[0] == 't' && (line[1] == ' ' || line[1] == '\0')) {
    g_autofree char *text = unescape (rest + (*rest == ' '));

    g_array_append_vals (texts, (guint32[]){ rt_recording_add_text (self, text) }, 1);
    return TRUE;
  }
  if (*line == '\0' || !read_number (&rest, &op->line) || !read_number (&rest, &op->label) ||
      !read_number (&rest, &op->text) || rest[strspn (rest, " \t")] != '\0')
    return rt_fail (error, RT_ERROR_INVALID,
                    _ ("This is neither a text nor a letter with three numbers"));
  op->code = strchr (CODES, line[0]) != NULL ? (guchar) line[0] : '?';
  if (op->code != RT_OP_SHAPE)
    op->text = look_up (texts, op->text);
  if (rt_op_get_event (op->code) != RT_EVENT_START)
    op->label = look_up (texts, op->label);
  return TRUE;
}

/* Returns it, or 0 with an error. */
static int
read_version (RtTextSource *source, GError **error)
{
  GError *failure = NULL;
  const char *line = "";
  gsize length = 0;

  for (int n_read = 0;
       n_read < 2 && (line = rt_text_source_next (source, &length, &failure)) != NULL;)
    n_read += line[strspn (line, " \t")] != '\0' && *line != '#';

  const char *digits =
      line != NULL && g_str_has_prefix (line, "version=") ? line + strlen ("version=") : NULL;

  if (failure == NULL && rt_check_version (digits, RT_LOG_VERSION, &failure) && digits != NULL)
    return (int) g_ascii_strtoull (digits, NULL, 10);
  if (line != NULL)
    g_prefix_error (&failure, _ ("Line %llu: "), rt_text_source_count_lines (source));
  g_propagate_error (error, failure);
  return 0;
}

static gboolean
read_operations (RtRecording *self, RtTextSource *source, GError **error)
{
  g_autoptr (GArray) texts = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (guint32)), 1);
  GError *failure = NULL;
  gsize length = 0;
  RtOp op;

  for (const char *line;
       failure == NULL && (line = rt_text_source_next (source, &length, &failure)) != NULL;) {
    if (line[strspn (line, " \t")] != '\0' && *line != '#' &&
        parse_line (self, texts, line, &op, &failure) && op.code != 0)
      rt_recording_add (self, op, &failure);
    g_prefix_error (&failure, _ ("Line %llu: "), rt_text_source_count_lines (source));
  }
  if (!rt_recording_summarize (self).is_closed && !self->is_trace)
    rt_recording_add (
        self,
        (RtOp){ .code = RT_OP_END,
                .text = rt_recording_add_text (self, _ ("The recording breaks off here")) },
        NULL);
  if (failure != NULL)
    g_propagate_error (error, failure);
  return failure == NULL;
}

/* What comes before a damaged part can still be watched. */
static gboolean
read_log (RtRecording *self, RtTextSource *source, const RtWork *work, GError **error)
{
  g_autoptr (RtLog) log = rt_log_new ();
  g_autoptr (RtLineRoles) corrections = rt_line_roles_new ();
  gboolean was_read = rt_log_load (log, corrections, source, error);

  rt_analyse (log, corrections, self, work);
  return was_read && rt_work_check (work, error);
}

static gboolean
read_own (RtRecording *self, RtTextSource *source, const RtWork *work, GError **error)
{
  int version = read_version (source, error);

  return version == RT_LOG_VERSION ? read_log (self, source, work, error)
                                   : version != 0 && read_operations (self, source, error);
}

gboolean
rt_recording_load (RtRecording *self, RtTextSource *source, const RtWork *work, GError **error)
{
  const char *start = rt_text_source_peek (source, error);
  gboolean was_read = start != NULL && (g_str_has_prefix (start, RT_RECORDING_HEADING)
                                            ? read_own (self, source, work, error)
                                            : rt_recording_read_json (self, source, error));

  rt_recording_close (self);
  return was_read;
}

static void
write_text (const char *text, RtSink *sink)
{
  rt_sink_print (sink, "t ");
  for (gsize plain; *text != '\0'; text += plain + (text[plain] != '\0')) {
    plain = strcspn (text, "\\\n\r");
    rt_sink_write (sink, text, plain);
    rt_sink_print (sink, text[plain] == '\\'   ? "\\\\"
                         : text[plain] == '\n' ? "\\n"
                         : text[plain] == '\r' ? "\\r"
                                               : "");
  }
  rt_sink_print (sink, "\n");
}

/* A closed recording never changes, so it needs no lock. */
gboolean
rt_recording_save (RtRecording *self, RtOutput *output, GError **error)
{
  if (self->origin.log != NULL)
    return rt_log_save (self->origin.log, self->corrections, output, error);

  g_autofree RtSink *sink = rt_output_new_sink (output);

  rt_sink_print (sink, RT_RECORDING_HEADING "\nversion=1\n");
  for (guint i = 1; i < rt_recording_count_texts (self); i++)
    write_text (rt_recording_peek_text (self, i), sink);
  for (guint32 offset = 0; offset < self->ops.length && !sink->closed;) {
    RtOp op = rt_recording_read (self, &offset);
    const guint32 numbers[] = { op.line, op.label, op.text };

    rt_sink_write (sink, (char[]){ (char) op.code }, 1);
    for (int i = 0; i < 3; i++) {
      rt_sink_write (sink, " ", 1);
      rt_sink_write_number (sink, numbers[i]);
    }
    rt_sink_write (sink, "\n", 1);
  }
  rt_sink_flush (sink);
  return rt_output_commit (output, error);
}
