/* The tree of a search that solves a problem, and so can be computed again. */
#pragma once

#include "search/tree.h"

RtTree *rt_problem_tree_new (RtIndex *index);

/* The step that tries one of an array of nodes, with up to `n_deduced` deductions after it. */
RtFrame *rt_problem_tree_new_frame (const RtTreeNode *nodes, int number, const RtProblem *problem,
                                    int n_deduced);
