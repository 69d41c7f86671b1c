/* Pango breaks a line of Korean between any two syllables, but its readers expect whole words. */
#pragma once

#include <pango/pango.h>

/* Returns a copy of the attributes, which may be NULL, in which no Korean word of the text can be
 * broken; or NULL if they are right as they are. The text itself stays as it is, for whoever copies
 * it or reads it aloud. */
PangoAttrList *rt_keep_words_whole (const char *text, PangoAttrList *attributes);
