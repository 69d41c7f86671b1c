/* Says what a search that has ended has shown, with a way to each thing that it names. */
#pragma once

#include "model/ending.h"
#include "model/workspace.h"

#include <gtk/gtk.h>

#define RT_TYPE_ENDING_PANEL (rt_ending_panel_get_type ())
G_DECLARE_FINAL_TYPE (RtEndingPanel, rt_ending_panel, RT, ENDING_PANEL, GtkBox)

GtkWidget *rt_ending_panel_new (RtWorkspace *workspace);
