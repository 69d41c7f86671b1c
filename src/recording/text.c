#include "recording/text.h"

#include "recording/recording-private.h"

#include <glib/gi18n.h>

#define VERSION 1

gboolean
rt_text_is_recording (const char *start)
{
  /* A program may print a prompt before its trace. */
  return g_str_has_prefix (start, RT_RECORDING_HEADING) ||
         (strstr (start, "\"event\"") != NULL &&
          g_regex_match_simple ("^\\{.*\"event\"", start, G_REGEX_MULTILINE | G_REGEX_RAW, 0));
}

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

gboolean
rt_recording_parse_line (RtRecording *self, GArray *texts, const char *line, RtOp *op,
                         GError **error)
{
  const char *rest = line + 1;

  *op = (RtOp){ 0 };
  if (line[0] == 't' && (line[1] == ' ' || line[1] == '\0')) {
    g_autofree char *text = unescape (rest + (*rest == ' '));

    g_array_append_vals (texts, (guint32[]){ rt_recording_add_text (self, text) }, 1);
    /* Texts count towards the size, which only operations check. */
    return texts->len < RT_MAX_RECORDING_SIZE / 10 ||
           rt_fail (error, RT_ERROR_LIMIT, _ ("The recording reached its limit of %d MB"),
                    RT_MAX_RECORDING_SIZE / 1000000);
  }
  if (*line == '\0' || !read_number (&rest, &op->line) || !read_number (&rest, &op->label) ||
      !read_number (&rest, &op->text) || rest[strspn (rest, " \t")] != '\0')
    return rt_fail (error, RT_ERROR_INVALID,
                    _ ("This is neither a text nor a letter with three numbers"));
  op->code = (guchar) line[0];
  if (op->code != RT_OP_SHAPE)
    op->text = look_up (texts, op->text);
  if (rt_op_get_event (op->code) != RT_EVENT_START)
    op->label = look_up (texts, op->label);
  return TRUE;
}

static gboolean
check_version (const char *line, GError **error)
{
  return rt_check_version (g_str_has_prefix (line, "version=") ? line + strlen ("version=") : NULL,
                           VERSION, error);
}

static gboolean
read_own (RtRecording *self, RtTextSource *source, GError **error)
{
  g_autoptr (GArray) texts = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (guint32)), 1);
  unsigned long long number = 0, n_read = 0;
  GError *failure = NULL;
  gsize length = 0;
  RtOp op;

  for (const char *line;
       failure == NULL && (line = rt_text_source_next (source, &length, &failure)) != NULL;) {
    number++;
    if (line[strspn (line, " \t")] == '\0' || *line == '#' || ++n_read == 1)
      continue;
    if (n_read == 2)
      check_version (line, &failure);
    else if (rt_recording_parse_line (self, texts, line, &op, &failure) && op.code != 0)
      rt_recording_add (self, op, &failure);
    g_prefix_error (&failure, _ ("Line %llu: "), number);
  }
  if (failure == NULL)
    return n_read >= 2 || check_version ("", error);
  g_propagate_error (error, failure);
  return FALSE;
}

gboolean
rt_recording_load (RtRecording *self, RtTextSource *source, GError **error)
{
  const char *start = rt_text_source_peek (source, error);
  gboolean was_read = start != NULL && (g_str_has_prefix (start, RT_RECORDING_HEADING)
                                            ? read_own
                                            : rt_recording_read_json) (self, source, error);

  if (!self->is_closed && !self->is_trace)
    rt_recording_add (
        self,
        (RtOp){ .code = RT_OP_END,
                .text = rt_recording_add_text (self, _ ("The recording breaks off here")) },
        NULL);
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
  g_autofree RtSink *sink = rt_output_new_sink (output);

  rt_sink_print (sink, RT_RECORDING_HEADING "\nversion=" G_STRINGIFY (VERSION) "\n");
  for (guint i = 1; i < self->texts->len; i++)
    write_text (self->texts->pdata[i], sink);
  for (guint32 offset = 0; offset < self->log->len && !sink->closed;) {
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
