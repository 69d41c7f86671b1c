#include "app/watch/legend.h"

#include "app/widgets/painting.h"
#include "draw/tree-picture.h"

#include <glib/gi18n.h>

#define SWATCH_SIDE 30

typedef struct {
  const char *meaning; /* marked with N_() */
  RtTreeNode node;
} Key;

static const Key tree_keys[] = {
  { N_ ("On the path, and so on the board"), { .status = RT_TREE_ON_PATH } },
  { N_ ("Pruned, because it breaks a rule"), { .status = RT_TREE_PRUNED } },
  { N_ ("Finished, with no solution below it"), { .status = RT_TREE_FINISHED } },
  { N_ ("A solution, or a subtree with one"), { .status = RT_TREE_SOLUTION } },
  { N_ ("A folded subtree, with the number of its nodes"),
    { .status = RT_TREE_FINISHED, .is_folded = TRUE } },
  { N_ ("A call that is cut: sent back before it tries a choice"),
    { .status = RT_TREE_FINISHED, .is_cut = TRUE } },
  { N_ ("A call that the cache answers"), { .status = RT_TREE_FINISHED, .is_recalled = TRUE } },
  { N_ ("Waiting in the queue"), { .status = RT_TREE_QUEUED } },
  { N_ ("Still to come"), { .status = RT_TREE_TO_COME } },
  { NULL },
};

static const Key map_keys[] = {
  { N_ ("On the path, and so on the board"), { .status = RT_TREE_ON_PATH } },
  { N_ ("Finished, with no solution below it"), { .status = RT_TREE_FINISHED } },
  { N_ ("A solution, or a subtree with one"), { .status = RT_TREE_SOLUTION } },
  { N_ ("Still to come"), { .status = RT_TREE_TO_COME } },
  { NULL },
};

static void
paint_node (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const RtTreeNode *node = data;
  g_autoptr (RtCanvas) canvas = rt_canvas_new ();

  rt_canvas_begin (canvas, cr, rt_get_palette (), 1);
  rt_paint_tree_node (canvas, node, NULL,
                      (RtPoint){ width / 2.0, node->is_folded ? 7 : height / 2.0 },
                      node->is_folded ? 8 : 10);
}

static void
paint_block (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  RtTreeStatus status = ((const RtTreeNode *) data)->status;
  g_autoptr (RtCanvas) canvas = rt_canvas_new ();
  const RtPalette *palette = rt_get_palette ();
  RtColor color = status == RT_TREE_ON_PATH    ? palette->placed
                  : status == RT_TREE_SOLUTION ? palette->solution
                                               : palette->faint;

  rt_canvas_begin (canvas, cr, palette, 1);
  rt_canvas_fill_box (canvas, (RtRect){ 0, 6, width, height - 12 }, 0,
                      rt_color_fade (color, status == RT_TREE_TO_COME ? 0.34 : 1));
}

static GtkWidget *
new_label (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                       "max-width-chars", 40, NULL);
}

static GtkWidget *
new_legend (const Key *keys, GtkDrawingAreaDrawFunc paint, const char *advice)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 10, NULL);
  GtkWidget *footer = new_label (advice);
  int row = 0;

  for (; keys[row].meaning != NULL; row++) {
    GtkWidget *swatch = g_object_new (
        GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIDE, "content-height", SWATCH_SIDE,
        "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "halign", GTK_ALIGN_START, NULL);

    gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (swatch), paint, (gpointer) &keys[row].node,
                                    NULL);
    gtk_grid_attach (grid, swatch, 0, row, 1, 1);
    gtk_grid_attach (grid, new_label (_ (keys[row].meaning)), 1, row, 1, 1);
  }
  gtk_widget_add_css_class (footer, "dim-label");
  gtk_widget_add_css_class (GTK_WIDGET (grid), "legend");
  gtk_grid_attach (grid, footer, 0, row, 2, 1);
  return GTK_WIDGET (grid);
}

GtkWidget *
rt_legend_new_for_tree (void)
{
  return new_legend (tree_keys, paint_node,
                     _ ("Click a node to go to it, or a wedge to unfold it. Drag to move, and "
                        "scroll with Ctrl held to zoom."));
}

GtkWidget *
rt_legend_new_for_map (void)
{
  return new_legend (map_keys, paint_block,
                     _ ("Across is time and down is depth, so a node is as wide as the steps spent "
                        "in it. Click one to go to it. Drag to move, and scroll to zoom."));
}
