/* Ways around the faults of some versions of GTK. */
#pragma once

#include <gtk/gtk.h>

/* Does to every widget what this version needs done. */
void rt_mend_quirks (void);

/* Shows one page and hides the rest, which GTK 4.8 would leave in a screen reader's reach. */
void rt_stack_show (GtkStack *stack, const char *name);

/* A dialog that is in the middle of a click outlives its parent, and GTK 4.8 then reads that. */
void rt_window_destroy_with_dialogs (GtkWindow *window);

/* GTK 4.8 aborts if the pointer or the focus passes between items while they are taken out. */
void rt_grid_view_replace_model (GtkGridView *grid, GtkSelectionModel *model);

/* A GtkSourceView with a margin would never be freed. This one is, once its parent lets go, and the
 * margin's columns are freed at that moment. */
void rt_source_view_end_with_parent (GtkTextView *view);
