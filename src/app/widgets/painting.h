/* Painting a widget with the application's canvas, in the colours of the style that is on. */
#pragma once

#include "draw/canvas.h"

#include <adwaita.h>

const RtPalette *rt_get_palette (void);

/* Repaints the widget whenever the palette changes. */
void rt_widget_follow_palette (GtkWidget *widget);

/* Starts a Cairo node over the whole widget. End it with rt_widget_end_painting(). */
RtCanvas *rt_widget_begin_painting (GtkWidget *widget, GtkSnapshot *snapshot);
void rt_widget_end_painting (RtCanvas *canvas);

GdkTexture *rt_texture_new_for_image (cairo_surface_t *image);
