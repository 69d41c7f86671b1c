/* Paints a search tree. Every status has a shape of its own as well as a colour. */
#pragma once

#include "draw/canvas.h"
#include "search/run.h"

/* Which part of the tree shows. At zoom 1 its whole width fits. */
typedef struct {
  double width, height;
  double zoom;
  double middle; /* the tree's x in the middle of the picture */
  double top;    /* the depth at the top of the picture */
} RtTreeViewport;

/* Distances in pixels between neighbouring nodes and between levels. */
RtPoint rt_tree_viewport_get_pitch (const RtTreeViewport *self, const RtTree *tree);

/* How many levels fit below the top one. */
double rt_tree_viewport_count_levels (const RtTreeViewport *self, const RtTree *tree);

/* Scrolls no more than it must to keep the node at `depth` and its children in sight. */
void rt_tree_viewport_follow (RtTreeViewport *self, const RtTree *tree, int depth);

/* Converts a point of the picture to the tree's (x, depth). */
RtPoint rt_tree_viewport_to_tree (const RtTreeViewport *self, const RtTree *tree, RtPoint point);

/* Returns the node under a point of the picture, or -1. */
int rt_tree_viewport_pick (const RtTreeViewport *self, const RtTree *tree, RtPoint point);

/* Rings the node `focus`, unless that is -1. */
void rt_paint_tree (RtCanvas *canvas, const RtTree *tree, const RtTreeViewport *viewport,
                    const RtRun *run, int focus);

/* Paints one node by itself. */
void rt_paint_tree_node (RtCanvas *canvas, const RtTreeNode *node, const char *label,
                         RtPoint centre, double radius);
