/* The actions that move a player, under the prefix "watch", and their keys. */
#pragma once

#include "model/player.h"

#include <gtk/gtk.h>

GActionGroup *rt_watch_actions_new (RtPlayer *player);

/* The name of the action for a key, or NULL. */
const char *rt_watch_action_for_key (guint key, GdkModifierType modifiers);

/* Has the widget's frame clock move the player. */
void rt_widget_drive_player (GtkWidget *widget, RtPlayer *player);
