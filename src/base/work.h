/* What a slow function is told by its caller: whether to stop, where to report, and how many
 * threads it may use. A NULL RtWork means one thread that runs to the end in silence. */
#pragma once

#include <gio/gio.h>

#define RT_MAX_THREADS 1024

typedef struct {
  GCancellable *cancellable;
  /* Called from any thread, and often. The fraction is negative while the end is not in sight. */
  void (*report) (double fraction, gpointer data);
  gpointer data;
  int n_threads; /* 0 for every core */
} RtWork;

static inline gboolean
rt_work_is_cancelled (const RtWork *self)
{
  return self != NULL && g_cancellable_is_cancelled (self->cancellable);
}

/* Returns FALSE, with G_IO_ERROR_CANCELLED, if the work was cancelled. */
gboolean rt_work_check (const RtWork *self, GError **error);

void rt_work_report (const RtWork *self, double fraction);
int rt_work_count_threads (const RtWork *self);

/* Threads that each call one function once. There may be fewer than were asked for. */
typedef GPtrArray RtCrew;

RtCrew *rt_crew_start (int n_threads, GThreadFunc func, gpointer data);
void rt_crew_join (RtCrew *self); /* and frees it */

/* Calls `func` once on each of the work's threads, this one included, and waits for them all. */
void rt_work_spread (const RtWork *self, GThreadFunc func, gpointer data);
