/* The application: its windows, its shortcuts, and the commands that belong to no one window. */
#pragma once

#include <adwaita.h>

#define RT_TYPE_APPLICATION (rt_application_get_type ())
G_DECLARE_FINAL_TYPE (RtApplication, rt_application, RT, APPLICATION, AdwApplication)

GApplication *rt_application_new (void);

/* Whether it has quit in order to start again. */
gboolean rt_application_wants_restart (RtApplication *self);
