/* One search of an export, with seeks that wait until they are done or cancelled. */
#pragma once

#include "export/options.h"

typedef struct {
  RtRun *run;
  RtTimeline *timeline;
  guint64 last_step; /* the one asked for, or the search's last if that comes first */
} RtReplay;

/* Indexes a run up to `last_step`. Refuses to follow an enormous one to its end. */
RtReplay *rt_replay_new (RtRun *run, guint64 last_step, const RtWork *work, GError **error);
void rt_replay_free (RtReplay *self);

const RtPosition *rt_replay_seek_goal (RtReplay *self, const RtGoal *goal, const RtWork *work);

/* The scene lasts until the next seek. */
RtStepScene rt_replay_seek (RtReplay *self, guint64 step, const RtWork *work);

/* Fails, and names the last step, if the search does not reach `step`. */
gboolean rt_replay_check_step (const RtReplay *self, guint64 step, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RtReplay, rt_replay_free)
