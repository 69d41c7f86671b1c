/* Paints a search tree. Every status has a shape of its own as well as a colour. */
#pragma once

#include "draw/canvas.h"
#include "draw/tree-viewport.h"
#include "search/run.h"

/* Rings the node `focus`, unless that is -1. */
void rt_paint_tree (RtCanvas *canvas, const RtTree *tree, const RtTreeViewport *viewport,
                    const RtRun *run, int focus);

/* Paints one node by itself. A long label widens it, as far as `room` from its centre. */
void rt_paint_wide_tree_node (RtCanvas *canvas, const RtTreeNode *node, const char *label,
                              RtPoint centre, double radius, double room);

/* The room that a label would take. */
double rt_tree_label_get_reach (const char *label, double radius);

static inline void
rt_paint_tree_node (RtCanvas *canvas, const RtTreeNode *node, const char *label, RtPoint centre,
                    double radius)
{
  rt_paint_wide_tree_node (canvas, node, label, centre, radius, 0);
}
