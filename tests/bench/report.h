/* Timing and printing for the benchmarks. */
#pragma once

#include <glib.h>

double now_ms (void);

/* Sorts the doubles. */
double percentile (GArray *samples, double share);

void report (const char *measure, double value, const char *unit);
