/* Your Program: an editor, its input, its output, and Run. */
#pragma once

#include "model/program-document.h"

#include <adwaita.h>

#define RT_TYPE_PROGRAM_PAGE (rt_program_page_get_type ())
G_DECLARE_FINAL_TYPE (RtProgramPage, rt_program_page, RT, PROGRAM_PAGE, AdwBin)

void rt_program_page_set_document (RtProgramPage *self, RtProgramDocument *document);

/* Returns FALSE if the editor has nothing to undo. */
gboolean rt_program_page_undo (RtProgramPage *self);
void rt_program_page_take_focus (RtProgramPage *self);
