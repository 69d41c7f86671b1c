#include "model/draft.h"

#include "base/error.h"
#include "base/objects.h"
#include "base/output.h"

#include <glib/gi18n.h>

#define VERSION 1

RtDraft *
rt_draft_new (const char *id)
{
  RtDraft *self = g_new0 (RtDraft, 1);

  self->id = g_strdup (id);
  self->keys = g_key_file_new ();
  g_key_file_set_integer (self->keys, RT_DRAFT_GROUP, "version", VERSION);
  return self;
}

void
rt_draft_free (RtDraft *self)
{
  g_free (self->id);
  g_free (self->etag);
  g_key_file_unref (self->keys);
  g_bytes_unref (self->content);
  g_free (self);
}

char *
rt_draft_build_path (const char *folder, const char *id)
{
  return g_strconcat (folder, G_DIR_SEPARATOR_S, id, RT_DRAFT_EXTENSION, NULL);
}

static GFile *
new_file (const RtDraft *self, const char *folder)
{
  g_autofree char *path = rt_draft_build_path (folder, self->id);

  return g_file_new_for_path (path);
}

RtDraft *
rt_draft_load (const char *folder, const char *id, GError **error)
{
  g_autoptr (RtDraft) self = rt_draft_new (id);
  g_autoptr (GFile) file = new_file (self, folder);
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, &self->etag, error);

  if (bytes == NULL)
    return NULL;

  gsize length = 0;
  const char *text = g_bytes_get_data (bytes, &length);
  const char *gap = length > 0 ? memmem (text, length, "\n\n", 2) : NULL;

  if (gap == NULL) {
    rt_fail (error, RT_ERROR_INVALID, _ ("It ends before its content"));
    return NULL;
  }

  g_autofree char *head = g_utf8_make_valid (text, gap - text);

  if (!g_key_file_load_from_data (self->keys, head, strlen (head), G_KEY_FILE_NONE, error))
    return NULL;

  g_autofree char *version = rt_draft_dup_string (self, "version");
  gsize start = gap + 2 - text;

  self->was_mended = !g_utf8_validate (text, gap - text, NULL);
  self->content = g_bytes_new_from_bytes (bytes, start, length - start);
  return rt_check_version (version, VERSION, error) ? g_steal_pointer (&self) : NULL;
}

gboolean
rt_draft_write (RtDraft *self, const char *folder, GError **error)
{
  g_autoptr (GFile) file = new_file (self, folder);
  g_autofree char *head = g_key_file_to_data (self->keys, NULL, NULL);
  g_autoptr (RtOutput) output =
      rt_file_check_etag (file, self->etag, error) ? rt_output_open_file (file, NULL, error) : NULL;

  if (output == NULL)
    return FALSE;
  rt_output_write (output, head, strlen (head));
  rt_output_write (output, "\n", 1);
  if (!rt_output_finish_with (output, self->content, error))
    return FALSE;
  rt_take_string (&self->etag, rt_file_query_etag (file));
  return TRUE;
}

void
rt_draft_delete (const RtDraft *self, const char *folder)
{
  g_autoptr (GFile) file = new_file (self, folder);

  if (rt_file_check_etag (file, self->etag, NULL))
    g_file_delete (file, NULL, NULL);
}
