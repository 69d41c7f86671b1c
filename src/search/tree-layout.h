/* A tidy layout: subtrees packed as closely as their outlines allow, and each parent centred over
 * its children. No two nodes of a level come nearer than one node width. */
#pragma once

#include "search/tree.h"

/* Sets `x` in nodes that each come after their parent. Returns the width of the whole. */
double rt_tree_lay_out (RtTreeNode *nodes, int n_nodes);

/* The same for nodes that are listed level by level, along one path. Each row of siblings stays
 * near the middle, so that a deep path does not wander, and gives way to any other on its level. */
double rt_tree_lay_out_rows (RtTreeNode *nodes, int n_nodes);
