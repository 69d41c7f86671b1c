/* Makes new Sudokus. Emits "generated" with their text, a line for each, and a name for them. */
#pragma once

#include "model/state.h"

#include <adwaita.h>

#define RT_TYPE_GENERATE_DIALOG (rt_generate_dialog_get_type ())
G_DECLARE_FINAL_TYPE (RtGenerateDialog, rt_generate_dialog, RT, GENERATE_DIALOG, AdwWindow)

RtGenerateDialog *rt_generate_dialog_present (GtkWindow *parent, RtState *state);
