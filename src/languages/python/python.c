/* Python, under the tracer in the folder beside this file. */
#include "languages/python/marshal.h"
#include "languages/toolchain.h"
#include "tracer-resources.h"

#include <glib/gi18n.h>

#define TRACER "/org/retrace/Retrace/tracer/"

static gboolean
check (GError **error)
{
  g_autofree char *path = g_find_program_in_path ("python3");

  return path != NULL ||
         rt_fail (
             error, RT_ERROR_INVALID,
             _ ("Python 3.9 or later is needed to run a program. Install the package “python3”"));
}

static GBytes *
read_module (const char *name)
{
  g_autofree char *path = g_strdup_printf (TRACER "retrace_%s.py", name);

  return g_resource_lookup_data (rt_tracer_get_resource (), path, 0, NULL);
}

static gboolean
prepare (RtLaunch *launch, GError **error)
{
  /* Each imports only those before it. */
  static const char *const modules[] = { "facts",    "values",     "stream", "watches", "changes",
                                         "calls",    "output",     "hooks",  "scopes",  "outline",
                                         "notes",    "conditions", "places", "stores",  "rewrite",
                                         "counting", "entry",      "bounds", "main" };
  const RtProgram *program = launch->program;
  GString *brief = launch->brief;
  g_autoptr (GBytes) start = read_module ("start");
  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "retrace", NULL);
  g_autofree char *cache = g_build_filename (folder, "python-tracer", NULL);

  for (guint i = 0; i < G_N_ELEMENTS (modules); i++) {
    g_autoptr (GBytes) text = read_module (modules[i]);

    g_string_append_c (g_string_append (g_string_append (brief, "retrace_"), modules[i]), '\0');
    g_string_append_c (g_string_append (brief, g_bytes_get_data (text, NULL)), '\0');
  }
  g_string_append (brief, launch->source);
  g_mkdir_with_parents (folder, 0700);
  launch->command = g_strdupv (
      (char *[]){ "python3", "-X", "utf8", "-B", "-c", (char *) g_bytes_get_data (start, NULL),
                  cache, (char *) program->name, program->is_plain ? "plain" : "traced",
                  (char *) (program->entry != NULL ? program->entry : ""), NULL });
  return TRUE;
}

static gboolean
reads_input (const char *source, int line)
{
  g_auto (GStrv) lines = g_strsplit (source, "\n", -1);

  return line > 0 && line <= (int) g_strv_length (lines) &&
         g_regex_match_simple ("\\b(input|readline|read)\\s*\\(", lines[line - 1], G_REGEX_RAW, 0);
}

/* At the end, sys.stdin gives an empty text where input() raises, and the error is that text's. */
static gboolean
has_run_dry (const RtLaunch *launch, const char *problem, int line)
{
  const char *input = launch->program->input;

  return g_str_has_prefix (problem, "EOFError") ||
         (g_str_has_prefix (problem, "ValueError") && input != NULL &&
          input[strspn (input, " \t\r\n")] == '\0' && reads_input (launch->source, line));
}

static char *
explain (const RtLaunch *launch, const char *problem, int *line)
{
  return rt_obstacle_explain (has_run_dry (launch, problem, *line)        ? RT_OBSTACLE_NO_INPUT
                              : g_str_has_prefix (problem, "MemoryError") ? RT_OBSTACLE_MEMORY
                                                                          : 0,
                              problem);
}

const RtToolchain rt_python_toolchain = {
  .name = "python",
  .title = "Python",
  .extensions = (const char *const[]){ ".py", NULL },
  .spellings = { "False", "True", "None", "'" },
  .comment = "#",
  .encoding_line = "^(.*\\r?\\n)?[ \\t\\f]*#.*coding[:=]", /* PEP 263 */
  .function_line = "(?m)^[ \\t]*def ",
  .signs = "^[ \\t]*(def \\w+ *\\(.*|(class|for|if|elif|while|else)\\b[^;{\\n]*):[ \\t\\r]*$|"
           "^(import|from) \\w[^;\\n]*$",
  .syntax = "python3",
  .check = check,
  .prepare = prepare,
  .translate = rt_python_translate,
  .explain = explain,
};
