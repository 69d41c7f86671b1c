/* Tells apart the encodings that docs/formats.md lists. Do not add to it.
 *
 * This is not left to a library because a grid has too few letters for one to go by: uchardet 0.0.7
 * misses UTF-16 without a byte-order mark, and takes most grids in CP949 for something else.
 */
#pragma once

#include <glib.h>

#define RT_SNIFF_LENGTH 4

/* Names the form of UTF-16 or UTF-32 that a text's first RT_SNIFF_LENGTH bytes show, or returns
 * NULL if they show none. */
const char *rt_text_find_wide_encoding (const guint8 *start, gsize length);

/* Turns a raw line in UTF-8, CP949 or Windows-1252 into UTF-8. */
char *rt_text_decode (const char *line);
