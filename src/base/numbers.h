/* Numbers, sizes and durations as a person reads them. Output for scripts never uses these. */
#pragma once

#include <glib.h>

/* Wide enough for the number of solutions of every puzzle that is accepted. */
typedef unsigned __int128 RtCount;

char *rt_format_plain (RtCount number);    /* 1234567, in every locale */
char *rt_format_count (RtCount number);    /* 1,234,567 */
char *rt_format_short (guint64 number);    /* 1.2M */
char *rt_format_roughly (double number);   /* 1.2 million */
char *rt_format_duration (double seconds); /* 3 hours */
char *rt_format_clock (guint seconds);     /* 1:02:03 or 2:03 */

/* "44%", or "0.011%" with two digits that count. */
char *rt_format_share (guint64 part, double whole);

/* Undoes rt_format_count(). Other text comes back as it is, but for the space around it. */
char *rt_ungroup_digits (const char *text);

/* "3 hours left", for work that took `seconds` to get `fraction` done. */
char *rt_format_time_left (double fraction, double seconds);

/* "Step 12 of 40", or "Step 12" if `last` is 0. */
char *rt_format_step (guint64 step, guint64 last);

/* A stand-in that ngettext() gives the same plural form as the number itself. */
static inline gulong
rt_plural (RtCount number)
{
  return number < 1000000 ? (gulong) number : (gulong) (number % 1000000) + 1000000;
}
