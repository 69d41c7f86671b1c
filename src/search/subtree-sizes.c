#include "search/subtree-sizes.h"

#define MOST_KEPT 4096

struct RtSubtreeSizes {
  RtTimeline *scout;
  GHashTable *known;
  RtSubtreeSize before; /* the counters where the subtree that is being measured was entered */
};

RtSubtreeSizes *
rt_subtree_sizes_new (RtIndex *index)
{
  RtSubtreeSizes *self = g_new0 (RtSubtreeSizes, 1);

  self->scout = rt_timeline_new (index);
  self->known = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  return self;
}

void
rt_subtree_sizes_free (RtSubtreeSizes *self)
{
  rt_timeline_free (self->scout);
  g_hash_table_unref (self->known);
  g_free (self);
}

static gboolean
reach (RtSubtreeSizes *self, RtGoalType type, const guint8 *path, int length, gint64 deadline)
{
  gint64 budget = deadline - g_get_monotonic_time ();

  if (budget <= 0)
    return FALSE;
  rt_timeline_seek_goal (self->scout, &(RtGoal){ .type = type, .path = path, .length = length });
  return rt_timeline_pump (self->scout, budget);
}

const RtSubtreeSize *
rt_subtree_sizes_get (RtSubtreeSizes *self, guint64 key, const guint8 *path, int length,
                      gint64 deadline)
{
  const RtCounters *counters = &rt_timeline_get_position (self->scout)->counters;
  RtSubtreeSize *size = g_hash_table_lookup (self->known, &key);

  if (size != NULL)
    return size;
  if (self->before.key != key) {
    if (!reach (self, RT_GOAL_NODE_TRIED, path, length, deadline))
      return NULL;
    self->before = (RtSubtreeSize){ key, counters->placed - 1, counters->solutions };
  }
  if (!reach (self, RT_GOAL_NODE_LEFT, path, length, deadline))
    return NULL;
  if (g_hash_table_size (self->known) == MOST_KEPT)
    g_hash_table_remove_all (self->known);
  size = g_new (RtSubtreeSize, 1);
  *size = (RtSubtreeSize){ key, counters->placed - self->before.nodes,
                           counters->solutions - self->before.solutions };
  g_hash_table_add (self->known, size);
  return size;
}
