/* The search as code, with the running line lit. */
#pragma once

#include "model/player.h"
#include "model/state.h"

#include <adwaita.h>

#define RT_TYPE_CODE_PANE (rt_code_pane_get_type ())
G_DECLARE_FINAL_TYPE (RtCodePane, rt_code_pane, RT, CODE_PANE, GtkBox)

/* The state remembers the language. Emits "copied" when the code is put on the clipboard. */
void rt_code_pane_set_player (RtCodePane *self, RtPlayer *player, RtState *state);

/* The size at which the pane would show all of a short program. */
GtkRequisition rt_code_pane_measure_whole (RtCodePane *self);
