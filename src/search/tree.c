#include "search/tree-private.h"

/* How far a row of siblings leans towards its parent, in a tree that is not whole. */
#define LEAN 0.3

void
rt_tree_free (RtTree *self)
{
  self->finalize (self);
  g_array_unref (self->nodes);
  g_free (self);
}

void
rt_tree_show_frame (RtTree *self, RtFrame *frame)
{
  self->show_frame (self, frame);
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

void
rt_tree_lay_out_rows (RtTree *self)
{
  for (int first = 1, end = 1; first < (int) self->nodes->len; first = end) {
    int parent = rt_tree_node_at (self, first)->parent;

    while (end < (int) self->nodes->len && rt_tree_node_at (self, end)->parent == parent)
      end++;
    for (int i = first; i < end; i++)
      rt_tree_node_at (self, i)->x =
          rt_tree_node_at (self, parent)->x * LEAN + i - (first + end - 1) / 2.0;
    /* Room for the furthest that rows can lean, so that the scale holds still. */
    self->width = MAX (self->width, (end - first - 1) / (1 - LEAN) + 1);
  }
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
    if (number >= 0 &&
        (down > 0 ? node->parent == number : node->depth == from->depth && distance > 0) &&
        distance < nearest) {
      nearest = distance;
      best = i;
    }
  }
  return best;
}
