#include "languages/runner.h"

#include "base/text-source.h"
#include "languages/child.h"
#include "recording/recording.h"

#include <glib/gi18n.h>
#include <sys/wait.h>
#include <unistd.h>

#define POLL_MS 10
#define GRACE_US 250000 /* for the program to say where it was stopped */
#define MOST_LAST_READS 64
#define CHUNK_SIZE (1 << 18)
#define CHUNK_US 100000 /* the longest that facts wait to be seen */
#define READ_SIZE (1 << 16)

typedef struct {
  const RtProgram *program;
  RtLog *log;
  RtChild child;
  RtResult *result;

  GByteArray *pending; /* the start of a packet */
  GByteArray *facts;   /* for the next chunk */
  gint64 chunk_time;
  GString *output;
  GError *reason; /* why we ended it */
} Runner;

void
rt_result_free (RtResult *self)
{
  g_free (self->output);
  g_free (self->problem);
  g_free (self);
}

static void
give_up (Runner *self, GError *reason)
{
  if (self->reason == NULL)
    self->reason = g_steal_pointer (&reason);
  g_clear_error (&reason);
}

static void
store_chunk (Runner *self)
{
  GError *failure = NULL;

  if (self->facts->len > 0 && !rt_log_add (self->log, self->facts, &failure))
    give_up (self, failure);
  g_byte_array_set_size (self->facts, 0);
  self->chunk_time = g_get_monotonic_time ();
  if (rt_log_get_size (self->log) / 1000000 >= (guint64) self->program->log_limit)
    rt_child_close_room (&self->child);
}

static void
take_packet (Runner *self, const guint8 *packet, gsize length)
{
  guint start = self->facts->len;

  if (!self->program->toolchain->translate (packet, length, self->facts)) {
    give_up (self,
             g_error_new (RT_ERROR, RT_ERROR_INVALID,
                          _ ("The program wrote to descriptor %d, which is for its recording"),
                          RT_FD_FACTS));
    g_byte_array_set_size (self->facts, start);
    return;
  }

  RtFacts facts = { self->facts->data + start, self->facts->data + self->facts->len };
  guint32 first = rt_facts_next (&facts);

  self->result->can_recurse |= first == RT_FACT_DEFINE;
  self->result->was_only_counted |= first == RT_FACT_COUNTING;
  if (first == RT_FACT_END && self->result->problem == NULL) {
    self->result->line = (int) rt_facts_read_index (&facts);

    g_autofree char *problem = rt_facts_read_text (&facts);

    self->result->problem =
        self->program->toolchain->explain (problem, (int) rt_facts_read_index (&facts));
  }
  if (first == RT_FACT_END)
    g_byte_array_set_size (self->facts, start);
  if (self->facts->len >= CHUNK_SIZE || first == RT_FACT_DEFINE)
    store_chunk (self);
}

static void
take_packets (Runner *self, const char *bytes, gsize length)
{
  guint start = 0;

  g_byte_array_append (self->pending, (const guint8 *) bytes, length);
  for (guint32 size; self->pending->len - start >= sizeof size; start += sizeof size + size) {
    size = GUINT32_FROM_LE (*(guint32 *) memcpy (&size, self->pending->data + start, sizeof size));
    if (size > RT_MAX_CHUNK_SIZE) {
      take_packet (self, self->pending->data, 0);
      rt_close_descriptor (&self->child.pipes[RT_PIPE_FACTS]);
    }
    if (size > self->pending->len - start - sizeof size)
      break;
    take_packet (self, self->pending->data + start + sizeof size, size);
  }
  g_byte_array_remove_range (self->pending, 0, start);
}

static void
take (Runner *self, RtPipe pipe, const char *bytes, gsize length)
{
  if (pipe == RT_PIPE_FACTS) {
    take_packets (self, bytes, length);
    return;
  }
  if (pipe == RT_PIPE_OUTPUT && self->output->len + length > RT_MAX_OUTPUT_SIZE) {
    give_up (self,
             g_error_new (RT_ERROR, RT_ERROR_LIMIT, _ ("The output reached its limit of %d MB"),
                          RT_MAX_OUTPUT_SIZE / 1000000));
    return;
  }
  if (pipe == RT_PIPE_OUTPUT)
    g_string_append_len (self->output, bytes, (gssize) length);
  if (self->program->echo != NULL)
    self->program->echo (pipe == RT_PIPE_OUTPUT ? STDOUT_FILENO : STDERR_FILENO, bytes, length,
                         self->program->data);
}

/* Returns whether there was anything to read. */
static gboolean
listen (Runner *self, int timeout_ms)
{
  int *pipes = self->child.pipes;
  GPollFD polled[RT_N_PIPES];
  char buffer[READ_SIZE];

  if (g_get_monotonic_time () > self->chunk_time + CHUNK_US) {
    if (self->facts->len == 0 && self->result->can_recurse && timeout_ms == POLL_MS)
      kill (self->child.pid, RT_NUDGE_SIGNAL);
    store_chunk (self);
  }
  for (RtPipe i = 0; i < RT_N_PIPES; i++)
    polled[i] = (GPollFD){ pipes[i], G_IO_IN };
  if (g_poll (polled, RT_N_PIPES, pipes[RT_PIPE_OUTPUT] >= 0 ? timeout_ms : MIN (timeout_ms, 1)) <=
      0)
    return FALSE;
  for (RtPipe i = 0; i < RT_N_PIPES; i++) {
    gssize length = polled[i].revents != 0 ? read (pipes[i], buffer, sizeof buffer) : -1;

    if (length == 0)
      rt_close_descriptor (&pipes[i]);
    else if (length > 0)
      take (self, i, buffer, length);
  }
  return TRUE;
}

static int
supervise (Runner *self, const RtWork *work)
{
  int limit = self->program->time_limit;
  gint64 deadline = g_get_monotonic_time () + (gint64) limit * G_USEC_PER_SEC;

  while (self->reason == NULL && !rt_child_has_exited (&self->child)) {
    listen (self, POLL_MS);
    rt_work_report (work, -1);
    if (rt_work_is_cancelled (work))
      give_up (self, g_error_new_literal (RT_ERROR, RT_ERROR_LIMIT, _ ("The program was stopped")));
    if (g_get_monotonic_time () > deadline)
      give_up (self,
               g_error_new (RT_ERROR, RT_ERROR_LIMIT,
                            ngettext ("The program reached its time limit of %d second",
                                      "The program reached its time limit of %d seconds", limit),
                            limit));
  }
  kill (self->child.pid, SIGTERM);
  for (deadline = g_get_monotonic_time () + GRACE_US;
       !rt_child_has_exited (&self->child) && g_get_monotonic_time () < deadline;)
    listen (self, 2);

  int status = rt_child_reap (&self->child);

  /* The pipes hold only so much. Whatever has left the group could write for ever. */
  for (int n_reads = 0; n_reads < MOST_LAST_READS && listen (self, 0); n_reads++)
    continue;
  return status;
}

static char *
explain_status (const Runner *self, int status)
{
  const char *title = self->program->toolchain->title;

  if (WIFSIGNALED (status))
    return g_strdup_printf (_ ("%s crashed: %s"), title, g_strsignal (WTERMSIG (status)));
  return status != 0
             ? g_strdup_printf (_ ("%s ended with the status %d"), title, WEXITSTATUS (status))
             : g_strdup ("");
}

static void
finish (Runner *self, int status)
{
  RtResult *result = self->result;

  result->output = g_utf8_make_valid (self->output->str, (gssize) self->output->len);
  for (const char *rest = result->output; *rest != '\0' && !self->program->is_plain;) {
    RtDatum piece = { RT_DATUM_STRING, (gint64) strnlen (rest, CHUNK_SIZE), rest };

    while ((rest[piece.number] & 0xc0) == 0x80)
      piece.number--;
    rt_append_fact (self->facts, RT_FACT_OUTPUT, (RtDatum[]){ piece, { RT_DATUM_END } });
    store_chunk (self);
    rest += piece.number;
  }
  if (self->reason != NULL || result->problem == NULL || *result->problem == '\0') {
    g_free (result->problem);
    result->problem =
        self->reason != NULL ? g_strdup (self->reason->message) : explain_status (self, status);
  }
  rt_append_fact (self->facts, RT_FACT_END,
                  (RtDatum[]){ { RT_DATUM_NUMBER, result->line },
                               rt_datum_for_string (result->problem),
                               { RT_DATUM_END } });
  store_chunk (self);
}

char *
rt_program_read_source (GBytes *bytes, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (RtTextSource) source = rt_text_source_new (stream, NULL, NULL, NULL);

  return rt_text_source_slurp (source, RT_MAX_SOURCE_SIZE, error);
}

static gboolean
start (Runner *self, GError **error)
{
  const RtToolchain *toolchain = self->program->toolchain;
  g_autofree char *source = rt_program_read_source (self->program->source, error);

  if (source == NULL || !toolchain->check (error))
    return FALSE;

  g_autofree char *text = rt_text_decode (source);
  g_autoptr (GString) brief = g_string_new (NULL);
  /* A source that names its encoding is the language's to decode. */
  g_auto (GStrv) command = toolchain->prepare (
      self->program, g_regex_match_simple (toolchain->encoding_line, text, 0, 0) ? source : text,
      brief);

  rt_append_fact (self->facts, RT_FACT_SOURCE,
                  (RtDatum[]){ rt_datum_for_string (toolchain->name),
                               rt_datum_for_string (text),
                               rt_datum_for_string (toolchain->spellings[0]),
                               rt_datum_for_string (toolchain->spellings[1]),
                               rt_datum_for_string (toolchain->spellings[2]),
                               { RT_DATUM_END } });
  store_chunk (self);
  return rt_child_start (&self->child, self->program, command, brief, error);
}

RtResult *
rt_program_run (const RtProgram *program, RtLog *log, const RtWork *work, GError **error)
{
  g_autoptr (GByteArray) pending = g_byte_array_new ();
  g_autoptr (GByteArray) facts = g_byte_array_new ();
  g_autoptr (GString) output = g_string_new (NULL);
  Runner self = {
    program, log, { .room = -1 }, .pending = pending, .facts = facts, .output = output
  };

  if (start (&self, error)) {
    self.result = g_new0 (RtResult, 1);
    finish (&self, supervise (&self, work));
    rt_child_clear (&self.child);
  }
  rt_log_close (log);
  g_clear_error (&self.reason);
  return self.result;
}
