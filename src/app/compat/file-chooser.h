/* Asks for a file. GTK 4.10 has another way to do this, and only this file would change. */
#pragma once

#include <gtk/gtk.h>

/* Called only if a file was chosen and `owner`, which is any object, still lives. */
typedef void (*RtFileFunc) (gpointer owner, GFile *file);

/* The chooser stands over the window that `widget` is in. */
void rt_choose_file_to_open (gpointer widget, RtFileFunc func, gpointer owner);

/* It starts in the folder of `near`, unless that is NULL. The chosen file may have no local path.
 * If its name has no extension, it gets that of `suggestion`. */
void rt_choose_file_to_save (gpointer widget, const char *title, const char *suggestion,
                             GFile *near, RtFileFunc func, gpointer owner);
