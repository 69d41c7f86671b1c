/* Messages that stand over any window or dialog. No text here is markup. */
#pragma once

#include <adwaita.h>

/* A message with one button. */
void rt_alert (gpointer widget, const char *heading, const char *body);

/* Gives the cause if a save failed, unless it was cancelled. Returns whether it worked. */
gboolean rt_check_saved (gpointer widget, const GError *error);
