#include "search/position.h"

#include <string.h>

static gsize
size_for_depth (int max_depth)
{
  return sizeof (RtPosition) + (gsize) (max_depth + 1) * (sizeof (guint64) + sizeof (guint8));
}

/* The two arrays follow the structure in the same block. */
static void
point_at_arrays (RtPosition *self)
{
  self->nodes_by_depth = (guint64 *) (self + 1);
  self->path = (guint8 *) (self->nodes_by_depth + self->max_depth + 1);
}

RtPosition *
rt_position_new (RtOrder order, int max_depth)
{
  RtPosition *self = g_malloc0 (size_for_depth (max_depth));

  self->order = order;
  self->max_depth = max_depth;
  point_at_arrays (self);
  return self;
}

RtPosition *
rt_position_copy (const RtPosition *self)
{
  RtPosition *copy = g_memdup2 (self, rt_position_get_size (self));

  point_at_arrays (copy);
  return copy;
}

void
rt_position_assign (RtPosition *self, const RtPosition *other)
{
  g_return_if_fail (self->max_depth == other->max_depth);

  memcpy (self, other, rt_position_get_size (other));
  point_at_arrays (self);
}

void
rt_position_free (RtPosition *self)
{
  g_free (self);
}

gsize
rt_position_get_size (const RtPosition *self)
{
  return size_for_depth (self->max_depth);
}

gboolean
rt_position_has_tried (const RtPosition *self, const guint8 *path, int length)
{
  if (length == 0)
    return TRUE;
  if (self->order == RT_ORDER_BREADTH_FIRST && self->depth != length - 1)
    return self->depth >= length;

  int comparison = memcmp (self->path, path, MIN (self->depth, length));

  if (comparison != 0)
    return comparison > 0;
  return self->depth >= length || !rt_choices_has (self->untried, path[self->depth]);
}

gboolean
rt_position_is_within (const RtPosition *self, const guint8 *path, int length)
{
  return self->depth >= length && memcmp (self->path, path, length) == 0;
}
