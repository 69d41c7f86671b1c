/* Edit mode: the board and its controls, and the solutions once Solve is pressed. */
#pragma once

#include "model/workspace.h"

#include <adwaita.h>

#define RT_TYPE_EDIT_PAGE (rt_edit_page_get_type ())
G_DECLARE_FINAL_TYPE (RtEditPage, rt_edit_page, RT, EDIT_PAGE, AdwBin)

/* Call it once, before anything else. */
void rt_edit_page_set_workspace (RtEditPage *self, RtWorkspace *workspace);

void rt_edit_page_set_document (RtEditPage *self, RtPuzzleDocument *document);
void rt_edit_page_solve (RtEditPage *self);
void rt_edit_page_explain (RtEditPage *self);
gboolean rt_edit_page_is_explaining (RtEditPage *self);

/* Puts the keyboard on the first cell. */
void rt_edit_page_start_over (RtEditPage *self);

/* The solution on show, counted from 0, or -1. */
int rt_edit_page_get_solution (RtEditPage *self);

/* Takes a key that nothing else in the window wanted. */
gboolean rt_edit_page_handle_key (RtEditPage *self, guint key);

/* With room for it, the picture that a Sudoku was read from gets a column of its own. */
void rt_edit_page_set_roomy (RtEditPage *self, gboolean is_roomy);

void rt_edit_page_take_focus (RtEditPage *self);
