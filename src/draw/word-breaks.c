#include "draw/word-breaks.h"

#define LONGEST_WORD 14 /* characters; a longer one might not fit a line */

static gboolean
is_about_breaks (PangoAttribute *attribute, gpointer data)
{
  return attribute->klass->type == PANGO_ATTR_ALLOW_BREAKS;
}

static gboolean
is_korean (const char *word, const char *end)
{
  for (; word < end; word = g_utf8_next_char (word))
    if (g_unichar_get_script (g_utf8_get_char (word)) == G_UNICODE_SCRIPT_HANGUL)
      return TRUE;
  return FALSE;
}

PangoAttrList *
rt_keep_words_whole (const char *text, PangoAttrList *attributes)
{
  g_autoptr (PangoAttrList) list =
      attributes != NULL ? pango_attr_list_copy (attributes) : pango_attr_list_new ();
  g_autoptr (PangoAttrList) earlier = pango_attr_list_filter (list, is_about_breaks, NULL);
  gboolean has_changed = earlier != NULL;

  for (const char *word = text, *end = NULL; *word != '\0'; word = end + strspn (end, " \n")) {
    end = word + strcspn (word, " \n");
    if (!is_korean (word, end) || g_utf8_strlen (word, end - word) > LONGEST_WORD)
      continue;

    PangoAttribute *whole = pango_attr_allow_breaks_new (FALSE);

    whole->start_index = word - text;
    whole->end_index = end - text;
    pango_attr_list_insert (list, whole);
    has_changed = TRUE;
  }
  return has_changed ? g_steal_pointer (&list) : NULL;
}
