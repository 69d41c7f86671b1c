#include "draw/tree-picture.h"

#include "base/numbers.h"

#include <math.h>

#define MIN_LEGIBLE_RADIUS 4.5
#define NAME_PITCH 13.0
#define LETTER_WIDTH 0.5 /* of the radius */
#define LEAST_LETTER_WIDTH 3.6

/* Below this, a node is a dot, and only the path has edges. */
#define LEAST_RADIUS_FOR_SHAPES 2.6
#define LEAST_RADIUS_FOR_CANDIDATES 6.0 /* of a large tree, where they are most of the nodes */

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

  if (node->size > 0 && radius >= MIN_LEGIBLE_RADIUS) {
    g_autofree char *size = rt_format_short (node->size);
    RtTextStyle style = rt_text_centred (CLAMP (radius * 0.8, 8, 14), palette->ink, FALSE);

    style.max_width = radius * 2.3;
    rt_canvas_text (canvas, size, (RtPoint){ top.x, base - style.size * 0.6 }, style);
  }
}

/* It points up, as what a click on it does. */
static void
paint_fold_handle (RtCanvas *canvas, RtPoint centre, double radius)
{
  cairo_move_to (canvas->cr, centre.x - radius * 0.45, centre.y + radius * 1.6);
  cairo_line_to (canvas->cr, centre.x, centre.y + radius * 1.15);
  cairo_line_to (canvas->cr, centre.x + radius * 0.45, centre.y + radius * 1.6);
  rt_canvas_stroke (canvas, canvas->palette->ink, fmax (1, radius * 0.14));
}

/* A box with round ends, as wide as a label needs. With no stretch and its whole radius, a circle.
 */
static void
trace_pill (RtCanvas *canvas, RtPoint centre, double radius, double stretch, double roundness)
{
  if (stretch == 0 && roundness == 1)
    rt_canvas_trace_circle (canvas, centre, radius);
  else
    rt_canvas_trace_box (canvas,
                         (RtRect){ centre.x - radius - stretch, centre.y - radius,
                                   2 * (radius + stretch), 2 * radius },
                         radius * roundness);
}

/* A bar across the way down. */
static RtColor
paint_cut (RtCanvas *canvas, RtPoint centre, double radius, double stretch)
{
  RtColor color = canvas->palette->pruned;
  double y = centre.y + radius * 1.05;

  trace_pill (canvas, centre, radius * 0.74, stretch, 1);
  rt_canvas_stroke (canvas, color, fmax (1, radius * 0.1));
  rt_canvas_line (canvas, (RtPoint){ centre.x - radius * 0.7, y },
                  (RtPoint){ centre.x + radius * 0.7, y }, color, fmax (1.5, radius * 0.2));
  return color;
}

static RtColor
paint_recalled (RtCanvas *canvas, RtPoint centre, double radius, double stretch)
{
  cairo_move_to (canvas->cr, centre.x - radius - stretch, centre.y);
  cairo_rel_line_to (canvas->cr, radius * 0.55, -radius * 0.8);
  cairo_rel_line_to (canvas->cr, radius * 0.9 + 2 * stretch, 0);
  cairo_rel_line_to (canvas->cr, radius * 0.55, radius * 0.8);
  cairo_rel_line_to (canvas->cr, -radius * 0.55, radius * 0.8);
  cairo_rel_line_to (canvas->cr, -radius * 0.9 - 2 * stretch, 0);
  rt_canvas_fill (canvas, canvas->palette->deduced);
  return canvas->palette->on_color;
}

/* A label that no star could hold gets a small one below it. */
static void
paint_star (RtCanvas *canvas, RtPoint centre, double radius, double stretch)
{
  if (stretch > 0) {
    trace_pill (canvas, centre, radius * 0.72, stretch, 1);
    rt_canvas_fill (canvas, canvas->palette->solution);
    centre.y += radius * 1.1;
    radius *= 0.5;
  }
  rt_canvas_trace_star (canvas, centre, radius);
  rt_canvas_fill (canvas, canvas->palette->solution);
}

/* Paints the shape, and returns the colour that a label on it should have. */
static RtColor
paint_shape (RtCanvas *canvas, const RtTreeNode *node, RtPoint centre, double radius,
             double stretch)
{
  const RtPalette *palette = canvas->palette;

  switch (node->status) {
  case RT_TREE_TO_COME:
    trace_pill (canvas, centre, radius * 0.8, stretch, 1);
    rt_canvas_stroke_dashed (canvas, palette->faint, 1);
    return palette->faint;
  case RT_TREE_PRUNED:
    trace_pill (canvas, centre, radius * 0.8, stretch, 0.3);
    rt_canvas_fill (canvas, rt_color_fade (palette->pruned, node->is_current ? 1 : 0.12));
    rt_canvas_strike (canvas, centre, radius * 0.55,
                      rt_color_fade (node->is_current ? palette->on_color : palette->pruned,
                                     stretch > 0 ? 0.4 : 0.7),
                      1);
    return node->is_current ? palette->on_color : palette->pruned;
  case RT_TREE_QUEUED:
    rt_canvas_trace_circle (canvas, centre, radius * 0.8);
    rt_canvas_stroke (canvas, palette->placed, fmax (1, radius * 0.14));
    return palette->placed;
  case RT_TREE_ON_PATH:
    trace_pill (canvas, centre, radius * (stretch > 0 ? 0.88 : 1), stretch, 1);
    rt_canvas_fill (canvas, palette->placed);
    return palette->on_color;
  case RT_TREE_FINISHED:
  case RT_TREE_SOLUTION:
    break;
  }

  if (node->is_cut)
    return paint_cut (canvas, centre, radius, stretch);
  if (node->is_recalled)
    return paint_recalled (canvas, centre, radius, stretch);
  if (node->is_folded)
    paint_wedge (canvas, node, centre, radius);
  if (node->is_unfolded)
    paint_fold_handle (canvas, centre, radius);

  /* Until it has been measured, it is not known whether a subtree holds a solution. */
  if (node->is_folded && node->size == 0) {
    rt_canvas_trace_circle (canvas, centre, radius * 0.72);
    rt_canvas_stroke (canvas, palette->muted, 1);
    return palette->muted;
  }
  if (node->status == RT_TREE_SOLUTION || node->n_solutions > 0) {
    paint_star (canvas, centre, radius * (node->is_folded ? 0.95 : 1.15), stretch);
  } else {
    trace_pill (canvas, centre, radius * 0.78, stretch, 1);
    rt_canvas_fill (canvas, palette->muted);
  }
  return palette->on_color;
}

double
rt_tree_label_get_reach (const char *label, double radius)
{
  glong length = label != NULL ? g_utf8_strlen (label, -1) : 0;

  return length > 2
             ? fmax (radius * LETTER_WIDTH, LEAST_LETTER_WIDTH + 0.6) * (double) (length + 1) / 2 +
                   2
             : radius * 0.8;
}

static double
get_stretch (const char *label, double radius, double room)
{
  return fmax (0, fmin (rt_tree_label_get_reach (label, radius), room) - radius * 0.8);
}

void
rt_paint_wide_tree_node (RtCanvas *canvas, const RtTreeNode *node, const char *label,
                         RtPoint centre, double radius, double room)
{
  gboolean stands_out = node->status == RT_TREE_ON_PATH || node->status == RT_TREE_SOLUTION;
  double stretch = get_stretch (label, radius, room);
  RtColor color = paint_shape (canvas, node, centre, radius, stretch);
  RtTextStyle style =
      rt_text_centred (fmax (7.5, radius * (stands_out && stretch == 0 ? 1.05 : 0.9)), color,
                       stands_out || node->is_current);

  style.max_width = radius * (stands_out && stretch == 0 ? 1.7 : 1.35) + 2 * stretch;
  if (radius < MIN_LEGIBLE_RADIUS || label == NULL)
    return;

  /* Cut short, a label can still be read; shrunk any further, it could not. */
  g_autofree char *text =
      rt_text_shorten (label, MAX (2, (glong) (style.max_width / LEAST_LETTER_WIDTH)));

  rt_canvas_text (canvas, text, centre, style);
}

typedef struct {
  RtCanvas *canvas;
  const RtTree *tree;
  const RtTreeViewport *viewport;
  const RtRun *run;
} Picture;

static RtPoint
locate (const Picture *picture, const RtTreeNode *node)
{
  return rt_tree_viewport_locate (picture->viewport, picture->tree, node);
}

static double
get_radius (const Picture *picture, const RtTreeNode *node)
{
  return rt_tree_viewport_get_radius (picture->viewport, picture->tree, node->depth);
}

static gboolean
is_dot (const Picture *picture, const RtTreeNode *node)
{
  gboolean is_minor = !rt_tree_is_whole (picture->tree) && !node->is_current &&
                      (node->status == RT_TREE_TO_COME || node->status == RT_TREE_PRUNED);

  return node->parent >= 0 && get_radius (picture, node) < (is_minor ? LEAST_RADIUS_FOR_CANDIDATES
                                                                     : LEAST_RADIUS_FOR_SHAPES);
}

/* A hidden candidate still shows for the step that prunes it. */
static gboolean
is_shown (const Picture *picture, const RtTreeNode *node)
{
  return (!node->is_hidden || node->is_current) &&
         !(picture->viewport->hides_future && node->status == RT_TREE_TO_COME);
}

static void
paint_edge (const Picture *picture, const RtTreeNode *node)
{
  const RtPalette *palette = picture->canvas->palette;
  const RtTreeNode *parent = rt_tree_get_node (picture->tree, node->parent);
  RtPoint from = locate (picture, parent);
  RtPoint to = locate (picture, node);
  double radius = get_radius (picture, node);
  gboolean on_path =
      parent->status == RT_TREE_ON_PATH &&
      (node->status == RT_TREE_ON_PATH || (node->status == RT_TREE_SOLUTION && node->is_current));

  if (to.y < 0 || from.y > picture->viewport->height ||
      (is_dot (picture, node) && !on_path && !rt_tree_is_whole (picture->tree)))
    return;
  from.y +=
      fmin (get_radius (picture, parent) * (parent->depth > 0 ? 0.8 : 0.4), (to.y - from.y) * 0.4);
  to.y -= fmin (radius * 0.8, (to.y - from.y) * 0.6);
  if (on_path)
    rt_canvas_line (picture->canvas, from, to, palette->placed, CLAMP (radius * 0.2, 1.5, 4));
  else
    rt_canvas_line (picture->canvas, from, to,
                    rt_color_fade (palette->faint, node->status == RT_TREE_TO_COME ? 0.25 : 0.65),
                    1);
}

static void
paint_dot (RtCanvas *canvas, const RtTreeNode *node, RtPoint centre, double radius)
{
  const RtPalette *palette = canvas->palette;
  const RtColor colors[] = {
    [RT_TREE_TO_COME] = palette->hairline,
    [RT_TREE_ON_PATH] = palette->placed,
    [RT_TREE_PRUNED] = rt_color_fade (palette->pruned, 0.4),
    [RT_TREE_FINISHED] = palette->muted,
    [RT_TREE_QUEUED] = rt_color_fade (palette->placed, 0.6),
    [RT_TREE_SOLUTION] = palette->solution,
  };
  double side = rt_canvas_snap_thickness (canvas, CLAMP (radius * 1.8, 2, 5));

  rt_canvas_fill_box (canvas,
                      (RtRect){ rt_canvas_snap (canvas, centre.x - side / 2),
                                rt_canvas_snap (canvas, centre.y - side / 2), side, side },
                      0,
                      node->n_solutions > 0 && node->status == RT_TREE_FINISHED ? palette->solution
                      : node->is_cut                                            ? palette->pruned
                      : node->is_recalled                                       ? palette->deduced
                                          : colors[node->status]);
}

static void
paint_node (const Picture *picture, const RtTreeNode *node, gboolean has_focus)
{
  RtCanvas *canvas = picture->canvas;
  RtPoint centre = locate (picture, node);
  double radius = get_radius (picture, node);

  if (centre.y < -3 * radius || centre.y > picture->viewport->height + radius || centre.x < 0 ||
      centre.x > picture->viewport->width + radius)
    return;

  g_autofree char *label = node->depth > 0 && radius >= MIN_LEGIBLE_RADIUS
                               ? picture->run->class->name_choice (picture->run, node->choice)
                               : NULL;

  double room = rt_tree_viewport_get_pitch (picture->viewport, picture->tree) *
                (node->parent >= 0 ? 0.47 : 1);

  if (is_dot (picture, node))
    paint_dot (canvas, node, centre, radius);
  else
    rt_paint_wide_tree_node (canvas, node, label, centre,
                             node->depth > 0 ? radius : fmax (radius * 0.55, 4), room);
  if (has_focus || (node->is_current && node->status != RT_TREE_PRUNED)) {
    trace_pill (canvas, centre, radius * (node->depth > 0 ? 1.15 : 0.6) + 2,
                fmax (0, get_stretch (label, radius, room) - radius * 0.1), 1);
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

/* Names the variable of each level that has room for it, unless its branches disagree, as they can
 * under "fewest". */
static void
paint_level_names (const Picture *picture)
{
  const RtRun *run = picture->run;
  int top = rt_tree_get_node (picture->tree, 0)->depth;
  int n_levels = rt_tree_get_depth (picture->tree) - top + 1;
  g_autofree const RtTreeNode **first = g_new0 (const RtTreeNode *, n_levels);
  g_autofree gboolean *mixed = g_new0 (gboolean, n_levels);
  double free_from = picture->viewport->height;

  for (int i = 1; i < rt_tree_get_n_nodes (picture->tree); i++) {
    const RtTreeNode *node = rt_tree_get_node (picture->tree, i);

    if (first[node->depth - top] == NULL)
      first[node->depth - top] = node;
    mixed[node->depth - top] |= first[node->depth - top]->variable != node->variable;
  }
  for (int level = n_levels - 1; level > 0; level--) {
    double y = first[level] != NULL ? locate (picture, first[level]).y : -1;

    if ((mixed[level] && !run->numbers_levels) || y < NAME_PITCH / 2 ||
        y + NAME_PITCH / 2 > free_from)
      continue;

    g_autofree char *name = run->numbers_levels
                                ? rt_format_plain (rt_run_tell_depth (run, top + level))
                                : run->class->name_variable (run, first[level]->variable);

    rt_canvas_text (picture->canvas, name, (RtPoint){ 8, y },
                    (RtTextStyle){ .size = 11,
                                   .color = picture->canvas->palette->muted,
                                   .max_width = RT_TREE_GUTTER - 12 });
    free_from = y - NAME_PITCH / 2;
  }
}

void
rt_paint_tree (RtCanvas *canvas, const RtTree *tree, const RtTreeViewport *viewport,
               const RtRun *run, int focus)
{
  Picture picture = { .canvas = canvas, .tree = tree, .viewport = viewport, .run = run };

  cairo_save (canvas->cr);
  rt_canvas_trace_box (
      canvas,
      (RtRect){ RT_TREE_GUTTER - 2, 0, viewport->width - RT_TREE_GUTTER + 2, viewport->height }, 0);
  cairo_clip (canvas->cr);
  for (int i = 1; i < rt_tree_get_n_nodes (tree); i++)
    if (is_shown (&picture, rt_tree_get_node (tree, i)))
      paint_edge (&picture, rt_tree_get_node (tree, i));
  for (int i = 0; i < rt_tree_get_n_nodes (tree); i++)
    if (!rt_tree_get_node (tree, i)->is_hidden && is_shown (&picture, rt_tree_get_node (tree, i)))
      paint_node (&picture, rt_tree_get_node (tree, i), i == focus);

  const RtTreeNode *current = rt_tree_get_node (tree, rt_tree_find_neighbour (tree, -1, 0, 0));

  if (current->is_hidden)
    paint_node (&picture, current, FALSE);
  cairo_restore (canvas->cr);
  paint_level_names (&picture);
}
