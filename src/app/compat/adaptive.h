/* Lets its child get as narrow as a phone. libadwaita 1.2 has no breakpoints. Emits "changed".
 *
 * When there is too little room for the wide layout, it takes the style class "narrow", sets the
 * "narrow" property of every widget inside that has one, and acts on these classes of theirs:
 *
 *     turns          a row becomes a column, and a column a row
 *     holds-still    does not grow taller
 *     wide-only      is hidden
 *
 * When it is wide but low, it takes the style class "short".
 */
#pragma once

#include <adwaita.h>

#define RT_TYPE_ADAPTIVE (rt_adaptive_get_type ())
G_DECLARE_FINAL_TYPE (RtAdaptive, rt_adaptive, RT, ADAPTIVE, AdwBin)

gboolean rt_adaptive_is_narrow (RtAdaptive *self);

/* Whether it is wide enough for three columns. */
gboolean rt_adaptive_is_roomy (RtAdaptive *self);

/* Brings a widget that has just been put inside into line with the rest. */
void rt_adaptive_adopt (RtAdaptive *self, GtkWidget *widget);

/* In pixels, with large text taken into account. */
double rt_widget_get_font_size (GtkWidget *widget);

/* Gives a class the write-only "narrow" property, with the id 1. */
void rt_class_install_narrow (gpointer klass, GObjectSetPropertyFunc set);

/* Presents a dialog, at no more than the size of its parent. */
void rt_present_dialog (gpointer dialog);
