/* Python, under the tracer in the folder beside this file. */
#include "languages/child.h"
#include "languages/python/marshal.h"
#include "tracer-resources.h"

#include <glib/gi18n.h>

#define TRACER "/org/retrace/Retrace/tracer/"

/* As in retrace_entry.py. */
typedef enum {
  NO_SUCH_ENTRY = 1,
  UNCLEAR_ENTRY,
  UNREADABLE_ARGUMENT,
  WRONG_ARGUMENTS,
  UNRECORDABLE,
} Refusal;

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

static GStrv
prepare (const RtProgram *program, const char *source, GString *brief)
{
  /* Each imports only those before it. */
  static const char *const modules[] = { "facts",    "values",     "stream", "watches", "changes",
                                         "calls",    "output",     "hooks",  "scopes",  "outline",
                                         "notes",    "conditions", "places", "stores",  "rewrite",
                                         "counting", "entry",      "main" };
  g_autoptr (GBytes) start = read_module ("start");
  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "retrace", NULL);
  g_autofree char *cache = g_build_filename (folder, "python-tracer", NULL);

  for (guint i = 0; i < G_N_ELEMENTS (modules); i++) {
    g_autoptr (GBytes) text = read_module (modules[i]);

    g_string_append_c (g_string_append (g_string_append (brief, "retrace_"), modules[i]), '\0');
    g_string_append_c (g_string_append (brief, g_bytes_get_data (text, NULL)), '\0');
  }
  g_string_append (brief, source);
  g_mkdir_with_parents (folder, 0700);
  return g_strdupv ((char *[]){ "python3", "-X", "utf8", "-B", "-c",
                                (char *) g_bytes_get_data (start, NULL), cache,
                                (char *) program->name, program->is_plain ? "plain" : "traced",
                                (char *) (program->entry != NULL ? program->entry : ""), NULL });
}

static char *
explain (const char *problem, int refusal)
{
  g_autofree char *excerpt = rt_excerpt (problem);

  switch (refusal) {
  case NO_SUCH_ENTRY:
    return g_strdup_printf (_ ("There is no function or method named “%s”"), excerpt);
  case UNCLEAR_ENTRY:
    return g_strdup_printf (_ ("It is unclear which method to call: %s. Start the others’ names "
                               "with “_”, or name one with --entry"),
                            problem);
  case UNREADABLE_ARGUMENT:
    return g_strdup_printf (_ ("The input “%s” is not an argument. Write each as the problem’s "
                               "page does, with quotes around a string"),
                            excerpt);
  case WRONG_ARGUMENTS:
    return g_strdup_printf (_ ("The input must give one value for each parameter: %s"), problem);
  case UNRECORDABLE:
    return g_strdup_printf (_ ("The program ran, but Retrace cannot record it (%s)"), problem);
  default:
    if (g_str_has_prefix (problem, "EOFError"))
      return g_strdup_printf (_ ("The program asks for more input than it was given (%s)"),
                              problem);
    return g_str_has_prefix (problem, "MemoryError")
               ? g_strdup_printf (_ ("The program reached its memory limit of %d MB"),
                                  RT_MEMORY_LIMIT_MB)
               : g_strdup (problem);
  }
}

const RtToolchain rt_python_toolchain = {
  .name = "python",
  .title = "Python",
  .extensions = (const char *const[]){ ".py", NULL },
  .spellings = { "False", "True", "None" },
  .encoding_line = "^(.*\\r?\\n)?[ \\t\\f]*#.*coding[:=]", /* PEP 263 */
  .function_line = "(?m)^[ \\t]*def ",
  .syntax = "python3",
  .check = check,
  .prepare = prepare,
  .translate = rt_python_translate,
  .explain = explain,
};
