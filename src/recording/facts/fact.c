#include "recording/facts/fact.h"

#include <string.h>

char *
rt_facts_read_text (RtFacts *self)
{
  RtDatum datum = rt_facts_read (self);

  return rt_datum_has_text (datum) ? g_utf8_make_valid (datum.text, datum.number) : g_strdup ("");
}

static guint8 *
write_unsigned (guint8 *to, guint64 number)
{
  for (; number >= 0x80; number >>= 7)
    *to++ = number | 0x80;
  *to++ = number;
  return to;
}

guint8 *
rt_write_site (guint8 *to, guint32 site)
{
  return write_unsigned (to, site);
}

guint8 *
rt_write_datum (guint8 *to, RtDatum datum)
{
  gboolean is_small = datum.type == RT_DATUM_NUMBER && (guint64) datum.number < RT_DATUM_NUMBER;

  *to++ = is_small ? datum.number : datum.type;
  if (datum.type == RT_DATUM_NUMBER && !is_small)
    return write_unsigned (to, (guint64) datum.number << 1 ^ -(guint64) (datum.number < 0));
  return rt_datum_has_text (datum)
             ? mempcpy (write_unsigned (to, datum.number), datum.text, datum.number)
             : to;
}

void
rt_append_fact (GByteArray *bytes, guint32 site, const RtDatum *data)
{
  guint8 head[RT_DATUM_ROOM];

  g_byte_array_append (bytes, head, rt_write_site (head, site) - head);
  do {
    guint length = bytes->len;

    g_byte_array_set_size (bytes,
                           length + RT_DATUM_ROOM + (rt_datum_has_text (*data) ? data->number : 0));
    g_byte_array_set_size (bytes, rt_write_datum (bytes->data + length, *data) - bytes->data);
  } while (data++->type != RT_DATUM_END);
}

RtDatum
rt_datum_for_string (const char *text)
{
  return (RtDatum){ RT_DATUM_STRING, (gint64) strlen (text), text };
}
