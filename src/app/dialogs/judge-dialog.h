/* Pick a judge's problem by number, paste its input, and get its output. Emits "chosen" with a
 * document if the input is to be opened as a puzzle. */
#pragma once

#include "model/state.h"

#include <adwaita.h>

#define RT_TYPE_JUDGE_DIALOG (rt_judge_dialog_get_type ())
G_DECLARE_FINAL_TYPE (RtJudgeDialog, rt_judge_dialog, RT, JUDGE_DIALOG, AdwWindow)

RtJudgeDialog *rt_judge_dialog_present (GtkWindow *parent, RtState *state);
