#include "model/recording-document.h"

#include "base/objects.h"
#include "recording/formats/text.h"
#include "recording/meaning/analyser.h"

#include <glib/gi18n.h>

#define GROUP "Looks"

struct _RtRecordingDocument {
  RtReadOnlyDocument parent_instance;
  RtJob *analyser;
  RtLineRoles *unsaved; /* all the corrections, if some are not in the file; or NULL */
  char *corrected_sum;  /* of the source whose lines they name */
};

G_DEFINE_FINAL_TYPE (RtRecordingDocument, rt_recording_document, RT_TYPE_READ_ONLY_DOCUMENT)

RtRecording *
rt_recording_document_get (RtRecordingDocument *self)
{
  return rt_read_only_document_get_contents (RT_READ_ONLY_DOCUMENT (self))->recording;
}

void
rt_recording_document_replace (RtRecordingDocument *self, RtRecording *recording)
{
  RtContents *contents = rt_read_only_document_get_contents (RT_READ_ONLY_DOCUMENT (self));
  g_autoptr (RtRecording) before = contents->recording;

  contents->recording = rt_recording_ref (recording);
  g_signal_emit_by_name (self, "replaced");
}

typedef struct {
  RtLog *log;
  RtLineRoles *corrections;
  RtRecording *recording;
} Analysis;

static void
free_analysis (gpointer data)
{
  Analysis *self = data;

  rt_log_unref (self->log);
  g_array_unref (self->corrections);
  rt_recording_unref (self->recording);
  g_free (self);
}

static gboolean
analyse (gpointer data, const RtWork *work, GError **error)
{
  Analysis *self = data;

  rt_analyse (self->log, self->corrections, self->recording, work);
  return rt_work_check (work, error);
}

static void
on_analysed (RtRecordingDocument *self, RtJob *job)
{
  if (rt_job_get_error (job) == NULL)
    rt_recording_document_replace (self, ((Analysis *) rt_job_get_data (job))->recording);
}

const RtLineRoles *
rt_recording_document_get_corrections (RtRecordingDocument *self)
{
  return rt_job_is_running (self->analyser)
             ? ((Analysis *) rt_job_get_data (self->analyser))->corrections
             : rt_recording_summarize (rt_recording_document_get (self)).origin.corrections;
}

static gboolean
can_be_corrected (RtRecordingDocument *self)
{
  return rt_recording_summarize (rt_recording_document_get (self)).lines != NULL &&
         !rt_read_only_document_is_loading (RT_READ_ONLY_DOCUMENT (self));
}

static char *
dup_source_sum (RtRecordingDocument *self)
{
  return g_compute_checksum_for_string (
      G_CHECKSUM_MD5, rt_recording_summarize (rt_recording_document_get (self)).origin.source, -1);
}

static void
count_again (RtRecordingDocument *self)
{
  if (self->unsaved == NULL || !can_be_corrected (self) ||
      !rt_document_is_open (RT_DOCUMENT (self)))
    return;

  RtFeedback *feedback = rt_document_get_feedback (RT_DOCUMENT (self));
  g_autofree char *sum = dup_source_sum (self);

  if (g_strcmp0 (sum, self->corrected_sum) != 0) {
    g_clear_pointer (&self->unsaved, g_array_unref);
    rt_document_emit_changed (RT_DOCUMENT (self));
    rt_feedback_say (feedback, _ ("Your line roles were for another version of this program"),
                     RT_UNDO_NOTHING);
    return;
  }

  Analysis analysis = { rt_log_ref (
                            rt_recording_summarize (rt_recording_document_get (self)).origin.log),
                        rt_line_roles_copy (self->unsaved), rt_recording_new () };

  g_clear_object (&self->analyser);
  self->analyser = rt_job_start (analyse, g_memdup2 (&analysis, sizeof analysis), free_analysis,
                                 G_CALLBACK (on_analysed), self);
  rt_feedback_show_job (feedback, self->analyser, _ ("Counting again"));
}

/* Takes the roles, which may be NULL. */
static void
set_unsaved (RtRecordingDocument *self, RtLineRoles *roles)
{
  g_clear_pointer (&self->unsaved, g_array_unref);
  self->unsaved = roles;
  count_again (self);
  rt_document_emit_changed (RT_DOCUMENT (self));
}

void
rt_recording_document_correct (RtRecordingDocument *self, int line, RtRole role)
{
  if (!can_be_corrected (self))
    return;

  RtLineRoles *roles = rt_line_roles_copy (rt_recording_document_get_corrections (self));

  rt_line_roles_ensure (roles, line)->role = role;
  rt_take_string (&self->corrected_sum, dup_source_sum (self));
  set_unsaved (self, roles);
}

static gboolean
has_extras (RtDocument *document)
{
  return RT_RECORDING_DOCUMENT (document)->unsaved != NULL;
}

static void
take_over_extras (RtDocument *document, RtDocument *earlier)
{
  RtRecordingDocument *self = RT_RECORDING_DOCUMENT (document),
                      *other = RT_RECORDING_DOCUMENT (earlier);

  if (self->unsaved != NULL || other->unsaved == NULL)
    return;
  rt_take_string (&self->corrected_sum, g_strdup (other->corrected_sum));
  set_unsaved (self, g_array_ref (other->unsaved));
  set_unsaved (other, NULL);
}

static void
prepare (RtDocument *document)
{
  RT_DOCUMENT_CLASS (rt_recording_document_parent_class)->prepare (document);
  count_again (RT_RECORDING_DOCUMENT (document));
}

static void
write_extras (RtDocument *document, RtDraft *draft)
{
  const RtLineRoles *roles = RT_RECORDING_DOCUMENT (document)->unsaved;
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; roles != NULL && i < roles->len; i++)
    g_string_append_printf (text, "%d=%s;", g_array_index (roles, RtLineRole, i).line,
                            rt_role_names[g_array_index (roles, RtLineRole, i).role]);
  rt_draft_set_string (draft, "roles", roles != NULL ? text->str : NULL);
  rt_draft_set_string (draft, "roles-source", RT_RECORDING_DOCUMENT (document)->corrected_sum);
}

static gboolean
read_draft (RtDocument *document, const RtDraft *draft, GError **error)
{
  g_auto (GStrv) items =
      g_key_file_get_string_list (draft->keys, RT_DRAFT_GROUP, "roles", NULL, NULL);
  g_autoptr (RtLineRoles) roles = items != NULL ? rt_line_roles_new () : NULL;

  for (char **item = items; item != NULL && *item != NULL; item++)
    if (!rt_line_roles_parse (roles, *item, error))
      return FALSE;
  RT_RECORDING_DOCUMENT (document)->unsaved = g_steal_pointer (&roles);
  RT_RECORDING_DOCUMENT (document)->corrected_sum = rt_draft_dup_string (draft, "roles-source");
  return RT_DOCUMENT_CLASS (rt_recording_document_parent_class)
      ->read_draft (document, draft, error);
}

static char *
make_key (const char *variable)
{
  return g_uri_escape_string (*variable != '\0' ? variable : "-", NULL, FALSE);
}

RtLooks
rt_recording_document_get_looks (RtRecordingDocument *self, RtState *state)
{
  g_autoptr (GPtrArray) names = rt_recording_list_variables (rt_recording_document_get (self));
  RtLooks looks = { 0 };

  for (guint i = 0; i < names->len; i++) {
    g_autofree char *key = make_key (names->pdata[i]);

    looks.of_variable[i] =
        rt_state_get_int (state, GROUP, key, 0, RT_LOOK_QUEENS, RT_LOOK_AUTOMATIC);
  }
  return looks;
}

void
rt_remember_look (RtState *state, const char *variable, RtLook look)
{
  g_autofree char *key = make_key (variable);

  rt_state_set_int (state, GROUP, key, (int) look);
}

static RtRecording *
get_recording (RtDocument *document)
{
  return rt_recording_document_get (RT_RECORDING_DOCUMENT (document));
}

static gboolean
write_recording (gpointer recording, RtOutput *output, GError **error)
{
  return rt_recording_save (recording, output, error);
}

/* Another correction may have come meanwhile. */
static void
on_written (gpointer document, gpointer recording)
{
  RtRecordingDocument *self = document;

  if (recording == get_recording (document) && !rt_job_is_running (self->analyser))
    set_unsaved (self, NULL);
}

static RtDocumentWriter
new_writer (RtDocument *document)
{
  return (RtDocumentWriter){
    .write = write_recording,
    .data = rt_recording_ref (get_recording (document)),
    .free_data = (GDestroyNotify) rt_recording_unref,
    .on_written = on_written,
  };
}

static gboolean
can_save_as (RtDocument *document)
{
  return rt_recording_summarize (get_recording (document)).is_closed;
}

static gboolean
is_found_in (const RtContents *contents)
{
  return contents->type == RT_CONTENTS_RECORDING;
}

static const char *
get_kind_title (RtDocument *document)
{
  return _ ("Your Program");
}

static char *
dup_summary (RtDocument *document)
{
  RtSummary summary = rt_recording_summarize (get_recording (document));
  guint64 n_calls = summary.n_calls + summary.beyond.n_calls;
  g_autofree char *number = rt_format_count (n_calls);

  if (summary.is_closed)
    return g_strdup_printf (ngettext ("%s call", "%s calls", rt_plural (n_calls)), number);
  return g_strdup (rt_document_is_open (document) ? _ ("Recording…") : _ ("Recorded search"));
}

static void
new_runs (RtDocument *document, RtState *state, RtRun *runs[RT_MAX_LANES])
{
  RtLooks looks = rt_recording_document_get_looks (RT_RECORDING_DOCUMENT (document), state);

  runs[0] = rt_recorded_run_new (get_recording (document), &looks);
}

/* A run of its own, because the one on show may have begun before the recording's depth was known.
 */
static RtExportOptions *
new_export_options (RtDocument *document, RtState *state)
{
  RtRun *runs[RT_MAX_LANES] = { NULL };

  new_runs (document, state, runs);

  g_autoptr (RtRun) run = runs[0];

  return rt_export_options_new_for_run (run);
}

static void
rt_recording_document_finalize (GObject *object)
{
  g_clear_object (&RT_RECORDING_DOCUMENT (object)->analyser);
  g_clear_pointer (&RT_RECORDING_DOCUMENT (object)->unsaved, g_array_unref);
  g_free (RT_RECORDING_DOCUMENT (object)->corrected_sum);
  G_OBJECT_CLASS (rt_recording_document_parent_class)->finalize (object);
}

static void
rt_recording_document_class_init (RtRecordingDocumentClass *klass)
{
  RtDocumentClass *document_class = RT_DOCUMENT_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rt_recording_document_finalize;
  rt_signal_new (klass, "replaced");
  document_class->type_name = "recording";
  document_class->extension = RT_RECORDING_EXTENSION;
  document_class->get_kind_title = get_kind_title;
  document_class->dup_summary = dup_summary;

  document_class->prepare = prepare;
  document_class->read_draft = read_draft;
  document_class->has_extras = has_extras;
  document_class->write_extras = write_extras;
  document_class->take_over_extras = take_over_extras;
  document_class->new_writer = new_writer;
  document_class->can_save_as = can_save_as;
  document_class->new_runs = new_runs;
  document_class->new_export_options = new_export_options;
  RT_READ_ONLY_DOCUMENT_CLASS (klass)->is_found_in = is_found_in;
}

static void
rt_recording_document_init (RtRecordingDocument *self)
{
  g_signal_connect (self, "loaded", G_CALLBACK (count_again), NULL);
}
