#include "app/widgets/keys.h"

guint
rt_key_to_latin (guint key)
{
  /* The letters from A to Z of the standard Korean layout. */
  static const char jamo[] = "ㅁㅠㅊㅇㄷㄹㅎㅗㅑㅓㅏㅣㅡㅜㅐㅔㅂㄱㄴㅅㅕㅍㅈㅌㅛㅋ";
  gunichar typed = gdk_keyval_to_unicode (key);
  const char *found = typed >= 0x80 ? g_utf8_strchr (jamo, -1, typed) : NULL;
  gunichar plain[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];

  if (found != NULL)
    return GDK_KEY_a + g_utf8_pointer_to_offset (jamo, found);
  /* As a full-width digit does. */
  return typed >= 0x80 &&
                 g_unichar_fully_decompose (typed, TRUE, plain, G_N_ELEMENTS (plain)) == 1 &&
                 plain[0] < 0x80
             ? plain[0]
             : key;
}
