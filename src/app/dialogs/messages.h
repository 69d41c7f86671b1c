/* Ways to tell the person something, from any widget. No text here is markup. */
#pragma once

#include <adwaita.h>

/* A message with one button. */
void rt_alert (gpointer widget, const char *heading, const char *body);

/* A question with Cancel, and a default button that emits "response::accept". */
AdwMessageDialog *rt_ask (gpointer widget, const char *heading, const char *body,
                          const char *accept);

/* A passing message in the main window that `widget` is in, or stands over. */
void rt_toast (gpointer widget, const char *text);

/* Says how a save went: a toast if it worked, the cause if it failed, and nothing if it was
 * cancelled. Returns whether it worked. */
gboolean rt_report_saving (gpointer widget, const GError *error, const char *success);
