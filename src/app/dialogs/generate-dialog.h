/* Makes new Sudokus, and hands them to the window. */
#pragma once

#include "app/window.h"

#define RT_TYPE_GENERATE_DIALOG (rt_generate_dialog_get_type ())
G_DECLARE_FINAL_TYPE (RtGenerateDialog, rt_generate_dialog, RT, GENERATE_DIALOG, AdwWindow)

void rt_generate_dialog_present (RtWindow *window, RtState *state);
