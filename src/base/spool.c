#include "base/spool.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#define PIECE ((gsize) 4 << 20)

static int
open_file (void)
{
  const char *folder = g_getenv ("TMPDIR") != NULL ? g_getenv ("TMPDIR") : "/var/tmp";
  g_autofree char *path = g_build_filename (folder, "retrace-XXXXXX", NULL);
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
  if (self->fd < 0 || posix_fallocate (self->fd, offset, PIECE) != 0 ||
      mmap (self->data + self->usable, PIECE, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED,
            self->fd, offset) == MAP_FAILED)
    return FALSE;
  self->usable += PIECE;
  return TRUE;
}

gpointer
rt_spool_extend (RtSpool *self, gsize length, gsize limit)
{
  if (length > limit - self->length || (self->data == NULL && !reserve (self, limit)))
    return NULL;
  while (self->length + length > self->usable)
    if (!add_piece (self))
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
