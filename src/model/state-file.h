/* The numbered file in which one window's state is kept (docs/formats.md).
 *
 * Whoever has one holds a lock on its number, so no two windows ever write the same file.
 */
#pragma once

#include <gio/gio.h>

#define RT_MAX_WINDOWS 100
#define RT_STATE_EXTENSION ".state"

typedef struct {
  char *path;
  int lock_fd;
} RtStateFile;

/* The file of a number that ends with `extension`, if it is not locked. Where locks cannot be made
 * at all, nor can writes, and the file is returned all the same. */
RtStateFile *rt_state_file_claim (const char *folder, int number, const char *extension,
                                  gboolean must_exist);
RtStateFile *rt_state_file_ref (RtStateFile *self);
void rt_state_file_unref (RtStateFile *self);

/* Empty if there is no file yet. Bytes that are not text are replaced, which sets `was_mended`. */
char *rt_state_file_read (RtStateFile *self, gboolean *was_mended, GError **error);

/* The keys of a state, from the text of one or from none. Fails with RT_ERROR_NEWER for a later
 * version of the format. */
GKeyFile *rt_state_keys_parse (const char *text, GError **error);

/* Keeps a file of the session that could not be read as it was, and returns what to tell the
 * person. `error` is NULL if it was read after mending. A file from a later version stays where it
 * is, and any other is moved aside or copied there. */
char *rt_keep_damaged_file (const char *path, const GError *error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RtStateFile, rt_state_file_unref)
