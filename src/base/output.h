/* A file that is written whole or not at all.
 *
 * The bytes go to a file with no name, which takes the target's place once it is on the disk. A
 * failure, a cancellation or a kill leaves the old file as it was, and nothing beside it. GIO's own
 * replacement falls back to overwriting in place, so it serves only for remote places.
 */
#pragma once

#include "base/sink.h"

#include <gio/gio.h>

typedef struct RtOutput RtOutput;

RtOutput *rt_output_open (const char *path, GError **error);

/* A place with no local path is written through GIO, once everything is at hand. */
RtOutput *rt_output_open_file (GFile *file, GCancellable *cancellable, GError **error);

/* Discards whatever was not committed. */
void rt_output_free (RtOutput *self);

/* Returns FALSE after the first failure, which rt_output_commit() then reports. */
gboolean rt_output_write (RtOutput *self, gconstpointer bytes, gsize length);
RtSink *rt_output_new_sink (RtOutput *self);
int rt_output_get_fd (const RtOutput *self);

/* Fails with the first failure of a write, if there was one. */
gboolean rt_output_check (const RtOutput *self, GError **error);
gboolean rt_output_commit (RtOutput *self, GError **error);

/* Writes the bytes, and commits. */
gboolean rt_output_finish_with (RtOutput *self, GBytes *bytes, GError **error);

/* The last part of a file's name, fit to show. */
char *rt_file_dup_display_name (GFile *file);

/* A text that changes whenever the file does, or NULL if there is no such file. */
char *rt_file_query_etag (GFile *file);

/* Fails with G_IO_ERROR_WRONG_ETAG if the file is there, and has another etag. */
gboolean rt_file_check_etag (GFile *file, const char *etag, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RtOutput, rt_output_free)
