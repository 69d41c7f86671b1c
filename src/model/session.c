#include "model/migration.h"
#include "model/session-private.h"

G_DEFINE_FINAL_TYPE (RtSession, rt_session, G_TYPE_OBJECT)

RtSession *
rt_session_new (const char *folder)
{
  g_return_val_if_fail (folder != NULL, NULL);

  RtSession *self = g_object_new (RT_TYPE_SESSION, NULL);

  self->folder = g_strdup (folder);
  self->drafts_folder = g_build_filename (folder, "drafts", NULL);
  g_mkdir_with_parents (self->drafts_folder, 0700);
  rt_migrate_states (folder, self->drafts_folder, self->problems);
  rt_session_start_scan (self);
  return self;
}

static void
free_window (gpointer data)
{
  RtWindowRecord *window = data;

  g_clear_object (&window->workspace);
  g_clear_pointer (&window->file, rt_state_file_unref);
  g_key_file_unref (window->keys);
  g_free (window->written);
  g_free (window);
}

void
rt_window_record_note_drafts (RtWindowRecord *self)
{
  const GPtrArray *documents = rt_workspace_get_documents (self->workspace);
  g_autofree const char **ids = g_new (const char *, documents->len);

  for (guint i = 0; i < documents->len; i++)
    ids[i] = rt_document_get_draft_id (documents->pdata[i]);
  g_key_file_set_string_list (self->keys, "Window", "drafts", ids, documents->len);
}

static void
on_workspace_changed (RtSession *self, RtWorkspace *workspace)
{
  const GPtrArray *documents = rt_workspace_get_documents (workspace);

  for (guint i = 0; i < documents->len; i++)
    rt_session_track (self, documents->pdata[i])->is_parked = FALSE;

  rt_session_touch (self);
}

/* A draft that has since been discarded, or opened in another window, is left out. */
static RtWorkspace *
open_window (RtSession *self, RtWindowRecord *window)
{
  g_auto (GStrv) ids = g_key_file_get_string_list (window->keys, "Window", "drafts", NULL, NULL);
  g_autoptr (GPtrArray) documents = g_ptr_array_new ();
  g_autoptr (RtState) state = rt_state_new (window->keys);

  for (int i = 0; ids != NULL && ids[i] != NULL; i++) {
    RtDocument *document = rt_session_load_document (self, ids[i]);

    if (document != NULL && !rt_document_is_open (document))
      g_ptr_array_add (documents, document);
  }
  g_key_file_set_boolean (window->keys, "Window", "reopens", TRUE);
  window->workspace = rt_workspace_new (state, documents, G_LIST_MODEL (self->drafts));
  rt_listen (state, "changed", rt_session_touch, self);
  rt_listen (window->workspace, "changed", on_workspace_changed, self);
  on_workspace_changed (self, window->workspace);
  return window->workspace;
}

/* Takes the keys. */
static RtWindowRecord *
add_window (RtSession *self, int number, RtStateFile *file, GKeyFile *keys)
{
  RtWindowRecord *window = g_new0 (RtWindowRecord, 1);

  window->number = number;
  window->file = file != NULL ? rt_state_file_ref (file) : NULL;
  window->keys = keys;
  g_ptr_array_add (self->windows, window);
  return window;
}

/* Returns NULL if the file is still in the way, as one from a later version is. */
static GKeyFile *
read_keys (RtSession *self, RtStateFile *file)
{
  g_autoptr (GError) error = NULL;
  gboolean was_mended = FALSE;
  g_autofree char *text = rt_state_file_read (file, &was_mended, &error);
  GKeyFile *keys = text != NULL ? rt_state_keys_parse (text, &error) : NULL;

  if (keys == NULL || was_mended)
    rt_session_add_problem (self, rt_keep_damaged_file (file->path, error));
  return keys != NULL || g_file_test (file->path, G_FILE_TEST_EXISTS)
             ? keys
             : rt_state_keys_parse ("", NULL);
}

static RtWindowRecord *
find_window (RtSession *self, int number)
{
  for (guint i = 0; i < self->windows->len; i++)
    if (((RtWindowRecord *) self->windows->pdata[i])->number == number)
      return self->windows->pdata[i];
  return NULL;
}

static RtWindowRecord *
claim_window (RtSession *self, gboolean must_reopen)
{
  for (int number = 1; number <= RT_MAX_WINDOWS; number++) {
    RtWindowRecord *known = find_window (self, number);

    if (known != NULL && known->workspace == NULL && !must_reopen)
      return known;

    g_autoptr (RtStateFile) file =
        known == NULL ? rt_state_file_claim (self->folder, number, RT_STATE_EXTENSION, must_reopen)
                      : NULL;
    g_autoptr (GKeyFile) keys = file != NULL ? read_keys (self, file) : NULL;

    if (keys != NULL && (!must_reopen || g_key_file_get_boolean (keys, "Window", "reopens", NULL)))
      return add_window (self, number, file, g_steal_pointer (&keys));
  }
  return must_reopen ? NULL : add_window (self, 0, NULL, rt_state_keys_parse ("", NULL));
}

RtWorkspace *
rt_session_open_workspace (RtSession *self)
{
  g_return_val_if_fail (RT_IS_SESSION (self), NULL);

  return open_window (self, claim_window (self, FALSE));
}

RtWorkspace *
rt_session_reopen_workspace (RtSession *self)
{
  g_return_val_if_fail (RT_IS_SESSION (self), NULL);

  RtWindowRecord *window = claim_window (self, TRUE);

  return window != NULL ? open_window (self, window) : NULL;
}

static void
close_window (RtSession *self, RtWindowRecord *window, gboolean reopens)
{
  const GPtrArray *documents = rt_workspace_get_documents (window->workspace);

  rt_window_record_note_drafts (window);
  g_key_file_set_boolean (window->keys, "Window", "reopens", reopens);
  for (guint i = 0; i < documents->len; i++)
    rt_session_track (self, documents->pdata[i])->is_parked = TRUE;
  g_signal_handlers_disconnect_by_data (window->workspace, self);
  rt_workspace_close (window->workspace);
  g_clear_object (&window->workspace);
  rt_session_flush (self);
}

void
rt_session_close_workspace (RtSession *self, RtWorkspace *workspace, gboolean reopens)
{
  g_return_if_fail (RT_IS_SESSION (self) && RT_IS_WORKSPACE (workspace));

  for (guint i = 0; i < self->windows->len; i++)
    if (((RtWindowRecord *) self->windows->pdata[i])->workspace == workspace)
      close_window (self, self->windows->pdata[i], reopens);
}

RtWorkspace *
rt_session_get_latest_workspace (RtSession *self)
{
  for (guint i = self->windows->len; i-- > 0;)
    if (((RtWindowRecord *) self->windows->pdata[i])->workspace != NULL)
      return ((RtWindowRecord *) self->windows->pdata[i])->workspace;
  return NULL;
}

RtWorkspace *
rt_session_find_workspace (RtSession *self, RtDocument *document)
{
  for (guint i = 0; i < self->windows->len; i++) {
    RtWorkspace *workspace = ((RtWindowRecord *) self->windows->pdata[i])->workspace;

    if (workspace != NULL &&
        g_ptr_array_find (rt_workspace_get_documents (workspace), document, NULL))
      return workspace;
  }
  return NULL;
}

static void
rt_session_finalize (GObject *object)
{
  RtSession *self = RT_SESSION (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_object (&self->job);
  g_ptr_array_unref (self->windows);
  g_object_unref (self->drafts);
  g_hash_table_unref (self->documents);
  g_ptr_array_unref (self->problems);
  g_ptr_array_unref (self->deletions);
  g_free (self->drafts_folder);
  g_free (self->folder);
  G_OBJECT_CLASS (rt_session_parent_class)->finalize (object);
}

static void
rt_session_class_init (RtSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rt_session_finalize;
  rt_signal_new (klass, "stranded");
}

static void
rt_session_init (RtSession *self)
{
  self->windows = g_ptr_array_new_with_free_func (free_window);
  self->documents = g_hash_table_new_full (NULL, NULL, NULL, rt_session_free_record);
  self->drafts = g_list_store_new (RT_TYPE_DOCUMENT);
  self->problems = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  self->deletions = g_ptr_array_new_with_free_func ((GDestroyNotify) rt_draft_free);
}
