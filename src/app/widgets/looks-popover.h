/* Lets a person choose how each variable of a recording is drawn. */
#pragma once

#include "model/workspace.h"

#include <gtk/gtk.h>

/* For the recording on show; NULL if there is none. */
GtkWidget *rt_looks_popover_new (RtWorkspace *workspace);
