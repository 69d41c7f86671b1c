#include "base/encoding.h"

const char *
rt_text_find_wide_encoding (const guint8 *start, gsize length)
{
  if (length < RT_SNIFF_LENGTH)
    return NULL;
  if (memcmp (start, "\xff\xfe\0\0", 4) == 0)
    return "UTF-32LE";
  if (memcmp (start, "\0\0\xfe\xff", 4) == 0)
    return "UTF-32BE";
  if (memcmp (start, "\xff\xfe", 2) == 0 ||
      (start[0] != 0 && start[1] == 0 && start[2] != 0 && start[3] == 0))
    return "UTF-16LE";
  if (memcmp (start, "\xfe\xff", 2) == 0 ||
      (start[0] == 0 && start[1] != 0 && start[2] == 0 && start[3] != 0))
    return "UTF-16BE";
  return NULL;
}

char *
rt_text_decode (const char *line)
{
  /* In Windows-1252, a no-break space before a digit is not valid CP949. */
  static const char *const encodings[] = { "UTF-8", "CP949", "WINDOWS-1252" };
  char *text = g_utf8_validate (line, -1, NULL) ? g_strdup (line) : NULL;

  for (guint i = 1; i < G_N_ELEMENTS (encodings) && text == NULL; i++)
    text = g_convert (line, -1, "UTF-8", encodings[i], NULL, NULL, NULL);
  return text != NULL ? text : g_utf8_make_valid (line, -1);
}
