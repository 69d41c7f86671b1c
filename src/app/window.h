/* A main window. It owns only widgets, and shows one workspace of the session. */
#pragma once

#include "model/session.h"

#include <adwaita.h>

#define RT_TYPE_WINDOW (rt_window_get_type ())
G_DECLARE_FINAL_TYPE (RtWindow, rt_window, RT, WINDOW, AdwApplicationWindow)

/* Presents the window. Closing it closes the workspace. */
RtWindow *rt_window_new (GtkApplication *application, RtSession *session, RtWorkspace *workspace);

/* Closes it, to come back at the next start. */
void rt_window_quit (RtWindow *self);
