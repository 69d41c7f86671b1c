#include "listing/pseudocode.h"

#include <glib/gi18n.h>

/* A line with a negative indent is a directive. */
typedef struct {
  int indent;
  const char *text;
  const char *mark;
} Line;

#define IF(condition)                                                                              \
  {                                                                                                \
    -1, "%if " condition                                                                           \
  }
#define ELSE                                                                                       \
  {                                                                                                \
    -1, "%else"                                                                                    \
  }
#define END                                                                                        \
  {                                                                                                \
    -1, "%end"                                                                                     \
  }

/* Translators: in these lines, ${variable} becomes a word such as "cell" and ${value} one such as
 * "digit". */
static const Line lines[] = {
  IF ("dfs"),
  { 0, N_ ("solve(depth):"), "start" },
  ELSE,
  { 0, N_ ("put the puzzle in the queue"), "start" },
  { 0, N_ ("while the queue is not empty:") },
  { 1, N_ ("take the oldest board out of it"), "dequeue" },
  END,
  IF ("propagate"),
  { 1, N_ ("while some ${variable} is forced:") },
  { 2, N_ ("fill it in"), "deduce" },
  END,
  { 1, N_ ("if no ${variable} is empty:") },
  IF ("brute"),
  { 2, N_ ("if no rule is broken:") },
  { 3, N_ ("report a solution"), "solution" },
  IF ("first"),
  { 3, N_ ("stop the search") },
  END,
  ELSE,
  { 2, N_ ("report a solution"), "solution" },
  IF ("first"),
  { 2, N_ ("stop the search") },
  END,
  END,
  IF ("all|brute"),
  IF ("dfs"),
  { 2, N_ ("return") },
  ELSE,
  { 2, N_ ("go on with the next board") },
  END,
  END,
  IF ("brute|plain"),
  { 1, N_ ("pick the first empty ${variable}") },
  ELSE,
  { 1, N_ ("pick the ${variable} with the fewest candidates") },
  END,
  IF ("propagate"),
  { 1, N_ ("for each ${value} that fits:") },
  ELSE,
  { 1, N_ ("for each ${value}:") },
  END,
  IF ("plain|fewest"),
  { 2, N_ ("if it breaks a rule:") },
  { 3, N_ ("skip it"), "prune" },
  END,
  IF ("dfs"),
  { 2, N_ ("place it"), "place" },
  { 2, N_ ("solve(depth + 1)") },
  { 2, N_ ("take it back"), "remove" },
  ELSE,
  { 2, N_ ("queue a copy of the board with it"), "place" },
  END,
};

char *
rt_pseudocode_new_template (void)
{
  GString *template = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++) {
    if (lines[i].indent < 0)
      g_string_append (template, lines[i].text);
    else
      g_string_append_printf (template, "%*s%s", 4 * lines[i].indent, "", _ (lines[i].text));
    if (lines[i].mark != NULL)
      g_string_append_printf (template, " @%s", lines[i].mark);
    g_string_append_c (template, '\n');
  }
  return g_string_free (template, FALSE);
}
