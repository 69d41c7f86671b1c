/* What a screen reader is told. */
#pragma once

#include <gtk/gtk.h>

void rt_set_accessible_name (gpointer widget, const char *name);

/* Gives every control with a tooltip and no label of its own that tooltip as its accessible name.
 */
void rt_name_by_tooltips (gpointer root);

/* Has a screen reader say something, wherever the focus is. */
void rt_announce (gpointer widget, const char *text);
