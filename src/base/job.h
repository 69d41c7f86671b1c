/* Anything slow, run on a worker thread.
 *
 * On the main loop a job emits "progress", at most ten times a second, and then "finished".
 * Dropping the last reference cancels it and silences it without waiting, so a stale result is
 * never seen.
 */
#pragma once

#include "base/work.h"

#define RT_TYPE_JOB (rt_job_get_type ())
G_DECLARE_FINAL_TYPE (RtJob, rt_job, RT, JOB, GObject)

/* Leaves its results in `data`, which must hold no widget: either thread may free it. */
typedef gboolean (*RtJobFunc) (gpointer data, const RtWork *work, GError **error);

/* Calls `on_finished` (owner, job), unless it is NULL, for as long as `owner` lives. */
RtJob *rt_job_start (RtJobFunc func, gpointer data, GDestroyNotify free_data, GCallback on_finished,
                     gpointer owner);

/* The job then finishes with G_IO_ERROR_CANCELLED. */
void rt_job_cancel (RtJob *self);

gboolean rt_job_is_running (RtJob *self); /* FALSE for NULL */
double rt_job_get_fraction (RtJob *self);
double rt_job_get_seconds (RtJob *self);

/* Until the job has finished, there is no error, and only the data's thread-safe parts can be read.
 */
gpointer rt_job_get_data (RtJob *self);
const GError *rt_job_get_error (RtJob *self);

static inline gboolean
rt_error_is_cancellation (const GError *error)
{
  return g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}
