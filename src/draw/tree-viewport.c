#include "draw/tree-viewport.h"

#include <math.h>

#define MARGIN 20.0
#define WEDGE_ROOM 14.0
#define WIDEST_PITCH 64.0
#define TALLEST_PITCH 72.0
#define LEGIBLE_PITCH 42.0
#define LEGIBLE_PITCH_WITHOUT_WEDGES 20.0
#define FOCUS_LEVELS 4
#define MAX_RADIUS 14.0

static double
get_room (const RtTreeViewport *self, const RtTree *tree)
{
  return fmax (1, self->height - 2 * MARGIN - (rt_tree_is_whole (tree) ? 0 : WEDGE_ROOM));
}

/* From the root, in pixels. */
static double
get_drop (const RtTreeViewport *self, const RtTree *tree, int depth)
{
  int level = depth - rt_tree_get_node (tree, 0)->depth;
  double room = get_room (self, tree);
  double far = room / MAX (1, self->n_levels), near = far;
  double legible = rt_tree_is_whole (tree) ? LEGIBLE_PITCH_WITHOUT_WEDGES : LEGIBLE_PITCH;

  if (self->focus != RT_NO_FOCUS && far < legible && self->n_levels > FOCUS_LEVELS) {
    near = fmax (far, fmin (legible, 0.6 * room / FOCUS_LEVELS));
    far = (room - near * FOCUS_LEVELS) / (self->n_levels - FOCUS_LEVELS);
  }
  near = fmin (near * self->zoom, TALLEST_PITCH);
  far = fmin (far * self->zoom, TALLEST_PITCH);
  return far * level + (near - far) * CLAMP (level - self->focus, 0, FOCUS_LEVELS);
}

static double
get_breadth (const RtTreeViewport *self)
{
  return fmax (1, self->width - RT_TREE_GUTTER - MARGIN / 2);
}

double
rt_tree_viewport_get_pitch (const RtTreeViewport *self, const RtTree *tree)
{
  return fmin (get_breadth (self) / rt_tree_get_width (tree) * self->zoom,
               WIDEST_PITCH * fmin (1.5, self->zoom));
}

RtPoint
rt_tree_viewport_locate (const RtTreeViewport *self, const RtTree *tree, const RtTreeNode *node)
{
  return (RtPoint){ RT_TREE_GUTTER + get_breadth (self) / 2 +
                        (node->x - self->middle) * rt_tree_viewport_get_pitch (self, tree),
                    MARGIN + get_drop (self, tree, node->depth) - self->scroll };
}

double
rt_tree_viewport_get_radius (const RtTreeViewport *self, const RtTree *tree, int depth)
{
  double drop = get_drop (self, tree, depth);
  double gap =
      fmax (drop - get_drop (self, tree, depth - 1), get_drop (self, tree, depth + 1) - drop);

  return fmin (rt_tree_is_whole (tree)
                   ? fmin (rt_tree_viewport_get_pitch (self, tree) * 0.5, gap * 0.4)
                   : fmin (rt_tree_viewport_get_pitch (self, tree) * 0.42, gap * 0.28),
               MAX_RADIUS * fmin (1.4, sqrt (self->zoom)));
}

static double
get_whole_drop (const RtTreeViewport *self, const RtTree *tree)
{
  return get_drop (self, tree, rt_tree_get_node (tree, 0)->depth + self->n_levels);
}

void
rt_tree_viewport_pan (RtTreeViewport *self, const RtTree *tree, RtPoint distance)
{
  double pitch = rt_tree_viewport_get_pitch (self, tree);
  double reach = fmax (0, rt_tree_get_width (tree) - get_breadth (self) / pitch) / 2;

  self->middle = CLAMP (self->middle - distance.x / pitch, -reach, reach);
  self->scroll = fmax (
      0, fmin (self->scroll - distance.y, get_whole_drop (self, tree) - get_room (self, tree)));
}

void
rt_tree_viewport_zoom (RtTreeViewport *self, const RtTree *tree, double zoom, RtPoint about)
{
  double across = about.x - RT_TREE_GUTTER - get_breadth (self) / 2;
  double x = self->middle + across / rt_tree_viewport_get_pitch (self, tree);
  double share = (about.y - MARGIN + self->scroll) / fmax (1, get_whole_drop (self, tree));

  self->zoom = CLAMP (zoom, 1, RT_TREE_MAX_ZOOM);
  self->middle = x - across / rt_tree_viewport_get_pitch (self, tree);
  self->scroll = share * get_whole_drop (self, tree) - (about.y - MARGIN);
  rt_tree_viewport_pan (self, tree, (RtPoint){ 0 });
}

void
rt_tree_viewport_follow (RtTreeViewport *self, const RtTree *tree, int node)
{
  int top = rt_tree_get_node (tree, 0)->depth;
  RtPoint distance = { 0 };

  self->n_levels = MAX (self->n_levels, rt_tree_get_depth (tree) - top);
  if (node == RT_NO_FOCUS) {
    self->focus = RT_NO_FOCUS;
  } else {
    int level = rt_tree_get_node (tree, node)->depth - top;

    self->focus = CLAMP (self->focus, level + 1 - FOCUS_LEVELS, level - 1);
    self->focus = MAX (0, MIN (self->focus, self->n_levels - FOCUS_LEVELS));

    RtPoint at = rt_tree_viewport_locate (self, tree, rt_tree_get_node (tree, node));

    distance.x = fmax (RT_TREE_GUTTER + 2 * MARGIN, fmin (at.x, self->width - 2 * MARGIN)) - at.x;
    distance.y = fmax (2 * MARGIN, fmin (at.y, self->height - MARGIN - TALLEST_PITCH)) - at.y;
  }
  rt_tree_viewport_pan (self, tree, distance);
}

gboolean
rt_tree_viewport_measure (const RtTreeViewport *self, RtTree *tree, gint64 budget_us)
{
  int first = G_MAXINT, last = 0;

  for (int depth = rt_tree_get_node (tree, 0)->depth; depth <= rt_tree_get_depth (tree); depth++) {
    double y = MARGIN + get_drop (self, tree, depth) - self->scroll;

    if (y > -TALLEST_PITCH && y < self->height) {
      first = MIN (first, depth);
      last = depth;
    }
  }
  return rt_tree_measure (tree, first, last, budget_us);
}

int
rt_tree_viewport_pick (const RtTreeViewport *self, const RtTree *tree, RtPoint point,
                       gboolean *is_on_fold)
{
  for (int i = 0; i < rt_tree_get_n_nodes (tree) && point.x >= RT_TREE_GUTTER; i++) {
    const RtTreeNode *node = rt_tree_get_node (tree, i);
    RtPoint at = rt_tree_viewport_locate (self, tree, node);

    if (node->is_hidden || fabs (point.x - at.x) > rt_tree_viewport_get_pitch (self, tree) / 2)
      continue;

    double below = (point.y - at.y) / rt_tree_viewport_get_radius (self, tree, node->depth);
    gboolean can_fold = node->is_folded || node->is_unfolded;

    *is_on_fold = can_fold && below > 0.85;
    if (below > -1.2 && below < (can_fold ? 2.5 : 1.3))
      return i;
  }
  return -1;
}
