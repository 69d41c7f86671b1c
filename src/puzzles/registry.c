#include "puzzles/registry.h"

#include "puzzles/setting.h"

#include <glib/gi18n.h>

extern const RtPuzzleKind rt_sudoku_kind, rt_queens_kind, rt_sequences_kind, rt_passwords_kind;

const RtPuzzleKind *const rt_puzzle_kinds[] = {
  &rt_sudoku_kind, &rt_queens_kind, &rt_sequences_kind, &rt_passwords_kind, NULL,
};

const RtPuzzleKind *
rt_puzzle_kind_find (const char *name)
{
  for (int i = 0; rt_puzzle_kinds[i] != NULL; i++)
    if (g_str_equal (rt_puzzle_kinds[i]->name, name))
      return rt_puzzle_kinds[i];
  return NULL;
}

static const RtPuzzleKind *
find_kind_of_spec (const char *text)
{
  gsize length = strcspn (text, ":");
  g_autofree char *name = g_strndup (text, length);

  return text[length] == ':' ? rt_puzzle_kind_find (name) : NULL;
}

gboolean
rt_puzzle_is_spec (const char *text)
{
  return find_kind_of_spec (text) != NULL;
}

static gboolean
apply_part (RtPuzzle *puzzle, const char *part, gboolean is_first, GError **error)
{
  g_auto (GStrv) pair = g_strsplit (part, "=", 2);

  if (g_strv_length (pair) < 2) {
    if (is_first)
      return rt_puzzle_set (puzzle, &puzzle->kind->settings[0], part, error);

    g_autofree char *excerpt = rt_excerpt (part);

    return rt_fail (error, RT_ERROR_INVALID, _ ("“%s” should have the form SETTING=VALUE"),
                    excerpt);
  }

  const RtSetting *setting = rt_puzzle_find_setting (puzzle, pair[0], error);

  return setting != NULL && rt_puzzle_set (puzzle, setting, pair[1], error);
}

RtPuzzle *
rt_puzzle_parse (const char *spec, GError **error)
{
  const RtPuzzleKind *kind = find_kind_of_spec (spec);

  if (kind == NULL) {
    g_autofree char *excerpt = rt_excerpt (spec);

    rt_fail (error, RT_ERROR_INVALID, _ ("“%s” does not name a kind of puzzle"), excerpt);
    return NULL;
  }

  g_autoptr (RtPuzzle) puzzle = rt_puzzle_new (kind);
  g_auto (GStrv) parts = g_strsplit (spec, ":", -1);

  for (int i = 1; parts[i] != NULL; i++)
    if (!apply_part (puzzle, parts[i], i == 1, error))
      return NULL;
  return g_steal_pointer (&puzzle);
}

char *
rt_puzzle_format (const RtPuzzle *self)
{
  GString *spec = g_string_new (self->kind->name);

  for (const RtSetting *setting = self->kind->settings; setting->name != NULL; setting++) {
    g_autofree char *value = rt_puzzle_get_stored (self, setting);

    if (value != NULL)
      g_string_append_printf (spec, ":%s=%s", setting->name, g_strdelimit (value, " ", ','));
  }
  return g_string_free (spec, FALSE);
}
