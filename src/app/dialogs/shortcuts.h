/* Every keyboard shortcut, in one table that both sets the accelerators and fills their window. */
#pragma once

#include <adwaita.h>

#define RT_TYPE_SHORTCUTS (rt_shortcuts_get_type ())
G_DECLARE_FINAL_TYPE (RtShortcuts, rt_shortcuts, RT, SHORTCUTS, AdwWindow)

void rt_shortcuts_install (GtkApplication *application);
void rt_shortcuts_present (GtkWindow *parent);

/* The key as a Latin keyboard would have it, whatever layout or input method is on. */
guint rt_key_to_latin (guint key);
