#include "base/look-alikes.h"

static char
fold_character (gunichar character)
{
  static const struct {
    const char *set;
    char plain;
  } look_alikes[] = {
    { "│┃║┆┇┊┋╎╏¦ㅣ", '|' }, { "·•∙⋅・‧ㆍ□▢○◯。⬜", '.' },
    { "‐‑‒–—―−", '-' },      { "“”„", '"' },
    { "‘’", '\'' },          { "×", 'x' },
  };
  gunichar plain[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];

  for (guint i = 0; i < G_N_ELEMENTS (look_alikes); i++)
    if (g_utf8_strchr (look_alikes[i].set, -1, character) != NULL)
      return look_alikes[i].plain;
  if (character >= 0x2500 && character <= 0x257f) /* the rest of the box-drawing characters */
    return '=';
  if (g_unichar_isspace (character))
    return ' ';
  if (g_unichar_isdigit (character))
    return (char) ('0' + g_unichar_digit_value (character));
  if (g_unichar_fully_decompose (character, TRUE, plain, G_N_ELEMENTS (plain)) == 1 &&
      plain[0] < 0x80)
    return (char) plain[0];
  return RT_FOREIGN;
}

void
rt_text_fold (const char *text, GString *folded)
{
  g_string_truncate (folded, 0);
  for (; *text != '\0'; text = g_utf8_next_char (text)) {
    gunichar character = (guchar) *text < 0x80 ? (guchar) *text : g_utf8_get_char (text);

    if (character == 0x2026) /* what a word processor makes of three full stops */
      g_string_append (folded, "...");
    else if (character >= 0x80 && !g_unichar_iszerowidth (character))
      g_string_append_c (folded, fold_character (character));
    else if (character < 0x80 && (character >= ' ' || character == '\t'))
      g_string_append_c (folded, (char) character);
  }
}
