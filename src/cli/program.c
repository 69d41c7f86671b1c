#include "cli/cli.h"

#include <glib/gi18n.h>

static gboolean
run (RtCall *call, GError **error)
{
  g_auto (RtSearchArguments) search = { 0 };
  g_autofree char *name = NULL;
  const GOptionEntry entries[] = {
    { "language", 0, 0, G_OPTION_ARG_STRING, &name, N_ ("The language to write (default: python)"),
      "pseudocode|python|c" },
    G_OPTION_ENTRY_NULL,
  };

  if (!rt_call_parse (call, entries, &search, 0, 1, error))
    return FALSE;

  int language = name != NULL ? rt_find_name (rt_language_names, name, error) : RT_LANGUAGE_PYTHON;
  g_autoptr (RtRun) searched =
      language >= 0 ? rt_read_run (call->words[1], &search, NULL, error) : NULL;

  if (searched == NULL)
    return FALSE;

  g_autoptr (RtSourceCode) code = searched->class->new_code (searched, language);
  g_autofree char *text = rt_source_code_to_string (code);

  rt_sink_print (call->out, text);
  rt_sink_print (call->out, "\n");
  return TRUE;
}

const RtCommand rt_program_command = {
  "program",
  "PUZZLE",
  N_ ("Print a complete program that makes the search"),
  "retrace-cli program queens:8 --language c",
  run,
};
