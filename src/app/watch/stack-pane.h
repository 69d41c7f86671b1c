/* What the search holds at the step on show: its call stack, or its queue. */
#pragma once

#include "model/player.h"

#include <gtk/gtk.h>

#define RT_TYPE_STACK_PANE (rt_stack_pane_get_type ())
G_DECLARE_FINAL_TYPE (RtStackPane, rt_stack_pane, RT, STACK_PANE, GtkBox)

GtkWidget *rt_stack_pane_new (RtPlayer *player);
