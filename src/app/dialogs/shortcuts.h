/* The window that lists every key. Its table also sets the application's accelerators. */
#pragma once

#include <adwaita.h>

#define RT_TYPE_SHORTCUTS (rt_shortcuts_get_type ())
G_DECLARE_FINAL_TYPE (RtShortcuts, rt_shortcuts, RT, SHORTCUTS, AdwWindow)

void rt_shortcuts_install (GtkApplication *application);
void rt_shortcuts_present (GtkWindow *parent);
