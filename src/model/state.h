/* What one window remembers between runs: its document, and keys for everything else.
 *
 * Each window locks a numbered file of its own, so no two ever write the same one. Emits "saving"
 * just before a write, and "failed" when writes start to fail.
 */
#pragma once

#include "files/puzzle-file.h"

#define RT_TYPE_STATE (rt_state_get_type ())
G_DECLARE_FINAL_TYPE (RtState, rt_state, RT, STATE, GObject)

/* Takes the first free file. */
RtState *rt_state_new (void);

/* Takes the first free file whose window was open when its process ended, or returns NULL. */
RtState *rt_state_new_left_open (void);

/* NULL if there was nothing to restore. */
const RtPuzzleFile *rt_state_get_document (RtState *self);
void rt_state_take_document (RtState *self, RtPuzzleFile *document);

GKeyFile *rt_state_get_keys (RtState *self);
int rt_state_get_int (RtState *self, const char *group, const char *key, int min, int max,
                      int fallback);

/* What last went wrong, to tell the person; or NULL. */
const char *rt_state_get_complaint (RtState *self);

/* Has the state written within half a second. */
void rt_state_touch (RtState *self);

/* Writes it now, for the last time. */
void rt_state_close (RtState *self, gboolean reopens);
