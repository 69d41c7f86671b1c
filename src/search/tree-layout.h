/* A tidy layout: subtrees packed as closely as their outlines allow, and each parent centred over
 * its children. No two nodes of a level come nearer than one node width. */
#pragma once

#include "search/tree.h"

/* Sets `x` in nodes that are listed in depth-first order. Returns the width of the whole. */
double rt_tree_lay_out (RtTreeNode *nodes, int n_nodes);
