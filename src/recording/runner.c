#include "recording/runner.h"

#include "recording/text.h"
#include "tracer-resources.h"

#include <errno.h>
#include <glib-unix.h>
#include <glib/gi18n.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#define POLL_MS 10
#define GRACE_US 60000 /* for the tracer to say where it was stopped */
#define LONGEST_LINE (1 << 20)

/* Takes the name and the mode, and then each module's name and source. */
#define LOADER                                                                                     \
  "import sys\n"                                                                                   \
  "if sys.version_info < (3, 9): sys.exit('Python 3.9+')\n"                                        \
  "del sys.path[0]\n"                                                                              \
  "import types\n"                                                                                 \
  "for name, source in zip(sys.argv[3::2], sys.argv[4::2]):\n"                                     \
  "    module = sys.modules[name] = types.ModuleType(name)\n"                                      \
  "    exec(compile(source, name, 'exec'), vars(module))\n"                                        \
  "module.main(*sys.argv[1:3])"

enum {
  EVENTS,
  OUTPUT,
  ERRORS,
  N_PIPES
};

typedef struct {
  const RtProgram *program;
  RtRecording *recording;
  const char *source; /* what Python is given */
  GPid pid;
  int pipes[N_PIPES]; /* -1 once it is at its end */
  GString *pending;   /* the start of a line of events */
  GArray *texts;
  RtOp end;
  GError *reason; /* why we ended it */
  gboolean is_full;
} Child;

gboolean
rt_check_python (GError **error)
{
  g_autofree char *path = g_find_program_in_path ("python3");

  return path != NULL ||
         rt_fail (
             error, RT_ERROR_INVALID,
             _ ("Python 3.9 or later is needed to run a program. Install the package “python3”"));
}

/* A file in memory, to be read from its start. */
static int
offer_text (const char *text)
{
  int fd = memfd_create ("retrace", MFD_CLOEXEC);

  if (fd >= 0 && pwrite (fd, text, strlen (text), 0) != (gssize) strlen (text)) {
    close (fd);
    return -1;
  }
  return fd;
}

/* In the child. The last two see to its end even if Retrace itself is killed. */
static void
confine (gpointer data)
{
  rlim_t memory = (rlim_t) RT_MEMORY_LIMIT_MB << 20;
  rlim_t seconds = ((const RtProgram *) data)->time_limit + 5;

  setsid ();
  setrlimit (RLIMIT_CORE, &(struct rlimit){ 0, 0 });
  setrlimit (RLIMIT_AS, &(struct rlimit){ memory, memory });
  setrlimit (RLIMIT_CPU, &(struct rlimit){ seconds, seconds });
  prctl (PR_SET_PDEATHSIG, SIGTERM);
}

static GStrv
make_command (const RtProgram *program)
{
  static const char *const modules[] = { "retrace_survey", "retrace_rewrite", "retrace_stream",
                                         "retrace_main" };
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  g_strv_builder_add_many (words, "python3", "-X", "utf8", "-B", "-c", LOADER, program->name,
                           program->is_plain ? "plain" : "traced", NULL);
  for (guint i = 0; i < G_N_ELEMENTS (modules); i++) {
    g_autofree char *path = g_strdup_printf ("/org/retrace/Retrace/tracer/%s.py", modules[i]);
    g_autoptr (GBytes) source = g_resource_lookup_data (rt_tracer_get_resource (), path, 0, NULL);

    g_strv_builder_add_many (words, modules[i], g_bytes_get_data (source, NULL), NULL);
  }
  return g_strv_builder_end (words);
}

static gboolean
start (Child *self, GError **error)
{
  g_auto (GStrv) command = make_command (self->program);
  int events[2] = { -1, -1 };
  int source = offer_text (self->source);
  int input = self->program->input != NULL ? offer_text (self->program->input) : dup (STDIN_FILENO);
  gboolean has_started =
      (source >= 0 || rt_fail (error, RT_ERROR_INVALID, "%s", g_strerror (errno))) &&
      g_unix_open_pipe (events, FD_CLOEXEC, error) &&
      g_spawn_async_with_pipes_and_fds (
          self->program->folder, (const char *const *) command, NULL,
          G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_CLOEXEC_PIPES, confine,
          (gpointer) self->program, input, -1, -1, (int[]){ events[1], source }, (int[]){ 3, 4 }, 2,
          &self->pid, NULL, &self->pipes[OUTPUT], &self->pipes[ERRORS], error);
  const int spent[] = { source, input, events[1], has_started ? -1 : events[0] };

  for (guint i = 0; i < G_N_ELEMENTS (spent); i++)
    if (spent[i] >= 0)
      close (spent[i]);
  self->pipes[EVENTS] = events[0];
  return has_started;
}

static void
take (Child *self, RtOp op, GError *failure)
{
  if (op.code == RT_OP_END)
    self->end = op;
  else if (failure == NULL && op.code != 0 && rt_recording_add (self->recording, op, &failure) &&
           op.code == RT_OP_OUTPUT && self->program->echo != NULL)
    self->program->echo (STDOUT_FILENO, rt_recording_get_text (self->recording, op.text),
                         self->program->data);
  self->is_full |= failure != NULL;
  if (self->reason == NULL)
    self->reason = g_steal_pointer (&failure);
  g_clear_error (&failure);
}

static void
take_events (Child *self)
{
  char *line = self->pending->str;

  for (char *end;
       !self->is_full &&
       (end = memchr (line, '\n', self->pending->str + self->pending->len - line)) != NULL;
       line = end + 1) {
    GError *failure = NULL;
    RtOp op;

    *end = '\0';
    rt_recording_parse_line (self->recording, self->texts, line, &op, &failure);
    take (self, failure == NULL ? op : (RtOp){ 0 }, failure);
  }
  g_string_erase (self->pending, 0,
                  self->is_full || self->pending->len > LONGEST_LINE ? -1
                                                                     : line - self->pending->str);
}

/* Returns whether there was anything to read. */
static gboolean
listen (Child *self, int timeout_ms)
{
  GPollFD polled[N_PIPES];
  char buffer[(1 << 16) + 1];

  for (int i = 0; i < N_PIPES; i++)
    polled[i] = (GPollFD){ self->pipes[i], G_IO_IN };
  if (g_poll (polled, N_PIPES, timeout_ms) <= 0)
    return FALSE;
  for (int i = 0; i < N_PIPES; i++) {
    gssize length = polled[i].revents != 0 ? read (self->pipes[i], buffer, sizeof buffer - 1) : -1;

    buffer[MAX (0, length)] = '\0';
    if (length == 0) {
      close (self->pipes[i]);
      self->pipes[i] = -1;
    } else if (length > 0 && i == EVENTS) {
      g_string_append_len (self->pending, buffer, length);
      take_events (self);
    } else if (length > 0 && i == OUTPUT && !self->is_full) {
      take (self,
            (RtOp){ .code = RT_OP_OUTPUT, .text = rt_recording_add_text (self->recording, buffer) },
            NULL);
    } else if (length > 0 && i == ERRORS && self->program->echo != NULL) {
      self->program->echo (STDERR_FILENO, buffer, self->program->data);
    }
  }
  return TRUE;
}

/* It is not reaped yet, so its number, which is its group's, stays ours. */
static gboolean
has_exited (const Child *self)
{
  siginfo_t info = { 0 };

  return waitid (P_PID, self->pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

static int
supervise (Child *self, const RtWork *work)
{
  gint64 deadline = g_get_monotonic_time () + (gint64) self->program->time_limit * G_USEC_PER_SEC;
  int status = 0;

  while (self->reason == NULL && self->end.code == 0 && !has_exited (self)) {
    listen (self, POLL_MS);
    rt_work_report (work, -1);
    if (self->reason == NULL && rt_work_is_cancelled (work))
      rt_fail (&self->reason, RT_ERROR_LIMIT, _ ("The program was stopped"));
    if (self->reason == NULL && g_get_monotonic_time () > deadline)
      rt_fail (&self->reason, RT_ERROR_LIMIT,
               ngettext ("The program reached its time limit of %d second",
                         "The program reached its time limit of %d seconds",
                         self->program->time_limit),
               self->program->time_limit);
  }
  kill (self->pid, SIGTERM);
  for (deadline = g_get_monotonic_time () + GRACE_US;
       self->end.code == 0 && !has_exited (self) && g_get_monotonic_time () < deadline;)
    listen (self, 2);
  kill (-self->pid, SIGKILL);
  waitpid (self->pid, &status, 0);
  /* Whatever has left the group could write for ever. */
  for (deadline = g_get_monotonic_time () + GRACE_US;
       listen (self, 0) && g_get_monotonic_time () < deadline;)
    continue;
  return status;
}

static char *
explain_end (const Child *self, int status)
{
  const char *problem =
      rt_recording_get_text (self->recording, self->end.text != G_MAXUINT32 ? self->end.text : 0);

  if (self->reason != NULL)
    return g_strdup (self->reason->message);
  if (g_str_has_prefix (problem, "MemoryError"))
    return g_strdup_printf (_ ("The program reached its memory limit of %d MB"),
                            RT_MEMORY_LIMIT_MB);
  if (self->end.code != 0 || status == 0)
    return g_strdup (problem);
  return WIFSIGNALED (status)
             ? g_strdup_printf (_ ("Python crashed: %s"), g_strsignal (WTERMSIG (status)))
             : g_strdup_printf (_ ("Python ended with the status %d"), WEXITSTATUS (status));
}

char *
rt_program_read_source (GBytes *bytes, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (RtTextSource) source = rt_text_source_new (stream, NULL, NULL, NULL);

  return rt_text_source_slurp (source, RT_MAX_SOURCE_SIZE, error);
}

gboolean
rt_program_record (const RtProgram *program, RtRecording *recording, const RtWork *work,
                   GError **error)
{
  g_autoptr (GString) pending = g_string_new (NULL);
  g_autoptr (GArray) texts = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (guint32)), 1);
  g_autofree char *source = rt_program_read_source (program->source, error);
  g_autofree char *text = rt_text_decode (source != NULL ? source : "");
  Child self = { .program = program, .recording = recording, .pending = pending, .texts = texts };

  /* Python decodes a source that names its encoding. It would refuse any other that is not UTF-8,
   * but Retrace has always run those. */
  self.source = g_regex_match_simple (RT_ENCODING_LINE, text, 0, 0) ? source : text;
  rt_recording_add (recording,
                    (RtOp){ .code = RT_OP_SOURCE, .text = rt_recording_add_text (recording, text) },
                    NULL);
  if (source == NULL || !rt_check_python (error) || !start (&self, error)) {
    rt_recording_close (recording);
    return FALSE;
  }

  g_autofree char *problem = explain_end (&self, supervise (&self, work));

  for (int i = 0; i < N_PIPES; i++)
    if (self.pipes[i] >= 0)
      close (self.pipes[i]);
  g_clear_error (&self.reason);
  return rt_recording_add (recording,
                           (RtOp){ .code = RT_OP_END,
                                   .line = MIN (self.end.line, G_MAXINT - 1),
                                   .text = rt_recording_add_text (recording, problem) },
                           error);
}
