#include "base/spool.h"

#include "base/error.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <sys/mman.h>
#include <unistd.h>

#define PIECE ((gsize) 4 << 20)

static const char *
get_folder (void)
{
  return g_getenv ("TMPDIR") != NULL ? g_getenv ("TMPDIR") : "/var/tmp";
}

static int
open_file (void)
{
  g_autofree char *path = g_build_filename (get_folder (), "retrace-XXXXXX", NULL);
  int fd = g_mkstemp_full (path, O_RDWR | O_CLOEXEC, 0600);

  if (fd >= 0)
    unlink (path);
  return fd;
}

static gboolean
reserve (RtSpool *self, gsize limit)
{
  gsize size = (limit / PIECE + 1) * PIECE;
  gpointer data = mmap (NULL, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);

  if (data == MAP_FAILED)
    return FALSE;
  *self = (RtSpool){ .data = data, .reserved = size, .fd = -1 };
  self->usable = mprotect (data, PIECE, PROT_READ | PROT_WRITE) == 0 ? PIECE : 0;
  return self->usable > 0;
}

/* The disk's room is claimed first, as a write to a mapped hole that has none is fatal. */
static gboolean
add_piece (RtSpool *self)
{
  off_t offset = (off_t) (self->usable - PIECE);

  if (self->fd < 0)
    self->fd = open_file ();
  if (self->fd < 0)
    return FALSE;
  errno = posix_fallocate (self->fd, offset, PIECE);
  if (errno != 0 || mmap (self->data + self->usable, PIECE, PROT_READ | PROT_WRITE,
                          MAP_SHARED | MAP_FIXED, self->fd, offset) == MAP_FAILED)
    return FALSE;
  self->usable += PIECE;
  return TRUE;
}

gboolean
rt_spool_make_room (RtSpool *self, gsize length, gsize limit, GError **error)
{
  if (length > limit - self->length)
    return rt_fail (error, RT_ERROR_LIMIT, _ ("The recording reached its limit of %d MB"),
                    (int) (limit / 1000000));
  if (self->data == NULL && !reserve (self, limit))
    return rt_fail (error, RT_ERROR_LIMIT, _ ("The recording cannot be kept in memory: %s"),
                    g_strerror (errno));
  while (self->length + length > self->usable)
    if (!add_piece (self)) {
      const char *cause = g_strerror (errno);
      g_autofree char *folder = g_filename_display_name (get_folder ());

      return rt_fail (error, RT_ERROR_LIMIT, _ ("The recording cannot be kept in “%s”: %s"), folder,
                      cause);
    }
  return TRUE;
}

gpointer
rt_spool_extend (RtSpool *self, gsize length, gsize limit, GError **error)
{
  if (!rt_spool_make_room (self, length, limit, error))
    return NULL;
  self->length += length;
  return self->data + self->length - length;
}

void
rt_spool_rest (const RtSpool *self)
{
  if (self->usable > PIECE)
    madvise (self->data + PIECE, self->usable - PIECE, MADV_DONTNEED);
}

void
rt_spool_clear (RtSpool *self)
{
  if (self->data != NULL)
    munmap (self->data, self->reserved);
  if (self->data != NULL && self->fd >= 0)
    close (self->fd);
  *self = (RtSpool){ 0 };
}
