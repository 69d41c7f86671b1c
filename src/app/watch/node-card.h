/* The card that floats beside a node that is pointed at, with its board and a few lines about it.
 * It is an overlay of a GtkOverlay, so it may be larger than the pane that the node is in. */
#pragma once

#include "search/run.h"

#include <gtk/gtk.h>

#define RT_TYPE_NODE_CARD (rt_node_card_get_type ())
G_DECLARE_FINAL_TYPE (RtNodeCard, rt_node_card, RT, NODE_CARD, GtkBox)

/* The first line of the text is its title. The point is one of `pane`. */
void rt_node_card_show (RtNodeCard *self, GtkWidget *pane, RtPoint point, const RtStepScene *scene,
                        const char *text);

/* Hides it, unless another pane has shown it since. */
void rt_node_card_hide (RtNodeCard *self, GtkWidget *pane);

/* A handler for the overlay's "get-child-position". */
gboolean rt_node_card_place (GtkOverlay *overlay, GtkWidget *card, GdkRectangle *place);
