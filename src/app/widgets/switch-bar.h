/* A toggle button for each switch of a kind that has an editor, such as a Sudoku's variants. */
#pragma once

#include "model/puzzle-document.h"

#include <gtk/gtk.h>

#define RT_TYPE_SWITCH_BAR (rt_switch_bar_get_type ())
G_DECLARE_FINAL_TYPE (RtSwitchBar, rt_switch_bar, RT, SWITCH_BAR, GtkBox)

/* Hides itself for any other kind. The document must outlive it, or be replaced. */
void rt_switch_bar_show (RtSwitchBar *self, RtPuzzleDocument *document);
