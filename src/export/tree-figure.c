/* A search tree as a figure: a miniature board at each node of a small one, as in a textbook. */
#include "export/figure-tree.h"
#include "export/pages-private.h"

#include <math.h>

#define MOST_MINIATURES 120
#define MINIATURE 64.0
#define RADIUS 13.0
#define WIDEST_PITCH 96.0
#define MIN_WIDTH 480.0

typedef struct {
  RtPages base;
  RtFigureTree *tree;
  gboolean has_miniatures;
  RtPoint pitch;
  double reach; /* from a node's centre to its edge */
} Figure;

static RtPoint
locate (const Figure *self, const RtTreeNode *node)
{
  return (RtPoint){ self->base.width / 2 + node->x * self->pitch.x,
                    RT_PAGE_MARGIN + rt_pages_get_title_height (self->base.options) + self->reach +
                        (node->depth - rt_figure_tree_get_node (self->tree, 0)->depth) *
                            self->pitch.y };
}

static void
paint_edge (const Figure *self, RtCanvas *canvas, const RtTreeNode *node)
{
  RtPoint from = locate (self, rt_figure_tree_get_node (self->tree, node->parent));
  RtPoint to = locate (self, node);
  gboolean bears_fruit = node->n_solutions > 0;

  from.y += self->reach;
  to.y -= self->reach;
  rt_canvas_line (canvas, from, to,
                  bears_fruit ? canvas->palette->solution : canvas->palette->faint,
                  bears_fruit ? 2.2 : 1);
}

static void
paint_miniature (const Figure *self, RtCanvas *canvas, const RtTreeNode *node)
{
  RtRun *run = self->tree->replay->run;
  const RtTreeNode *nodes = rt_figure_tree_get_node (self->tree, 0);
  RtRect board = rt_rect_around (locate (self, node), self->reach);

  g_autoptr (RtFrame) frame =
      run->class->new_node_frame (run, nodes, (int) (node - nodes), RT_ALL_DEDUCTIONS);
  RtStepScene scene = rt_step_scene (run, frame);

  scene.is_miniature = TRUE;
  rt_step_scene_paint (&scene, canvas, board);
  if (node->status == RT_TREE_SOLUTION) {
    rt_canvas_trace_box (canvas, rt_rect_inset (board, -2), 3);
    rt_canvas_stroke (canvas, canvas->palette->solution, 3);
  }
  if (node->status != RT_TREE_FINISHED)
    rt_paint_tree_node (canvas, node, NULL,
                        (RtPoint){ board.x + self->reach, board.y + board.height + 13 }, 8);
}

static void
paint_node (const Figure *self, RtCanvas *canvas, const RtTreeNode *node)
{
  const RtRun *run = self->tree->replay->run;
  g_autofree char *label = node->depth > 0 ? run->class->name_choice (run, node->choice) : NULL;
  RtTreeNode shown = *node;

  /* A star stands for solutions that are not drawn below it. */
  if (!node->is_folded)
    shown.n_solutions = 0;
  rt_paint_wide_tree_node (canvas, &shown, label, locate (self, node), RADIUS,
                           self->pitch.x * 0.47);
}

static void
paint (RtPages *pages, RtCanvas *canvas, int page, const RtWork *work)
{
  const Figure *self = (const Figure *) pages;
  guint n_nodes = self->tree->nodes->len;

  rt_pages_paint_title (pages, canvas);
  /* Snapped to pixels, the boards of a wide tree would be nothing but frame. */
  canvas->pixel = 0;
  for (guint i = 1; i < n_nodes && !rt_work_is_cancelled (work); i++)
    paint_edge (self, canvas, rt_figure_tree_get_node (self->tree, i));
  for (guint i = 0; i < n_nodes && !rt_work_is_cancelled (work); i++)
    (self->has_miniatures ? paint_miniature : paint_node) (self, canvas,
                                                           rt_figure_tree_get_node (self->tree, i));
}

static void
finalize (RtPages *pages)
{
  rt_figure_tree_free (((Figure *) pages)->tree);
}

static double
measure_pitch (const RtFigureTree *tree)
{
  const RtRun *run = tree->replay->run;
  double pitch = RADIUS * 2.7;

  for (guint i = 1; i < tree->nodes->len && pitch < WIDEST_PITCH; i++) {
    g_autofree char *label =
        run->class->name_choice (run, rt_figure_tree_get_node (tree, i)->choice);

    pitch = fmax (pitch, rt_tree_label_get_reach (label, RADIUS) / 0.45);
  }
  return fmin (pitch, WIDEST_PITCH);
}

RtPages *
rt_tree_figure_new (const RtExportOptions *options, const RtWork *work, GError **error)
{
  RtFigureTree *tree = rt_figure_tree_new (options, work, error);

  if (tree == NULL)
    return NULL;

  Figure *self =
      rt_pages_alloc (&(RtPages){ paint, finalize, .n_pages = 1 }, sizeof (Figure), options);
  RtPages *pages = &self->base;

  self->tree = tree;
  self->has_miniatures = tree->nodes->len <= MOST_MINIATURES && !tree->has_folds &&
                         tree->replay->run->class->has_miniatures;
  self->reach = self->has_miniatures ? MINIATURE / 2 : RADIUS * 0.8;
  self->pitch.x = self->has_miniatures ? MINIATURE * 1.16 : measure_pitch (tree);
  pages->width = fmax (MIN_WIDTH, tree->width * self->pitch.x + 2 * RT_PAGE_MARGIN);
  /* The levels of a wide tree move apart, so that its edges do not lie flat. */
  self->pitch.y = fmax (self->reach * 2 + 44, pages->width / 9 / MAX (4, tree->depth));
  pages->height = rt_pages_get_title_height (options) + tree->depth * self->pitch.y +
                  2 * (self->reach + RT_PAGE_MARGIN) + 22;
  pages->default_width = (int) fmin (RT_MAX_EXPORT_WIDTH * 0.8, fmax (pages->width * 1.5, 1080));
  return pages;
}
