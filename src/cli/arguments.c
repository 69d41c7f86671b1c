/* Options and operands. */
#include "cli/cli.h"

#include <glib/gi18n.h>

void
rt_search_arguments_clear (RtSearchArguments *self)
{
  g_free (self->strategy);
  g_free (self->order);
}

gboolean
rt_search_arguments_apply (const RtSearchArguments *self, RtContents *contents, GError **error)
{
  RtPuzzleFile *file = contents->puzzle_file;

  if (self->first && self->all)
    return rt_fail (error, RT_ERROR_INVALID, _ ("Give only one of %s"), "--first, --all");
  if (file == NULL)
    return (!self->first && self->order == NULL &&
            (self->strategy == NULL || g_str_equal (self->strategy, "plain"))) ||
           rt_fail (error, RT_ERROR_INVALID, _ ("A recording can be searched in no other way"));

  RtMethod *method = &file->plan.methods[0];

  if (self->first || self->all)
    method->first_only = file->plan.methods[1].first_only = self->first;
  return (self->strategy == NULL || rt_strategy_parse (self->strategy, &method->strategy, error)) &&
         (self->order == NULL || rt_order_parse (self->order, &method->order, error)) &&
         rt_puzzle_check_strategy (file->puzzle, method->strategy, error);
}

static void
add_search_entries (GOptionContext *context, RtSearchArguments *search)
{
  const GOptionEntry entries[] = {
    { "strategy", 0, 0, G_OPTION_ARG_STRING, &search->strategy,
      N_ ("How to search (default: plain)"), "brute|plain|fewest|propagate" },
    { "order", 0, 0, G_OPTION_ARG_STRING, &search->order,
      N_ ("Depth-first (default) or breadth-first"), "dfs|bfs" },
    { "first", 0, 0, G_OPTION_ARG_NONE, &search->first, N_ ("End at the first solution") },
    { "all", 0, 0, G_OPTION_ARG_NONE, &search->all, N_ ("Go on through every solution") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
}

/* GLib would take a negative number for an option, and say nothing of the range. */
static void
shield_negative_operand (RtCall *self)
{
  if (self->words[1] != NULL && self->words[1][0] == '-' && g_ascii_isdigit (self->words[1][1])) {
    g_autofree char *number = self->words[1];

    self->words[1] = g_strconcat ("−", number + 1, NULL);
  }
}

gboolean
rt_call_parse (RtCall *self, const GOptionEntry *entries, RtSearchArguments *search, guint min,
               guint max, GError **error)
{
  const RtCommand *command = self->command;
  g_autoptr (GOptionContext) context = g_option_context_new (command->operands);
  g_autofree char *name = g_strconcat ("retrace-cli ", command->name, NULL);
  g_autofree char *example = g_strdup_printf ("%s\n  %s\n", _ ("Example:"), command->example);

  g_set_prgname (name);
  g_option_context_set_summary (context, _ (command->summary));
  g_option_context_set_description (context, example);
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (search != NULL)
    add_search_entries (context, search);
  if (min > 0)
    shield_negative_operand (self);
  if (!g_option_context_parse_strv (context, &self->words, error))
    return FALSE;

  guint n_operands = g_strv_length (self->words) - 1;

  if (n_operands > 0 && g_str_equal (self->words[1], "--")) {
    g_free (self->words[1]);
    memmove (self->words + 1, self->words + 2, n_operands-- * sizeof (char *));
  }
  return (n_operands >= min && n_operands <= max) ||
         rt_fail (error, RT_ERROR_INVALID, _ ("Usage: %s [OPTION…] %s"), name, command->operands);
}

gboolean
rt_parse_option (const char *text, const char *option, gint64 min, gint64 max, guint64 *number,
                 GError **error)
{
  gint64 value = 0;

  if (text == NULL)
    return TRUE;
  if (!rt_parse_number (text, option, min, max, &value, error))
    return FALSE;
  *number = value;
  return TRUE;
}

gboolean
rt_parse_name (const char *text, const char *const *names, guint *value, GError **error)
{
  int found = text != NULL ? rt_find_name (names, text, error) : (int) *value;

  *value = MAX (found, 0);
  return found >= 0;
}

gboolean
rt_call_set_threads (RtCall *self, const char *text, GError **error)
{
  guint64 n_threads = 0;
  gboolean is_valid = rt_parse_option (text, "--threads", 1, RT_MAX_THREADS, &n_threads, error);

  self->work.n_threads = (int) n_threads;
  return is_valid;
}
