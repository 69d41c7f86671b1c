#include "draw/tree-picture.h"

#include "base/numbers.h"

#include <math.h>

#define GUTTER 52.0 /* on the left, for the names of variables */
#define MARGIN 20.0
#define MAX_RADIUS 14.0
#define MIN_LEGIBLE_RADIUS 4.5
#define LEVEL_PITCH 60.0

RtPoint
rt_tree_viewport_get_pitch (const RtTreeViewport *self, const RtTree *tree)
{
  RtPoint pitch = { fmin (44, (self->width - GUTTER - MARGIN / 2) / rt_tree_get_width (tree)),
                    LEVEL_PITCH };

  if (rt_tree_is_whole (tree) && rt_tree_get_depth (tree) > 0)
    pitch.y = CLAMP ((self->height - 2 * MARGIN) / rt_tree_get_depth (tree), 24, 96);
  /* Levels spread more slowly than neighbours, which are what a wide tree is short of. */
  return (RtPoint){ fmax (pitch.x, 1) * self->zoom, pitch.y * sqrt (self->zoom) };
}

double
rt_tree_viewport_count_levels (const RtTreeViewport *self, const RtTree *tree)
{
  double below = rt_tree_is_whole (tree) ? MARGIN : 2 * MARGIN;

  return (self->height - MARGIN - below) / rt_tree_viewport_get_pitch (self, tree).y;
}

void
rt_tree_viewport_follow (RtTreeViewport *self, const RtTree *tree, int depth)
{
  double levels = rt_tree_viewport_count_levels (self, tree);

  self->top = fmin (fmax (self->top, ceil (MIN (depth + 1, rt_tree_get_depth (tree)) - levels)),
                    depth - MIN (2, floor (levels - 1)));
  self->top = fmax (0, rt_tree_is_whole (tree) ? fmin (self->top, rt_tree_get_depth (tree) - levels)
                                               : self->top);
}

static double
middle_of_picture (const RtTreeViewport *self)
{
  return (GUTTER + self->width - MARGIN / 2) / 2;
}

RtPoint
rt_tree_viewport_to_tree (const RtTreeViewport *self, const RtTree *tree, RtPoint point)
{
  RtPoint pitch = rt_tree_viewport_get_pitch (self, tree);

  return (RtPoint){ self->middle + (point.x - middle_of_picture (self)) / pitch.x,
                    self->top + (point.y - MARGIN) / pitch.y };
}

int
rt_tree_viewport_pick (const RtTreeViewport *self, const RtTree *tree, RtPoint point)
{
  RtPoint at = rt_tree_viewport_to_tree (self, tree, point);

  for (int i = 0; i < rt_tree_get_n_nodes (tree); i++) {
    const RtTreeNode *node = rt_tree_get_node (tree, i);
    double below = at.y - node->depth;

    if (fabs (at.x - node->x) <= 0.5 && below > -0.3 && below < (node->is_folded ? 0.6 : 0.3))
      return i;
  }
  return -1;
}

static void
paint_wedge (RtCanvas *canvas, const RtTreeNode *node, RtPoint top, double radius)
{
  const RtPalette *palette = canvas->palette;
  double base = top.y + radius * 2.5;

  cairo_move_to (canvas->cr, top.x, top.y - radius * 0.4);
  cairo_line_to (canvas->cr, top.x + radius * 1.2, base);
  cairo_line_to (canvas->cr, top.x - radius * 1.2, base);
  rt_canvas_fill (canvas,
                  rt_color_fade (node->n_solutions > 0 ? palette->solution : palette->muted, 0.24));

  if (node->size > 0) {
    g_autofree char *size = rt_format_short (node->size);
    RtTextStyle style = rt_text_centred (CLAMP (radius * 0.8, 8, 14), palette->ink, FALSE);

    style.max_width = radius * 2.3;
    rt_canvas_text (canvas, size, (RtPoint){ top.x, base - style.size * 0.6 }, style);
  }
}

/* Paints the shape, and returns the colour that a label on it should have. */
static RtColor
paint_shape (RtCanvas *canvas, const RtTreeNode *node, RtPoint centre, double radius)
{
  const RtPalette *palette = canvas->palette;

  switch (node->status) {
  case RT_TREE_TO_COME:
    rt_canvas_trace_circle (canvas, centre, radius * 0.8);
    rt_canvas_stroke_dashed (canvas, palette->faint, 1);
    return palette->faint;
  case RT_TREE_PRUNED:
    rt_canvas_fill_box (canvas, rt_rect_around (centre, radius * 0.8), radius * 0.25,
                        rt_color_fade (palette->pruned, node->is_current ? 1 : 0.12));
    rt_canvas_strike (canvas, centre, radius * 0.55,
                      rt_color_fade (node->is_current ? palette->on_color : palette->pruned, 0.7),
                      1);
    return node->is_current ? palette->on_color : palette->pruned;
  case RT_TREE_QUEUED:
    rt_canvas_trace_circle (canvas, centre, radius * 0.8);
    rt_canvas_stroke (canvas, palette->placed, fmax (1, radius * 0.14));
    return palette->placed;
  case RT_TREE_ON_PATH:
    rt_canvas_trace_circle (canvas, centre, radius);
    rt_canvas_fill (canvas, palette->placed);
    return palette->on_color;
  case RT_TREE_FINISHED:
  case RT_TREE_SOLUTION:
    break;
  }

  if (node->is_folded)
    paint_wedge (canvas, node, centre, radius);
  if (node->status == RT_TREE_SOLUTION || node->n_solutions > 0) {
    rt_canvas_trace_star (canvas, centre, radius * (node->is_folded ? 0.95 : 1.15));
    rt_canvas_fill (canvas, palette->solution);
  } else {
    rt_canvas_trace_circle (canvas, centre, radius * 0.78);
    rt_canvas_fill (canvas, palette->muted);
  }
  return palette->on_color;
}

void
rt_paint_tree_node (RtCanvas *canvas, const RtTreeNode *node, const char *label, RtPoint centre,
                    double radius)
{
  gboolean stands_out = node->status == RT_TREE_ON_PATH || node->status == RT_TREE_SOLUTION;
  RtColor color = paint_shape (canvas, node, centre, radius);
  RtTextStyle style = rt_text_centred (fmax (7.5, radius * (stands_out ? 1.05 : 0.9)), color,
                                       stands_out || node->is_current);

  style.max_width = radius * (stands_out ? 1.7 : 1.45);
  if (radius >= MIN_LEGIBLE_RADIUS && label != NULL)
    rt_canvas_text (canvas, label, centre, style);
}

typedef struct {
  RtCanvas *canvas;
  const RtTree *tree;
  const RtTreeViewport *viewport;
  const RtRun *run;
  RtPoint pitch;
  double radius;
} Picture;

static RtPoint
locate (const Picture *picture, const RtTreeNode *node)
{
  const RtTreeViewport *viewport = picture->viewport;

  return (RtPoint){ middle_of_picture (viewport) + (node->x - viewport->middle) * picture->pitch.x,
                    MARGIN + (node->depth - viewport->top) * picture->pitch.y };
}

static gboolean
is_in_sight (const Picture *picture, RtPoint centre)
{
  return centre.y > -picture->radius * 3 && centre.y < picture->viewport->height + picture->pitch.y;
}

static void
paint_edge (const Picture *picture, const RtTreeNode *node)
{
  const RtPalette *palette = picture->canvas->palette;
  const RtTreeNode *parent = rt_tree_get_node (picture->tree, node->parent);
  RtPoint from = locate (picture, parent);
  RtPoint to = locate (picture, node);
  gboolean on_path =
      parent->status == RT_TREE_ON_PATH &&
      (node->status == RT_TREE_ON_PATH || (node->status == RT_TREE_SOLUTION && node->is_current));

  if (!is_in_sight (picture, to))
    return;
  from.y += picture->radius * (parent->depth > 0 ? 0.8 : 0.4);
  to.y -= picture->radius * 0.8;
  if (on_path)
    rt_canvas_line (picture->canvas, from, to, palette->placed,
                    CLAMP (picture->radius * 0.2, 1.8, 4));
  else
    rt_canvas_line (picture->canvas, from, to,
                    rt_color_fade (palette->faint, node->status == RT_TREE_TO_COME ? 0.25 : 0.65),
                    1);
}

static void
paint_node (const Picture *picture, const RtTreeNode *node, gboolean has_focus)
{
  RtCanvas *canvas = picture->canvas;
  RtPoint centre = locate (picture, node);
  double radius = picture->radius;

  if (!is_in_sight (picture, centre) || centre.x < -radius ||
      centre.x > picture->viewport->width + radius)
    return;

  g_autofree char *label =
      node->depth > 0 ? picture->run->class->name_choice (picture->run, node->choice) : NULL;

  rt_paint_tree_node (canvas, node, label, centre,
                      node->depth > 0 ? radius : fmax (radius * 0.55, 4));
  if (has_focus || (node->is_current && node->status != RT_TREE_PRUNED)) {
    rt_canvas_trace_circle (canvas, centre, radius * (node->depth > 0 ? 1.15 : 0.6) + 2);
    rt_canvas_stroke (canvas, rt_color_fade (canvas->palette->ink, has_focus ? 0.9 : 0.35), 1.5);
  }
  if (node->n_deduced > 0 && node->status != RT_TREE_TO_COME && radius >= MIN_LEGIBLE_RADIUS) {
    g_autofree char *count = g_strdup_printf ("+%d", node->n_deduced);

    rt_canvas_text (canvas, count, (RtPoint){ centre.x + radius * 0.9, centre.y + radius * 1.25 },
                    (RtTextStyle){ .size = fmax (8, radius * 0.8),
                                   .color = canvas->palette->deduced,
                                   .bold = TRUE });
  }
}

/* Names the variable of each level, unless its branches disagree, as they can under "fewest". */
static void
paint_level_names (const Picture *picture)
{
  int n_levels = rt_tree_get_depth (picture->tree) + 1;
  g_autofree const RtTreeNode **first = g_new0 (const RtTreeNode *, n_levels);
  g_autofree gboolean *mixed = g_new0 (gboolean, n_levels);

  for (int i = 1; i < rt_tree_get_n_nodes (picture->tree); i++) {
    const RtTreeNode *node = rt_tree_get_node (picture->tree, i);

    if (first[node->depth] == NULL)
      first[node->depth] = node;
    mixed[node->depth] |= first[node->depth]->variable != node->variable;
  }
  for (int depth = 1; depth < n_levels; depth++) {
    if (mixed[depth] || first[depth] == NULL ||
        !is_in_sight (picture, locate (picture, first[depth])))
      continue;

    g_autofree char *name =
        picture->run->class->name_variable (picture->run, first[depth]->variable);

    rt_canvas_text (picture->canvas, name, (RtPoint){ 14, locate (picture, first[depth]).y },
                    (RtTextStyle){ .size = 12,
                                   .color = picture->canvas->palette->muted,
                                   .max_width = GUTTER - 14 });
  }
}

void
rt_paint_tree (RtCanvas *canvas, const RtTree *tree, const RtTreeViewport *viewport,
               const RtRun *run, int focus)
{
  RtPoint pitch = rt_tree_viewport_get_pitch (viewport, tree);
  double radius = fmin (pitch.x * (rt_tree_is_whole (tree) ? 0.5 : 0.42),
                        fmin (pitch.y * 0.3, MAX_RADIUS * sqrt (viewport->zoom)));
  Picture picture = { canvas, tree, viewport, run, pitch, radius };

  cairo_save (canvas->cr);
  rt_canvas_trace_box (
      canvas, (RtRect){ GUTTER - 2, 0, viewport->width - GUTTER + 2, viewport->height }, 0);
  cairo_clip (canvas->cr);
  for (int i = 1; i < rt_tree_get_n_nodes (tree); i++)
    paint_edge (&picture, rt_tree_get_node (tree, i));
  for (int i = 0; i < rt_tree_get_n_nodes (tree); i++)
    paint_node (&picture, rt_tree_get_node (tree, i), i == focus);
  cairo_restore (canvas->cr);
  paint_level_names (&picture);
}
