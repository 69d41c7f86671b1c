#include "languages/python/marshal.h"

#include "recording/facts/fact.h"

#include <string.h>

#define DIGIT_BITS 15
#define MOST_DIGITS 8 /* of a number that is spelt out */

typedef struct {
  const guint8 *next, *end;
  gboolean is_broken;
  char word[48];
} Packet;

static const guint8 *
take (Packet *self, gsize length)
{
  static const guint8 zeros[4];

  self->is_broken |= length > (gsize) (self->end - self->next);
  return self->is_broken ? zeros : (self->next += length) - length;
}

static gint32
read_int (Packet *self)
{
  gint32 number;

  memcpy (&number, take (self, sizeof number), sizeof number);
  return GINT32_FROM_LE (number);
}

static RtDatum
read_long (Packet *self)
{
  gint64 count = read_int (self), n_digits = ABS (count);
  const guint8 *digits = take (self, 2 * n_digits);
  unsigned __int128 value = 0;
  char *start = self->word + sizeof self->word;

  if (self->is_broken || n_digits > MOST_DIGITS)
    return (RtDatum){ RT_DATUM_WORD, strlen ("…"), "…" };
  for (gint64 i = n_digits - 1; i >= 0; i--)
    value = value << DIGIT_BITS | digits[2 * i] | digits[2 * i + 1] << 8;
  if (value <= G_MAXINT64)
    return (RtDatum){ RT_DATUM_NUMBER, count < 0 ? -(gint64) value : (gint64) value };
  for (; value > 0; value /= 10)
    *--start = (char) ('0' + value % 10);
  if (count < 0)
    *--start = '-';
  return (RtDatum){ RT_DATUM_WORD, self->word + sizeof self->word - start, start };
}

static RtDatum
read_text (Packet *self, gboolean is_word)
{
  guint32 length = read_int (self);
  const char *text = (const char *) take (self, length);

  self->is_broken |= is_word && length == 0;
  if (self->is_broken)
    return (RtDatum){ RT_DATUM_NONE };
  return is_word ? (RtDatum){ *text == 'b' ? RT_DATUM_BLANK : RT_DATUM_WORD, length - 1, text + 1 }
                 : (RtDatum){ RT_DATUM_STRING, length, text };
}

static RtDatum
read_datum (Packet *self)
{
  guint8 type = *take (self, 1);

  switch (type) {
  case 'i':
    return (RtDatum){ RT_DATUM_NUMBER, read_int (self) };
  case 'l':
    return read_long (self);
  case 'u':
  case 's':
    return read_text (self, type == 's');
  case 'F':
    return (RtDatum){ RT_DATUM_FALSE };
  case 'T':
    return (RtDatum){ RT_DATUM_TRUE };
  case '.':
    return (RtDatum){ RT_DATUM_UNSAID };
  default:
    self->is_broken |= type != 'N';
    return (RtDatum){ RT_DATUM_NONE };
  }
}

gboolean
rt_python_translate (const guint8 *packet, gsize length, GByteArray *facts)
{
  Packet self = { packet, packet + length };
  guint start = facts->len;

  /* Nothing takes twice the room here that it took there. */
  guint8 *to = g_byte_array_set_size (facts, start + 2 * (length + RT_DATUM_ROOM))->data + start;

  self.is_broken |= *take (&self, 1) != '[';
  for (gint32 n_facts = read_int (&self); n_facts > 0 && !self.is_broken; n_facts--) {
    gint32 n_items =
        self.next < self.end && *self.next == '(' && take (&self, 1) ? read_int (&self) : 1;

    self.is_broken |= *take (&self, 1) != 'i';
    to = rt_write_site (to, read_int (&self));
    for (; n_items > 1 && !self.is_broken; n_items--)
      to = rt_write_datum (to, read_datum (&self));
    *to++ = RT_DATUM_END;
  }
  g_byte_array_set_size (facts, to - facts->data);
  return !self.is_broken;
}
