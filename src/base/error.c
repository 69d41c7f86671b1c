#include "base/error.h"

#include <glib/gi18n.h>

#define EXCERPT_LENGTH 24

GQuark
rt_error_quark (void)
{
  return g_quark_from_static_string ("rt-error-quark");
}

gboolean
rt_fail (GError **error, RtError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (RT_ERROR, (int) code, format, arguments));
  va_end (arguments);
  return FALSE;
}

char *
rt_excerpt (const char *text)
{
  g_autofree char *start = g_strndup (text, EXCERPT_LENGTH * 4 + 4);
  g_autofree char *valid = g_utf8_make_valid (start, -1);
  GString *excerpt = g_string_new (NULL);
  const char *p = valid;

  for (int i = 0; i < EXCERPT_LENGTH && *p != '\0'; i++, p = g_utf8_next_char (p))
    g_string_append_unichar (
        excerpt, g_unichar_iscntrl (g_utf8_get_char (p)) ? 0xfffd : g_utf8_get_char (p));
  if (*p != '\0')
    g_string_append (excerpt, "…");
  return g_string_free (excerpt, FALSE);
}

gboolean
rt_parse_number (const char *text, const char *what, gint64 min, gint64 max, gint64 *number,
                 GError **error)
{
  if (g_ascii_string_to_signed (text, 10, min, max, number, NULL))
    return TRUE;

  g_autofree char *excerpt = rt_excerpt (text);

  return rt_fail (error, RT_ERROR_INVALID,
                  _ ("%s must be a whole number from %lld to %lld, not “%s”"), what,
                  (long long) min, (long long) max, excerpt);
}

int
rt_find_name (const char *const *names, const char *name, GError **error)
{
  for (int i = 0; names[i] != NULL; i++)
    if (g_str_equal (names[i], name))
      return i;

  g_autofree char *known = g_strjoinv (", ", (char **) names);
  g_autofree char *excerpt = rt_excerpt (name);

  rt_fail (error, RT_ERROR_INVALID, _ ("“%s” is not one of %s"), excerpt, known);
  return -1;
}

gboolean
rt_check_version (const char *digits, int newest, GError **error)
{
  guint64 version = digits != NULL ? g_ascii_strtoull (digits, NULL, 10) : 0;

  if (version > (guint64) newest)
    return rt_fail (
        error, RT_ERROR_NEWER,
        _ ("This was saved by a newer Retrace, in format %.20s; this one reads up to format %d"),
        digits, newest);
  return version > 0 || rt_fail (error, RT_ERROR_INVALID, _ ("The line “version=1” is missing"));
}
