#include "search/tree-layout.h"
#include "search/tree-private.h"

#define CROWDED 150 /* nodes */

gpointer
rt_tree_new (const RtTree *base, gsize size)
{
  RtTree *self = g_malloc0 (size);

  *self = *base;
  self->nodes = g_array_new (FALSE, FALSE, sizeof (RtTreeNode));
  self->unfolded = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  self->width = 1;
  return self;
}

void
rt_tree_free (RtTree *self)
{
  self->finalize (self);
  g_array_unref (self->nodes);
  g_hash_table_unref (self->unfolded);
  g_free (self);
}

void
rt_tree_show_frame (RtTree *self, RtFrame *frame)
{
  self->show_frame (self, frame);
  if (!self->is_hiding_chosen)
    self->hides_pruned = self->is_whole && self->nodes->len > CROWDED;
  self->depth = 0;
  for (int i = 0; i < (int) self->nodes->len; i++) {
    RtTreeNode *node = rt_tree_node_at (self, i);

    node->is_hidden = self->hides_pruned && !node->is_legal;
    self->depth = MAX (self->depth, node->depth);
  }
  /* Rows only ever widen, so that the scale holds still. */
  if (self->is_whole)
    self->width = rt_tree_lay_out (rt_tree_node_at (self, 0), (int) self->nodes->len);
  else
    self->width =
        MAX (self->width, rt_tree_lay_out_rows (rt_tree_node_at (self, 0), (int) self->nodes->len));
}

void
rt_tree_toggle_fold (RtTree *self, int number)
{
  const guint64 *key = &rt_tree_node_at (self, number)->key;

  if (!g_hash_table_remove (self->unfolded, key))
    g_hash_table_add (self->unfolded, g_memdup2 (key, sizeof *key));
  self->width = 1;
}

void
rt_tree_hide_pruned (RtTree *self, gboolean hides)
{
  self->hides_pruned = hides;
  self->is_hiding_chosen = TRUE;
  self->width = 1;
}

gboolean
rt_tree_hides_pruned (const RtTree *self)
{
  return self->hides_pruned;
}

gboolean
rt_tree_measure (RtTree *self, int first_depth, int last_depth, gint64 budget_us)
{
  return self->measure == NULL || self->measure (self, first_depth, last_depth, budget_us);
}

RtGoal
rt_tree_aim_at (RtTree *self, int number)
{
  return self->aim_at (self, number);
}

gboolean
rt_tree_is_whole (const RtTree *self)
{
  return self->is_whole;
}

int
rt_tree_get_n_nodes (const RtTree *self)
{
  return (int) self->nodes->len;
}

const RtTreeNode *
rt_tree_get_node (const RtTree *self, int number)
{
  return rt_tree_node_at (self, number);
}

int
rt_tree_get_depth (const RtTree *self)
{
  return self->depth;
}

double
rt_tree_get_width (const RtTree *self)
{
  return self->width;
}

int
rt_tree_find_neighbour (const RtTree *self, int number, int across, int down)
{
  const RtTreeNode *from = rt_tree_node_at (self, MAX (0, number));
  int best = down < 0 && from->parent >= 0 ? from->parent : MAX (0, number);
  double nearest = G_MAXDOUBLE;

  for (int i = 0; i < (int) self->nodes->len; i++) {
    const RtTreeNode *node = rt_tree_node_at (self, i);
    double distance = down > 0 ? node->status != RT_TREE_ON_PATH : (node->x - from->x) * across;

    if (number < 0 && node->is_current)
      return i;
    if (number >= 0 && !node->is_hidden &&
        (down > 0 ? node->parent == number : node->depth == from->depth && distance > 0) &&
        distance < nearest) {
      nearest = distance;
      best = i;
    }
  }
  return best;
}
