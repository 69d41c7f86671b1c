/* Records a program document in a job, times it in another, and reports how it went. */
#include "base/objects.h"
#include "judge/culprit.h"
#include "languages/recorder.h"
#include "model/program-document-private.h"

#include <glib/gi18n.h>
#include <unistd.h>

#define MOST_SHOWN 32000 /* bytes of each stream */
#define MOST_RUNS 5

typedef struct {
  RtProgramCopy *copy;
  RtRecording *recording; /* NULL in a timing */
  RtLineRoles *corrections;

  RtResult *result;
  RtRecording *final;
  GString *streams[STDERR_FILENO + 1];
  RtVerdict *verdict;
  RtCulprit culprit;
} Running;

static Running *
new_running (RtProgramCopy *copy)
{
  Running self = {
    copy,
    .streams = { [STDOUT_FILENO] = g_string_new (NULL), [STDERR_FILENO] = g_string_new (NULL) }
  };

  return g_memdup2 (&self, sizeof self);
}

static void
free_running (gpointer data)
{
  Running *self = data;

  rt_program_copy_unref (self->copy);
  g_clear_pointer (&self->recording, rt_recording_unref);
  g_clear_pointer (&self->corrections, g_array_unref);
  g_clear_pointer (&self->result, rt_result_free);
  g_clear_pointer (&self->final, rt_recording_unref);
  g_string_free (self->streams[STDOUT_FILENO], TRUE);
  g_string_free (self->streams[STDERR_FILENO], TRUE);
  g_clear_pointer (&self->verdict, rt_verdict_free);
  g_free (self->culprit.sentence);
  g_free (self);
}

static void
echo (int descriptor, const char *bytes, gsize length, gpointer data)
{
  GString *stream = ((Running *) data)->streams[descriptor];

  if (stream->len >= MOST_SHOWN)
    return;
  g_string_append_len (stream, bytes, (gssize) MIN (length, MOST_SHOWN - stream->len));
  g_string_append (stream, stream->len == MOST_SHOWN ? "…\n" : "");
}

static gboolean
record (gpointer data, const RtWork *work, GError **error)
{
  Running *self = data;
  RtProgram program = self->copy->program;
  RtOracle oracle = rt_program_copy_get_oracle (self->copy, self->copy->expected);

  program.echo = echo;
  program.data = self;
  self->result =
      rt_program_record (&program, self->corrections, self->recording, &self->final, work, error);
  if (self->result == NULL || !rt_oracle_is_set (&oracle) || *self->result->problem != '\0')
    return self->result != NULL;
  self->verdict = rt_oracle_check (&oracle, program.input, self->result->output, work, error);
  if (self->verdict != NULL && self->verdict->difference != NULL)
    self->culprit = rt_culprit_find (self->final, self->verdict->difference, work);
  return self->verdict != NULL;
}

static gboolean
time_plainly (gpointer data, const RtWork *work, GError **error)
{
  Running *self = data;
  const RtProgram *program = &self->copy->program;
  RtOracle oracle = rt_program_copy_get_oracle (self->copy, self->copy->expected);

  self->verdict =
      rt_try_program (program, program->input, &oracle, self->copy->suite->limits, work, error);
  return self->verdict != NULL;
}

static void
on_timed (RtProgramDocument *self, RtJob *job)
{
  self->report.timing = g_steal_pointer (&((Running *) rt_job_get_data (job))->verdict);
  self->report.is_timing = FALSE;
  rt_program_document_emit_reported (self);
}

static void
start_timing (RtProgramDocument *self, const Running *running)
{
  if (self->has_timed)
    return;
  self->has_timed = self->report.is_timing = TRUE;
  self->timer = rt_job_start (time_plainly, new_running (rt_program_copy_ref (running->copy)),
                              free_running, G_CALLBACK (on_timed), self);
}

static void
announce (RtProgramDocument *self)
{
  if (!self->is_announced &&
      rt_recording_summarize (rt_recording_document_get (rt_program_document_get_recording (self)))
              .n_calls > 0) {
    self->is_announced = TRUE;
    g_signal_emit_by_name (self, "recorded");
  }
}

/* A long recording is not waited for, as the person may want to know just whether it is too slow.
 */
static void
on_progress (RtProgramDocument *self, RtJob *job)
{
  const Running *running = rt_job_get_data (job);

  announce (self);
  if (self->is_announced && rt_job_get_seconds (job) > 2 * running->copy->suite->limits.seconds)
    start_timing (self, running);
}

static void
describe_run (RtReport *report, Running *running)
{
  RtSummary summary = rt_recording_summarize (running->final);
  const RtResult *result = running->result;

  if (*result->problem != '\0') {
    report->sentence = rt_result_describe_problem (result);
    report->line = result->line;
    report->step = summary.n_calls > 0 ? summary.n_steps : 0;
  } else if (running->verdict != NULL) {
    report->verdict = g_steal_pointer (&running->verdict);
    report->sentence = g_strjoin (" ", report->verdict->sentence, running->culprit.sentence, NULL);
    report->is_good = report->verdict->type == RT_VERDICT_RIGHT;
    report->step = summary.n_calls > 0 ? running->culprit.step : 0;
  } else if (summary.n_calls == 0 && result->caveats->len == 0) {
    report->sentence =
        g_strdup (result->can_recurse
                      ? _ ("The function that calls itself was never called, so there is no search "
                           "to watch. Call it, or name the function to start from “solution”.")
                      : _ ("No function in this program calls itself, so it has no search tree."));
  }
}

static void
report_run (RtProgramDocument *self, Running *running)
{
  RtRecordingDocument *recording = rt_program_document_get_recording (self);
  const GPtrArray *caveats = running->result->caveats;
  g_autoptr (GString) streams = g_string_new (running->streams[STDOUT_FILENO]->str);

  g_string_append (streams, running->streams[STDERR_FILENO]->str);
  for (guint i = 0; i < caveats->len; i++)
    g_string_append_printf (streams, "\n%s", (char *) caveats->pdata[i]);
  rt_take_string (&self->output, g_utf8_make_valid (streams->str, -1));
  describe_run (&self->report, running);
  self->report.is_of_run = TRUE;
  self->report.caveat = caveats->len > 0 ? g_strdup (caveats->pdata[0]) : NULL;
  g_array_index (self->runs, RtProgramRun, self->runs->len - 1).is_right = self->report.is_good;
  self->report.line *= g_bytes_equal (self->source, running->copy->program.source);

  /* A correction may have replaced it already. */
  if (running->final != running->recording &&
      rt_recording_document_get (recording) == running->recording)
    rt_recording_document_replace (recording, running->final);
  announce (self);
  g_signal_emit_by_name (recording, "loaded");
  rt_document_emit_changed (RT_DOCUMENT (recording));
}

void
rt_program_document_report_error (RtProgramDocument *self, RtJob *job)
{
  const GError *error = rt_job_get_error (job);

  if (error != NULL && !rt_error_is_cancellation (error))
    rt_take_string (&self->report.sentence, g_strdup (error->message));
}

static void
on_recorded (RtProgramDocument *self, RtJob *job)
{
  Running *running = rt_job_get_data (job);

  g_clear_pointer (&self->report.sentence, g_free);
  if (running->result != NULL)
    report_run (self, running);
  self->report.is_stopped = rt_error_is_cancellation (rt_job_get_error (job));
  if (running->result != NULL && rt_job_get_error (job) == NULL &&
      *running->result->problem == '\0')
    start_timing (self, running);
  rt_program_document_report_error (self, job);
  rt_program_document_emit_reported (self);
  if (self->goes_to_fault && self->report.step > 0 && rt_job_get_error (job) == NULL)
    g_signal_emit_by_name (self, "blamed");
}

void
rt_program_document_start (RtProgramDocument *self, RtJob *job, const char *title)
{
  rt_program_document_stop (self);
  g_clear_object (&self->job);
  self->job = job;
  rt_feedback_show_job (rt_document_get_feedback (RT_DOCUMENT (self)), job, title);
  rt_program_document_clear_report (self);
}

static void
clear_run (gpointer data)
{
  g_object_unref (((RtProgramRun *) data)->recording);
  g_free (((RtProgramRun *) data)->input);
}

GArray *
rt_program_runs_new (void)
{
  GArray *runs = g_array_new (FALSE, FALSE, sizeof (RtProgramRun));

  g_array_set_clear_func (runs, clear_run);
  return runs;
}

/* A run with no search is not worth keeping. */
static RtRecording *
add_run (RtProgramDocument *self)
{
  RtDocument *recording = g_object_new (RT_TYPE_RECORDING_DOCUMENT, NULL);
  GArray *runs = self->runs;

  /* It can be made again, so it needs no draft. */
  rt_document_mark_unmodified (recording);
  rt_document_open (recording, rt_document_get_feedback (RT_DOCUMENT (self)));
  if (rt_document_get_file (RT_DOCUMENT (self)) != NULL)
    rt_document_set_name (recording, rt_document_get_title (RT_DOCUMENT (self)));
  if (runs->len > 0 &&
      rt_recording_summarize (
          rt_recording_document_get (g_array_index (runs, RtProgramRun, runs->len - 1).recording))
              .n_calls == 0)
    g_array_set_size (runs, runs->len - 1);

  RtProgramRun run = { runs->len > 0 ? g_array_index (runs, RtProgramRun, runs->len - 1).number + 1
                                     : 1,
                       RT_RECORDING_DOCUMENT (recording), g_strstrip (g_strdup (self->input)) };

  g_array_append_val (runs, run);
  if (runs->len > MOST_RUNS)
    g_array_remove_index (runs, 0);
  return rt_recording_document_get (run.recording);
}

/* Takes the expected output. If that is NULL, an input that is a case's has that case's. */
static void
run (RtProgramDocument *self, char *expected)
{
  Running *running = new_running (rt_program_copy_new (self));
  int place = rt_suite_find_case (self->suite, self->input);

  running->copy->expected =
      expected == NULL && place >= 0
          ? g_strdup (g_array_index (self->suite->cases, RtCase, place).expected)
          : expected;

  /* Corrections go by line, so they hold for as long as the source stays the same. */
  running->corrections = rt_line_roles_copy (
      self->recorded_source == self->source
          ? rt_recording_document_get_corrections (rt_program_document_get_recording (self))
          : NULL);
  running->recording = rt_recording_ref (add_run (self));
  g_bytes_unref (self->recorded_source);
  self->recorded_source = g_bytes_ref (self->source);
  g_clear_pointer (&self->output, g_free);
  rt_program_document_start (
      self, rt_job_start (record, running, free_running, G_CALLBACK (on_recorded), self),
      _ ("Recording"));
  self->is_announced = self->has_timed = FALSE;
  rt_listen (self->job, "progress", on_progress, self);
}

void
rt_program_document_run (RtProgramDocument *self)
{
  g_return_if_fail (RT_IS_PROGRAM_DOCUMENT (self));

  /* Cases say that it needs some input. */
  if (*self->input == '\0' && self->suite->cases->len > 0)
    rt_program_document_set_input (self, g_array_index (self->suite->cases, RtCase, 0).input);
  run (self, NULL);
}

void
rt_program_document_run_to_fault (RtProgramDocument *self, const char *input, const char *expected)
{
  g_return_if_fail (RT_IS_PROGRAM_DOCUMENT (self) && input != NULL);

  /* It may be the suite's own, which the swap replaces. */
  char *kept = g_strdup (expected);

  rt_program_document_swap_input (self, input);
  run (self, kept);
  self->goes_to_fault = TRUE;
}

void
rt_program_document_stop (RtProgramDocument *self)
{
  if (rt_job_is_running (self->job))
    rt_job_cancel (self->job);
  if (rt_job_is_running (self->timer))
    rt_job_cancel (self->timer);
  self->has_timed = TRUE;
  self->goes_to_fault = FALSE;
}

RtJob *
rt_program_document_get_job (RtProgramDocument *self)
{
  return self->job;
}

RtRecordingDocument *
rt_program_document_get_recording (RtProgramDocument *self)
{
  return self->recorded_source != NULL
             ? g_array_index (self->runs, RtProgramRun, self->runs->len - 1).recording
             : NULL;
}

const RtRunDiagnosis *
rt_program_document_get_diagnosis (RtProgramDocument *self)
{
  return self->recorded_source == self->source
             ? rt_recording_get_diagnosis (
                   rt_recording_document_get (rt_program_document_get_recording (self)))
             : NULL;
}

const GArray *
rt_program_document_get_runs (RtProgramDocument *self)
{
  return self->runs;
}
