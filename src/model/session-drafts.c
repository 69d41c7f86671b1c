/* The documents that the session knows: those that are open, and the drafts that it found. */
#include "model/session-private.h"

#include <glib/gi18n.h>

void
rt_session_free_record (gpointer data)
{
  RtDocumentRecord *record = data;

  g_object_unref (record->document);
  g_free (record->etag);
  g_free (record);
}

static int
compare_by_age (gconstpointer first, gconstpointer second, gpointer unused)
{
  gint64 first_time = rt_document_get_time ((RtDocument *) first);
  gint64 second_time = rt_document_get_time ((RtDocument *) second);

  return (first_time < second_time) - (first_time > second_time);
}

/* Brings one document's place in the list of drafts up to date. */
static void
list_draft (RtSession *self, const RtDocumentRecord *record)
{
  gboolean belongs = !record->is_discarded && rt_document_is_unsaved (record->document);
  guint place = 0;

  if (g_list_store_find (self->drafts, record->document, &place)) {
    g_autoptr (RtDocument) above =
        place > 0 ? g_list_model_get_item (G_LIST_MODEL (self->drafts), place - 1) : NULL;

    if (belongs && (above == NULL || compare_by_age (above, record->document, NULL) <= 0))
      return;
    g_list_store_remove (self->drafts, place);
  }
  if (belongs)
    g_list_store_insert_sorted (self->drafts, record->document, compare_by_age, NULL);
}

static void
note_change (RtSession *self, RtDocumentRecord *record)
{
  record->is_dirty = TRUE;
  list_draft (self, record);
  rt_session_touch (self);
}

/* A save may end after the last window has closed, and then no timer will fire. */
static void
on_document_changed (RtSession *self, RtDocument *document)
{
  note_change (self, g_hash_table_lookup (self->documents, document));
  if (rt_session_get_latest_workspace (self) == NULL)
    rt_session_flush (self);
}

/* A file that is opened again gets back the tests or the corrections that it was left with. */
static void
bring_back_extras (RtSession *self, RtDocument *document)
{
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->drafts)); i++) {
    g_autoptr (RtDocument) draft = g_list_model_get_item (G_LIST_MODEL (self->drafts), i);

    if (!rt_document_is_open (draft))
      rt_document_take_over_extras (document, draft);
  }
}

RtDocumentRecord *
rt_session_track (RtSession *self, RtDocument *document)
{
  RtDocumentRecord *record = g_hash_table_lookup (self->documents, document);

  if (record == NULL) {
    record = g_new0 (RtDocumentRecord, 1);
    record->document = g_object_ref (document);
    g_hash_table_insert (self->documents, document, record);
    rt_listen (document, "changed", on_document_changed, self);
    if (rt_document_is_open (document))
      bring_back_extras (self, document);
  } else if (!record->is_discarded) {
    return record;
  }
  record->is_discarded = FALSE;
  note_change (self, record);
  return record;
}

void
rt_session_forget (RtSession *self, RtDocument *document)
{
  g_signal_handlers_disconnect_by_data (document, self);
  g_hash_table_remove (self->documents, document);
}

GListModel *
rt_session_get_drafts (RtSession *self)
{
  return G_LIST_MODEL (self->drafts);
}

void
rt_session_discard (RtSession *self, RtDocument *document)
{
  g_return_if_fail (RT_IS_SESSION (self) && RT_IS_DOCUMENT (document));

  RtDocumentRecord *record = rt_session_track (self, document);

  rt_document_emit_discarded (document);
  record->is_discarded = TRUE;
  note_change (self, record);
}

void
rt_session_keep (RtSession *self, RtDocument *document)
{
  g_return_if_fail (RT_IS_SESSION (self) && RT_IS_DOCUMENT (document));

  rt_session_track (self, document);
}

static RtDocument *
new_document (const RtDraft *draft, GError **error)
{
  const GType types[] = { RT_TYPE_PUZZLE_DOCUMENT, RT_TYPE_PROGRAM_DOCUMENT,
                          RT_TYPE_COLLECTION_DOCUMENT, RT_TYPE_RECORDING_DOCUMENT };
  g_autofree char *name = rt_draft_dup_string (draft, "type");

  for (guint i = 0; i < G_N_ELEMENTS (types); i++) {
    g_autoptr (RtDocument) document = g_object_new (types[i], NULL);

    if (g_strcmp0 (name, RT_DOCUMENT_GET_CLASS (document)->type_name) == 0)
      return rt_document_read_draft (document, draft, error) ? g_steal_pointer (&document) : NULL;
  }
  rt_fail (error, RT_ERROR_INVALID, _ ("It does not say what kind of document it is"));
  return NULL;
}

/* The outcome of reading one draft: one of the last two is set. */
typedef struct {
  char *id;
  RtDraft *draft;
  GError *error;
} Found;

static void
clear_found (gpointer data)
{
  Found *found = data;

  g_free (found->id);
  g_clear_pointer (&found->draft, rt_draft_free);
  g_clear_error (&found->error);
}

/* Takes the id. */
static Found
find (const char *folder, char *id)
{
  Found found = { .id = id };

  found.draft = rt_draft_load (folder, id, &found.error);
  return found;
}

static RtDocumentRecord *
find_record (RtSession *self, const char *id)
{
  GHashTableIter iter;
  gpointer document, record;

  for (g_hash_table_iter_init (&iter, self->documents);
       g_hash_table_iter_next (&iter, &document, &record);)
    if (g_str_equal (rt_document_get_draft_id (document), id))
      return record;
  return NULL;
}

/* Returns the document, which the session keeps; or NULL. */
static RtDocument *
take_in (RtSession *self, Found *found, gboolean only_if_unsaved)
{
  g_autofree char *path = rt_draft_build_path (self->drafts_folder, found->id);
  g_autoptr (RtDocument) document =
      found->draft != NULL ? new_document (found->draft, &found->error) : NULL;

  if (document == NULL ? g_file_test (path, G_FILE_TEST_EXISTS) : found->draft->was_mended)
    rt_session_add_problem (self, rt_keep_damaged_file (path, found->error));
  if (document == NULL || (only_if_unsaved && !rt_document_is_unsaved (document)))
    return NULL;

  RtDocumentRecord *record = rt_session_track (self, document);

  record->etag = g_strdup (found->draft->etag);
  record->is_dirty = found->draft->was_mended;
  return document;
}

RtDocument *
rt_session_load_document (RtSession *self, const char *id)
{
  const RtDocumentRecord *record = find_record (self, id);

  if (record != NULL)
    return record->is_discarded ? NULL : record->document;

  Found found = find (self->drafts_folder, g_strdup (id));
  RtDocument *document = take_in (self, &found, FALSE);

  clear_found (&found);
  return document;
}

typedef struct {
  char *folder;
  GArray *found;
} Scan;

static void
free_scan (gpointer data)
{
  Scan *scan = data;

  g_free (scan->folder);
  g_array_unref (scan->found);
  g_free (scan);
}

static gboolean
run_scan (gpointer data, const RtWork *work, GError **error)
{
  Scan *scan = data;
  g_autoptr (GDir) folder = g_dir_open (scan->folder, 0, NULL);

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;) {
    if (g_str_has_suffix (name, RT_DRAFT_EXTENSION)) {
      Found found =
          find (scan->folder, g_strndup (name, strlen (name) - strlen (RT_DRAFT_EXTENSION)));

      g_array_append_val (scan->found, found);
    }
  }
  return TRUE;
}

/* A draft with nothing unsaved belongs to some window's state, and is left to that. */
static void
on_scanned (RtSession *self, RtJob *job)
{
  GArray *all = ((Scan *) rt_job_get_data (job))->found;
  g_autoptr (GHashTable) known = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GList) documents = g_hash_table_get_keys (self->documents);

  for (GList *document = documents; document != NULL; document = document->next)
    g_hash_table_add (known, (char *) rt_document_get_draft_id (document->data));
  for (guint i = 0; i < all->len; i++)
    if (!g_hash_table_contains (known, g_array_index (all, Found, i).id))
      take_in (self, &g_array_index (all, Found, i), TRUE);
  rt_session_tell_problems (self);
  if (self->must_flush)
    rt_session_flush (self);
}

void
rt_session_start_scan (RtSession *self)
{
  Scan scan = { .folder = g_strdup (self->drafts_folder),
                .found = g_array_new (FALSE, FALSE, sizeof (Found)) };

  g_array_set_clear_func (scan.found, clear_found);
  self->job = rt_job_start (run_scan, g_memdup2 (&scan, sizeof scan), free_scan,
                            G_CALLBACK (on_scanned), self);
}
