/* Pick a judge's problem by number, paste its input, and get its output or its puzzle. */
#pragma once

#include "app/window.h"
#include "judge/judge.h"

#define RT_TYPE_JUDGE_DIALOG (rt_judge_dialog_get_type ())
G_DECLARE_FINAL_TYPE (RtJudgeDialog, rt_judge_dialog, RT, JUDGE_DIALOG, AdwWindow)

void rt_judge_dialog_present (RtWindow *window, RtState *state);

/* A sample follows its problem, but the person's own input stays. Returns whether it was replaced.
 */
gboolean rt_judge_offer_sample (const RtJudge *judge, GtkTextBuffer *input);
