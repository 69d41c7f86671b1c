#include "base/work.h"

#include <sched.h>

gboolean
rt_work_check (const RtWork *self, GError **error)
{
  return self == NULL || !g_cancellable_set_error_if_cancelled (self->cancellable, error);
}

void
rt_work_report (const RtWork *self, double fraction)
{
  if (self != NULL && self->report != NULL)
    self->report (fraction, self->data);
}

int
rt_work_count_threads (const RtWork *self)
{
  cpu_set_t allowed;

  if (self == NULL)
    return 1;
  if (self->n_threads > 0)
    return self->n_threads;
  /* GLib 2.74 counts cores that this process may not run on. */
  return sched_getaffinity (0, sizeof allowed, &allowed) == 0 ? CPU_COUNT (&allowed)
                                                              : (int) g_get_num_processors ();
}

RtCrew *
rt_crew_start (int n_threads, GThreadFunc func, gpointer data)
{
  RtCrew *self = g_ptr_array_new ();

  for (; n_threads > 0; n_threads--) {
    GThread *thread = g_thread_try_new ("kernel", func, data, NULL);

    if (thread != NULL)
      g_ptr_array_add (self, thread);
  }
  return self;
}

void
rt_crew_join (RtCrew *self)
{
  for (guint i = 0; i < self->len; i++)
    g_thread_join (self->pdata[i]);
  g_ptr_array_unref (self);
}

void
rt_work_spread (const RtWork *self, GThreadFunc func, gpointer data)
{
  RtCrew *crew = rt_crew_start (rt_work_count_threads (self) - 1, func, data);

  func (data);
  rt_crew_join (crew);
}
