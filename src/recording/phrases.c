#include "recording/phrases.h"

#include <glib/gi18n.h>

char *
rt_phrase_call (const char *text, gboolean with_names)
{
  GString *call = g_string_new (NULL);

  for (gboolean is_name = FALSE; *text != '\0' && *text != *RT_RESULT_MARK; text++) {
    if (*text == *RT_NAME_MARK || *text == *RT_PART_MARK)
      is_name = *text == *RT_NAME_MARK;
    else if (with_names || !is_name)
      g_string_append_c (call, *text);
  }
  return g_string_free (call, FALSE);
}

const char *
rt_phrase_get_result (const char *text)
{
  const char *mark = strstr (text, RT_RESULT_MARK);

  return mark != NULL ? mark + 1 : "";
}

char *
rt_phrase_condition (const char *text)
{
  return g_strndup (text, strcspn (text, RT_PART_MARK));
}

char *
rt_phrase_reason (const char *text, gboolean is_for_scripts)
{
  g_autofree char *condition = rt_phrase_condition (text);
  const char *rest = text + strlen (condition);

  if (rest[0] == '\0' || (rest[1] != 'T' && rest[1] != 'F'))
    return g_steal_pointer (&condition);

  gboolean is_true = rest[1] == 'T';
  g_autofree char *reason =
      is_for_scripts
          ? g_strconcat (condition, is_true ? " is true" : " is false", NULL)
          : g_strdup_printf (is_true ? _ ("“%s” is true") : _ ("“%s” is false"), condition);

  return rest[2] != '\0' ? g_strdup_printf ("%s (%s)", reason, rest + 2)
                         : g_steal_pointer (&reason);
}

const char *
rt_phrase_label (const char *text, gboolean is_for_scripts)
{
  if (g_str_equal (text, RT_LABEL_TAKE))
    return is_for_scripts ? "take" : C_ ("choice", "take");
  if (g_str_equal (text, RT_LABEL_SKIP))
    return is_for_scripts ? "skip" : C_ ("choice", "skip");
  return text;
}
