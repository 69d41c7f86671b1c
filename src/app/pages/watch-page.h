/* Watch mode: the board with its tree, code, counters and timeline, or two boards to compare. */
#pragma once

#include "export/options.h"
#include "model/player.h"

#include <adwaita.h>

#define RT_TYPE_WATCH_PAGE (rt_watch_page_get_type ())
G_DECLARE_FINAL_TYPE (RtWatchPage, rt_watch_page, RT, WATCH_PAGE, AdwBin)

/* It shows whatever the player loads from now on. */
GtkWidget *rt_watch_page_new (RtPlayer *player);
GtkDropDown *rt_watch_page_get_languages (RtWatchPage *self);
void rt_watch_page_show_panes (RtWatchPage *self, guint panes); /* a bit for each RtPane */
gboolean rt_watch_page_handle_key (RtWatchPage *self, guint key, GdkModifierType modifiers);

void rt_watch_page_take_focus (RtWatchPage *self);
