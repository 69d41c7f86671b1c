/* Paints a search tree. Every status has a shape of its own as well as a colour. */
#pragma once

#include "draw/canvas.h"
#include "draw/tree-viewport.h"
#include "search/run.h"

/* Rings the node `focus`, unless that is -1. */
void rt_paint_tree (RtCanvas *canvas, const RtTree *tree, const RtTreeViewport *viewport,
                    const RtRun *run, int focus);

/* Paints one node by itself. */
void rt_paint_tree_node (RtCanvas *canvas, const RtTreeNode *node, const char *label,
                         RtPoint centre, double radius);
