#include "puzzles/work.h"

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

void
rt_work_spread (const RtWork *self, GThreadFunc func, gpointer data)
{
  g_autoptr (GPtrArray) helpers = g_ptr_array_new ();

  for (int left = rt_work_count_threads (self) - 1; left > 0; left--) {
    GThread *helper = g_thread_try_new ("kernel", func, data, NULL);

    if (helper != NULL)
      g_ptr_array_add (helpers, helper);
  }
  func (data);
  for (guint i = 0; i < helpers->len; i++)
    g_thread_join (helpers->pdata[i]);
}
