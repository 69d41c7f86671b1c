/* Shorthand for what every GObject here does. */
#pragma once

#include <glib-object.h>

/* A property that only its object sets. */
#define RT_READABLE (G_PARAM_READABLE | G_PARAM_STATIC_STRINGS)

/* A signal whose arguments have the types that follow their number. */
#define rt_signal_new_with(klass, name, ...)                                                       \
  g_signal_new ((name), G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,         \
                G_TYPE_NONE, __VA_ARGS__)

/* A signal with no arguments. */
static inline guint
rt_signal_new (gpointer klass, const char *name)
{
  return rt_signal_new_with (klass, name, 0);
}

/* Calls `handler` with `owner` first, for as long as `owner` lives. */
#define rt_listen(source, signal, handler, owner)                                                  \
  g_signal_connect_object ((source), (signal), G_CALLBACK (handler), (owner), G_CONNECT_SWAPPED)

/* Announces every property in a table whose first entry is unused. */
static inline void
rt_notify_all (gpointer object, GParamSpec **properties, guint n_properties)
{
  for (guint id = 1; id < n_properties; id++)
    g_object_notify_by_pspec (object, properties[id]);
}

/* Frees the string at `place`, and takes `text`. */
static inline void
rt_take_string (char **place, char *text)
{
  g_free (*place);
  *place = text;
}
