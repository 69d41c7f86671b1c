/* The errors of puzzles and their files. Each message names the place and the cause. */
#pragma once

#include <glib.h>

#define RT_ERROR (rt_error_quark ())

typedef enum {
  RT_ERROR_INVALID,
  RT_ERROR_LIMIT, /* past one of the limits in docs/formats.md */
  RT_ERROR_NO_SOLUTION,
  RT_ERROR_NEWER, /* written by a later version */
} RtError;

GQuark rt_error_quark (void);

/* Sets an error in this domain and returns FALSE. */
gboolean rt_fail (GError **error, RtError code, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Reads a whole number, or fails with a message that gives `what` it is and its range. */
gboolean rt_parse_number (const char *text, const char *what, gint64 min, gint64 max,
                          gint64 *number, GError **error);

/* Returns the place of `name` in a list that ends with NULL, or -1 with an error that lists them.
 */
int rt_find_name (const char *const *names, const char *name, GError **error);

/* Checks the number on a file's version line, which is NULL if there is none, against the newest
 * that can be read. */
gboolean rt_check_version (const char *digits, int newest, GError **error);

/* The start of someone's text, made safe to show in a message. */
char *rt_excerpt (const char *text);
