/* Keeps a program's tests: in its draft, and beside its file. */
#include "base/objects.h"
#include "model/program-document-private.h"

#include <glib/gi18n.h>

const RtSuite *
rt_program_document_get_suite (RtProgramDocument *self)
{
  return self->suite;
}

static void
replace_suite (RtProgramDocument *self, RtSuite *suite)
{
  rt_suite_free (self->suite);
  self->suite = suite;
  rt_take_string (&self->suite_text, rt_suite_format (suite));
}

void
rt_program_document_take_suite (RtProgramDocument *self, RtSuite *suite)
{
  g_return_if_fail (RT_IS_PROGRAM_DOCUMENT (self) && suite != NULL);

  replace_suite (self, suite);
  rt_document_emit_edited (RT_DOCUMENT (self));
}

void
rt_program_document_take_saved_suite (RtProgramDocument *self, RtSuite *suite)
{
  replace_suite (self, suite);
  rt_take_string (&self->saved_suite_text, g_strdup (self->suite_text));
}

gboolean
rt_program_document_has_unsaved_suite (RtProgramDocument *self)
{
  return g_strcmp0 (self->suite_text, self->saved_suite_text) != 0;
}

void
rt_program_document_swap_input (RtProgramDocument *self, const char *input)
{
  g_autofree char *wanted = g_strstrip (g_strdup (input));
  g_autofree char *own = g_strstrip (g_strdup (self->input));
  g_autofree char *kept = g_strdup (input);

  if (!rt_judge_is_sample (self->input) && !g_str_equal (own, wanted) &&
      rt_suite_find_case (self->suite, own) < 0) {
    RtSuite *suite = rt_suite_copy (self->suite);

    rt_suite_add_case (suite, self->input, "");
    rt_program_document_take_suite (self, suite);
  }
  rt_program_document_set_input (self, kept);
}

typedef struct {
  GBytes *source;
  GFile *file;            /* that the document has, or NULL */
  RtSuite *suite, *saved; /* as it is, and as it was last read or written */
  gboolean is_unsaved;

  guint n_own_cases; /* the rest are those that the file had gained */
  GError *error;
} Saving;

static void
free_saving (gpointer data)
{
  Saving *self = data;

  g_bytes_unref (self->source);
  g_clear_object (&self->file);
  rt_suite_free (self->suite);
  rt_suite_free (self->saved);
  g_clear_error (&self->error);
  g_free (self);
}

static gboolean
write_source (gpointer data, RtOutput *output, GError **error)
{
  return rt_output_finish_with (output, ((Saving *) data)->source, error);
}

/* Cases that have come into the file from elsewhere are kept. One that cannot be read is left. */
static void
write_suite (gpointer data, GFile *file)
{
  Saving *self = data;
  g_autofree char *text = rt_suite_format (self->suite);
  gboolean is_needed =
      self->file != NULL && g_file_equal (file, self->file) ? self->is_unsaved : *text != '\0';
  g_autoptr (RtSuite) there = is_needed ? rt_suite_read_beside (file, NULL, &self->error) : NULL;

  for (guint i = 0; there != NULL && i < there->cases->len; i++) {
    const RtCase *one = &g_array_index (there->cases, RtCase, i);

    if (!rt_suite_has_case (self->saved, one) && !rt_suite_has_case (self->suite, one))
      rt_suite_add_case (self->suite, one->input, one->expected);
  }
  if (there != NULL)
    rt_suite_write_beside (self->suite, file, &self->error);
}

static void
on_written (gpointer document, gpointer data)
{
  RtProgramDocument *self = document;
  const Saving *saving = data;

  if (saving->error != NULL) {
    rt_take_string (&self->saved_suite_text, g_strdup (""));
    rt_feedback_fail (rt_document_get_feedback (document),
                      _ ("The Program Was Saved, but Not Its Tests"), saving->error->message);
    return;
  }

  RtSuite *suite = rt_suite_copy (self->suite);

  for (guint i = saving->n_own_cases; i < saving->suite->cases->len; i++)
    rt_suite_add_case (suite, g_array_index (saving->suite->cases, RtCase, i).input,
                       g_array_index (saving->suite->cases, RtCase, i).expected);
  replace_suite (self, suite);
  rt_take_string (&self->saved_suite_text, rt_suite_format (saving->suite));
}

RtDocumentWriter
rt_program_document_new_writer (RtDocument *document)
{
  RtProgramDocument *self = RT_PROGRAM_DOCUMENT (document);
  GFile *file = rt_document_get_file (document);
  RtSuite *saved = rt_suite_parse (self->saved_suite_text, NULL);
  Saving saving = { g_bytes_ref (self->source),
                    file != NULL ? g_object_ref (file) : NULL,
                    rt_suite_copy (self->suite),
                    saved != NULL ? saved : rt_suite_new (),
                    rt_program_document_has_unsaved_suite (self),
                    self->suite->cases->len };

  return (RtDocumentWriter){ write_source, g_memdup2 (&saving, sizeof saving), free_saving,
                             write_suite, on_written };
}

void
rt_program_document_write_suite (RtProgramDocument *self, RtDraft *draft)
{
  rt_draft_set_string (draft, "tests", *self->suite_text != '\0' ? self->suite_text : NULL);
  rt_draft_set_string (draft, "saved-tests",
                       rt_program_document_has_unsaved_suite (self) ? self->saved_suite_text
                                                                    : NULL);
}

gboolean
rt_program_document_read_suite (RtProgramDocument *self, const RtDraft *draft, GError **error)
{
  g_autofree char *text = rt_draft_dup_string (draft, "tests");
  g_autofree char *saved = rt_draft_dup_string (draft, "saved-tests");
  g_autofree char *problem = rt_draft_dup_string (draft, "problem");
  RtSuite *suite = rt_suite_parse (text != NULL ? text : "", error);

  if (suite == NULL)
    return FALSE;
  rt_program_document_take_saved_suite (self, suite);
  if (saved != NULL)
    rt_take_string (&self->saved_suite_text, g_steal_pointer (&saved));
  /* An older draft has the problem in a key of its own. */
  if (problem != NULL) {
    suite->judge = rt_judge_find (problem, NULL);
    rt_take_string (&self->suite_text, rt_suite_format (suite));
  }
  return TRUE;
}

void
rt_program_document_take_over_suite (RtDocument *document, RtDocument *earlier)
{
  RtProgramDocument *self = RT_PROGRAM_DOCUMENT (document), *other = RT_PROGRAM_DOCUMENT (earlier);

  if (rt_program_document_has_unsaved_suite (self) ||
      !rt_program_document_has_unsaved_suite (other))
    return;

  RtSuite *saved = rt_suite_parse (other->saved_suite_text, NULL);

  replace_suite (self, rt_suite_copy (other->suite));
  rt_take_string (&self->saved_suite_text, g_strdup (other->saved_suite_text));
  rt_program_document_take_saved_suite (other, saved != NULL ? saved : rt_suite_new ());
  rt_document_emit_changed (RT_DOCUMENT (self));
  rt_document_emit_changed (RT_DOCUMENT (other));
}
