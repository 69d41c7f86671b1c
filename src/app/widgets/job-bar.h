/* The progress of a job, with the time left and a button to stop it. It shows only once the job
 * has kept the person waiting. */
#pragma once

#include "base/job.h"

#include <adwaita.h>

#define RT_TYPE_JOB_BAR (rt_job_bar_get_type ())
G_DECLARE_FINAL_TYPE (RtJobBar, rt_job_bar, RT, JOB_BAR, AdwBin)

/* Keeps no reference, so the job can still be dropped. */
void rt_job_bar_watch (RtJobBar *self, RtJob *job, const char *title);
