#include "base/words.h"

GStrv
rt_split_words (const char *text)
{
  static const char separators[] = " ,\t\r\n\f\v";
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  for (text += strspn (text, separators); *text != '\0'; text += strspn (text, separators)) {
    g_autofree char *word = g_strndup (text, strcspn (text, separators));

    g_strv_builder_add (words, word);
    text += strlen (word);
  }
  return g_strv_builder_end (words);
}
