#include "cli/cli.h"
#include "judge/verdict.h"
#include "recording/text.h"

#include <glib/gi18n.h>

#include <stdio.h>
#include <unistd.h>

/* Ctrl-C needs no handler here either: the tracer ends its process group when we end. */
static void
echo (int descriptor, const char *text, gpointer out)
{
  if (descriptor == STDERR_FILENO) {
    fputs (text, stderr);
    return;
  }
  rt_sink_print (out, text);
  if (isatty (STDOUT_FILENO))
    rt_sink_flush (out);
}

static gboolean
report (RtCall *call, const RtVerdict *verdict, guint64 step)
{
  g_autofree char *place = step > 0 && verdict->wrong_line > 0 ? rt_format_step (step, 0) : NULL;

  rt_sink_flush (call->out);
  rt_complain (place, verdict->sentence);
  if (verdict->wrong_line > 0)
    call->status = RT_EXIT_NO_SOLUTION;
  return TRUE;
}

static gboolean
hunt (RtCall *call, const RtProgram *program, const RtJudge *judge, GError **error)
{
  g_autoptr (RtVerdict) verdict = rt_hunt_failure (judge, program, &call->work, error);

  if (verdict != NULL && verdict->input != NULL)
    rt_sink_print (call->out, verdict->input);
  return verdict != NULL && report (call, verdict, 0);
}

static gboolean
record (RtCall *call, RtProgram *program, const RtJudge *judge, const char *path, GError **error)
{
  g_autoptr (RtRecording) recording = rt_recording_new ();
  g_autofree char *input = judge != NULL ? rt_read_judge_input (error) : NULL;
  /* Opened first, to learn before the program runs whether it can be written. */
  g_autoptr (RtOutput) output =
      judge == NULL || input != NULL ? rt_open_output (path, program->name, error) : NULL;

  program->input = input;
  if (output == NULL || !rt_program_record (program, recording, NULL, error) ||
      !rt_recording_save (recording, output, error))
    return FALSE;

  RtSummary summary = rt_recording_summarize (recording);
  g_autofree char *name = g_filename_display_name (program->name);

  if (*summary.problem != '\0' && summary.end_line > 0)
    return rt_fail (error, RT_ERROR_INVALID, _ ("%s, line %d: %s"), name, summary.end_line,
                    summary.problem);
  if (*summary.problem != '\0')
    return rt_fail (error, RT_ERROR_INVALID, "%s: %s", name, summary.problem);
  if (judge == NULL)
    return TRUE;

  g_autofree char *printed = rt_recording_dup_output (recording);
  g_autoptr (RtVerdict) verdict = rt_judge_output (judge, input, printed, &call->work, error);

  return verdict != NULL &&
         report (call, verdict, rt_recording_find_output (recording, verdict->wrong_line));
}

static gboolean
run (RtCall *call, GError **error)
{
  g_autofree char *path = NULL;
  g_autofree char *number = NULL;
  g_autofree char *limit = NULL;
  gboolean hunts = FALSE;
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &path, N_ ("The recording to write"), "OUT" },
    { "judge", 0, 0, G_OPTION_ARG_STRING, &number,
      N_ ("Check the output as this Baekjoon problem would"), "NUMBER" },
    { "hunt", 0, 0, G_OPTION_ARG_NONE, &hunts,
      N_ ("With --judge: record nothing, but print the smallest input that it fails on") },
    { "time-limit", 0, 0, G_OPTION_ARG_STRING, &limit,
      N_ ("End the program after so long (default: 120)"), "SECONDS" },
    G_OPTION_ENTRY_NULL,
  };
  guint64 seconds = RT_DEFAULT_TIME_LIMIT;

  if (!rt_call_parse (call, entries, NULL, 1, 1, error) ||
      !rt_parse_option (limit, "--time-limit", 1, 86400, &seconds, error))
    return FALSE;
  if (hunts ? number == NULL : path == NULL)
    return rt_fail (error, RT_ERROR_INVALID, "%s",
                    hunts ? _ ("Name the problem with --judge")
                          : _ ("Name the file to write with -o"));

  const RtJudge *judge = number != NULL ? rt_judge_find (number, error) : NULL;
  g_autoptr (GBytes) source =
      number == NULL || judge != NULL ? rt_read_source (call->words[1], error) : NULL;
  RtProgram program = { .name = call->words[1],
                        .source = source,
                        .time_limit = (int) seconds,
                        .echo = echo,
                        .data = call->out };

  return source != NULL && (hunts ? hunt (call, &program, judge, error)
                                  : record (call, &program, judge, path, error));
}

const RtCommand rt_record_command = {
  "record",
  "PROGRAM",
  N_ ("Run a Python program, and save its search"),
  "echo 8 | retrace-cli record queens.py -o queens.recording",
  run,
};
