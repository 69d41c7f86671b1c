#include "model/document.h"

#include "base/objects.h"

#include <glib/gi18n.h>

typedef struct {
  char *name; /* or NULL */
  GFile *file;
  char *etag;
  GBytes *baseline; /* the work as it can be had again, or NULL */
  gint64 time;

  char *draft_id;
  RtFeedback *feedback;
  gboolean is_open, has_past;
  RtJob *saver;
} RtDocumentPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (RtDocument, rt_document, G_TYPE_OBJECT)

enum {
  PROP_0,
  PROP_TITLE,
  PROP_SUMMARY,
  PROP_FILE,
  PROP_MODIFIED,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint edited_signal, changed_signal, discarded_signal;

static RtDocumentPrivate *
get_private (RtDocument *self)
{
  return rt_document_get_instance_private (self);
}

void
rt_document_emit_changed (RtDocument *self)
{
  rt_notify_all (self, properties, N_PROPS);
  g_signal_emit (self, changed_signal, 0);
}

void
rt_document_emit_edited (RtDocument *self)
{
  get_private (self)->time = g_get_real_time () / G_USEC_PER_SEC;
  g_signal_emit (self, edited_signal, 0);
  rt_document_emit_changed (self);
}

void
rt_document_emit_discarded (RtDocument *self)
{
  g_signal_emit (self, discarded_signal, 0);
}

const char *
rt_document_get_kind (RtDocument *self)
{
  RtDocumentClass *klass = RT_DOCUMENT_GET_CLASS (self);

  return klass->get_kind != NULL ? klass->get_kind (self) : klass->type_name;
}

const char *
rt_document_get_title (RtDocument *self)
{
  const char *name = get_private (self)->name;

  return name != NULL ? name : RT_DOCUMENT_GET_CLASS (self)->get_kind_title (self);
}

char *
rt_document_dup_summary (RtDocument *self)
{
  return RT_DOCUMENT_GET_CLASS (self)->dup_summary (self);
}

void
rt_document_set_name (RtDocument *self, const char *name)
{
  g_return_if_fail (RT_IS_DOCUMENT (self));

  rt_take_string (&get_private (self)->name, g_strdup (name));
  rt_document_emit_changed (self);
}

const char *
rt_document_get_extension (RtDocument *self)
{
  RtDocumentClass *class = RT_DOCUMENT_GET_CLASS (self);

  return class->get_extension != NULL ? class->get_extension (self) : class->extension;
}

char *
rt_document_dup_stem (RtDocument *self)
{
  const char *name =
      get_private (self)->name != NULL ? get_private (self)->name : rt_document_get_kind (self);
  const char *dot = strrchr (name, '.');

  return g_strdelimit (
      g_strndup (name, dot != NULL && dot > name ? (gsize) (dot - name) : strlen (name)),
      "/:", '-');
}

GFile *
rt_document_get_file (RtDocument *self)
{
  return get_private (self)->file;
}

const char *
rt_document_get_etag (RtDocument *self)
{
  return get_private (self)->etag;
}

void
rt_document_set_file (RtDocument *self, GFile *file, const char *etag)
{
  g_return_if_fail (RT_IS_DOCUMENT (self) && G_IS_FILE (file));

  g_autofree char *name = rt_file_dup_display_name (file);

  g_set_object (&get_private (self)->file, file);
  rt_take_string (&get_private (self)->etag, g_strdup (etag));
  rt_document_set_name (self, name);
}

static GBytes *
dup_work (RtDocument *self)
{
  RtDocumentClass *klass = RT_DOCUMENT_GET_CLASS (self);

  return klass->dup_work != NULL ? klass->dup_work (self) : klass->dup_content (self);
}

gboolean
rt_document_is_modified (RtDocument *self)
{
  GBytes *baseline = get_private (self)->baseline;
  g_autoptr (GBytes) work = baseline != NULL ? dup_work (self) : NULL;

  return baseline == NULL || (work != baseline && !g_bytes_equal (work, baseline));
}

gboolean
rt_document_is_unsaved (RtDocument *self)
{
  RtDocumentClass *klass = RT_DOCUMENT_GET_CLASS (self);

  return rt_document_is_modified (self) || (klass->has_extras != NULL && klass->has_extras (self));
}

static void
take_baseline (RtDocument *self, GBytes *work)
{
  g_bytes_unref (get_private (self)->baseline);
  get_private (self)->baseline = work;
  rt_document_emit_changed (self);
}

void
rt_document_mark_unmodified (RtDocument *self)
{
  g_return_if_fail (RT_IS_DOCUMENT (self));

  take_baseline (self, dup_work (self));
}

void
rt_document_mark_modified (RtDocument *self)
{
  take_baseline (self, NULL);
}

void
rt_document_take_over_extras (RtDocument *self, RtDocument *earlier)
{
  RtDocumentClass *klass = RT_DOCUMENT_GET_CLASS (self);
  GFile *file = get_private (self)->file, *earlier_file = get_private (earlier)->file;

  if (klass == RT_DOCUMENT_GET_CLASS (earlier) && klass->take_over_extras != NULL && file != NULL &&
      earlier_file != NULL && g_file_equal (file, earlier_file))
    klass->take_over_extras (self, earlier);
}

void
rt_document_inherit (RtDocument *self, RtDocument *replaced)
{
  g_return_if_fail (G_OBJECT_TYPE (self) == G_OBJECT_TYPE (replaced));

  if (get_private (self)->has_past)
    return;
  rt_document_take_over_extras (self, replaced);
  if (RT_DOCUMENT_GET_CLASS (self)->inherit != NULL)
    RT_DOCUMENT_GET_CLASS (self)->inherit (self, replaced);
}

gint64
rt_document_get_time (RtDocument *self)
{
  return get_private (self)->time;
}

typedef struct {
  GFile *file;
  char *etag; /* that the file must still have, or NULL; afterwards, the one that it has */
  GBytes *work;
  RtDocumentWriter writer;
} Saving;

static void
free_saving (gpointer data)
{
  Saving *saving = data;

  g_object_unref (saving->file);
  g_free (saving->etag);
  g_bytes_unref (saving->work);
  saving->writer.free_data (saving->writer.data);
  g_free (saving);
}

static gboolean
write_saving (gpointer data, const RtWork *work, GError **error)
{
  Saving *saving = data;

  if (saving->etag != NULL && !rt_file_check_etag (saving->file, saving->etag, error))
    return FALSE;

  g_autoptr (RtOutput) output = rt_output_open_file (saving->file, work->cancellable, error);

  if (output == NULL || !saving->writer.write (saving->writer.data, output, error))
    return FALSE;
  if (saving->writer.write_beside != NULL)
    saving->writer.write_beside (saving->writer.data, saving->file);
  rt_take_string (&saving->etag, rt_file_query_etag (saving->file));
  return TRUE;
}

/* The person may have gone on working, so the baseline is what was written. */
static void
on_saved (RtDocument *self, RtJob *job)
{
  const Saving *saving = rt_job_get_data (job);
  const GError *error = rt_job_get_error (job);
  RtFeedback *feedback = get_private (self)->feedback;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG)) {
    rt_feedback_conflict (feedback, self, error->message);
  } else if (rt_feedback_report_save (feedback, error, _ ("Saved"))) {
    if (saving->writer.on_written != NULL)
      saving->writer.on_written (self, saving->writer.data);
    rt_document_set_file (self, saving->file, saving->etag);
    take_baseline (self, g_bytes_ref (saving->work));
    rt_feedback_use_file (feedback, saving->file);
  }
}

static gboolean
write_content (gpointer content, RtOutput *output, GError **error)
{
  return rt_output_finish_with (output, content, error);
}

static RtDocumentWriter
new_writer (RtDocument *self)
{
  RtDocumentClass *klass = RT_DOCUMENT_GET_CLASS (self);

  if (klass->new_writer != NULL)
    return klass->new_writer (self);
  return (RtDocumentWriter){ .write = write_content,
                             .data = klass->dup_content (self),
                             .free_data = (GDestroyNotify) g_bytes_unref };
}

static void
start_saving (RtDocument *self, GFile *file, const char *etag)
{
  RtDocumentPrivate *priv = get_private (self);

  if (rt_document_is_saving (self)) {
    rt_feedback_say (priv->feedback, _ ("The last save is still being written"), RT_UNDO_NOTHING);
    return;
  }

  Saving saving = {
    .file = g_object_ref (file),
    .etag = g_strdup (etag),
    .work = dup_work (self),
    .writer = new_writer (self),
  };

  /* The document lives until the job has finished, so that a failure is never silent. */
  g_clear_object (&priv->saver);
  priv->saver = rt_job_start (write_saving, g_memdup2 (&saving, sizeof saving), free_saving,
                              G_CALLBACK (on_saved), self);
  g_signal_connect_swapped (priv->saver, "finished", G_CALLBACK (g_object_unref),
                            g_object_ref (self));
  rt_feedback_show_job (priv->feedback, priv->saver, _ ("Saving"));
}

gboolean
rt_document_can_save (RtDocument *self)
{
  RtDocumentClass *klass = RT_DOCUMENT_GET_CLASS (self);
  GFile *file = get_private (self)->file;

  return file != NULL && klass->is_editable &&
         (klass->suits_file == NULL || klass->suits_file (self, file));
}

gboolean
rt_document_can_save_as (RtDocument *self)
{
  RtDocumentClass *klass = RT_DOCUMENT_GET_CLASS (self);

  return klass->can_save_as == NULL || klass->can_save_as (self);
}

void
rt_document_save (RtDocument *self)
{
  g_return_if_fail (RT_IS_DOCUMENT (self) && rt_document_can_save (self));

  start_saving (self, get_private (self)->file, get_private (self)->etag);
}

void
rt_document_save_as (RtDocument *self, GFile *file)
{
  g_return_if_fail (RT_IS_DOCUMENT (self) && G_IS_FILE (file) && rt_document_can_save_as (self));

  start_saving (self, file, NULL);
}

gboolean
rt_document_is_saving (RtDocument *self)
{
  return rt_job_is_running (get_private (self)->saver);
}

void
rt_document_open (RtDocument *self, RtFeedback *feedback)
{
  g_return_if_fail (RT_IS_DOCUMENT (self) && RT_IS_FEEDBACK (feedback));

  g_set_object (&get_private (self)->feedback, feedback);
  get_private (self)->is_open = get_private (self)->has_past = TRUE;
}

void
rt_document_close (RtDocument *self)
{
  get_private (self)->is_open = FALSE;
  if (RT_DOCUMENT_GET_CLASS (self)->close != NULL)
    RT_DOCUMENT_GET_CLASS (self)->close (self);
  /* So that its draft is written once more: another process may have taken that over. */
  rt_document_emit_changed (self);
}

gboolean
rt_document_is_open (RtDocument *self)
{
  return get_private (self)->is_open;
}

RtFeedback *
rt_document_get_feedback (RtDocument *self)
{
  return get_private (self)->feedback;
}

const char *
rt_document_get_draft_id (RtDocument *self)
{
  return get_private (self)->draft_id;
}

void
rt_document_renew_draft_id (RtDocument *self)
{
  rt_take_string (&get_private (self)->draft_id, g_uuid_string_random ());
}

RtDraft *
rt_document_to_draft (RtDocument *self)
{
  RtDocumentPrivate *priv = get_private (self);
  RtDocumentClass *klass = RT_DOCUMENT_GET_CLASS (self);
  RtDraft *draft = rt_draft_new (priv->draft_id);
  /* As a URI, because a path need not be UTF-8. */
  g_autofree char *uri = priv->file != NULL ? g_file_get_uri (priv->file) : NULL;

  rt_draft_set_string (draft, "type", klass->type_name);
  rt_draft_set_string (draft, "name", priv->name);
  rt_draft_set_string (draft, "file", uri);
  rt_draft_set_string (draft, "etag", priv->etag);
  g_key_file_set_boolean (draft->keys, RT_DRAFT_GROUP, "modified", rt_document_is_modified (self));
  g_key_file_set_int64 (draft->keys, RT_DRAFT_GROUP, "time", priv->time);
  if (klass->write_extras != NULL)
    klass->write_extras (self, draft);
  draft->content = klass->dup_content (self);
  return draft;
}

gboolean
rt_document_read_draft (RtDocument *self, const RtDraft *draft, GError **error)
{
  RtDocumentPrivate *priv = get_private (self);
  g_autofree char *uri = rt_draft_dup_string (draft, "file");
  g_autofree char *modified = rt_draft_dup_string (draft, "modified");

  if (!RT_DOCUMENT_GET_CLASS (self)->read_draft (self, draft, error))
    return FALSE;
  rt_take_string (&priv->draft_id, g_strdup (draft->id));
  priv->has_past = TRUE;
  priv->name = rt_draft_dup_string (draft, "name");
  priv->file = uri != NULL ? g_file_new_for_uri (uri) : NULL;
  priv->etag = rt_draft_dup_string (draft, "etag");
  priv->time = g_key_file_get_int64 (draft->keys, RT_DRAFT_GROUP, "time", NULL);
  /* In doubt, it is somebody's work. */
  if (g_strcmp0 (modified, "false") == 0)
    rt_document_mark_unmodified (self);
  return TRUE;
}

static void
rt_document_get_property (GObject *object, guint id, GValue *value, GParamSpec *property)
{
  RtDocument *self = RT_DOCUMENT (object);

  if (id == PROP_TITLE)
    g_value_set_string (value, rt_document_get_title (self));
  else if (id == PROP_SUMMARY)
    g_value_take_string (value, rt_document_dup_summary (self));
  else if (id == PROP_FILE)
    g_value_set_object (value, rt_document_get_file (self));
  else
    g_value_set_boolean (value, rt_document_is_modified (self));
}

static void
rt_document_finalize (GObject *object)
{
  RtDocumentPrivate *priv = get_private (RT_DOCUMENT (object));

  g_free (priv->name);
  g_clear_object (&priv->file);
  g_free (priv->etag);
  g_bytes_unref (priv->baseline);
  g_free (priv->draft_id);
  g_clear_object (&priv->feedback);
  g_clear_object (&priv->saver);
  G_OBJECT_CLASS (rt_document_parent_class)->finalize (object);
}

static void
rt_document_class_init (RtDocumentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = rt_document_get_property;
  object_class->finalize = rt_document_finalize;
  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, RT_READABLE);
  properties[PROP_SUMMARY] = g_param_spec_string ("summary", NULL, NULL, NULL, RT_READABLE);
  properties[PROP_FILE] = g_param_spec_object ("file", NULL, NULL, G_TYPE_FILE, RT_READABLE);
  properties[PROP_MODIFIED] = g_param_spec_boolean ("modified", NULL, NULL, TRUE, RT_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
  edited_signal = rt_signal_new (klass, "edited");
  changed_signal = rt_signal_new (klass, "changed");
  discarded_signal = rt_signal_new (klass, "discarded");
}

static void
rt_document_init (RtDocument *self)
{
  rt_document_renew_draft_id (self);
  get_private (self)->time = g_get_real_time () / G_USEC_PER_SEC;
}
