/* The search as code, with the running line lit, beside its call stack or its queue. */
#pragma once

#include "model/player.h"
#include "model/state.h"

#include <adwaita.h>

#define RT_TYPE_CODE_PANE (rt_code_pane_get_type ())
G_DECLARE_FINAL_TYPE (RtCodePane, rt_code_pane, RT, CODE_PANE, GtkBox)

/* The state remembers the language. Emits "copied" when the code is put on the clipboard. */
void rt_code_pane_set_player (RtCodePane *self, RtPlayer *player, RtState *state);
void rt_code_pane_update (RtCodePane *self);
