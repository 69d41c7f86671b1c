/* Makes new Sudokus. Emits "generated" with their text, a line for each, and a name for them; or
 * "chosen" with a document whose game is on show. `is_for_game` makes Enter do the second. */
#pragma once

#include "model/state.h"

#include <adwaita.h>

#define RT_TYPE_GENERATE_DIALOG (rt_generate_dialog_get_type ())
G_DECLARE_FINAL_TYPE (RtGenerateDialog, rt_generate_dialog, RT, GENERATE_DIALOG, AdwWindow)

RtGenerateDialog *rt_generate_dialog_present (GtkWindow *parent, RtState *state,
                                              gboolean is_for_game);
