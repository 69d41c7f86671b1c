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

/* More steps than this take the fastest engine a quarter of an hour. */
#define RT_ENORMOUS_STEPS 1e11

/* Returns the estimated steps of a search like `engine`'s if they are enormous, and else 0. A
 * search for one solution may end early, so it gets a run of up to `patience_us` first. */
double rt_forecast_enormous (const RtEngine *engine, gint64 patience_us);
