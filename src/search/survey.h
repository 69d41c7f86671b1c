/* Measures the subtrees that a depth-first search is about to enter, on several threads at once.
 *
 * They are those at the problem's `measure_depth`, which the search meets in a known order.
 */
#pragma once

#include "search/engine.h"

/* The work must outlive it. */
RtSurvey *rt_survey_new (const RtEngine *engine, const RtWork *work);
void rt_survey_free (RtSurvey *self);

/* Of the node that the engine has just placed at that depth. It lasts until the next call. Ask
 * about every such node in turn. */
const RtMeasure *rt_survey_get (RtSurvey *self, const RtEngine *engine);
