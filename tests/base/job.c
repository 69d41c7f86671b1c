#include "base/job.h"

#include "support.h"

#include <stdatomic.h>

static void
finish (RtJob *job)
{
  while (rt_job_is_running (job))
    g_main_context_iteration (NULL, TRUE);
}

static gboolean
spin (gpointer data, const RtWork *work, GError **error)
{
  while (rt_work_check (work, error))
    rt_work_report (work, 0.5);
  return FALSE;
}

static void
note_freed (gpointer freed)
{
  *(atomic_bool *) freed = TRUE;
  g_main_context_wakeup (NULL);
}

static void
must_not_be_called (void)
{
  g_assert_not_reached ();
}

static void
check_fraction_and_cancel (RtJob *job)
{
  for (int i = 0; i < 100; i++) {
    g_assert_cmpfloat (rt_job_get_fraction (job), ==, 0.5);
    g_thread_yield ();
  }
  rt_job_cancel (job);
}

static void
test_job_progress_and_cancel (void)
{
  static atomic_bool freed;
  g_autoptr (RtJob) job = rt_job_start (spin, &freed, note_freed, NULL, NULL);

  g_signal_connect (job, "progress", G_CALLBACK (check_fraction_and_cancel), NULL);
  finish (job);
  g_assert_cmpfloat (rt_job_get_fraction (job), ==, 0.5);
  g_assert_true (rt_error_is_cancellation (rt_job_get_error (job)));
}

static void
test_dropped_job_is_silent (void)
{
  static atomic_bool freed;
  g_autoptr (GObject) owner = g_object_new (G_TYPE_OBJECT, NULL);
  RtJob *job = rt_job_start (spin, &freed, note_freed, must_not_be_called, owner);

  g_assert_finalize_object (job);
  while (!freed)
    g_main_context_iteration (NULL, TRUE);
}

#define N_SQUARES 1000

static gboolean
square (gpointer data, const RtWork *work, GError **error)
{
  int *numbers = data;

  for (int i = 0; i < N_SQUARES; i++) {
    numbers[i] *= numbers[i];
    rt_work_report (work, (i + 1.0) / N_SQUARES);
  }
  return TRUE;
}

/* Several in turn, so that a worker is also used again. */
static void
test_job_hands_its_data_over (void)
{
  for (int round = 0; round < 5; round++) {
    int *numbers = g_new (int, N_SQUARES);

    for (int i = 0; i < N_SQUARES; i++)
      numbers[i] = round + i;

    g_autoptr (RtJob) job = rt_job_start (square, numbers, g_free, NULL, NULL);

    finish (job);
    g_assert_null (rt_job_get_error (job));
    for (int i = 0; i < N_SQUARES; i++)
      g_assert_cmpint (numbers[i], ==, (gint64) (round + i) * (round + i));
    g_assert_cmpfloat (rt_job_get_fraction (job), ==, 1);
  }
}

TEST_MAIN ({ "/job/reports-progress-and-cancels", test_job_progress_and_cancel },
           { "/job/a-dropped-one-is-silent-and-freed", test_dropped_job_is_silent },
           { "/job/hands-its-data-over-and-back", test_job_hands_its_data_over })
