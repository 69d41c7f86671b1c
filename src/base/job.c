#include "base/job.h"

#include "base/objects.h"

#include <malloc.h>

#define PROGRESS_INTERVAL_US 100000
#define TRIM_SECONDS 2

/* What the worker and the main loop share. It outlives the job if it must. */
typedef struct {
  RtJobFunc func;
  gpointer data;
  GDestroyNotify free_data;
  RtJob *job; /* main thread only, and NULL once the job is dropped */

  GMutex lock;
  double fraction;
  gint64 last_post;
  gboolean post_is_pending;
} Record;

struct _RtJob {
  GObject parent_instance;
  Record *record;
  GCancellable *cancellable;
  GError *error;
  gint64 started;
  gboolean is_running;
};

G_DEFINE_FINAL_TYPE (RtJob, rt_job, G_TYPE_OBJECT)

static guint progress_signal, finished_signal;

static void
clear_record (gpointer data)
{
  Record *record = data;

  g_mutex_clear (&record->lock);
  record->free_data (record->data);
}

static void
release_record (gpointer record)
{
  g_atomic_rc_box_release_full (record, clear_record);
}

static gboolean
emit_progress (gpointer data)
{
  Record *record = data;

  g_mutex_lock (&record->lock);
  record->post_is_pending = FALSE;
  g_mutex_unlock (&record->lock);
  if (rt_job_is_running (record->job))
    g_signal_emit (record->job, progress_signal, 0);
  return G_SOURCE_REMOVE;
}

static void
report (double fraction, gpointer data)
{
  Record *record = data;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&record->lock);
  gint64 now = g_get_monotonic_time ();

  record->fraction = fraction;
  if (!record->post_is_pending && now - record->last_post >= PROGRESS_INTERVAL_US) {
    record->post_is_pending = TRUE;
    record->last_post = now;
    g_idle_add_full (G_PRIORITY_DEFAULT, emit_progress, g_atomic_rc_box_acquire (record),
                     release_record);
  }
}

static void
run (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Record *record = data;
  GError *error = NULL;

  if (record->func (record->data, &(RtWork){ cancellable, report, record }, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static guint trim_timer;

/* Each thread's heap would otherwise stay as large as it has ever been. */
static gboolean
trim_heaps (gpointer unused)
{
  malloc_trim (0);
  trim_timer = 0;
  return G_SOURCE_REMOVE;
}

static void
finish (GObject *source, GAsyncResult *result, gpointer application)
{
  Record *record = g_task_get_task_data (G_TASK (result));
  g_autoptr (RtJob) self = record->job != NULL ? g_object_ref (record->job) : NULL;

  if (self != NULL) {
    self->is_running = FALSE;
    g_task_propagate_boolean (G_TASK (result), &self->error);
    g_signal_emit (self, finished_signal, 0);
  }
  if (trim_timer == 0)
    trim_timer = g_timeout_add_seconds (TRIM_SECONDS, trim_heaps, NULL);
  if (application != NULL)
    g_application_release (application);
}

RtJob *
rt_job_start (RtJobFunc func, gpointer data, GDestroyNotify free_data, GCallback on_finished,
              gpointer owner)
{
  RtJob *self = g_object_new (RT_TYPE_JOB, NULL);
  GApplication *application = g_application_get_default ();
  /* With a widget as the source object, its last reference could drop on the worker. */
  g_autoptr (GTask) task = g_task_new (NULL, self->cancellable, finish, application);

  *self->record = (Record){ func, data, free_data, self, .fraction = -1 };
  g_mutex_init (&self->record->lock);
  if (on_finished != NULL)
    g_signal_connect_object (self, "finished", on_finished, owner, G_CONNECT_SWAPPED);
  /* So that a save is complete before the process ends. */
  if (application != NULL)
    g_application_hold (application);
  /* Work that got done despite a late cancellation, such as a save, counts as done. */
  g_task_set_check_cancellable (task, FALSE);
  g_task_set_task_data (task, g_atomic_rc_box_acquire (self->record), release_record);
  g_task_run_in_thread (task, run);
  return self;
}

void
rt_job_cancel (RtJob *self)
{
  g_cancellable_cancel (self->cancellable);
}

gboolean
rt_job_is_running (RtJob *self)
{
  return self != NULL && self->is_running;
}

double
rt_job_get_fraction (RtJob *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->record->lock);

  return self->record->fraction;
}

double
rt_job_get_seconds (RtJob *self)
{
  return (double) (g_get_monotonic_time () - self->started) / G_USEC_PER_SEC;
}

gpointer
rt_job_get_data (RtJob *self)
{
  return self->record->data;
}

const GError *
rt_job_get_error (RtJob *self)
{
  return self->error;
}

static void
rt_job_finalize (GObject *object)
{
  RtJob *self = RT_JOB (object);

  rt_job_cancel (self);
  self->record->job = NULL;
  release_record (self->record);
  g_object_unref (self->cancellable);
  g_clear_error (&self->error);
  G_OBJECT_CLASS (rt_job_parent_class)->finalize (object);
}

static void
rt_job_class_init (RtJobClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rt_job_finalize;
  progress_signal = rt_signal_new (klass, "progress");
  finished_signal = rt_signal_new (klass, "finished");
}

static void
rt_job_init (RtJob *self)
{
  self->record = g_atomic_rc_box_new0 (Record);
  self->cancellable = g_cancellable_new ();
  self->started = g_get_monotonic_time ();
  self->is_running = TRUE;
}
