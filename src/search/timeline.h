/* Random access to the steps of one search.
 *
 * Stores no steps: a seek restores the nearest earlier checkpoint and replays from there. It may
 * go past what is indexed. One thread at a time uses a timeline, but several can share an index.
 */
#pragma once

#include "search/frame.h"
#include "search/index.h"

typedef struct RtTimeline RtTimeline;

RtTimeline *rt_timeline_new (RtIndex *index);
void rt_timeline_free (RtTimeline *self);

/* Each replaces any seek that is still under way. A seek ends at the first step that meets its
 * goal, or else at the end of the search. */
void rt_timeline_seek (RtTimeline *self, guint64 step);
void rt_timeline_seek_goal (RtTimeline *self, const RtGoal *goal);

/* Replays for about budget_us at most. Returns TRUE once the seek has ended. */
gboolean rt_timeline_pump (RtTimeline *self, gint64 budget_us);

/* Seeks and waits. The goal must be within the steps that are there already. Returns FALSE if the
 * work is cancelled first. */
gboolean rt_timeline_reach (RtTimeline *self, const RtGoal *goal, const RtWork *work);

/* Seeks to a step, or to the last that is indexed if that comes first, and copies the position. */
RtPosition *rt_timeline_dup_known (RtTimeline *self, guint64 step, const RtWork *work);

/* These belong to the timeline, and last until the next seek or pump. */
const RtEngine *rt_timeline_get_engine (RtTimeline *self);
const RtPosition *rt_timeline_get_position (RtTimeline *self);
RtFrame *rt_timeline_get_frame (RtTimeline *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RtTimeline, rt_timeline_free)
