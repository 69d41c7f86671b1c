#include "puzzles/setting.h"

#include <glib/gi18n.h>

const RtSetting *
rt_puzzle_find_setting (const RtPuzzle *self, const char *name, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);
  g_autofree char *excerpt = rt_excerpt (name);

  for (const RtSetting *setting = self->kind->settings; setting->name != NULL; setting++) {
    if (g_str_equal (setting->name, name))
      return setting;
    g_string_append_printf (known, "%s%s", known->len > 0 ? ", " : "", setting->name);
  }
  rt_fail (error, RT_ERROR_INVALID, _ ("“%s” is not a setting of %s; those are %s"), excerpt,
           self->kind->name, known->str);
  return NULL;
}

char *
rt_puzzle_get (const RtPuzzle *self, const RtSetting *setting)
{
  if (setting->get != NULL)
    return setting->get (self);

  int number = G_STRUCT_MEMBER (int, self, setting->offset);

  return setting->type == RT_SETTING_NUMBER ? rt_format_plain (number)
                                            : g_strdup (number ? "yes" : "no");
}

char *
rt_puzzle_get_stored (const RtPuzzle *self, const RtSetting *setting)
{
  g_autoptr (RtPuzzle) fresh = rt_puzzle_new (self->kind);
  g_autofree char *usual = rt_puzzle_get (fresh, setting);
  g_autofree char *value = rt_puzzle_get (self, setting);

  if (setting->storage == RT_STORED_NEVER ||
      (setting->storage == RT_STORED_IF_USED && g_str_equal (value, usual)))
    return NULL;
  return g_steal_pointer (&value);
}

static gboolean
set_value (RtPuzzle *self, const RtSetting *setting, const char *text, GError **error)
{
  gint64 number = g_str_equal (text, "yes");

  if (setting->type == RT_SETTING_CHOICE && rt_find_name (setting->choices, text, error) < 0)
    return FALSE;
  if (setting->type == RT_SETTING_NUMBER &&
      !rt_parse_number (text, setting->name, setting->min, setting->max, &number, error))
    return FALSE;
  if (setting->type == RT_SETTING_SWITCH && !number && !g_str_equal (text, "no"))
    return rt_fail (error, RT_ERROR_INVALID, _ ("%s must be “yes” or “no”"), setting->name);
  if (setting->set != NULL)
    return setting->set (self, text, error);

  G_STRUCT_MEMBER (int, self, setting->offset) = (int) number;
  return TRUE;
}

gboolean
rt_puzzle_set (RtPuzzle *self, const RtSetting *setting, const char *text, GError **error)
{
  g_autoptr (RtPuzzle) draft = rt_puzzle_copy (self);

  if (!set_value (draft, setting, text, error))
    return FALSE;
  if (setting->changed != NULL && !rt_puzzle_equal (draft, self))
    setting->changed (draft);
  memcpy (self, draft, self->kind->size);
  return TRUE;
}
