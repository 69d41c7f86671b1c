/* Bytes that only grow and never move. The first few megabytes are in memory, and the rest in a
 * file with no name, in $TMPDIR or else /var/tmp, since /tmp is often memory itself. */
#pragma once

#include <glib.h>

/* Starts as zeros. Whoever shares one between threads brings the lock. */
typedef struct {
  guint8 *data;
  gsize length;
  gsize usable, reserved;
  int fd;
} RtSpool;

/* Fails if the system refuses, or if the spool would pass `limit`, which must be the same each
 * time. */
gboolean rt_spool_make_room (RtSpool *self, gsize length, gsize limit, GError **error);

/* Makes room, and returns where the new bytes are, or NULL. */
gpointer rt_spool_extend (RtSpool *self, gsize length, gsize limit, GError **error);

/* Gives back the memory of what is in the file. It is read in again when it is touched. */
void rt_spool_rest (const RtSpool *self);
void rt_spool_clear (RtSpool *self);
