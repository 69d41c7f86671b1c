/* What the widgets share: painting with the application's canvas, and naming controls. */
#pragma once

#include "app/objects.h"
#include "draw/canvas.h"

#include <adwaita.h>

#define RT_RESOURCE(name) ("/org/retrace/Retrace/" name)

const RtPalette *rt_get_palette (void);

/* Repaints the widget whenever the palette changes. */
void rt_widget_follow_palette (GtkWidget *widget);

/* Starts a Cairo node over the whole widget. End it with rt_widget_end_painting(). */
RtCanvas *rt_widget_begin_painting (GtkWidget *widget, GtkSnapshot *snapshot);
void rt_widget_end_painting (RtCanvas *canvas);

GdkTexture *rt_texture_new_for_image (cairo_surface_t *image);

/* In pixels, with large text taken into account. */
double rt_widget_get_font_size (GtkWidget *widget);

void rt_set_accessible_name (gpointer widget, const char *name);

/* Gives every control with a tooltip and no label of its own that tooltip as its accessible name.
 */
void rt_name_by_tooltips (gpointer root);

/* From now on, each gets its label as its name. GTK 4.22 leaves them with none. */
void rt_name_menu_items (void);

/* Sets a label's text, and frees it. Text that is the same costs no layout. */
void rt_label_take_text (GtkLabel *label, char *text);

/* A message with one button. Neither text is markup. */
void rt_alert (gpointer widget, const char *heading, const char *body);

/* A passing message in the main window that `widget` is in, or stands over. */
void rt_toast (gpointer widget, const char *text);

/* Says how a save went: a toast if it worked, the cause if it failed, and nothing if it was
 * cancelled. Returns whether it worked. */
gboolean rt_report_saving (gpointer widget, const GError *error, const char *success);

/* Adds a controller to a widget, and returns it. */
gpointer rt_widget_add (gpointer widget, gpointer controller);

void rt_box_clear (gpointer box);

/* Makes a label of each string of a list. */
GtkListItemFactory *rt_label_factory_new (PangoEllipsizeMode mode);

/* Lets the button cut a long choice short. The list still shows it whole. */
void rt_drop_down_let_shrink (GtkDropDown *drop_down);

/* Has a screen reader say something, wherever the focus is. */
void rt_announce (gpointer widget, const char *text);

void rt_widget_set_class (gpointer widget, const char *name, gboolean has_it);

/* Shows a plain button as held down, to the eye and to a screen reader. */
void rt_widget_set_held (gpointer widget, gboolean is_held);

/* Shows one page and hides the rest, which GTK 4.8 would leave in a screen reader's reach. */
void rt_stack_show (GtkStack *stack, const char *name);
