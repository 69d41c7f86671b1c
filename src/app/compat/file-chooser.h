/* Asks for a file. GTK 4.10 has another way to do this, and only this file would change. */
#pragma once

#include <gtk/gtk.h>

/* Called only if a file was chosen and `owner` is still in a window. */
typedef void (*RtFileFunc) (gpointer owner, GFile *file);

void rt_choose_file_to_open (gpointer owner, RtFileFunc func);

/* The chosen file has a local path. If its name has no extension, it gets that of `suggestion`. */
void rt_choose_file_to_save (gpointer owner, const char *title, const char *suggestion,
                             RtFileFunc func);
