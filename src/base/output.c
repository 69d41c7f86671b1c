#include "base/output.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/mman.h>
#include <unistd.h>

#define MAX_LINKS 40

struct RtOutput {
  char *name;                /* for messages */
  char *target;              /* NULL for a device or a pipe, which is written directly */
  GFile *remote;             /* a place with no local path, which gets the bytes at the commit */
  GCancellable *cancellable; /* of that upload; borrowed */
  char *spare;               /* a name beside the target */
  gboolean has_spare_name;
  int fd;
  int failure; /* an errno */
};

/* So that a link stays a link, even one that dangles. */
static char *
follow_links (const char *path)
{
  char *target = g_strdup (path);

  for (int i = 0; i < MAX_LINKS; i++) {
    g_autofree char *link = g_file_read_link (target, NULL);
    g_autofree char *folder = g_path_get_dirname (target);

    if (link == NULL)
      break;
    g_free (target);
    target = g_path_is_absolute (link) ? g_strdup (link) : g_build_filename (folder, link, NULL);
  }
  return target;
}

static gboolean
note (RtOutput *self, gboolean succeeded)
{
  if (!succeeded && self->failure == 0)
    self->failure = errno;
  return self->failure == 0;
}

static void
open_beside (RtOutput *self, const char *path, const GStatBuf *old)
{
  self->target = follow_links (path);

  g_autofree char *folder = g_path_get_dirname (self->target);

  self->spare = g_strdup_printf ("%s/.retrace-%08x%08x", folder, g_random_int (), g_random_int ());
  if (old != NULL && !note (self, g_access (path, W_OK) == 0))
    return;
  if (g_access ("/proc/self/fd", X_OK) == 0)
    self->fd = open (folder, O_TMPFILE | O_RDWR | O_CLOEXEC, 0666);
  if (self->fd < 0) {
    self->fd = open (self->spare, O_CREAT | O_EXCL | O_RDWR | O_CLOEXEC, 0666);
    self->has_spare_name = self->fd >= 0;
  }
  if (!note (self, self->fd >= 0) || old == NULL)
    return;
  /* Not every file system has owners and modes, and the content matters more. */
  if (fchown (self->fd, old->st_uid, old->st_gid) != 0 || fchmod (self->fd, old->st_mode) != 0)
    fchmod (self->fd, old->st_mode & ACCESSPERMS);
}

RtOutput *
rt_output_open (const char *path, GError **error)
{
  g_autoptr (RtOutput) self = g_new0 (RtOutput, 1);
  GStatBuf old;
  gboolean exists = g_stat (path, &old) == 0;

  self->name = g_filename_display_name (path);
  self->fd = -1;
  if (exists && !S_ISREG (old.st_mode)) {
    self->fd = open (path, O_WRONLY | O_CLOEXEC);
    note (self, self->fd >= 0);
  } else if (note (self, exists || errno == ENOENT)) {
    open_beside (self, path, exists ? &old : NULL);
  }
  return rt_output_check (self, error) ? g_steal_pointer (&self) : NULL;
}

char *
rt_file_dup_display_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return g_filename_display_name (name != NULL ? name : "");
}

char *
rt_file_query_etag (GFile *file)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_ETAG_VALUE, G_FILE_QUERY_INFO_NONE, NULL, NULL);

  return info != NULL ? g_strdup (g_file_info_get_etag (info)) : NULL;
}

gboolean
rt_file_check_etag (GFile *file, const char *etag, GError **error)
{
  g_autofree char *current = rt_file_query_etag (file);

  if (current == NULL || g_strcmp0 (current, etag) == 0)
    return TRUE;
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                       _ ("Another window or program has changed this file since it was opened "
                          "here. Replacing it loses those changes."));
  return FALSE;
}

RtOutput *
rt_output_open_file (GFile *file, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (G_IS_FILE (file), NULL);

  if (g_file_peek_path (file) != NULL)
    return rt_output_open (g_file_peek_path (file), error);

  g_autoptr (RtOutput) self = g_new0 (RtOutput, 1);

  self->name = g_file_get_parse_name (file);
  self->remote = g_object_ref (file);
  self->cancellable = cancellable;
  self->fd = memfd_create ("output", MFD_CLOEXEC);
  note (self, self->fd >= 0);
  return rt_output_check (self, error) ? g_steal_pointer (&self) : NULL;
}

void
rt_output_free (RtOutput *self)
{
  if (self->fd >= 0)
    close (self->fd);
  if (self->has_spare_name)
    g_unlink (self->spare);
  g_clear_object (&self->remote);
  g_free (self->name);
  g_free (self->target);
  g_free (self->spare);
  g_free (self);
}

gboolean
rt_output_write (RtOutput *self, gconstpointer bytes, gsize length)
{
  for (gsize done = 0; done < length && self->failure == 0;) {
    gssize n_written = write (self->fd, (const char *) bytes + done, length - done);

    if (note (self, n_written >= 0 || errno == EINTR))
      done += MAX (0, n_written);
  }
  return self->failure == 0;
}

static gboolean
write_text (const char *text, gsize length, gpointer output)
{
  return rt_output_write (output, text, length);
}

RtSink *
rt_output_new_sink (RtOutput *self)
{
  return rt_sink_new (write_text, self);
}

int
rt_output_get_fd (const RtOutput *self)
{
  return self->fd;
}

gboolean
rt_output_check (const RtOutput *self, GError **error)
{
  if (self->failure != 0)
    g_set_error (error, G_IO_ERROR, (int) g_io_error_from_errno (self->failure),
                 _ ("Could not write “%s”: %s"), self->name, g_strerror (self->failure));
  return self->failure == 0;
}

static gboolean
upload (RtOutput *self, GError **error)
{
  g_autoptr (GMappedFile) bytes = g_mapped_file_new_from_fd (self->fd, FALSE, error);
  gsize length = bytes != NULL ? g_mapped_file_get_length (bytes) : 0;

  if (bytes != NULL && g_file_replace_contents (
                           self->remote, length > 0 ? g_mapped_file_get_contents (bytes) : "",
                           length, NULL, FALSE, G_FILE_CREATE_NONE, NULL, self->cancellable, error))
    return TRUE;
  g_prefix_error (error, _ ("Could not write “%s”: %s"), self->name, "");
  return FALSE;
}

gboolean
rt_output_commit (RtOutput *self, GError **error)
{
  g_autofree char *unnamed = g_strdup_printf ("/proc/self/fd/%d", self->fd);

  if (self->remote != NULL && self->failure == 0)
    return upload (self, error);

  if (self->target == NULL ||
      !note (self, self->failure != 0 || fsync (self->fd) == 0 || errno == EINVAL))
    return rt_output_check (self, error);
  if (!self->has_spare_name)
    self->has_spare_name =
        note (self, linkat (AT_FDCWD, unnamed, AT_FDCWD, self->spare, AT_SYMLINK_FOLLOW) == 0);
  if (self->has_spare_name)
    self->has_spare_name = !note (self, g_rename (self->spare, self->target) == 0);
  return rt_output_check (self, error);
}

gboolean
rt_output_finish_with (RtOutput *self, GBytes *bytes, GError **error)
{
  rt_output_write (self, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  return rt_output_commit (self, error);
}
