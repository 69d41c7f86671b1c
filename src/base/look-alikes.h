/* Plain ASCII for the digits, blanks and rules that people type or paste in other forms. */
#pragma once

#include <glib.h>

/* What a character outside ASCII is folded to if nothing plainer stands for it. */
#define RT_FOREIGN '~'

/* Gives each character of UTF-8 text one ASCII look-alike, so that columns keep their places. */
void rt_text_fold (const char *text, GString *folded);
