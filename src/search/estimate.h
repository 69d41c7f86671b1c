/* Knuth's estimate of the size of a search tree, from random walks down it.
 *
 * A walk that meets d1, d2, ... legal candidates stands for d1 nodes at depth 1, d1 * d2 at depth
 * 2, and so on. The mean over many walks is unbiased, but can be out by a factor of several.
 */
#pragma once

#include "search/engine.h"

typedef struct {
  double nodes;
  double steps; /* depth-first, through the whole tree */
} RtEstimate;

/* The walks are seeded, so the same problem always gets the same estimate. */
RtEstimate rt_estimate (const RtProblem *problem, int n_probes);
