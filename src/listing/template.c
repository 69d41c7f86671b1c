#include "listing/template.h"

static gboolean
holds (const char *condition, GHashTable *values)
{
  g_auto (GStrv) names = g_strsplit (condition, "|", -1);

  for (int i = 0; names[i] != NULL; i++)
    if (names[i][0] == '!' ? !g_hash_table_contains (values, names[i] + 1)
                           : g_hash_table_contains (values, names[i]))
      return TRUE;
  return FALSE;
}

static void
add_line (const char *line, GHashTable *values, RtSourceCode *listing)
{
  g_autoptr (GString) text = g_string_new (line);
  const char *mark = g_strrstr (line, " @");
  GHashTableIter iter;
  gpointer name, value;

  for (RtEventType type = 0; type < RT_N_EVENTS && mark != NULL; type++) {
    if (g_str_equal (mark + 2, rt_event_get_name (type))) {
      listing->line_of[type] = (int) listing->lines->len;
      g_string_truncate (text, mark - line);
    }
  }
  for (g_hash_table_iter_init (&iter, values); g_hash_table_iter_next (&iter, &name, &value);) {
    g_autofree char *placeholder = g_strconcat ("${", name, "}", NULL);

    g_string_replace (text, placeholder, value, 0);
  }

  g_auto (GStrv) parts = g_strsplit (g_string_append_c (text, '\n')->str, "\n", -1);

  for (int i = 0; parts[i + 1] != NULL; i++)
    g_ptr_array_add (listing->lines, g_strdup (parts[i]));
}

void
rt_template_expand (const char *template, GHashTable *values, RtSourceCode *listing)
{
  g_auto (GStrv) lines = g_strsplit (template, "\n", -1);
  guint hidden = 0; /* a bit for each open %if, the innermost lowest */

  /* The last part is what follows the final line end. */
  for (int i = 0; lines[i] != NULL && lines[i + 1] != NULL; i++) {
    const char *line = lines[i];

    if (g_str_has_prefix (line, "%if "))
      hidden = hidden << 1 | !holds (line + strlen ("%if "), values);
    else if (g_str_equal (line, "%else"))
      hidden ^= 1;
    else if (g_str_equal (line, "%end"))
      hidden >>= 1;
    else if (hidden == 0 && line[0] == '%')
      rt_template_expand (g_hash_table_lookup (values, line + 1), values, listing);
    else if (hidden == 0)
      add_line (line, values, listing);
  }
}
