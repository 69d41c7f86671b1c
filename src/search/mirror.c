#include "search/mirror.h"

#define MAX_BYTES 18000000
#define LOWEST_BYTE 0x80 /* of a number, which has seven bits in each */

struct RtMirror {
  int n_choices, depth;
  GByteArray *stack;
  guint8 *image; /* of the last path that was remembered */
  gboolean has_turned;
};

RtMirror *
rt_mirror_new (const RtProblem *problem)
{
  RtMirror *self = g_new0 (RtMirror, 1);

  self->n_choices = problem->n_mirrored_choices;
  self->depth = problem->measure_depth;
  self->stack = g_byte_array_new ();
  self->image = g_malloc0 (self->depth);
  return self;
}

void
rt_mirror_free (RtMirror *self)
{
  g_byte_array_unref (self->stack);
  g_free (self->image);
  g_free (self);
}

gboolean
rt_mirror_is_image (const RtMirror *self, const guint8 *path)
{
  int level = 0;

  while (level < self->depth - 1 && 2 * path[level] == self->n_choices - 1)
    level++;
  return self->n_choices > 0 && 2 * path[level] >= self->n_choices - 1;
}

static void
push (RtMirror *self, guint64 number)
{
  guint8 bytes[10] = { LOWEST_BYTE | (number & 0x7f) };
  guint length = 1;

  while ((number >>= 7) > 0)
    bytes[length++] = number & 0x7f;
  g_byte_array_append (self->stack, bytes, length);
}

static guint64
pop (RtMirror *self)
{
  guint length = self->stack->len;
  guint64 number = 0;

  do
    number = number << 7 | (self->stack->data[--length] & 0x7f);
  while (!(self->stack->data[length] & LOWEST_BYTE));
  g_byte_array_set_size (self->stack, length);
  return number;
}

void
rt_mirror_remember (RtMirror *self, const guint8 *path, const RtMeasure *measure)
{
  if (self->n_choices == 0 || self->stack->len > MAX_BYTES || rt_mirror_is_image (self, path))
    return;
  for (int level = 0; level < self->depth; level++)
    self->image[level] = self->n_choices - 1 - path[level];
  for (int level = 0; level < RT_MAX_MEASURED_HEIGHT; level++)
    push (self, measure->nodes[level]);
  push (self, measure->pruned);
  push (self, measure->solutions);
}

gboolean
rt_mirror_recall (RtMirror *self, const guint8 *path, RtMeasure *measure)
{
  self->has_turned |= self->stack->len > 0 && memcmp (path, self->image, self->depth) == 0;
  if (!self->has_turned || self->stack->len == 0)
    return FALSE;
  measure->solutions = pop (self);
  measure->pruned = pop (self);
  for (int level = RT_MAX_MEASURED_HEIGHT - 1; level >= 0; level--)
    measure->nodes[level] = pop (self);
  return TRUE;
}
