#include "judge/suite.h"

#include "base/output.h"
#include "base/text-source.h"
#include "judge/growth.h"

#include <glib/gi18n.h>

#define GROUP "Retrace Tests"
#define CASE_PREFIX "Case "
#define VERSION 1

static const char *const helper_groups[RT_N_HELPERS] = { "Reference", "Generator" };

static void
clear_case (gpointer data)
{
  g_free (((RtCase *) data)->input);
  g_free (((RtCase *) data)->expected);
}

static GArray *
new_cases (void)
{
  GArray *cases = g_array_new (FALSE, FALSE, sizeof (RtCase));

  g_array_set_clear_func (cases, clear_case);
  return cases;
}

RtSuite *
rt_suite_new (void)
{
  RtSuite *self = g_new0 (RtSuite, 1);

  self->cases = new_cases ();
  self->limits = RT_DEFAULT_LIMITS;
  for (RtHelperRole role = 0; role < RT_N_HELPERS; role++)
    self->helpers[role] = (RtHelper){ rt_toolchains[0], g_strdup ("") };
  return self;
}

RtSuite *
rt_suite_copy (const RtSuite *self)
{
  RtSuite *copy = g_memdup2 (self, sizeof *self);

  copy->cases = new_cases ();
  for (guint i = 0; i < self->cases->len; i++)
    rt_suite_add_case (copy, g_array_index (self->cases, RtCase, i).input,
                       g_array_index (self->cases, RtCase, i).expected);
  for (RtHelperRole role = 0; role < RT_N_HELPERS; role++)
    copy->helpers[role].source = g_strdup (self->helpers[role].source);
  return copy;
}

void
rt_suite_free (RtSuite *self)
{
  for (RtHelperRole role = 0; role < RT_N_HELPERS; role++)
    g_free (self->helpers[role].source);
  g_array_unref (self->cases);
  g_free (self);
}

void
rt_suite_add_case (RtSuite *self, const char *input, const char *expected)
{
  g_array_append_vals (self->cases, &(RtCase){ g_strdup (input), g_strdup (expected) }, 1);
}

gboolean
rt_suite_has_case (const RtSuite *self, const RtCase *wanted)
{
  for (guint i = 0; i < self->cases->len; i++)
    if (rt_case_equal (&g_array_index (self->cases, RtCase, i), wanted))
      return TRUE;
  return FALSE;
}

int
rt_suite_find_case (const RtSuite *self, const char *input)
{
  g_autofree char *wanted = g_strstrip (g_strdup (input));

  for (guint i = self->cases->len; i-- > 0;) {
    const RtCase *one = &g_array_index (self->cases, RtCase, i);
    g_autofree char *own = g_strstrip (g_strdup (one->input));

    if (g_str_equal (own, wanted))
      return (int) i;
  }
  return -1;
}

static char *
format (const RtSuite *self)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();

  g_key_file_set_integer (keys, GROUP, "version", VERSION);
  g_key_file_set_boolean (keys, GROUP, "any-order", self->any_order);
  g_key_file_set_integer (keys, GROUP, "milliseconds", (int) (self->limits.seconds * 1000 + 0.5));
  g_key_file_set_integer (keys, GROUP, "megabytes", self->limits.megabytes);
  g_key_file_set_integer (keys, GROUP, "size", self->asked_size);
  if (self->judge != NULL)
    g_key_file_set_integer (keys, GROUP, "problem", self->judge->number);
  for (guint i = 0; i < self->cases->len; i++) {
    g_autofree char *group = g_strdup_printf (CASE_PREFIX "%u", i + 1);

    g_key_file_set_string (keys, group, "input", g_array_index (self->cases, RtCase, i).input);
    g_key_file_set_string (keys, group, "expected",
                           g_array_index (self->cases, RtCase, i).expected);
  }
  for (RtHelperRole role = 0; role < RT_N_HELPERS; role++) {
    if (*self->helpers[role].source != '\0') {
      g_key_file_set_string (keys, helper_groups[role], "language",
                             self->helpers[role].toolchain->name);
      g_key_file_set_string (keys, helper_groups[role], "source", self->helpers[role].source);
    }
  }
  return g_key_file_to_data (keys, NULL, NULL);
}

char *
rt_suite_format (const RtSuite *self)
{
  g_autoptr (RtSuite) empty = rt_suite_new ();
  g_autofree char *usual = format (empty);
  char *text = format (self);

  if (g_str_equal (text, usual))
    *text = '\0';
  return text;
}

/* Leaves the number alone if the key is missing. */
static gboolean
parse_number (GKeyFile *keys, const char *key, int min, int max, int *number, GError **error)
{
  g_autofree char *text = g_key_file_get_value (keys, GROUP, key, NULL);
  gint64 value = *number;
  gboolean is_valid =
      text == NULL || rt_parse_number (g_strstrip (text), key, min, max, &value, error);

  *number = (int) value;
  return is_valid;
}

static gboolean
parse_case (RtSuite *self, GKeyFile *keys, const char *group, GError **error)
{
  g_autofree char *input = g_key_file_get_string (keys, group, "input", error);
  g_autofree char *expected =
      *error == NULL ? g_key_file_get_string (keys, group, "expected", error) : NULL;

  if (*error == NULL)
    rt_suite_add_case (self, input, expected);
  return *error == NULL;
}

static gboolean
parse_helper (RtHelper *helper, GKeyFile *keys, const char *group, GError **error)
{
  g_autofree char *language = g_key_file_get_string (keys, group, "language", error);

  g_free (helper->source);
  helper->source = *error == NULL ? g_key_file_get_string (keys, group, "source", error) : NULL;
  return *error == NULL && (helper->toolchain = rt_toolchain_find (language, error)) != NULL;
}

static gboolean
parse (RtSuite *self, const char *text, GError **error)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  int milliseconds = (int) self->limits.seconds * 1000;

  if (!g_key_file_load_from_data (keys, text, -1, G_KEY_FILE_NONE, error))
    return FALSE;

  g_autofree char *version = g_key_file_get_value (keys, GROUP, "version", NULL);
  g_autofree char *problem = g_key_file_get_value (keys, GROUP, "problem", NULL);
  g_auto (GStrv) groups = g_key_file_get_groups (keys, NULL);
  gboolean is_valid =
      rt_check_version (version != NULL ? g_strstrip (version) : NULL, VERSION, error) &&
      parse_number (keys, "milliseconds", 1, (int) RT_MAX_LIMITS.seconds * 1000, &milliseconds,
                    error) &&
      parse_number (keys, "megabytes", 1, RT_MAX_LIMITS.megabytes, &self->limits.megabytes,
                    error) &&
      parse_number (keys, "size", 0, RT_MAX_GROWTH_SIZE, &self->asked_size, error) &&
      (problem == NULL || (self->judge = rt_judge_find (g_strstrip (problem), error)) != NULL);

  self->limits.seconds = milliseconds / 1000.0;
  self->any_order = g_key_file_get_boolean (keys, GROUP, "any-order", NULL);
  for (int i = 0; groups[i] != NULL && is_valid; i++)
    is_valid =
        !g_str_has_prefix (groups[i], CASE_PREFIX) || parse_case (self, keys, groups[i], error);
  for (RtHelperRole role = 0; role < RT_N_HELPERS && is_valid; role++)
    is_valid = !g_key_file_has_group (keys, helper_groups[role]) ||
               parse_helper (&self->helpers[role], keys, helper_groups[role], error);
  return is_valid;
}

RtSuite *
rt_suite_parse (const char *text, GError **error)
{
  g_autoptr (RtSuite) self = rt_suite_new ();
  GError *failure = NULL;

  if (*text == '\0' || parse (self, text, &failure))
    return g_steal_pointer (&self);
  g_propagate_error (error, failure);
  return NULL;
}

static GFile *
locate (GFile *program)
{
  g_autofree char *uri = g_file_get_uri (program);
  g_autofree char *beside = g_strconcat (uri, RT_SUITE_EXTENSION, NULL);

  return g_file_new_for_uri (beside);
}

RtSuite *
rt_suite_read_beside (GFile *program, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFile) file = locate (program);

  if (!g_file_query_exists (file, cancellable))
    return rt_suite_new ();

  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);
  g_autoptr (RtTextSource) source =
      stream != NULL ? rt_text_source_new (G_INPUT_STREAM (stream), cancellable, NULL, NULL) : NULL;
  g_autofree char *bytes =
      source != NULL ? rt_text_source_slurp (source, RT_MAX_SUITE_SIZE, error) : NULL;
  g_autofree char *text = bytes != NULL ? rt_text_decode (bytes) : NULL;
  g_autofree char *name = rt_file_dup_display_name (file);
  RtSuite *self = text != NULL ? rt_suite_parse (text, error) : NULL;

  if (self == NULL)
    g_prefix_error (error, "%s: ", name);
  return self;
}

gboolean
rt_suite_write_beside (const RtSuite *self, GFile *program, GError **error)
{
  g_autoptr (GFile) file = locate (program);

  char *text = format (self);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

  if (g_bytes_get_size (bytes) > RT_MAX_SUITE_SIZE)
    return rt_fail (error, RT_ERROR_LIMIT, _ ("The tests are larger than their limit of %d MB"),
                    RT_MAX_SUITE_SIZE / 1000000);

  g_autoptr (RtOutput) output = rt_output_open_file (file, NULL, error);

  return output != NULL && rt_output_finish_with (output, bytes, error);
}
