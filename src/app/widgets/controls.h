/* Small things that many widgets do with GTK's own. */
#pragma once

#include "base/objects.h"

#include <adwaita.h>

#define RT_RESOURCE(name) ("/org/retrace/Retrace/" name)

/* Gives a widget's class one read-only property, for its template to bind to: the object that is
 * kept at `offset` in the widget. Notify it whenever that is set. */
void rt_class_install_model (gpointer klass, const char *name, GType type, guint offset);

/* Adds a controller to a widget, and returns it. */
gpointer rt_widget_add (gpointer widget, gpointer controller);

void rt_widget_set_class (gpointer widget, const char *name, gboolean has_it);

/* Shows a plain button as held down, to the eye and to a screen reader. */
void rt_widget_set_held (gpointer widget, gboolean is_held);

/* Sets a label's text, and frees it. Text that is the same costs no layout. */
void rt_label_take_text (GtkLabel *label, char *text);

void rt_box_clear (gpointer box);

/* For the dispose of a widget that lays out its own children. */
void rt_widget_unparent_children (GtkWidget *widget);

/* As tall as its child, up to what a small screen has room for. */
GtkWidget *rt_popover_new_scrolling (GtkWidget *child);

/* Makes a label of each string of a list, cut short if it does not fit. */
GtkListItemFactory *rt_label_factory_new (void);

/* Lets the button cut a long choice short. The list still shows it whole. */
void rt_drop_down_let_shrink (GtkDropDown *drop_down);

/* Reads a whole number from an entry, with or without the separators that the window shows numbers
 * with. An empty one leaves `number` alone, and a bad one is marked. `what` names it in the error.
 */
gboolean rt_entry_read_number (gpointer entry, const char *what, gint64 min, gint64 max,
                               guint64 *number, GError **error);

/* The same, for an AdwEntryRow, whose title says what the number is. */
gboolean rt_entry_row_read_number (gpointer row, gint64 min, gint64 max, guint64 *number,
                                   GError **error);
