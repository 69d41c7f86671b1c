/* Writes the session in a job: first the drafts, then the states that name them, and only then, if
 * all of that worked, does it delete any draft. A kill at any moment therefore loses no document.
 */
#include "base/output.h"
#include "model/session-private.h"

#include <glib/gi18n.h>

#define DELAY_MS 400
#define RETRY_MS 5000

typedef struct {
  RtDraft *draft;
  gpointer document; /* only to find its record again; the session forgets none while a job runs */
  GError *error;
} DraftWrite;

typedef struct {
  RtStateFile *file;
  char *text;
  RtWindowRecord *window; /* likewise */
} StateWrite;

typedef struct {
  char *drafts_folder;
  GArray *drafts, *states;
  GPtrArray *deletions; /* the session's own, which it leaves alone while a job runs */
} Batch;

static void
clear_draft_write (gpointer data)
{
  rt_draft_free (((DraftWrite *) data)->draft);
  g_clear_error (&((DraftWrite *) data)->error);
}

static void
clear_state_write (gpointer data)
{
  rt_state_file_unref (((StateWrite *) data)->file);
  g_free (((StateWrite *) data)->text);
}

static void
free_batch (gpointer data)
{
  Batch *batch = data;

  g_free (batch->drafts_folder);
  g_array_unref (batch->drafts);
  g_array_unref (batch->states);
  g_ptr_array_unref (batch->deletions);
  g_free (batch);
}

static gboolean
is_conflict (const GError *error)
{
  return g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
}

/* Not to be cancelled: the last batch is written after its window has gone. */
static gboolean
write_batch (gpointer data, const RtWork *work, GError **error)
{
  Batch *batch = data;
  GError *failure = NULL;

  g_mkdir_with_parents (batch->drafts_folder, 0700);
  for (guint i = 0; i < batch->drafts->len; i++) {
    DraftWrite *write = &g_array_index (batch->drafts, DraftWrite, i);

    if (!rt_draft_write (write->draft, batch->drafts_folder, &write->error) &&
        !is_conflict (write->error) && failure == NULL)
      failure = g_error_copy (write->error);
  }
  for (guint i = 0; i < batch->states->len && failure == NULL; i++) {
    const StateWrite *write = &g_array_index (batch->states, StateWrite, i);
    g_autoptr (RtOutput) output = rt_output_open (write->file->path, &failure);
    g_autoptr (GBytes) bytes = g_bytes_new_static (write->text, strlen (write->text));

    if (output != NULL)
      rt_output_finish_with (output, bytes, &failure);
  }
  if (failure != NULL) {
    g_propagate_error (error, failure);
    return FALSE;
  }
  for (guint i = 0; i < batch->deletions->len; i++)
    rt_draft_delete (batch->deletions->pdata[i], batch->drafts_folder);
  return TRUE;
}

static void
note_draft_written (RtSession *self, const DraftWrite *write)
{
  RtDocumentRecord *record = g_hash_table_lookup (self->documents, write->document);

  rt_take_string (&record->etag, is_conflict (write->error) ? NULL : g_strdup (write->draft->etag));
  record->is_dirty |= write->error != NULL;
  /* Another process has written work of its own there, so both are kept. */
  if (is_conflict (write->error)) {
    rt_document_renew_draft_id (record->document);
    self->must_flush = TRUE;
  }
}

/* Frees the number of each closed window whose state is on the disk. */
static void
drop_closed_windows (RtSession *self)
{
  for (guint i = self->windows->len; i-- > 0;) {
    const RtWindowRecord *window = self->windows->pdata[i];
    g_autofree char *text =
        window->workspace == NULL ? g_key_file_to_data (window->keys, NULL, NULL) : NULL;

    if (text != NULL && (window->file == NULL || g_strcmp0 (text, window->written) == 0))
      g_ptr_array_remove_index (self->windows, i);
  }
}

static gboolean
on_timer (gpointer data)
{
  RT_SESSION (data)->timer = 0;
  rt_session_flush (data);
  return G_SOURCE_REMOVE;
}

static void
on_written (RtSession *self, RtJob *job)
{
  Batch *batch = rt_job_get_data (job);
  const GError *error = rt_job_get_error (job);
  gboolean has_lost_work = FALSE;

  for (guint i = 0; i < batch->drafts->len; i++) {
    const DraftWrite *write = &g_array_index (batch->drafts, DraftWrite, i);

    note_draft_written (self, write);
    has_lost_work |= write->error != NULL && !is_conflict (write->error) &&
                     rt_document_is_unsaved (write->document);
  }
  for (guint i = 0; i < batch->states->len && error == NULL; i++) {
    StateWrite *write = &g_array_index (batch->states, StateWrite, i);

    rt_take_string (&write->window->written, g_strdup (write->text));
  }
  if (error == NULL)
    g_ptr_array_set_size (self->deletions, 0);
  /* The locks go now, and not whenever the worker lets go of the batch. */
  g_array_set_size (batch->states, 0);
  drop_closed_windows (self);

  if (error != NULL && has_lost_work && rt_session_get_latest_workspace (self) == NULL &&
      !self->was_stranded) {
    self->was_stranded = TRUE;
    rt_session_add_problem (self,
                            g_strdup_printf (_ ("Your unsaved work could not be kept, so the "
                                                "window has opened again. Save what you need, "
                                                "because closing it once more loses the rest. %s."),
                                             error->message));
    g_signal_emit_by_name (self, "stranded");
  } else if (error != NULL && !self->is_failing) {
    rt_session_add_problem (
        self, g_strdup_printf (
                  _ ("This window will not come back as you leave it, so save what you need. %s."),
                  error->message));
  }
  self->is_failing = error != NULL;
  if (self->is_failing && self->timer == 0)
    self->timer = g_timeout_add (RETRY_MS, on_timer, self);
  rt_session_tell_problems (self);
  if (self->must_flush)
    rt_session_flush (self);
}

static void
plan_draft (RtSession *self, RtDocumentRecord *record, Batch *batch)
{
  RtDocument *document = record->document;
  gboolean is_in_use = rt_document_is_open (document) || rt_document_is_unsaved (document);

  if (record->is_discarded || !(is_in_use || record->is_parked)) {
    RtDraft *draft = rt_draft_new (rt_document_get_draft_id (document));

    draft->etag = g_strdup (record->etag);
    g_ptr_array_add (self->deletions, draft);
    /* Should it come back, it must not meet the draft that is on its way out. */
    rt_document_renew_draft_id (document);
    rt_session_forget (self, document);
  } else if (record->is_dirty) {
    DraftWrite write = { .draft = rt_document_to_draft (document), .document = document };

    write.draft->etag = g_strdup (record->etag);
    g_array_append_val (batch->drafts, write);
    record->is_dirty = FALSE;
  } else if (!is_in_use) {
    rt_session_forget (self, document);
  }
}

static void
plan_state (RtWindowRecord *window, Batch *batch)
{
  if (window->workspace != NULL)
    rt_window_record_note_drafts (window);

  g_autofree char *text = g_key_file_to_data (window->keys, NULL, NULL);

  if (window->file == NULL || g_strcmp0 (text, window->written) == 0)
    return;

  StateWrite write = { .file = rt_state_file_ref (window->file),
                       .text = g_steal_pointer (&text),
                       .window = window };

  g_array_append_val (batch->states, write);
}

void
rt_session_flush (RtSession *self)
{
  g_return_if_fail (RT_IS_SESSION (self));

  g_clear_handle_id (&self->timer, g_source_remove);
  self->must_flush = rt_job_is_running (self->job);
  if (self->must_flush)
    return;

  g_autoptr (GList) records = g_hash_table_get_values (self->documents);
  Batch batch = {
    .drafts_folder = g_strdup (self->drafts_folder),
    .drafts = g_array_new (FALSE, FALSE, sizeof (DraftWrite)),
    .states = g_array_new (FALSE, FALSE, sizeof (StateWrite)),
    .deletions = g_ptr_array_ref (self->deletions),
  };

  g_array_set_clear_func (batch.drafts, clear_draft_write);
  g_array_set_clear_func (batch.states, clear_state_write);
  for (GList *record = records; record != NULL; record = record->next)
    plan_draft (self, record->data, &batch);
  for (guint i = 0; i < self->windows->len; i++)
    plan_state (self->windows->pdata[i], &batch);

  g_clear_object (&self->job);
  self->job = rt_job_start (write_batch, g_memdup2 (&batch, sizeof batch), free_batch,
                            G_CALLBACK (on_written), self);
}

void
rt_session_touch (RtSession *self)
{
  if (self->timer == 0)
    self->timer = g_timeout_add (DELAY_MS, on_timer, self);
}

gboolean
rt_session_is_busy (RtSession *self)
{
  return rt_job_is_running (self->job);
}

void
rt_session_add_problem (RtSession *self, char *problem)
{
  if (g_ptr_array_find_with_equal_func (self->problems, problem, g_str_equal, NULL))
    g_free (problem);
  else
    g_ptr_array_add (self->problems, problem);
}

void
rt_session_tell_problems (RtSession *self)
{
  RtWorkspace *workspace = rt_session_get_latest_workspace (self);

  if (workspace == NULL || self->problems->len == 0)
    return;

  g_autofree char *text = g_strjoinv ("\n\n", (char **) self->problems->pdata);

  g_ptr_array_set_size (self->problems, 0);
  rt_feedback_fail (rt_workspace_get_feedback (workspace), _ ("A Problem with the Window’s Memory"),
                    text);
}
