/* The search as code, with the running line lit, beside its call stack or its queue. */
#pragma once

#include "model/player.h"

#include <adwaita.h>

#define RT_TYPE_CODE_PANE (rt_code_pane_get_type ())
G_DECLARE_FINAL_TYPE (RtCodePane, rt_code_pane, RT, CODE_PANE, GtkBox)

void rt_code_pane_set_player (RtCodePane *self, RtPlayer *player);
void rt_code_pane_update (RtCodePane *self);

/* Its selection is an RtLanguage. */
GtkDropDown *rt_code_pane_get_languages (RtCodePane *self);
