/* Tells ThreadSanitizer of the order that GLib promises between threads.
 *
 * GLib is not instrumented, and its locks are bare futexes. So the linker sends Retrace's calls
 * here, by --wrap. GLib's own locking stays unseen, and so cannot hide a race by chance.
 */
#include <gio/gio.h>

void __tsan_acquire (void *address);
void __tsan_release (void *address);
void AnnotateIgnoreWritesBegin (const char *file, int line);
void AnnotateIgnoreWritesEnd (const char *file, int line);

/* GLib's queues and sources are allocated by one thread and freed by another, under those unseen
 * locks. So a thread is not watched while it hands work over, nor a worker between its tasks. */

static _Thread_local gboolean is_watched = TRUE;

/* Returns whether it was. */
static gboolean
set_watched (gboolean watched)
{
  gboolean was_watched = is_watched;

  if (watched != was_watched)
    (watched ? AnnotateIgnoreWritesEnd : AnnotateIgnoreWritesBegin) (__FILE__, __LINE__);
  is_watched = watched;
  return was_watched;
}

/* It is an error for a thread to end unwatched. */
static void
end_worker (gpointer unused)
{
  set_watched (TRUE);
}

static GPrivate worker = G_PRIVATE_INIT (end_worker);

#define WRAP(type, name, ...)                                                                      \
  type __real_##name (__VA_ARGS__);                                                                \
  type __wrap_##name (__VA_ARGS__);                                                                \
  type __wrap_##name (__VA_ARGS__)

WRAP (void, g_mutex_lock, GMutex *mutex)
{
  __real_g_mutex_lock (mutex);
  __tsan_acquire (mutex);
}

WRAP (void, g_mutex_unlock, GMutex *mutex)
{
  __tsan_release (mutex);
  __real_g_mutex_unlock (mutex);
}

/* A wait lets go of its mutex, and takes it again. */

WRAP (void, g_cond_wait, GCond *cond, GMutex *mutex)
{
  __tsan_release (mutex);
  __real_g_cond_wait (cond, mutex);
  __tsan_acquire (mutex);
}

WRAP (gboolean, g_cond_wait_until, GCond *cond, GMutex *mutex, gint64 end_time)
{
  __tsan_release (mutex);

  gboolean was_signalled = __real_g_cond_wait_until (cond, mutex, end_time);

  __tsan_acquire (mutex);
  return was_signalled;
}

/* Whoever drops the last reference sees what every other holder did. */

static _Thread_local GDestroyNotify clear_box;

static void
acquire_and_clear (gpointer box)
{
  gboolean was_watched = set_watched (TRUE);

  __tsan_acquire (box);
  if (clear_box != NULL)
    clear_box (box);
  set_watched (was_watched);
}

WRAP (void, g_atomic_rc_box_release_full, gpointer box, GDestroyNotify clear)
{
  clear_box = clear;
  __tsan_release (box);
  __real_g_atomic_rc_box_release_full (box, acquire_and_clear);
}

WRAP (void, g_atomic_rc_box_release, gpointer box)
{
  __wrap_g_atomic_rc_box_release_full (box, NULL);
}

/* The fast paths of these are inline, with atomic loads that pair with the releases here. */

typedef struct {
  GOnce *once;
  GThreadFunc func;
  gpointer data;
} Once;

static gpointer
run_once (gpointer data)
{
  Once *call = data;
  gpointer result = call->func (call->data);

  __tsan_release ((gpointer) &call->once->status);
  return result;
}

WRAP (gpointer, g_once_impl, GOnce *once, GThreadFunc func, gpointer data)
{
  gpointer result = __real_g_once_impl (once, run_once, &(Once){ once, func, data });

  __tsan_acquire ((gpointer) &once->status);
  return result;
}

#define WRAP_ONCE_INIT(enter, leave, Result)                                                       \
  WRAP (gboolean, enter, void *location)                                                           \
  {                                                                                                \
    gboolean is_first = __real_##enter (location);                                                 \
                                                                                                   \
    __tsan_acquire (location);                                                                     \
    return is_first;                                                                               \
  }                                                                                                \
  WRAP (void, leave, void *location, Result result)                                                \
  {                                                                                                \
    __tsan_release (location);                                                                     \
    __real_##leave (location, result);                                                             \
  }

WRAP_ONCE_INIT (g_once_init_enter, g_once_init_leave, gsize)
#if GLIB_CHECK_VERSION(2, 80, 0)
WRAP_ONCE_INIT (g_once_init_enter_pointer, g_once_init_leave_pointer, gpointer)
#endif

/* An idle callback sees what was done before it was added. */

typedef struct {
  GSourceFunc func;
  gpointer data;
  GDestroyNotify free_data;
} Idle;

static gboolean
run_idle (gpointer data)
{
  Idle *idle = data;

  __tsan_acquire (idle);
  return idle->func (idle->data);
}

static void
free_idle (gpointer data)
{
  Idle *idle = data;

  __tsan_acquire (idle);
  if (idle->free_data != NULL)
    idle->free_data (idle->data);
  g_free (idle);
}

WRAP (guint, g_idle_add_full, int priority, GSourceFunc func, gpointer data, GDestroyNotify notify)
{
  Idle *idle = g_new (Idle, 1);

  *idle = (Idle){ func, data, notify };
  __tsan_release (idle);

  gboolean was_watched = set_watched (FALSE);
  guint id = __real_g_idle_add_full (priority, run_idle, idle, free_idle);

  set_watched (was_watched);
  return id;
}

/* A task's worker sees what was done before it was started, and its callback what the worker did
 * before it returned. */

static void
finish_task (GObject *source, GAsyncResult *task, gpointer data)
{
  GAsyncReadyCallback callback = g_object_get_data (G_OBJECT (task), "callback");

  __tsan_acquire (task);
  if (callback != NULL)
    callback (source, task, data);
}

WRAP (GTask *, g_task_new, gpointer source, GCancellable *cancellable, GAsyncReadyCallback callback,
      gpointer data)
{
  GTask *task = __real_g_task_new (source, cancellable, finish_task, data);

  g_object_set_data (G_OBJECT (task), "callback", callback);
  return task;
}

static void
run_task (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  __tsan_acquire (task);
  g_private_set (&worker, &worker);
  set_watched (TRUE);
  ((GTaskThreadFunc) g_object_get_data (G_OBJECT (task), "func")) (task, source, data, cancellable);
  set_watched (FALSE);
}

WRAP (void, g_task_run_in_thread, GTask *task, GTaskThreadFunc func)
{
  g_object_set_data (G_OBJECT (task), "func", func);
  __tsan_release (task);

  gboolean was_watched = set_watched (FALSE);

  __real_g_task_run_in_thread (task, run_task);
  set_watched (was_watched);
}

WRAP (void, g_task_return_boolean, GTask *task, gboolean result)
{
  __tsan_release (task);
  __real_g_task_return_boolean (task, result);
}

WRAP (void, g_task_return_error, GTask *task, GError *error)
{
  __tsan_release (task);
  __real_g_task_return_error (task, error);
}
