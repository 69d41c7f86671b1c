/* Lets the solver settle a reading's doubts, since a printed puzzle has exactly one solution. It
 * chooses only among what a cell could look like, so a clear misprint stays as it is. */
#pragma once

#include "pictures/sighting.h"

/* The work that the solver may do on one grid, which takes a few seconds. A unit is the stretch of
 * clause learning between two reports of the kernel, so no result depends on the machine's speed.
 */
#define RT_SETTLE_BUDGET 10000

/* Past the budget, the remaining doubts stay open, and the scan has RT_SCAN_GAVE_UP. */
RtScan *rt_settle (RtSighting *sighting, int budget, const RtWork *work);
