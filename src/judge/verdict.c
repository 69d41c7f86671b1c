#include "judge/verdict.h"
#include "recording/recording.h"

#include <glib/gi18n.h>

#define TIME_LIMIT 10 /* seconds, for a small input */

void
rt_verdict_free (RtVerdict *self)
{
  g_free (self->sentence);
  g_free (self->input);
  g_free (self);
}

static GStrv
split_lines (const char *text)
{
  g_autofree char *trimmed = g_strchomp (g_strdup (text));
  GStrv lines = g_strsplit_set (trimmed, "\n", -1);

  for (int i = 0; lines[i] != NULL; i++)
    g_strchomp (lines[i]);
  return lines;
}

/* No program's output is any longer than this, so no more is needed to find where it is wrong. */
static gboolean
keep_answer (const char *text, gsize length, gpointer answer)
{
  return g_string_append_len (answer, text, (gssize) length)->len < (gsize) 2 * RT_MAX_OUTPUT_SIZE;
}

static char *
describe (const RtJudge *judge, const char *actual, const char *expected, unsigned long long line)
{
  g_autofree char *got = actual != NULL ? rt_excerpt (actual) : NULL;
  g_autofree char *wanted = expected != NULL ? rt_excerpt (expected) : NULL;

  if (actual == NULL)
    return g_strdup_printf (_ ("Wrong answer: the output ends before line %llu."), line);
  if (expected == NULL)
    return g_strdup_printf (
        _ ("Wrong answer: the output should end before line %llu, which is “%s”."), line, got);
  if (judge->count_right_lines != NULL)
    return g_strdup_printf (
        _ ("Wrong answer: line %llu of the output, “%s”, is part of no solution."), line, got);
  return g_strdup_printf (_ ("Wrong answer: line %llu of the output is “%s”, but should be “%s”."),
                          line, got, wanted);
}

RtVerdict *
rt_judge_output (const RtJudge *judge, const char *input, const char *output, const RtWork *work,
                 GError **error)
{
  g_autoptr (GString) answer = g_string_new (NULL);
  g_autofree RtSink *sink = rt_sink_new (keep_answer, answer);

  if (!judge->answer (judge, input, sink, work, error))
    return NULL;
  rt_sink_flush (sink);

  g_auto (GStrv) expected = split_lines (answer->str);
  g_auto (GStrv) actual = split_lines (output);
  guint n_right = judge->count_right_lines != NULL ? judge->count_right_lines (input, actual) : 0;
  RtVerdict *self = g_new0 (RtVerdict, 1);

  while (judge->count_right_lines == NULL && expected[n_right] != NULL &&
         g_strcmp0 (expected[n_right], actual[n_right]) == 0)
    n_right++;
  n_right = MIN (n_right, g_strv_length (expected));
  self->wrong_line = expected[n_right] != NULL || actual[n_right] != NULL ? n_right + 1 : 0;
  self->sentence = self->wrong_line == 0
                       ? g_strdup (_ ("The answer is right."))
                       : describe (judge, actual[n_right], expected[n_right], self->wrong_line);
  return self;
}

static RtVerdict *
try_input (const RtJudge *judge, RtProgram program, const char *input, const RtWork *work,
           GError **error)
{
  g_autoptr (RtLog) log = rt_log_new ();

  program.input = input;
  program.is_plain = TRUE;
  program.time_limit = TIME_LIMIT;
  program.echo = NULL;

  g_autoptr (RtResult) result = rt_program_run (&program, log, work, error);

  if (result == NULL || !rt_work_check (work, error))
    return NULL;
  return *result->problem != '\0'
             ? g_memdup2 (&(RtVerdict){ 1, g_strdup (result->problem) }, sizeof (RtVerdict))
             : rt_judge_output (judge, input, result->output, work, error);
}

RtVerdict *
rt_hunt_failure (const RtJudge *judge, const RtProgram *program, const RtWork *work, GError **error)
{
  g_autoptr (GPtrArray) inputs = g_ptr_array_new_with_free_func (g_free);
  RtWork quiet = { work != NULL ? work->cancellable : NULL };

  judge->list_small_inputs (judge, inputs);
  for (guint i = 0; i < inputs->len; i++) {
    g_autoptr (RtVerdict) verdict = try_input (judge, *program, inputs->pdata[i], &quiet, error);

    if (verdict != NULL && verdict->wrong_line > 0)
      verdict->input = g_strdup (inputs->pdata[i]);
    if (verdict == NULL || verdict->wrong_line > 0)
      return g_steal_pointer (&verdict);
    rt_work_report (work, (i + 1.0) / inputs->len);
  }
  return g_memdup2 (
      &(RtVerdict){ 0, g_strdup_printf (ngettext ("The answer is right for %u small input.",
                                                  "The answers are right for all %u small inputs.",
                                                  inputs->len),
                                        inputs->len) },
      sizeof (RtVerdict));
}
