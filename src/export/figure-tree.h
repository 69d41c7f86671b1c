/* The tree of a whole search, down to the depth at which it folds: the model of a tree export. */
#pragma once

#include "export/replay.h"
#include "search/tree.h"

typedef struct {
  RtReplay *replay;
  GArray *nodes; /* RtTreeNodes in depth-first order, laid out */
  int depth;
  double width;
  gboolean has_folds;
} RtFigureTree;

RtFigureTree *rt_figure_tree_new (const RtExportOptions *options, const RtWork *work,
                                  GError **error);
void rt_figure_tree_free (RtFigureTree *self);

static inline RtTreeNode *
rt_figure_tree_get_node (const RtFigureTree *self, guint number)
{
  return &g_array_index (self->nodes, RtTreeNode, number);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RtFigureTree, rt_figure_tree_free)
