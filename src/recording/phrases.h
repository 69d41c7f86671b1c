/* The texts of an analysed recording hold no words of any one human language. They have parts,
 * which are put into words when they are shown. The texts of other recordings come through as they
 * are. */
#pragma once

#include <glib.h>

/* A call has each parameter's name between these two. A reason is a condition, the second mark, "T"
 * or "F", and its comparison if it has one. A cache hit is a call, the third mark, and the result.
 */
#define RT_NAME_MARK "\x1c"
#define RT_PART_MARK "\x1d"
#define RT_RESULT_MARK "\x1e"

#define RT_LABEL_TAKE RT_PART_MARK "take"
#define RT_LABEL_SKIP RT_PART_MARK "skip"

/* "go(depth=2)", or "go(2)". */
char *rt_phrase_call (const char *text, gboolean with_names);
const char *rt_phrase_get_result (const char *text);

/* "taken[2]", and "“taken[2]” is true". Scripts get English, and no quotes. */
char *rt_phrase_condition (const char *text);
char *rt_phrase_reason (const char *text, gboolean is_for_scripts);
const char *rt_phrase_label (const char *text, gboolean is_for_scripts);
