/* Where the nodes of a tree lie in a picture.
 *
 * At zoom 1 the whole tree fits. If its levels would then be too close to read, the few around the
 * focus keep their room, and the others close up.
 */
#pragma once

#include "base/geometry.h"
#include "search/tree.h"

#define RT_TREE_GUTTER 52.0 /* on the left, for the names of variables */
#define RT_TREE_MAX_ZOOM 32.0
#define RT_NO_FOCUS (-1)

/* Start from rt_tree_viewport(). */
typedef struct {
  double width, height;
  double zoom;
  double middle; /* the tree's x in the middle of the picture */
  double scroll; /* how far the picture has moved up, in pixels */
  int n_levels;  /* below the root; the most so far, so that the scale holds still */
  int focus;     /* the first level that keeps its room, counted from the root's; or RT_NO_FOCUS */
  gboolean hides_future; /* the nodes that are still to come */
} RtTreeViewport;

static inline RtTreeViewport
rt_tree_viewport (double width, double height)
{
  return (RtTreeViewport){ .width = width, .height = height, .zoom = 1, .focus = RT_NO_FOCUS };
}

/* Makes room for the tree's levels, and keeps a node and its children in sight and legible. The
 * node may be RT_NO_FOCUS. */
void rt_tree_viewport_follow (RtTreeViewport *self, const RtTree *tree, int node);

/* Zooms about a point of the picture, or moves it by so many pixels. Neither leaves the tree. */
void rt_tree_viewport_zoom (RtTreeViewport *self, const RtTree *tree, double zoom, RtPoint about);
void rt_tree_viewport_pan (RtTreeViewport *self, const RtTree *tree, RtPoint distance);

RtPoint rt_tree_viewport_locate (const RtTreeViewport *self, const RtTree *tree,
                                 const RtTreeNode *node);
double rt_tree_viewport_get_pitch (const RtTreeViewport *self, const RtTree *tree); /* across */
double rt_tree_viewport_get_radius (const RtTreeViewport *self, const RtTree *tree, int depth);

/* Works out the sizes of the folded subtrees that are in sight. */
gboolean rt_tree_viewport_measure (const RtTreeViewport *self, RtTree *tree, gint64 budget_us);

/* Returns the node under a point of the picture, or -1. `is_on_fold` says whether the point lies on
 * the wedge below it, which folds and unfolds. */
int rt_tree_viewport_pick (const RtTreeViewport *self, const RtTree *tree, RtPoint point,
                           gboolean *is_on_fold);
