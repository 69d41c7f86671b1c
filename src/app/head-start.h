/* Shortens the way to the first frame, by sparing GTK work that it would throw away or do late. */
#pragma once

#include <gio/gio.h>

/* Sets the environment, and so comes before any thread is started. */
void rt_head_start_prepare (void);

/* Calls the start-up of the application's parent class. */
void rt_head_start (GApplication *application, GApplicationClass *parent_class);
