/* What the kernels know of one puzzle: its solutions, fetched a batch at a time, and their number.
 * Emits "changed". */
#pragma once

#include "base/job.h"
#include "puzzles/puzzle.h"

#define RT_TYPE_ANSWERS (rt_answers_get_type ())
G_DECLARE_FINAL_TYPE (RtAnswers, rt_answers, RT, ANSWERS, GObject)

/* Starts work at once. A count that takes only a moment comes without being asked for. */
RtAnswers *rt_answers_new (const RtPuzzle *puzzle);

const RtPuzzle *rt_answers_get_puzzle (RtAnswers *self);

/* The job under way or last run. */
RtJob *rt_answers_get_job (RtAnswers *self);

guint rt_answers_get_n_found (RtAnswers *self);
const guint8 *rt_answers_get_solution (RtAnswers *self, guint number);

/* Whether those found are all that there are. */
gboolean rt_answers_is_complete (RtAnswers *self);

/* Each is NULL until it is known. */
const char *rt_answers_get_rating (RtAnswers *self);
const RtTally *rt_answers_get_tally (RtAnswers *self);

/* Sees to it that `n_wanted` get found, if there are so many. */
void rt_answers_fetch (RtAnswers *self, guint n_wanted);
void rt_answers_count (RtAnswers *self);
