/* Lets a board be dragged into another application, as a PNG image or file. */
#pragma once

#include <gtk/gtk.h>

/* For an RtBoard. */
GtkDragSource *rt_board_drag_new (void);
