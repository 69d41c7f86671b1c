#include "files/puzzle-file.h"

#include "puzzles/registry.h"
#include "puzzles/setting.h"

#include <glib/gi18n.h>

static const char *const lane_groups[RT_MAX_LANES] = { "Search", "Comparison" };

RtPuzzleFile *
rt_puzzle_file_new (const RtPuzzle *puzzle)
{
  RtPuzzleFile *self = g_new0 (RtPuzzleFile, 1);

  self->puzzle = rt_puzzle_copy (puzzle);
  self->plan = rt_plan_default (puzzle);
  return self;
}

void
rt_puzzle_file_free (RtPuzzleFile *self)
{
  rt_puzzle_free (self->puzzle);
  g_free (self);
}

char *
rt_puzzle_file_format (const RtPuzzleFile *self)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();

  g_key_file_set_integer (keys, "Retrace", "version", 1);
  g_key_file_set_string (keys, "Retrace", "kind", self->puzzle->kind->name);
  for (const RtSetting *setting = self->puzzle->kind->settings; setting->name != NULL; setting++) {
    g_autofree char *value = rt_puzzle_get_stored (self->puzzle, setting);

    if (value != NULL)
      g_key_file_set_string (keys, "Puzzle", setting->name, value);
    /* A reader of version 1 would pass over the key, and open another puzzle. */
    if (value != NULL && setting->storage == RT_STORED_IF_USED)
      g_key_file_set_integer (keys, "Retrace", "version", 2);
  }
  for (int lane = 0; lane < MIN (self->plan.n_lanes, RT_MAX_LANES); lane++) {
    const RtMethod *method = &self->plan.methods[lane];

    g_key_file_set_string (keys, lane_groups[lane], "strategy",
                           rt_strategy_get_name (method->strategy));
    g_key_file_set_string (keys, lane_groups[lane], "order", rt_order_get_name (method->order));
    g_key_file_set_boolean (keys, lane_groups[lane], "first-only", method->first_only);
  }
  if (self->is_watching)
    g_key_file_set_uint64 (keys, "Search", "step", self->step);
  return g_key_file_to_data (keys, NULL, NULL);
}

/* Puts the place of an error before its cause. Returns FALSE. */
static gboolean
blame (GError **error, const char *group, const char *key)
{
  g_prefix_error (error, "[%s] %s: ", group, key);
  return FALSE;
}

static char *
get_text (GKeyFile *keys, const char *group, const char *key, GError **error)
{
  char *text = g_key_file_get_value (keys, group, key, NULL);

  if (text == NULL)
    rt_fail (error, RT_ERROR_INVALID, _ ("this line is missing"));
  return text != NULL ? g_strstrip (text) : NULL;
}

static gboolean
check_version (const char *text, GError **error)
{
  /* Read by hand, because the rest of a later version may not be a key file at all. */
  g_autoptr (GRegex) pattern = g_regex_new ("^[ \t]*version[ \t]*=[ \t]*([0-9]+)[ \t]*$",
                                            G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *digits =
      g_regex_match (pattern, text, 0, &match) ? g_match_info_fetch (match, 1) : NULL;

  return rt_check_version (digits, RT_DOCUMENT_VERSION, error);
}

static RtPuzzle *
read_puzzle (GKeyFile *keys, GError **error)
{
  g_autofree char *name = get_text (keys, "Retrace", "kind", NULL);
  const RtPuzzleKind *kind = name != NULL ? rt_puzzle_kind_find (name) : NULL;

  if (kind == NULL) {
    rt_fail (error, RT_ERROR_INVALID, _ ("this does not name a kind of puzzle"));
    blame (error, "Retrace", "kind");
    return NULL;
  }

  g_autoptr (RtPuzzle) puzzle = rt_puzzle_new (kind);

  for (const RtSetting *setting = kind->settings; setting->name != NULL; setting++) {
    if (setting->storage == RT_STORED_NEVER ||
        (setting->storage == RT_STORED_IF_USED &&
         !g_key_file_has_key (keys, "Puzzle", setting->name, NULL)))
      continue;

    g_autofree char *value = get_text (keys, "Puzzle", setting->name, error);

    if (value == NULL || !rt_puzzle_set (puzzle, setting, value, error)) {
      blame (error, "Puzzle", setting->name);
      return NULL;
    }
  }
  return g_steal_pointer (&puzzle);
}

static gboolean
read_method (GKeyFile *keys, const char *group, const RtPuzzle *puzzle, RtMethod *method,
             GError **error)
{
  g_autofree char *strategy = get_text (keys, group, "strategy", NULL);
  g_autofree char *order = get_text (keys, group, "order", NULL);
  g_autofree char *first_only = get_text (keys, group, "first-only", NULL);

  if (strategy != NULL && !(rt_strategy_parse (strategy, &method->strategy, error) &&
                            rt_puzzle_check_strategy (puzzle, method->strategy, error)))
    return blame (error, group, "strategy");
  if (order != NULL && !rt_order_parse (order, &method->order, error))
    return blame (error, group, "order");
  if (first_only == NULL)
    return TRUE;
  method->first_only = g_str_equal (first_only, "true");
  if (method->first_only || g_str_equal (first_only, "false"))
    return TRUE;
  rt_fail (error, RT_ERROR_INVALID, _ ("this must be “true” or “false”"));
  return blame (error, group, "first-only");
}

static gboolean
read_search (RtPuzzleFile *self, GKeyFile *keys, GError **error)
{
  g_autofree char *step = get_text (keys, "Search", "step", NULL);
  gint64 number = 0;

  self->plan.n_lanes = 1 + g_key_file_has_group (keys, lane_groups[1]);
  for (int lane = 0; lane < RT_MAX_LANES; lane++)
    if (!read_method (keys, lane_groups[lane], self->puzzle, &self->plan.methods[lane], error))
      return FALSE;
  if (step != NULL && !rt_parse_number (step, _ ("The step"), 0, G_MAXINT64, &number, error))
    return blame (error, "Search", "step");
  self->is_watching = step != NULL;
  self->step = number;
  return TRUE;
}

RtPuzzleFile *
rt_puzzle_file_parse (const char *text, GError **error)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();

  /* GKeyFile quotes stray bytes in its messages as they are. */
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  if (!check_version (valid, error) ||
      !g_key_file_load_from_data (keys, valid, strlen (valid), G_KEY_FILE_NONE, error))
    return NULL;

  g_autoptr (RtPuzzle) puzzle = read_puzzle (keys, error);
  g_autoptr (RtPuzzleFile) self = puzzle != NULL ? rt_puzzle_file_new (puzzle) : NULL;

  return self != NULL && read_search (self, keys, error) ? g_steal_pointer (&self) : NULL;
}
