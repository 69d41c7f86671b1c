#include "model/state-file.h"

#include "base/error.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define GROUP "Retrace State"
#define VERSION 2
#define MAX_SIZE (64 << 20)

RtStateFile *
rt_state_file_claim (const char *folder, int number, const char *extension, gboolean must_exist)
{
  g_autofree char *lock_path = g_strdup_printf ("%s/window-%d.lock", folder, number);
  g_autoptr (RtStateFile) self = g_atomic_rc_box_new0 (RtStateFile);

  self->path = g_strdup_printf ("%s/window-%d%s", folder, number, extension);
  self->lock_fd = -1;
  if (must_exist && !g_file_test (self->path, G_FILE_TEST_EXISTS))
    return NULL;
  self->lock_fd = open (lock_path, O_RDONLY | O_CREAT | O_CLOEXEC, 0600);

  gboolean is_ours = self->lock_fd < 0
                         ? !must_exist
                         : flock (self->lock_fd, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;

  return is_ours ? g_steal_pointer (&self) : NULL;
}

RtStateFile *
rt_state_file_ref (RtStateFile *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_state_file (gpointer data)
{
  RtStateFile *self = data;

  if (self->lock_fd >= 0)
    close (self->lock_fd);
  g_free (self->path);
}

void
rt_state_file_unref (RtStateFile *self)
{
  g_atomic_rc_box_release_full (self, clear_state_file);
}

char *
rt_state_file_read (RtStateFile *self, gboolean *was_mended, GError **error)
{
  g_autofree char *bytes = NULL;
  gsize length = 0;
  GStatBuf status;

  if (g_stat (self->path, &status) != 0)
    return g_strdup ("");
  if (!S_ISREG (status.st_mode) || status.st_size > MAX_SIZE) {
    rt_fail (error, RT_ERROR_LIMIT, _ ("It is not a file of at most %d MB"), MAX_SIZE >> 20);
    return NULL;
  }
  if (!g_file_get_contents (self->path, &bytes, &length, error))
    return NULL;
  *was_mended = !g_utf8_validate_len (bytes, length, NULL);
  return g_utf8_make_valid (bytes, (gssize) length);
}

GKeyFile *
rt_state_keys_parse (const char *text, GError **error)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();

  if (*text == '\0') {
    g_key_file_set_integer (keys, GROUP, "version", VERSION);
    return g_steal_pointer (&keys);
  }
  if (!g_key_file_load_from_data (keys, text, strlen (text), G_KEY_FILE_NONE, error))
    return NULL;

  g_autofree char *version = g_key_file_get_value (keys, GROUP, "version", NULL);

  return rt_check_version (version, VERSION, error) ? g_steal_pointer (&keys) : NULL;
}

char *
rt_keep_damaged_file (const char *path, const GError *error)
{
  g_autofree char *aside =
      g_strdup_printf ("%s.damaged-%" G_GINT64_FORMAT, path, g_get_real_time ());
  g_autoptr (GFile) from = g_file_new_for_path (path);
  g_autoptr (GFile) to = g_file_new_for_path (aside);
  /* A file that could not be read at all may be sound. */
  gboolean must_stay =
      error != NULL && (error->domain == G_IO_ERROR || error->domain == G_FILE_ERROR ||
                        g_error_matches (error, RT_ERROR, RT_ERROR_NEWER));
  gboolean is_aside = !must_stay && (error != NULL ? g_file_move : g_file_copy) (
                                        from, to, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL);
  g_autofree char *name = g_filename_display_name (is_aside ? aside : path);

  if (error == NULL)
    return g_strdup_printf (_ ("Some of your last work held bytes that are not text, and each is "
                               "now shown as “�”.\n\nIts file is kept as “%s”."),
                            name);
  return g_strdup_printf (
      _ ("Some of your last work could not be restored. %s.\n\nIts file is kept as “%s”."),
      error->message, name);
}
