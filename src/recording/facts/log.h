/* The facts of one run, in compressed chunks on the disk. One thread adds, and any may read. */
#pragma once

#include "base/error.h"
#include "recording/facts/fact.h"

#define RT_MAX_CHUNK_SIZE (96 << 20)
#define RT_MAX_LOG_MB 16000 /* of facts, before they are compressed */

typedef struct RtLog RtLog;

RtLog *rt_log_new (void);
RtLog *rt_log_ref (RtLog *self);
void rt_log_unref (RtLog *self);

/* A chunk holds whole facts. A packed one is a Zstandard frame, and is checked here. */
gboolean rt_log_add (RtLog *self, const GByteArray *facts, GError **error);
gboolean rt_log_add_packed (RtLog *self, const GByteArray *packed, GError **error);
void rt_log_close (RtLog *self);

guint64 rt_log_get_size (RtLog *self); /* of its facts */
guint rt_log_count_chunks (RtLog *self);

/* Waits until it is closed, or has so many chunks and the monotonic time has come. Returns whether
 * it is closed. */
gboolean rt_log_wait (RtLog *self, guint n_chunks, gint64 time);

/* Both return FALSE if there is no such chunk yet. */
gboolean rt_log_read_packed (RtLog *self, guint chunk, GByteArray *packed);
gboolean rt_log_read (RtLog *self, guint chunk, GByteArray *buffer, RtFacts *facts);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RtLog, rt_log_unref)
