/* What a window remembers besides its documents: its size, its panes, and the choices made in its
 * dialogs. Emits "changed". */
#pragma once

#include <glib-object.h>

#define RT_TYPE_STATE (rt_state_get_type ())
G_DECLARE_FINAL_TYPE (RtState, rt_state, RT, STATE, GObject)

/* Keeps its values in `keys`. */
RtState *rt_state_new (GKeyFile *keys);

/* Returns `fallback` for a value that is missing or out of range. */
int rt_state_get_int (RtState *self, const char *group, const char *key, int min, int max,
                      int fallback);
void rt_state_set_int (RtState *self, const char *group, const char *key, int value);

/* Returns NULL for a value that is missing. */
char *rt_state_dup_string (RtState *self, const char *group, const char *key);
void rt_state_set_string (RtState *self, const char *group, const char *key, const char *value);

/* How the person likes to enter digits and to play. */
typedef enum {
  RT_SWITCH_DIGIT_FIRST,
  RT_SWITCH_PICKER,
  RT_SWITCH_TIMER,
  RT_SWITCH_TIDY_MARKS,
  RT_N_SWITCHES,
} RtSwitch;

/* Its key in the group "Window", which is the name of its action too. */
const char *rt_switch_get_key (RtSwitch which);
gboolean rt_state_is_on (RtState *self, RtSwitch which);
