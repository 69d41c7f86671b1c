#include "base/sink.h"

RtSink *
rt_sink_new (RtSinkFunc func, gpointer data)
{
  RtSink *self = g_new (RtSink, 1);

  self->func = func;
  self->data = data;
  self->closed = FALSE;
  self->length = 0;
  return self;
}

static gboolean
append_to_string (const char *text, gsize length, gpointer string)
{
  g_string_append_len (string, text, (gssize) length);
  return TRUE;
}

RtSink *
rt_sink_new_for_string (GString *string)
{
  return rt_sink_new (append_to_string, string);
}

static void
pass_on (RtSink *self, const char *text, gsize length)
{
  if (length > 0 && !self->closed)
    self->closed = !self->func (text, length, self->data);
}

void
rt_sink_flush (RtSink *self)
{
  pass_on (self, self->buffer, self->length);
  self->length = 0;
}

void
rt_sink_write_long (RtSink *self, const char *text, gsize length)
{
  rt_sink_flush (self);
  pass_on (self, text, length);
}

void
rt_sink_write_number (RtSink *self, guint64 number)
{
  char digits[20];
  gsize start = sizeof digits;

  do {
    digits[--start] = (char) ('0' + number % 10);
    number /= 10;
  } while (number > 0);
  rt_sink_write (self, digits + start, sizeof digits - start);
}
