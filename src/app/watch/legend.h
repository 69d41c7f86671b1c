/* What the shapes and colours of the tree or of the map mean, and how to get about in it. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *rt_legend_new_for_tree (void);
GtkWidget *rt_legend_new_for_map (void);
