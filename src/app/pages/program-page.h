/* Your Program: an editor, its input, and Run. Nothing runs but by rt_program_page_run() or a
 * button.
 *
 * Emits "recorded" when a run has something to watch, which may be long before it ends. */
#pragma once

#include "app/widgets/notice.h"
#include "base/job.h"
#include "model/state.h"

#define RT_TYPE_PROGRAM_PAGE (rt_program_page_get_type ())
G_DECLARE_FINAL_TYPE (RtProgramPage, rt_program_page, RT, PROGRAM_PAGE, AdwBin)

/* Brings back what the state holds, and keeps it there. Both must outlive the page. */
GtkWidget *rt_program_page_new (RtState *state, RtNotice *notice);

/* Each is one step that its text view can undo. */
void rt_program_page_set_source (RtProgramPage *self, const char *source);
void rt_program_page_set_input (RtProgramPage *self, const char *input);
void rt_program_page_load_example (RtProgramPage *self, const char *name);
void rt_program_page_undo (RtProgramPage *self);
char *rt_program_page_dup_source (RtProgramPage *self);

void rt_program_page_run (RtProgramPage *self);
void rt_program_page_stop (RtProgramPage *self);

/* The latest run's, or NULL. */
RtPuzzle *rt_program_page_get_recording (RtProgramPage *self);
RtJob *rt_program_page_get_job (RtProgramPage *self);

void rt_program_page_take_focus (RtProgramPage *self);
