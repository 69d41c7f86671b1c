/* What a run fills in to give its search a tree. */
#pragma once

#include "search/tree-layout.h"

struct RtTree {
  void (*show_frame) (RtTree *self, RtFrame *frame);
  gboolean (*measure) (RtTree *self, int first_depth, int last_depth,
                       gint64 budget_us); /* NULL if the sizes are known */
  RtGoal (*aim_at) (RtTree *self, int number);
  void (*finalize) (RtTree *self);

  GArray *nodes;
  gboolean is_whole;
  int depth;
  double width;
};

/* For a tree that is not whole, in which each row of siblings stands together in the array. */
void rt_tree_lay_out_rows (RtTree *self);

static inline RtTreeNode *
rt_tree_node_at (const RtTree *self, int number)
{
  return &g_array_index (self->nodes, RtTreeNode, number);
}
