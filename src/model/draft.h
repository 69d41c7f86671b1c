/* A document as the session keeps it on the disk (docs/formats.md): a few keys, an empty line, and
 * then the very bytes that Save would write. Any thread may use one. */
#pragma once

#include <gio/gio.h>

#define RT_DRAFT_GROUP "Retrace Draft"
#define RT_DRAFT_EXTENSION ".draft"

typedef struct {
  char *id;
  char *etag; /* of its file as this process last knew it, or NULL if there was none */
  GKeyFile *keys;
  GBytes *content;
  gboolean was_mended; /* whether its keys held bytes that are not text */
} RtDraft;

RtDraft *rt_draft_new (const char *id);
void rt_draft_free (RtDraft *self);

char *rt_draft_build_path (const char *folder, const char *id);

/* Fails with RT_ERROR_NEWER for a later version of the format. */
RtDraft *rt_draft_load (const char *folder, const char *id, GError **error);

/* Two processes may share the folder. So neither of these touches a file that has changed since
 * `etag`; a write then fails with G_IO_ERROR_WRONG_ETAG. */
gboolean rt_draft_write (RtDraft *self, const char *folder, GError **error);
void rt_draft_delete (const RtDraft *self, const char *folder);

/* Returns NULL for a key that is missing. */
static inline char *
rt_draft_dup_string (const RtDraft *self, const char *key)
{
  return g_key_file_get_string (self->keys, RT_DRAFT_GROUP, key, NULL);
}

/* Leaves out a value that is NULL. */
static inline void
rt_draft_set_string (RtDraft *self, const char *key, const char *value)
{
  if (value != NULL)
    g_key_file_set_string (self->keys, RT_DRAFT_GROUP, key, value);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RtDraft, rt_draft_free)
