#include "recording/facts/log.h"

#include "base/spool.h"

#include <glib/gi18n.h>
#include <zstd.h>

#define LEVEL 1
#define LIMIT ((guint64) RT_MAX_LOG_MB * 1000000)
#define CHUNKS_PER_REST 16

struct RtLog {
  GMutex lock;
  GCond has_grown;
  RtSpool chunks;
  GArray *ends; /* of each chunk */
  guint64 size;
  gboolean is_closed;
};

RtLog *
rt_log_new (void)
{
  RtLog *self = g_atomic_rc_box_new0 (RtLog);

  g_mutex_init (&self->lock);
  g_cond_init (&self->has_grown);
  self->ends = g_array_new (FALSE, FALSE, sizeof (gsize));
  return self;
}

RtLog *
rt_log_ref (RtLog *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_log (gpointer data)
{
  RtLog *self = data;

  g_array_unref (self->ends);
  rt_spool_clear (&self->chunks);
  g_cond_clear (&self->has_grown);
  g_mutex_clear (&self->lock);
}

void
rt_log_unref (RtLog *self)
{
  g_atomic_rc_box_release_full (self, clear_log);
}

static gboolean
store (RtLog *self, const guint8 *packed, gsize length, gsize size, GError **error)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  if (size > RT_MAX_CHUNK_SIZE || self->size + size > LIMIT)
    return rt_fail (error, RT_ERROR_LIMIT, _ ("The recording reached its limit of %d MB"),
                    size > RT_MAX_CHUNK_SIZE ? RT_MAX_CHUNK_SIZE >> 20 : RT_MAX_LOG_MB);

  gpointer place = rt_spool_extend (&self->chunks, length, LIMIT, error);

  if (place == NULL)
    return FALSE;
  memcpy (place, packed, length);
  g_array_append_val (self->ends, self->chunks.length);
  self->size += size;
  if (self->ends->len % CHUNKS_PER_REST == 0)
    rt_spool_rest (&self->chunks);
  g_cond_broadcast (&self->has_grown);
  return TRUE;
}

gboolean
rt_log_add (RtLog *self, const GByteArray *facts, GError **error)
{
  gsize room = ZSTD_compressBound (facts->len);
  g_autofree guint8 *packed = g_malloc (room);
  ZSTD_CCtx *packer = ZSTD_createCCtx ();

  ZSTD_CCtx_setParameter (packer, ZSTD_c_compressionLevel, LEVEL);
  ZSTD_CCtx_setParameter (packer, ZSTD_c_checksumFlag, TRUE);

  gsize length = ZSTD_compress2 (packer, packed, room, facts->data, facts->len);

  ZSTD_freeCCtx (packer);
  return store (self, packed, length, facts->len, error);
}

static gboolean
unpack (const GByteArray *packed, GByteArray *buffer)
{
  guint64 size = ZSTD_getFrameContentSize (packed->data, packed->len);

  if (size > RT_MAX_CHUNK_SIZE)
    return FALSE;
  g_byte_array_set_size (buffer, size + 1);
  g_byte_array_set_size (buffer, size);
  return ZSTD_decompress (buffer->data, size, packed->data, packed->len) == size;
}

gboolean
rt_log_add_packed (RtLog *self, const GByteArray *packed, GError **error)
{
  g_autoptr (GByteArray) facts = g_byte_array_new ();

  if (!unpack (packed, facts))
    return rt_fail (error, RT_ERROR_INVALID, _ ("The part that ends here is damaged"));
  return store (self, packed->data, packed->len, facts->len, error);
}

void
rt_log_close (RtLog *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  self->is_closed = TRUE;
  g_cond_broadcast (&self->has_grown);
}

guint64
rt_log_get_size (RtLog *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return self->size;
}

guint
rt_log_count_chunks (RtLog *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return self->ends->len;
}

gboolean
rt_log_wait (RtLog *self, guint n_chunks, gint64 time)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  while (!self->is_closed && self->ends->len < n_chunks)
    g_cond_wait (&self->has_grown, &self->lock);
  while (!self->is_closed && g_get_monotonic_time () < time)
    g_cond_wait_until (&self->has_grown, &self->lock, time);
  return self->is_closed;
}

gboolean
rt_log_read_packed (RtLog *self, guint chunk, GByteArray *packed)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  if (chunk >= self->ends->len)
    return FALSE;

  gsize start = chunk > 0 ? g_array_index (self->ends, gsize, chunk - 1) : 0;

  g_byte_array_append (g_byte_array_set_size (packed, 0), self->chunks.data + start,
                       g_array_index (self->ends, gsize, chunk) - start);
  if (chunk % CHUNKS_PER_REST == 0)
    rt_spool_rest (&self->chunks);
  return TRUE;
}

gboolean
rt_log_read (RtLog *self, guint chunk, GByteArray *buffer, RtFacts *facts)
{
  g_autoptr (GByteArray) packed = g_byte_array_new ();

  if (!rt_log_read_packed (self, chunk, packed) || !unpack (packed, buffer))
    return FALSE;
  *facts = (RtFacts){ buffer->data, buffer->data + buffer->len };
  return TRUE;
}
