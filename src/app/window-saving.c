/* Save and Save As. Save will not replace, unasked, a file that something else has changed. */
#include "app/compat/file-chooser.h"
#include "app/dialogs/messages.h"
#include "app/window-private.h"
#include "base/output.h"
#include "files/open.h"
#include "puzzles/registry.h"
#include "recording/program.h"
#include "recording/text.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* Returns NULL for anything that could not be a document. */
char *
rt_stamp_file (const char *path)
{
  g_autofree char *bytes = NULL;
  gsize length = 0;
  GStatBuf status;

  if (path == NULL || g_stat (path, &status) != 0 || !S_ISREG (status.st_mode) ||
      status.st_size > RT_MAX_DOCUMENT_SIZE || !g_file_get_contents (path, &bytes, &length, NULL))
    return NULL;
  return g_compute_checksum_for_data (G_CHECKSUM_SHA256, (const guchar *) bytes, length);
}

void
rt_window_set_file (RtWindow *self, const char *path, const char *stamp, const RtPuzzle *puzzle)
{
  rt_take_string (&self->path, g_strdup (path));
  rt_take_string (&self->stamp, g_strdup (stamp));
  rt_take_string (&self->saved_spec, puzzle != NULL ? rt_puzzle_format (puzzle) : NULL);
  if (path != NULL)
    rt_take_string (&self->name, g_filename_display_basename (path));
}

char *
rt_window_get_stem (RtWindow *self)
{
  const char *name = rt_window_is_in (self, RT_MODE_COLLECTION) ? self->collection_name
                     : self->recording != NULL                  ? self->recording_name
                     : self->name != NULL                       ? self->name
                                                                : self->kind->name;
  const char *dot = strrchr (name, '.');

  return g_strdelimit (
      g_strndup (name, dot != NULL && dot > name ? (gsize) (dot - name) : strlen (name)),
      "/:", '-');
}

typedef struct {
  char *path;
  RtPuzzleFile *document; /* one of these three */
  RtPuzzle *recording;
  char *source;
  char *stamp; /* what a document's file must still be, or NULL; afterwards, what it is */
} Saving;

static void
free_saving (gpointer data)
{
  Saving *saving = data;

  g_free (saving->path);
  g_clear_pointer (&saving->document, rt_puzzle_file_free);
  rt_puzzle_free (saving->recording);
  g_free (saving->source);
  g_free (saving->stamp);
  g_free (saving);
}

static gboolean
write_document (Saving *saving, GError **error)
{
  g_autofree char *text = rt_puzzle_file_format (saving->document);
  g_autofree char *stamp = rt_stamp_file (saving->path);

  if (saving->stamp != NULL && g_strcmp0 (stamp, saving->stamp) != 0 &&
      g_file_test (saving->path, G_FILE_TEST_EXISTS)) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                         _ ("Another window or program has changed this file since it was opened "
                            "here. Replacing it loses those changes."));
    return FALSE;
  }
  rt_take_string (&saving->stamp, g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1));
  return rt_write_file (saving->path, text, error);
}

static gboolean
write_saving (gpointer data, const RtWork *work, GError **error)
{
  Saving *saving = data;

  if (saving->document != NULL)
    return write_document (saving, error);
  if (saving->recording != NULL)
    return rt_save_recording (rt_program_get_recording (saving->recording), saving->path, error);
  return rt_write_file (saving->path, saving->source, error);
}

static void start (RtWindow *self, const char *path, const char *stamp);

static void
replace_anyway (RtWindow *self)
{
  start (self, ((Saving *) rt_job_get_data (self->saver))->path, NULL);
}

static void
ask_about_change (RtWindow *self, const char *body)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (GTK_WINDOW (self), _ ("The File Has Changed"), body));

  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "replace", _ ("_Replace"),
                                    "save-as", _ ("Save _As…"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "replace", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "save-as");
  rt_listen (dialog, "response::replace", replace_anyway, self);
  rt_listen (dialog, "response::save-as", rt_window_save_as, self);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
on_saved (RtWindow *self, RtJob *job)
{
  const Saving *saving = rt_job_get_data (job);
  const GError *error = rt_job_get_error (job);
  g_autoptr (GFile) file = g_file_new_for_path (saving->path);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG)) {
    ask_about_change (self, error->message);
  } else if (rt_report_saving (self, error, _ ("Saved")) && saving->document != NULL) {
    rt_window_set_file (self, saving->path, saving->stamp, saving->document->puzzle);
    rt_window_add_recent (file, TRUE);
    rt_window_update (self);
  }
}

/* Saves whatever is on show. */
static void
start (RtWindow *self, const char *path, const char *stamp)
{
  if (rt_job_is_running (self->saver)) {
    rt_window_toast (self, _ ("The last save is still being written"), FALSE);
    return;
  }

  Saving saving = { g_strdup (path), .stamp = g_strdup (stamp) };

  if (self->recording != NULL)
    saving.recording = rt_puzzle_copy (self->recording);
  else if (rt_window_is_in (self, RT_MODE_PROGRAM))
    saving.source = rt_program_page_dup_source (self->program_page);
  else
    saving.document = rt_window_make_document (self);
  g_clear_object (&self->saver);
  self->saver = rt_job_start (write_saving, g_memdup2 (&saving, sizeof saving), free_saving,
                              G_CALLBACK (on_saved), self);
  rt_job_bar_watch (self->job_bar, self->saver, _ ("Saving"));
}

static void
save_to (gpointer self, GFile *file)
{
  start (self, g_file_peek_path (file), NULL);
}

static char *
suggest_name (RtWindow *self)
{
  g_autofree char *stem = rt_window_get_stem (self);

  if (rt_window_shows_puzzle (self))
    return g_strconcat (stem, RT_DOCUMENT_EXTENSION, NULL);
  return g_strdup (self->recording != NULL ? "program" RT_RECORDING_EXTENSION : "program.py");
}

void
rt_window_save_as (RtWindow *self)
{
  g_autofree char *name = suggest_name (self);

  if (self->recording != NULL &&
      !rt_recording_summarize (rt_program_get_recording (self->recording)).is_closed)
    rt_window_toast (self, _ ("Stop the program first, or wait for it to end"), FALSE);
  else
    rt_choose_file_to_save (self, _ ("Save As"), name, save_to);
}

void
rt_window_save (RtWindow *self)
{
  if (self->path != NULL && rt_window_shows_puzzle (self))
    start (self, self->path, self->stamp);
  else
    rt_window_save_as (self);
}
