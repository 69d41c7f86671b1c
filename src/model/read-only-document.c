#include "model/read-only-document.h"

#include "base/objects.h"
#include "model/reading.h"

#include <glib/gi18n.h>

typedef struct {
  RtContents *contents;
  GBytes *text; /* empty if it came from a file */
  RtJob *reader;
} RtReadOnlyDocumentPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (RtReadOnlyDocument, rt_read_only_document, RT_TYPE_DOCUMENT)

static guint loaded_signal;

static RtReadOnlyDocumentPrivate *
get_private (gpointer self)
{
  return rt_read_only_document_get_instance_private (self);
}

static void
set_text (RtDocument *self, GBytes *text)
{
  g_bytes_unref (get_private (self)->text);
  get_private (self)->text = g_bytes_ref (text);
}

static void
emit_loaded (RtDocument *self)
{
  g_signal_emit (self, loaded_signal, 0);
}

static void
on_read (RtDocument *self, RtJob *job)
{
  g_autoptr (RtDocument) alive = g_object_ref (self);
  const RtContents *contents = get_private (self)->contents;

  rt_recording_close (contents->recording);
  rt_reading_report (job, rt_document_get_feedback (self));
  emit_loaded (self);
  g_object_notify (G_OBJECT (self), "summary");

  /* Its file has gone, or holds something else now. */
  if (!RT_READ_ONLY_DOCUMENT_GET_CLASS (self)->is_found_in (contents) &&
      !rt_document_is_unsaved (self))
    rt_document_emit_discarded (self);
}

static void
take_reader (RtDocument *self, RtJob *reader)
{
  get_private (self)->reader = reader;
  rt_listen (reader, "progress", emit_loaded, self);
  rt_listen (reader, "finished", on_read, self);
}

RtDocument *
rt_read_only_document_new (GType type, GFile *file, GBytes *text)
{
  g_return_val_if_fail ((file != NULL) != (text != NULL), NULL);

  RtDocument *self = g_object_new (type, NULL);

  if (text != NULL) {
    set_text (self, text);
  } else {
    rt_document_set_file (self, file, NULL);
    rt_document_mark_unmodified (self);
  }
  return self;
}

RtDocument *
rt_read_only_document_new_for_job (GType type, RtJob *reader)
{
  const RtReading *reading = rt_job_get_data (reader);
  RtDocument *self = rt_read_only_document_new (type, reading->file, reading->text);

  rt_contents_unref (get_private (self)->contents);
  get_private (self)->contents = rt_contents_ref (reading->contents);
  take_reader (self, g_object_ref (reader));
  return self;
}

RtContents *
rt_read_only_document_get_contents (RtReadOnlyDocument *self)
{
  return get_private (self)->contents;
}

gboolean
rt_read_only_document_is_loading (RtReadOnlyDocument *self)
{
  return rt_job_is_running (get_private (self)->reader);
}

static void
prepare (RtDocument *self)
{
  RtReadOnlyDocumentPrivate *priv = get_private (self);
  GBytes *text = g_bytes_get_size (priv->text) > 0 ? priv->text : NULL;

  if (priv->reader != NULL || (text == NULL && rt_document_get_file (self) == NULL))
    return;
  take_reader (
      self, rt_reading_start (rt_document_get_file (self), text, RT_READ_ANYTHING, priv->contents));
  rt_feedback_show_job (rt_document_get_feedback (self), priv->reader, _ ("Opening"));
}

/* What was only half read is read again the next time. */
static void
close_document (RtDocument *self)
{
  RtReadOnlyDocumentPrivate *priv = get_private (self);

  if (!rt_job_is_running (priv->reader))
    return;
  g_clear_object (&priv->reader);
  rt_contents_unref (priv->contents);
  priv->contents = rt_contents_new ();
}

static GBytes *
dup_content (RtDocument *self)
{
  return g_bytes_ref (get_private (self)->text);
}

static gboolean
read_draft (RtDocument *self, const RtDraft *draft, GError **error)
{
  set_text (self, draft->content);
  return TRUE;
}

static void
rt_read_only_document_finalize (GObject *object)
{
  RtReadOnlyDocumentPrivate *priv = get_private (object);

  g_clear_object (&priv->reader);
  rt_contents_unref (priv->contents);
  g_bytes_unref (priv->text);
  G_OBJECT_CLASS (rt_read_only_document_parent_class)->finalize (object);
}

static void
rt_read_only_document_class_init (RtReadOnlyDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rt_read_only_document_finalize;
  RT_DOCUMENT_CLASS (klass)->prepare = prepare;
  RT_DOCUMENT_CLASS (klass)->close = close_document;
  RT_DOCUMENT_CLASS (klass)->dup_content = dup_content;
  RT_DOCUMENT_CLASS (klass)->read_draft = read_draft;
  loaded_signal = rt_signal_new (klass, "loaded");
}

static void
rt_read_only_document_init (RtReadOnlyDocument *self)
{
  get_private (self)->contents = rt_contents_new ();
  get_private (self)->text = g_bytes_new (NULL, 0);
}
