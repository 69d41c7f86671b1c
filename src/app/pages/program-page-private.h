/* program-page.c keeps the texts; program-running.c runs them. */
#pragma once

#include "app/pages/program-page.h"
#include "app/widgets/buffers.h"
#include "app/widgets/job-bar.h"
#include "judge/judge.h"

struct _RtProgramPage {
  AdwBin parent_instance;
  GtkTextView *editor, *input, *output;
  GtkDropDown *problems;
  GtkWidget *hunt_button, *run_button;
  RtJobBar *job_bar;

  RtState *state;
  RtNotice *notice;
  GPtrArray *judges;
  GtkTextTag *fault;

  RtJob *job;
  RtPuzzle *recording;
  gboolean is_announced;
};

void rt_program_page_update (RtProgramPage *self);
void rt_program_page_mark_line (RtProgramPage *self, int line); /* from 1, or 0 for none */
const RtJudge *rt_program_page_get_judge (RtProgramPage *self); /* or NULL */
void rt_program_page_hunt (RtProgramPage *self);
