/* Files, pastes and drops. All three go through one reader, in a job. */
#include "app/dialogs/messages.h"
#include "app/window-private.h"
#include "files/open.h"
#include "recording/runner.h"

#include <glib/gi18n.h>

#define GLANCE_MS 30

typedef struct {
  GFile *file; /* or else */
  GInputStream *stream;
  gboolean is_quiet; /* whether a collection loads behind the puzzle that is on show */

  gboolean wants_program; /* for a Python file, even if it holds a Sudoku */

  char *source;
  RtCollection *collection;
  RtPuzzleFile *document;
  char *stamp;
} Opening;

static void
free_opening (gpointer data)
{
  Opening *opening = data;

  g_clear_object (&opening->file);
  g_clear_object (&opening->stream);
  rt_collection_unref (opening->collection);
  g_clear_pointer (&opening->document, rt_puzzle_file_free);
  g_free (opening->stamp);
  g_free (opening->source);
  g_free (opening);
}

static gboolean
read_once (Opening *opening, gboolean as_program, const RtWork *work, GError **error)
{
  /* Taken first: if the file changes meanwhile, a save will ask, which is the safe mistake. */
  g_autofree char *stamp =
      opening->file != NULL ? rt_stamp_file (g_file_peek_path (opening->file)) : NULL;
  g_autoptr (GInputStream) stream =
      opening->file != NULL ? G_INPUT_STREAM (g_file_read (opening->file, work->cancellable, error))
                            : g_object_ref (opening->stream);
  g_autoptr (RtTextSource) source =
      stream != NULL ? rt_text_source_new (stream, work->cancellable, NULL, NULL) : NULL;

  rt_take_string (&opening->stamp, g_steal_pointer (&stamp));
  if (source != NULL && as_program)
    return (opening->source = rt_open_text (source, RT_MAX_SOURCE_SIZE, error)) != NULL;
  return source != NULL &&
         rt_open (source, &opening->document, opening->collection, G_MAXUINT, error);
}

/* A Python file with no Sudoku in it is a program. */
static gboolean
read_opening (gpointer data, const RtWork *work, GError **error)
{
  Opening *opening = data;
  g_autofree char *name = opening->file != NULL ? g_file_get_basename (opening->file) : NULL;
  gboolean is_python = name != NULL && g_str_has_suffix (name, ".py");

  if (is_python && !opening->wants_program && read_once (opening, FALSE, work, NULL) &&
      rt_collection_count (opening->collection, RT_MARK_UNKNOWN) > 0)
    return TRUE;
  return read_once (opening, is_python, work, error);
}

static char *
get_name (const Opening *opening)
{
  g_autofree char *name = opening->file != NULL ? g_file_get_basename (opening->file) : NULL;

  return name != NULL ? g_filename_display_name (name) : NULL;
}

static void
load (RtWindow *self, const RtPuzzle *puzzle, const char *name)
{
  if (name != NULL)
    rt_window_load_puzzle (self, puzzle, name);
  else
    rt_window_replace (self, puzzle, NULL, _ ("Puzzle pasted"));
}

static void
load_anyway (RtWindow *self, const char *response, GObject *dialog)
{
  load (self, g_object_get_data (dialog, "puzzle"), g_object_get_data (dialog, "name"));
}

static void
load_entry (RtWindow *self, RtCollection *collection, guint index, const char *name)
{
  g_autoptr (RtPuzzle) puzzle = rt_collection_dup_puzzle (collection, index);
  g_autofree char *problem = rt_collection_dup_problem (collection, index);

  if (problem == NULL) {
    load (self, puzzle, name);
    return;
  }

  g_autofree char *body =
      g_strdup_printf (_ ("%s.\n\nYou can load what was read, and mend it on the board."), problem);
  AdwMessageDialog *dialog =
      rt_ask (self, _ ("This Is Not Quite a Sudoku"), body, _ ("_Load Anyway"));

  g_object_set_data_full (G_OBJECT (dialog), "puzzle", g_steal_pointer (&puzzle), g_free);
  g_object_set_data_full (G_OBJECT (dialog), "name", g_strdup (name), g_free);
  rt_listen (dialog, "response::accept", load_anyway, self);
}

void
rt_window_on_puzzle_chosen (RtWindow *self, guint index)
{
  g_autofree char *name = g_strdup_printf (_ ("%s, puzzle %u"), self->collection_name, index + 1);

  load_entry (self, rt_window_get_collection (self), index, name);
}

static void
show_collection (RtWindow *self, const Opening *opening, gboolean is_loading)
{
  gboolean is_new = rt_window_get_collection (self) != opening->collection;
  char *name = get_name (opening);

  rt_window_set_collection (self, opening->collection, is_loading);
  rt_take_string (&self->collection_name, name != NULL ? name : g_strdup (_ ("Pasted Puzzles")));
  g_set_object (&self->collection_file, opening->file);
  if (is_new && !opening->is_quiet)
    rt_window_enter (self, RT_MODE_COLLECTION);
  rt_window_update (self);
}

void
rt_window_load_collection (RtWindow *self, RtCollection *collection, const char *name)
{
  if (rt_collection_get_length (collection) == 1) {
    load_entry (self, collection, 0, name);
    return;
  }
  rt_window_set_collection (self, collection, FALSE);
  rt_take_string (&self->collection_name, g_strdup (name));
  g_clear_object (&self->collection_file);
  rt_window_enter (self, RT_MODE_COLLECTION);
}

/* Shows a collection as soon as it is known to be one. */
static gboolean
glance (gpointer data)
{
  RtWindow *self = data;
  const Opening *opening = rt_job_get_data (self->reader);

  if (rt_collection_get_length (opening->collection) > 1)
    show_collection (self, opening, TRUE);
  return G_SOURCE_CONTINUE;
}

static void
on_read (RtWindow *self, RtJob *job)
{
  const Opening *opening = rt_job_get_data (job);
  const GError *error = rt_job_get_error (job);
  guint n_entries = rt_collection_get_length (opening->collection);
  g_autofree char *name = get_name (opening);
  g_autofree char *heading =
      name != NULL
          ? g_strdup_printf (
                n_entries > 0 ? _ ("Could Not Read All of “%s”") : _ ("Could Not Open “%s”"), name)
          : g_strdup (_ ("Could Not Read That Text"));

  g_clear_handle_id (&self->glance_timer, g_source_remove);
  if (opening->source != NULL && !opening->is_quiet) {
    rt_window_load_program (self, opening->source, name);
  } else if (n_entries > 1) {
    show_collection (self, opening, FALSE);
  } else if (opening->is_quiet) {
    return;
  } else if (n_entries == 1) {
    load_entry (self, opening->collection, 0, name);
  } else if (opening->document != NULL && rt_puzzle_is_recorded (opening->document->puzzle)) {
    rt_notice_clear (self->notice);
    rt_window_watch_recording (self, opening->document->puzzle, name);
  } else if (opening->document != NULL) {
    load (self, opening->document->puzzle, name);
    if (opening->stamp != NULL)
      rt_window_set_file (self, g_file_peek_path (opening->file), opening->stamp,
                          opening->document->puzzle);
    rt_window_show_document (self, opening->document);
  }

  if (error != NULL && !rt_error_is_cancellation (error))
    rt_alert (self, heading, error->message);
  if (error == NULL && opening->file != NULL)
    rt_window_add_recent (opening->file, opening->document != NULL);
}

static void
start (RtWindow *self, Opening opening)
{
  RtCollection *shown = rt_window_get_collection (self);

  if (shown != NULL)
    rt_window_set_collection (self, shown, FALSE);
  opening.collection = rt_collection_new ();
  g_clear_object (&self->reader);
  self->reader = rt_job_start (read_opening, g_memdup2 (&opening, sizeof opening), free_opening,
                               G_CALLBACK (on_read), self);
  rt_job_bar_watch (self->job_bar, self->reader, _ ("Opening"));
  if (self->glance_timer == 0)
    self->glance_timer = g_timeout_add (GLANCE_MS, glance, self);
}

void
rt_window_open (RtWindow *self, GFile *file)
{
  start (self, (Opening){ g_object_ref (file), .wants_program = self->is_programming });
}

void
rt_window_reopen_collection (RtWindow *self, GFile *file, gboolean shows_it)
{
  start (self, (Opening){ g_object_ref (file), .is_quiet = !shows_it });
}

/* A link that a browser hands over as a file is read as text, and never fetched. */
static gboolean
open_value (RtWindow *self, const GValue *value)
{
  GFile *file = G_VALUE_HOLDS (value, G_TYPE_FILE) ? g_value_get_object (value) : NULL;
  char *text = NULL;

  if (file != NULL && g_file_peek_path (file) != NULL && !g_file_has_uri_scheme (file, "http") &&
      !g_file_has_uri_scheme (file, "https")) {
    rt_window_open (self, file);
    return TRUE;
  }
  text = file != NULL                   ? g_file_get_uri (file)
         : G_VALUE_HOLDS_STRING (value) ? g_value_dup_string (value)
                                        : NULL;
  if (text != NULL)
    start (self, (Opening){ NULL, g_memory_input_stream_new_from_data (text, (gssize) strlen (text),
                                                                       g_free) });
  return text != NULL;
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (RtWindow) self = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (gtk_widget_get_realized (GTK_WIDGET (self)) && (value == NULL || !open_value (self, value)))
    rt_window_toast (self, _ ("There is no text to paste"), FALSE);
}

void
rt_window_paste (RtWindow *self)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (self));
  gboolean has_file =
      gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), G_TYPE_FILE);

  gdk_clipboard_read_value_async (clipboard, has_file ? G_TYPE_FILE : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, NULL, on_clipboard_read, g_object_ref (self));
}

/* What is dragged from inside is the board's picture, on its way out. */
static gboolean
accept_drop (GtkDropTarget *target, GdkDrop *drop)
{
  return gdk_drop_get_drag (drop) == NULL;
}

void
rt_window_accept_drops (RtWindow *self)
{
  GtkDropTarget *target =
      rt_widget_add (self->toasts, gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY));

  gtk_drop_target_set_gtypes (target, (GType[]){ G_TYPE_FILE, G_TYPE_STRING }, 2);
  g_signal_connect (target, "accept", G_CALLBACK (accept_drop), NULL);
  rt_listen (target, "drop", open_value, self);
}
