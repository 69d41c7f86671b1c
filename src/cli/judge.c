#include "judge/judge.h"

#include "cli/cli.h"

#include <glib/gi18n.h>

static gboolean
run (RtCall *call, GError **error)
{
  if (!rt_call_parse (call, (GOptionEntry[]){ G_OPTION_ENTRY_NULL }, NULL, 1, 1, error))
    return FALSE;

  const RtJudge *judge = rt_judge_find (call->words[1], error);
  g_autofree char *input = judge != NULL ? rt_read_judge_input (error) : NULL;

  return input != NULL && judge->answer (judge, input, call->out, &call->work, error);
}

const RtCommand rt_judge_command = {
  "judge",
  "NUMBER",
  N_ ("Answer a Baekjoon problem for the input on standard input"),
  "echo 4 2 | retrace-cli judge 15649",
  run,
};
