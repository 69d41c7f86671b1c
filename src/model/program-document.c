#include "base/objects.h"
#include "languages/runner.h"
#include "model/examples.h"
#include "model/program-document-private.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (RtProgramDocument, rt_program_document, RT_TYPE_DOCUMENT)

enum {
  PROP_0,
  PROP_INPUT,
  PROP_OUTPUT,
  PROP_RUNNING,
  PROP_LANGUAGE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
replace_source (RtProgramDocument *self, GBytes *source)
{
  g_bytes_unref (self->source);
  self->source = g_bytes_ref (source);
}

static const RtToolchain *
guess_toolchain (RtProgramDocument *self, const RtToolchain *present)
{
  g_autofree char *text = rt_program_read_source (self->source, NULL);
  const RtToolchain *guessed = text != NULL ? rt_toolchain_for_text (text, present) : NULL;

  return guessed != NULL ? guessed : present;
}

RtDocument *
rt_program_document_new (GBytes *source)
{
  g_return_val_if_fail (source != NULL, NULL);

  RtProgramDocument *self = g_object_new (RT_TYPE_PROGRAM_DOCUMENT, NULL);

  replace_source (self, source);
  self->guessed = guess_toolchain (self, self->guessed);
  return RT_DOCUMENT (self);
}

RtDocument *
rt_program_document_new_example (const char *name, const RtToolchain *toolchain)
{
  g_autoptr (GBytes) source = rt_program_example_read (name, toolchain);
  RtDocument *self = source != NULL ? rt_program_document_new (source) : NULL;

  if (self != NULL) {
    RT_PROGRAM_DOCUMENT (self)->guessed = toolchain;
    rt_document_mark_unmodified (self);
  }
  return self;
}

const RtToolchain *
rt_program_document_get_toolchain (RtProgramDocument *self)
{
  GFile *file = rt_document_get_file (RT_DOCUMENT (self));
  g_autofree char *name = file != NULL ? g_file_get_basename (file) : NULL;
  const RtToolchain *named = name != NULL ? rt_toolchain_for_file (name) : NULL;

  return self->chosen != NULL ? self->chosen : named != NULL ? named : self->guessed;
}

static void
check_tools (RtProgramDocument *self)
{
  g_autoptr (GError) error = NULL;

  if (!rt_program_document_get_toolchain (self)->check (&error)) {
    rt_take_string (&self->report.sentence, g_strdup (error->message));
    self->report.is_stale = FALSE;
    rt_program_document_emit_reported (self);
  }
}

void
rt_program_document_set_toolchain (RtProgramDocument *self, const RtToolchain *toolchain)
{
  g_return_if_fail (RT_IS_PROGRAM_DOCUMENT (self) && toolchain != NULL);

  if (toolchain == rt_program_document_get_toolchain (self))
    return;
  self->chosen = toolchain;
  rt_program_document_clear_report (self);
  check_tools (self);
  rt_document_emit_changed (RT_DOCUMENT (self));
}

void
rt_program_document_follow_text (RtProgramDocument *self)
{
  rt_program_document_set_toolchain (
      self, guess_toolchain (self, rt_program_document_get_toolchain (self)));
}

GBytes *
rt_program_document_get_source (RtProgramDocument *self)
{
  return self->source;
}

void
rt_program_document_set_source (RtProgramDocument *self, GBytes *source)
{
  g_return_if_fail (RT_IS_PROGRAM_DOCUMENT (self) && source != NULL);

  if (g_bytes_equal (source, self->source))
    return;
  replace_source (self, source);
  self->was_typed = TRUE;
  self->report.line = 0;
  self->report.is_stale = TRUE;
  rt_document_emit_edited (RT_DOCUMENT (self));
}

const char *
rt_program_document_get_input (RtProgramDocument *self)
{
  return self->input;
}

void
rt_program_document_set_input (RtProgramDocument *self, const char *input)
{
  g_return_if_fail (RT_IS_PROGRAM_DOCUMENT (self) && input != NULL);

  if (g_str_equal (input, self->input))
    return;
  rt_take_string (&self->input, g_strdup (input));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_INPUT]);
  rt_document_emit_edited (RT_DOCUMENT (self));
}

const RtJudge *
rt_program_document_get_judge (RtProgramDocument *self)
{
  return self->suite->judge;
}

void
rt_program_document_set_judge (RtProgramDocument *self, const RtJudge *judge)
{
  g_return_if_fail (RT_IS_PROGRAM_DOCUMENT (self));

  if (judge == self->suite->judge)
    return;

  RtSuite *suite = rt_suite_copy (self->suite);

  suite->judge = judge;
  rt_program_document_take_suite (self, suite);
  if (judge != NULL && rt_judge_is_sample (self->input))
    rt_program_document_set_input (self, judge->sample);
}

gboolean
rt_program_document_was_typed (RtProgramDocument *self)
{
  return self->was_typed;
}

void
rt_program_document_emit_reported (RtProgramDocument *self)
{
  rt_notify_all (self, properties, N_PROPS);
  g_signal_emit_by_name (self, "reported");
}

const RtReport *
rt_program_document_get_report (RtProgramDocument *self)
{
  return &self->report;
}

static void
clear_report (RtReport *self)
{
  g_free (self->sentence);
  g_free (self->failing_input);
  g_free (self->caveat);
  g_clear_pointer (&self->verdict, rt_verdict_free);
  g_clear_pointer (&self->timing, rt_verdict_free);
  *self = (RtReport){ 0 };
}

void
rt_program_document_clear_report (RtProgramDocument *self)
{
  g_clear_object (&self->timer);
  clear_report (&self->report);
  rt_program_document_emit_reported (self);
}

static const char *
get_kind_title (RtDocument *document)
{
  return _ ("Your Program");
}

static const char *
get_extension (RtDocument *document)
{
  return rt_program_document_get_toolchain (RT_PROGRAM_DOCUMENT (document))->extensions[0];
}

static char *
dup_summary (RtDocument *document)
{
  gsize length = 0;
  const char *source = g_bytes_get_data (RT_PROGRAM_DOCUMENT (document)->source, &length);
  guint n_lines = length > 0;

  for (gsize i = 0; i + 1 < length; i++)
    n_lines += source[i] == '\n';
  return g_strdup_printf (ngettext ("%s · %u line", "%s · %u lines", n_lines),
                          rt_program_document_get_toolchain (RT_PROGRAM_DOCUMENT (document))->title,
                          n_lines);
}

static GBytes *
dup_content (RtDocument *document)
{
  return g_bytes_ref (RT_PROGRAM_DOCUMENT (document)->source);
}

/* Another language may have been pasted over it. */
static gboolean
suits_file (RtDocument *document, GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  const RtToolchain *named = rt_toolchain_for_file (name);

  return named == NULL ||
         named == rt_program_document_get_toolchain (RT_PROGRAM_DOCUMENT (document));
}

static gboolean
has_extras (RtDocument *document)
{
  RtProgramDocument *self = RT_PROGRAM_DOCUMENT (document);

  return (!self->has_passed_on_input && !rt_judge_is_sample (self->input)) ||
         rt_program_document_has_unsaved_suite (self);
}

static void
write_extras (RtDocument *document, RtDraft *draft)
{
  RtProgramDocument *self = RT_PROGRAM_DOCUMENT (document);

  rt_draft_set_string (draft, "input", self->input);
  rt_draft_set_string (draft, "language", rt_program_document_get_toolchain (self)->name);
  g_key_file_set_boolean (draft->keys, RT_DRAFT_GROUP, "typed", self->was_typed);
  rt_program_document_write_suite (self, draft);
}

static gboolean
read_draft (RtDocument *document, const RtDraft *draft, GError **error)
{
  RtProgramDocument *self = RT_PROGRAM_DOCUMENT (document);
  g_autofree char *language = rt_draft_dup_string (draft, "language");
  char *input = rt_draft_dup_string (draft, "input");

  replace_source (self, draft->content);
  self->chosen = language != NULL ? rt_toolchain_find (language, NULL) : NULL;
  if (input != NULL)
    rt_take_string (&self->input, input);
  self->was_typed = g_key_file_get_boolean (draft->keys, RT_DRAFT_GROUP, "typed", NULL);
  return rt_program_document_read_suite (self, draft, error);
}

static void
inherit (RtDocument *document, RtDocument *replaced)
{
  RtProgramDocument *self = RT_PROGRAM_DOCUMENT (document), *other = RT_PROGRAM_DOCUMENT (replaced);

  rt_take_string (&self->input, g_strdup (other->input));
  other->has_passed_on_input = TRUE;
  g_array_unref (self->runs);
  self->runs = g_steal_pointer (&other->runs);
  other->runs = rt_program_runs_new ();
  g_clear_pointer (&other->recorded_source, g_bytes_unref);
  g_clear_object (&other->job);
  rt_program_document_clear_report (other);
}

static void
close_document (RtDocument *document)
{
  rt_program_document_stop (RT_PROGRAM_DOCUMENT (document));
}

static void
prepare (RtDocument *document)
{
  RT_PROGRAM_DOCUMENT (document)->has_passed_on_input = FALSE;

  check_tools (RT_PROGRAM_DOCUMENT (document));
}

static void
rt_program_document_get_property (GObject *object, guint id, GValue *value, GParamSpec *property)
{
  RtProgramDocument *self = RT_PROGRAM_DOCUMENT (object);

  if (id == PROP_INPUT)
    g_value_set_string (value, self->input);
  else if (id == PROP_OUTPUT)
    g_value_set_string (value, self->output != NULL ? self->output : "");
  else if (id == PROP_LANGUAGE)
    g_value_set_string (value, rt_program_document_get_toolchain (self)->name);
  else
    g_value_set_boolean (value, rt_job_is_running (self->job));
}

static void
rt_program_document_finalize (GObject *object)
{
  RtProgramDocument *self = RT_PROGRAM_DOCUMENT (object);

  g_clear_object (&self->job);

  g_clear_object (&self->timer);
  g_clear_object (&self->tester);
  g_clear_object (&self->measurer);
  g_array_unref (self->runs);
  rt_suite_free (self->suite);
  g_free (self->suite_text);
  g_free (self->saved_suite_text);
  g_bytes_unref (self->recorded_source);
  g_bytes_unref (self->source);
  g_free (self->input);
  g_free (self->output);
  clear_report (&self->report);
  G_OBJECT_CLASS (rt_program_document_parent_class)->finalize (object);
}

static void
rt_program_document_class_init (RtProgramDocumentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  RtDocumentClass *document_class = RT_DOCUMENT_CLASS (klass);

  object_class->get_property = rt_program_document_get_property;
  object_class->finalize = rt_program_document_finalize;
  properties[PROP_INPUT] = g_param_spec_string ("input", NULL, NULL, "", RT_READABLE);
  properties[PROP_OUTPUT] = g_param_spec_string ("output", NULL, NULL, "", RT_READABLE);
  properties[PROP_RUNNING] = g_param_spec_boolean ("running", NULL, NULL, FALSE, RT_READABLE);

  properties[PROP_LANGUAGE] = g_param_spec_string ("language", NULL, NULL, "", RT_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  rt_signal_new (klass, "reported");
  rt_signal_new (klass, "recorded");
  rt_signal_new (klass, "blamed");

  document_class->type_name = RT_PROGRAM_KIND;
  document_class->get_extension = get_extension;
  document_class->is_editable = TRUE;
  document_class->get_kind_title = get_kind_title;
  document_class->dup_summary = dup_summary;
  document_class->dup_content = dup_content;
  document_class->new_writer = rt_program_document_new_writer;
  document_class->read_draft = read_draft;
  document_class->suits_file = suits_file;
  document_class->has_extras = has_extras;
  document_class->write_extras = write_extras;
  document_class->take_over_extras = rt_program_document_take_over_suite;
  document_class->inherit = inherit;
  document_class->close = close_document;
  document_class->prepare = prepare;
}

static void
rt_program_document_init (RtProgramDocument *self)
{
  self->input = g_strdup ("");
  self->runs = rt_program_runs_new ();
  self->suite = rt_suite_new ();
  self->suite_text = g_strdup ("");
  self->saved_suite_text = g_strdup ("");
  self->guessed = rt_toolchains[0];
}
