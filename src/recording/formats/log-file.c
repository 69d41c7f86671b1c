#include "recording/formats/log-file.h"

#include <glib/gi18n.h>

#define ROLE "role "
#define BYTES_PER_LINE 750
#define BASE64 "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/="

/* A chunk is in Base64, on lines that start with "+", but for its last, which starts with "=". */
static gboolean
read_line (RtLog *self, RtLineRoles *corrections, GByteArray *packed, char *line, GError **error)
{
  if (g_str_has_prefix (line, ROLE))
    return rt_line_roles_parse (corrections, line + strlen (ROLE), error);

  char *digits = g_strchug (line + 1);
  gsize length = 0;

  if ((*line != '+' && *line != '=') || strlen (digits) < 4 ||
      digits[strspn (digits, BASE64)] != '\0')
    return rt_fail (error, RT_ERROR_INVALID, _ ("This is neither a role nor a part of the log"));
  g_base64_decode_inplace (digits, &length);
  g_byte_array_append (packed, (const guint8 *) digits, length);
  if (*line == '+' && packed->len < RT_MAX_CHUNK_SIZE)
    return TRUE;

  gboolean was_added = rt_log_add_packed (self, packed, error);

  g_byte_array_set_size (packed, 0);
  return was_added;
}

gboolean
rt_log_load (RtLog *self, RtLineRoles *corrections, RtTextSource *source, GError **error)
{
  g_autoptr (GByteArray) packed = g_byte_array_new ();
  GError *failure = NULL;
  gsize length = 0;

  for (const char *raw;
       failure == NULL && (raw = rt_text_source_next (source, &length, &failure)) != NULL;) {
    g_autofree char *line = g_strstrip (g_strdup (raw));

    if (*line != '\0' && *line != '#' && !read_line (self, corrections, packed, line, &failure))
      g_prefix_error (&failure, _ ("Line %llu: "), rt_text_source_count_lines (source));
  }
  rt_log_close (self);
  if (failure != NULL)
    g_propagate_error (error, failure);
  return failure == NULL;
}

gboolean
rt_log_save (RtLog *self, const RtLineRoles *corrections, RtOutput *output, GError **error)
{
  g_autofree RtSink *sink = rt_output_new_sink (output);
  g_autoptr (GByteArray) packed = g_byte_array_new ();

  rt_sink_print (sink, RT_RECORDING_HEADING "\nversion=" G_STRINGIFY (RT_LOG_VERSION) "\n");
  for (guint i = 0; corrections != NULL && i < corrections->len; i++) {
    const RtLineRole *one = &g_array_index (corrections, RtLineRole, i);
    g_autofree char *line = g_strdup_printf (ROLE "%d=%s\n", one->line, rt_role_names[one->role]);

    rt_sink_print (sink, one->role != RT_ROLE_AUTOMATIC ? line : "");
  }
  for (guint chunk = 0; !sink->closed && rt_log_read_packed (self, chunk, packed); chunk++) {
    for (guint start = 0; start < packed->len; start += BYTES_PER_LINE) {
      g_autofree char *digits =
          g_base64_encode (packed->data + start, MIN (BYTES_PER_LINE, packed->len - start));

      rt_sink_print (sink, start + BYTES_PER_LINE < packed->len ? "+ " : "= ");
      rt_sink_print (sink, digits);
      rt_sink_print (sink, "\n");
    }
  }
  rt_sink_flush (sink);
  return rt_output_commit (output, error);
}
