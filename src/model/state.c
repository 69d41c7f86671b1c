#include "model/state.h"

#include "base/job.h"
#include "base/objects.h"
#include "base/output.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define MAX_SLOTS 100
#define MAX_SIZE (64 << 20) /* it holds a program and its input */
#define DELAY_MS 400

/* Shared with the writers, so that the lock is held until the last of them is done. */
typedef struct {
  char *path;
  int lock_fd;
  GMutex writing;
  guint written; /* the latest edition on the disk */
} Slot;

struct _RtState {
  GObject parent_instance;
  Slot *slot;
  RtPuzzleFile *document;
  GKeyFile *keys;
  char *complaint;
  guint timer;
  guint edition;
  RtJob *writer;
  gboolean is_failing, is_closed;
};

G_DEFINE_FINAL_TYPE (RtState, rt_state, G_TYPE_OBJECT)

static guint saving_signal, failed_signal;

static void
clear_slot (gpointer data)
{
  Slot *slot = data;

  if (slot->lock_fd >= 0)
    close (slot->lock_fd);
  g_mutex_clear (&slot->writing);
  g_free (slot->path);
}

static void
release_slot (Slot *slot)
{
  g_atomic_rc_box_release_full (slot, clear_slot);
}

/* Returns NULL if another window has it. Where locks cannot be made at all, nor can writes. */
static Slot *
claim_slot (int number, gboolean must_exist)
{
  g_autofree char *folder = g_build_filename (g_get_user_state_dir (), "retrace", NULL);
  g_autofree char *lock_path = g_strdup_printf ("%s/window-%d.lock", folder, number);
  Slot *slot = g_atomic_rc_box_new0 (Slot);

  g_mutex_init (&slot->writing);
  slot->path = g_strdup_printf ("%s/window-%d" RT_DOCUMENT_EXTENSION, folder, number);
  slot->lock_fd = -1;
  if (!must_exist || g_file_test (slot->path, G_FILE_TEST_EXISTS)) {
    g_mkdir_with_parents (folder, 0700);
    slot->lock_fd = open (lock_path, O_RDONLY | O_CREAT | O_CLOEXEC, 0600);
    if (slot->lock_fd < 0 ? !must_exist
                          : flock (slot->lock_fd, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
      return slot;
  }
  release_slot (slot);
  return NULL;
}

static gboolean
read_slot (RtState *self, GError **error)
{
  static const char *const document_groups[] = { "Retrace", "Puzzle", "Search", "Comparison" };
  g_autofree char *text = NULL;
  GStatBuf status;

  if (g_stat (self->slot->path, &status) != 0)
    return TRUE;
  if (!S_ISREG (status.st_mode) || status.st_size > MAX_SIZE)
    return rt_fail (error, RT_ERROR_LIMIT, _ ("It is not a file of at most %d MB"), MAX_SIZE >> 20);
  if (!g_file_get_contents (self->slot->path, &text, NULL, error))
    return FALSE;
  self->document = rt_puzzle_file_parse (text, error);
  if (self->document == NULL)
    return FALSE;
  g_key_file_load_from_data (self->keys, text, strlen (text), G_KEY_FILE_NONE, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (document_groups); i++)
    g_key_file_remove_group (self->keys, document_groups[i], NULL);
  return TRUE;
}

/* A damaged file is moved aside, and one from a newer version is left to that version. Returns
 * whether the slot is free to use. */
static gboolean
spare_slot (RtState *self, const GError *error)
{
  g_autofree char *aside =
      g_strdup_printf ("%s.damaged-%" G_GINT64_FORMAT, self->slot->path, g_get_real_time ());
  gboolean has_moved =
      !g_error_matches (error, RT_ERROR, RT_ERROR_NEWER) && g_rename (self->slot->path, aside) == 0;
  g_autofree char *name = g_filename_display_name (has_moved ? aside : self->slot->path);

  g_free (self->complaint);
  self->complaint = g_strdup_printf (
      _ ("The last window could not be restored. %s.\n\nIts file is kept as “%s”."), error->message,
      name);
  return has_moved;
}

static RtState *
find_state (gboolean left_open)
{
  g_autoptr (RtState) self = g_object_new (RT_TYPE_STATE, NULL);

  for (int number = 1; number <= MAX_SLOTS; number++) {
    g_autoptr (GError) error = NULL;

    self->slot = claim_slot (number, left_open);
    if (self->slot == NULL)
      continue;
    if (read_slot (self, &error)
            ? !left_open || g_key_file_get_boolean (self->keys, "Window", "reopens", NULL)
            : spare_slot (self, error))
      return g_steal_pointer (&self);
    g_clear_pointer (&self->slot, release_slot);
    g_clear_pointer (&self->document, rt_puzzle_file_free);
  }
  return left_open ? NULL : g_steal_pointer (&self);
}

RtState *
rt_state_new (void)
{
  return find_state (FALSE);
}

RtState *
rt_state_new_left_open (void)
{
  return find_state (TRUE);
}

const RtPuzzleFile *
rt_state_get_document (RtState *self)
{
  return self->document;
}

void
rt_state_take_document (RtState *self, RtPuzzleFile *document)
{
  g_clear_pointer (&self->document, rt_puzzle_file_free);
  self->document = document;
}

GKeyFile *
rt_state_get_keys (RtState *self)
{
  return self->keys;
}

int
rt_state_get_int (RtState *self, const char *group, const char *key, int min, int max, int fallback)
{
  g_autoptr (GError) error = NULL;
  int value = g_key_file_get_integer (self->keys, group, key, &error);

  return error == NULL && value >= min && value <= max ? value : fallback;
}

const char *
rt_state_get_complaint (RtState *self)
{
  return self->complaint;
}

typedef struct {
  Slot *slot;
  guint edition;
  char *text;
} Edition;

static void
free_edition (gpointer data)
{
  Edition *edition = data;

  release_slot (edition->slot);
  g_free (edition->text);
  g_free (edition);
}

/* Not to be cancelled: the last edition is written after its window has gone. */
static gboolean
write_edition (gpointer data, const RtWork *work, GError **error)
{
  Edition *edition = data;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&edition->slot->writing);

  if (edition->edition < edition->slot->written)
    return TRUE;
  edition->slot->written = edition->edition;
  return rt_write_file (edition->slot->path, edition->text, error);
}

static void
on_written (RtState *self, RtJob *job)
{
  const GError *error = rt_job_get_error (job);
  gboolean was_failing = self->is_failing;

  self->is_failing = error != NULL;
  if (error != NULL && !was_failing) {
    g_free (self->complaint);
    self->complaint = g_strdup_printf (
        _ ("This window will not come back as you leave it, so save what you need. %s."),
        error->message);
    g_signal_emit (self, failed_signal, 0);
  }
}

static void
save (RtState *self, gboolean reopens)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_signal_emit (self, saving_signal, 0);
  if (self->slot == NULL)
    return;
  g_key_file_set_boolean (self->keys, "Window", "reopens", reopens);

  g_autofree char *document = rt_puzzle_file_format (self->document);
  g_autofree char *keys = g_key_file_to_data (self->keys, NULL, NULL);
  Edition edition = { g_atomic_rc_box_acquire (self->slot), ++self->edition,
                      g_strjoin ("\n", document, keys, NULL) };

  g_clear_object (&self->writer);
  self->writer = rt_job_start (write_edition, g_memdup2 (&edition, sizeof edition), free_edition,
                               G_CALLBACK (on_written), self);
}

static gboolean
on_timer (gpointer data)
{
  RtState *self = data;

  /* On a slow disk, writers must not pile up. */
  if (!rt_job_is_running (self->writer))
    save (self, TRUE);
  return G_SOURCE_CONTINUE;
}

void
rt_state_touch (RtState *self)
{
  if (self->timer == 0 && !self->is_closed)
    self->timer = g_timeout_add (DELAY_MS, on_timer, self);
}

void
rt_state_close (RtState *self, gboolean reopens)
{
  if (!self->is_closed)
    save (self, reopens);
  self->is_closed = TRUE;
  g_clear_object (&self->writer);
  g_clear_pointer (&self->slot, release_slot);
}

static void
rt_state_finalize (GObject *object)
{
  RtState *self = RT_STATE (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_object (&self->writer);
  g_clear_pointer (&self->slot, release_slot);
  g_clear_pointer (&self->document, rt_puzzle_file_free);
  g_key_file_unref (self->keys);
  g_free (self->complaint);
  G_OBJECT_CLASS (rt_state_parent_class)->finalize (object);
}

static void
rt_state_class_init (RtStateClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rt_state_finalize;
  saving_signal = rt_signal_new (klass, "saving");
  failed_signal = rt_signal_new (klass, "failed");
}

static void
rt_state_init (RtState *self)
{
  self->keys = g_key_file_new ();
}
