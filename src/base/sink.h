/* Buffered text output of any length, in constant memory. */
#pragma once

#include <glib.h>
#include <string.h>

#define RT_SINK_CAPACITY 65536

/* Returns FALSE to refuse this and everything after it. */
typedef gboolean (*RtSinkFunc) (const char *text, gsize length, gpointer data);

typedef struct {
  RtSinkFunc func;
  gpointer data;
  gboolean closed; /* writers stop when they see this */
  gsize length;
  char buffer[RT_SINK_CAPACITY];
} RtSink;

/* Free it with g_free(), after a flush. */
RtSink *rt_sink_new (RtSinkFunc func, gpointer data);
RtSink *rt_sink_new_for_string (GString *string);

void rt_sink_flush (RtSink *self);
void rt_sink_write_long (RtSink *self, const char *text, gsize length);
void rt_sink_write_number (RtSink *self, guint64 number);

static inline void
rt_sink_write (RtSink *self, const char *text, gsize length)
{
  if (G_UNLIKELY (length > RT_SINK_CAPACITY - self->length)) {
    rt_sink_write_long (self, text, length);
    return;
  }
  memcpy (self->buffer + self->length, text, length);
  self->length += length;
}

static inline void
rt_sink_print (RtSink *self, const char *text)
{
  rt_sink_write (self, text, strlen (text));
}
