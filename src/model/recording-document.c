#include "model/recording-document.h"

#include "base/objects.h"
#include "recording/formats/text.h"
#include "recording/meaning/analyser.h"

#include <glib/gi18n.h>

#define GROUP "Looks"

struct _RtRecordingDocument {
  RtReadOnlyDocument parent_instance;
  RtJob *analyser;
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

void
rt_recording_document_correct (RtRecordingDocument *self, int line, RtRole role)
{
  RtSummary summary = rt_recording_summarize (rt_recording_document_get (self));
  const RtLineRoles *before = rt_recording_document_get_corrections (self);

  if (summary.lines == NULL || rt_read_only_document_is_loading (RT_READ_ONLY_DOCUMENT (self)))
    return;

  Analysis analysis = { rt_log_ref (summary.origin.log), rt_line_roles_copy (before),
                        rt_recording_new () };

  rt_line_roles_ensure (analysis.corrections, line)->role = role;
  g_clear_object (&self->analyser);
  self->analyser = rt_job_start (analyse, g_memdup2 (&analysis, sizeof analysis), free_analysis,
                                 G_CALLBACK (on_analysed), self);
  rt_feedback_show_job (rt_document_get_feedback (RT_DOCUMENT (self)), self->analyser,
                        _ ("Counting again"));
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

static RtDocumentWriter
new_writer (RtDocument *document)
{
  return (RtDocumentWriter){
    .write = write_recording,
    .data = rt_recording_ref (get_recording (document)),
    .free_data = (GDestroyNotify) rt_recording_unref,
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

  document_class->new_writer = new_writer;
  document_class->can_save_as = can_save_as;
  document_class->new_runs = new_runs;
  document_class->new_export_options = new_export_options;
  RT_READ_ONLY_DOCUMENT_CLASS (klass)->is_found_in = is_found_in;
}

static void
rt_recording_document_init (RtRecordingDocument *self)
{
}
