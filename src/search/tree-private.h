/* What a run fills in to give its search a tree. */
#pragma once

#include "search/tree.h"

struct RtTree {
  /* Lists the nodes, each after its parent. Those of a tree that is not whole go level by level. */
  void (*show_frame) (RtTree *self, RtFrame *frame);
  gboolean (*measure) (RtTree *self, int first_depth, int last_depth,
                       gint64 budget_us); /* NULL if the sizes are known */
  RtGoal (*aim_at) (RtTree *self, int number);
  void (*finalize) (RtTree *self);

  GArray *nodes;
  gboolean is_whole;
  int depth;
  double width;

  GHashTable *unfolded; /* keys */
  gboolean hides_pruned, is_hiding_chosen;
};

/* Allocates a tree of `size` bytes that starts with the functions of `base`, and has no nodes. */
gpointer rt_tree_new (const RtTree *base, gsize size);

static inline gboolean
rt_tree_is_unfolded (const RtTree *self, guint64 key)
{
  return g_hash_table_contains (self->unfolded, &key);
}

static inline RtTreeNode *
rt_tree_node_at (const RtTree *self, int number)
{
  return &g_array_index (self->nodes, RtTreeNode, number);
}
