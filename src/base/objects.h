/* Shorthand for the two things that every GObject here does. */
#pragma once

#include <glib-object.h>

/* A signal with no arguments. */
static inline guint
rt_signal_new (gpointer klass, const char *name)
{
  return g_signal_new (name, G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, 0);
}

/* Calls `handler` with `owner` first, for as long as `owner` lives. */
#define rt_listen(source, signal, handler, owner)                                                  \
  g_signal_connect_object ((source), (signal), G_CALLBACK (handler), (owner), G_CONNECT_SWAPPED)
