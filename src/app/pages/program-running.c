/* Runs the editor's program in a job, and tells how it went. */
#include "app/pages/program-page-private.h"
#include "base/objects.h"
#include "judge/verdict.h"
#include "recording/program.h"

#include <glib/gi18n.h>
#include <unistd.h>

#define MOST_SHOWN 32000 /* bytes of each stream */

typedef struct {
  char *source, *input;
  const RtJudge *judge;
  RtRecording *recording; /* NULL in a hunt */
  GString *streams[STDERR_FILENO + 1];
  RtVerdict *verdict;
  guint64 wrong_step;
} Attempt;

static void
free_attempt (gpointer data)
{
  Attempt *self = data;

  g_free (self->source);
  g_free (self->input);
  g_clear_pointer (&self->recording, rt_recording_unref);
  g_string_free (self->streams[STDOUT_FILENO], TRUE);
  g_string_free (self->streams[STDERR_FILENO], TRUE);
  g_clear_pointer (&self->verdict, rt_verdict_free);
  g_free (self);
}

static void
echo (int descriptor, const char *text, gpointer data)
{
  GString *stream = ((Attempt *) data)->streams[descriptor];

  if (stream->len < MOST_SHOWN)
    g_string_append (g_string_append (stream, text),
                     stream->len + strlen (text) >= MOST_SHOWN ? "…\n" : "");
}

static gboolean
make_attempt (gpointer data, const RtWork *work, GError **error)
{
  Attempt *self = data;
  RtRun run = { "program.py", self->source, self->input, RT_DEFAULT_TIME_LIMIT, FALSE, echo, self };

  if (self->recording == NULL)
    return (self->verdict = rt_hunt_failure (self->judge, &run, work, error)) != NULL;
  if (!rt_run (&run, self->recording, work, error))
    return FALSE;
  if (self->judge == NULL || *rt_recording_summarize (self->recording).problem != '\0')
    return TRUE;

  g_autofree char *output = rt_recording_dup_output (self->recording);

  self->verdict = rt_judge_output (self->judge, self->input, output, work, error);
  if (self->verdict != NULL)
    self->wrong_step = rt_recording_find_output (self->recording, self->verdict->wrong_line);
  return self->verdict != NULL;
}

static void
announce (RtProgramPage *self)
{
  if (!self->is_announced &&
      rt_recording_summarize (rt_program_get_recording (self->recording)).n_calls > 0) {
    self->is_announced = TRUE;
    g_signal_emit_by_name (self, "recorded");
  }
}

static void
offer_step (RtProgramPage *self, guint64 step)
{
  g_autofree char *target = rt_format_plain (step);

  if (self->is_announced)
    rt_notice_offer (self->notice, _ ("Go to That Step"), "win.recorded-step", target);
}

static void
report_run (RtProgramPage *self, const Attempt *attempt)
{
  RtSummary summary = rt_recording_summarize (attempt->recording);
  g_autofree char *placed =
      g_strdup_printf (_ ("Line %llu: %s"), (unsigned long long) summary.end_line, summary.problem);
  g_autofree char *source = rt_program_page_dup_source (self);
  g_autofree char *streams = g_strconcat (attempt->streams[STDOUT_FILENO]->str,
                                          attempt->streams[STDERR_FILENO]->str, NULL);
  g_autofree char *shown = g_utf8_make_valid (streams, -1);

  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->output), shown, -1);
  announce (self);
  if (*summary.problem != '\0') {
    rt_notice_show (self->notice, summary.end_line > 0 ? placed : summary.problem, FALSE);
    rt_program_page_mark_line (self, g_str_equal (source, attempt->source) ? summary.end_line : 0);
    offer_step (self, summary.n_steps);
  } else if (attempt->verdict != NULL) {
    rt_notice_show (self->notice, attempt->verdict->sentence, attempt->verdict->wrong_line == 0);
    if (attempt->verdict->wrong_line > 0)
      offer_step (self, attempt->wrong_step);
  } else if (summary.n_calls == 0) {
    rt_notice_show (self->notice, _ ("No function called itself, so there is no search to watch."),
                    FALSE);
  }
}

static void
report_hunt (RtProgramPage *self, const RtVerdict *verdict)
{
  g_autofree char *text = verdict->input != NULL
                              ? g_strdup_printf (_ ("The smallest input that it fails on:\n%s\n%s"),
                                                 verdict->input, verdict->sentence)
                              : g_strdup (verdict->sentence);

  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->output), text, -1);
  rt_notice_show (self->notice, verdict->sentence, verdict->input == NULL);
  if (verdict->input != NULL)
    rt_notice_offer (self->notice, _ ("Watch It Fail"), "win.run-on", verdict->input);
}

static void
on_finished (RtProgramPage *self, RtJob *job)
{
  const Attempt *attempt = rt_job_get_data (job);
  const GError *error = rt_job_get_error (job);

  rt_program_page_update (self);
  if (attempt->recording != NULL)
    report_run (self, attempt);
  else if (error == NULL)
    report_hunt (self, attempt->verdict);
  if (error != NULL && !rt_error_is_cancellation (error))
    rt_notice_show (self->notice, error->message, FALSE);
}

/* Takes the recording. */
static void
start (RtProgramPage *self, RtRecording *recording, const char *title)
{
  Attempt attempt = { rt_program_page_dup_source (self),
                      NULL,
                      NULL,
                      recording,
                      { NULL, g_string_new (NULL), g_string_new (NULL) } };

  attempt.input = rt_buffer_dup_text (gtk_text_view_get_buffer (self->input));
  attempt.judge = rt_program_page_get_judge (self);
  rt_notice_clear (self->notice);
  rt_program_page_mark_line (self, 0);
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->output), "", -1);
  g_clear_object (&self->job);
  self->job = rt_job_start (make_attempt, g_memdup2 (&attempt, sizeof attempt), free_attempt,
                            G_CALLBACK (on_finished), self);
  rt_job_bar_watch (self->job_bar, self->job, title);
  rt_program_page_update (self);
}

void
rt_program_page_run (RtProgramPage *self)
{
  RtRecording *recording = rt_recording_new ();

  g_clear_pointer (&self->recording, rt_puzzle_free);
  self->recording = rt_program_new (recording);
  self->is_announced = FALSE;
  start (self, recording, _ ("Recording"));
  rt_listen (self->job, "progress", announce, self);
}

void
rt_program_page_hunt (RtProgramPage *self)
{
  start (self, NULL, _ ("Trying small inputs"));
}

void
rt_program_page_stop (RtProgramPage *self)
{
  if (rt_job_is_running (self->job))
    rt_job_cancel (self->job);
}
