/* Examples, files, pastes and drops, each of which becomes a new document; and going back. */
#include "base/output.h"
#include "model/framing.h"
#include "model/reading.h"
#include "model/workspace-private.h"
#include "puzzles/sudoku/puzzle/puzzle.h"
#include "puzzles/sudoku/sudoku.h"

#include <glib/gi18n.h>

#define MAX_OPENINGS 20

typedef struct {
  RtDocument *opened;
  RtDocument *previous; /* that was on show */
  RtDocument *replaced; /* of the same kind, or NULL */
  gboolean is_undoable;
} Opening;

void
rt_opening_free (gpointer data)
{
  Opening *opening = data;

  g_object_unref (opening->opened);
  g_object_unref (opening->previous);
  g_clear_object (&opening->replaced);
  g_free (opening);
}

void
rt_workspace_forget_openings (RtWorkspace *self, guint n_kept)
{
  g_ptr_array_set_size (self->openings, (int) n_kept);
  self->n_openings_done = n_kept;
}

/* Undo cannot pass an opening that is not undoable, so those before it are forgotten. */
static void
add_opening (RtWorkspace *self, const Opening *opening)
{
  rt_workspace_forget_openings (self, opening->is_undoable ? self->n_openings_done : 0);
  if (self->openings->len == MAX_OPENINGS)
    g_ptr_array_remove_index (self->openings, 0);
  g_ptr_array_add (self->openings, g_memdup2 (opening, sizeof *opening));
  self->n_openings_done = self->openings->len;
}

/* Each returns NULL if there is none. */
static const Opening *
get_last_done (RtWorkspace *self)
{
  return self->n_openings_done > 0 ? self->openings->pdata[self->n_openings_done - 1] : NULL;
}

static const Opening *
get_first_undone (RtWorkspace *self)
{
  return self->n_openings_done < self->openings->len ? self->openings->pdata[self->n_openings_done]
                                                     : NULL;
}

static gboolean
is_unsaved (RtDocument *document)
{
  return document != NULL && rt_document_is_unsaved (document);
}

static const char *
get_origin (gpointer document)
{
  return RT_IS_PUZZLE_DOCUMENT (document) ? rt_puzzle_document_get_origin (document) : NULL;
}

static void
open_document (RtWorkspace *self, RtDocument *document, const char *news, gboolean is_undoable)
{
  RtDocument *same_kind = rt_workspace_find_kind (self, rt_document_get_kind (document));
  Opening opening = { .opened = g_object_ref (document), .is_undoable = is_undoable };

  g_set_object (&opening.previous, rt_workspace_get_current (self));
  if (same_kind != NULL && same_kind != document) {
    opening.replaced = g_object_ref (same_kind);
    rt_document_inherit (document, same_kind);
  }
  add_opening (self, &opening);
  rt_workspace_show (self, document);

  /* The window leads back to a collection, and that to its entries. */
  gboolean leaves_work =
      (is_unsaved (opening.replaced) &&
       (get_origin (opening.replaced) == NULL || get_origin (document) == NULL)) ||
      (is_unsaved (opening.previous) && !RT_IS_COLLECTION_DOCUMENT (opening.previous));
  g_autofree char *usual = g_strdup_printf (_ ("Opened “%s”"), rt_document_get_title (document));
  /* Translators: %s is news such as "Puzzle pasted". */
  g_autofree char *text =
      g_strdup_printf (leaves_work ? _ ("%s. Your unsaved work is kept under Open") : "%s",
                       news != NULL ? news : usual);

  /* A search, a collection, its entry or a picture changes the whole page, which is news enough. */
  if (leaves_work || rt_workspace_get_mode (self) == RT_MODE_PROGRAM ||
      (rt_workspace_get_mode (self) == RT_MODE_EDIT && get_origin (document) == NULL &&
       rt_puzzle_document_get_review (RT_PUZZLE_DOCUMENT (document)) == NULL))
    rt_feedback_say (self->feedback, text, RT_UNDO_OPENING);
}

void
rt_workspace_open (RtWorkspace *self, RtDocument *document, const char *news)
{
  g_return_if_fail (RT_IS_WORKSPACE (self) && RT_IS_DOCUMENT (document));

  open_document (self, document, news, TRUE);
}

/* Another window may have opened it from the drafts. */
static gboolean
is_free (RtWorkspace *self, RtDocument *document)
{
  return !rt_document_is_open (document) || g_ptr_array_find (self->documents, document, NULL);
}

static void
bring_back (RtWorkspace *self, RtDocument *document)
{
  if (document != NULL && is_free (self, document))
    rt_workspace_show (self, document);
}

void
rt_workspace_go_back (RtWorkspace *self)
{
  const Opening *opening = get_last_done (self);

  if (opening == NULL)
    return;
  self->n_openings_done--;
  bring_back (self, opening->replaced);
  bring_back (self, opening->previous);
}

static RtPuzzleDocument *
get_shown_puzzle (RtWorkspace *self)
{
  RtDocument *current = rt_workspace_get_current (self);

  return RT_IS_PUZZLE_DOCUMENT (current) ? RT_PUZZLE_DOCUMENT (current) : NULL;
}

static gboolean
has_history (RtWorkspace *self)
{
  return get_shown_puzzle (self) != NULL && rt_puzzle_document_can_undo (get_shown_puzzle (self));
}

static gboolean
can_reopen (RtWorkspace *self)
{
  const Opening *opening = get_first_undone (self);

  return opening != NULL && opening->previous == rt_workspace_get_current (self);
}

gboolean
rt_workspace_can_undo (RtWorkspace *self)
{
  const Opening *opening = get_last_done (self);
  RtDocument *shown = rt_workspace_get_document (self);

  /* A program has its history in its editor, and one Undo too many must not end a game. */
  return has_history (self) ||
         (opening != NULL && rt_workspace_get_mode (self) != RT_MODE_GAME && opening->is_undoable &&
          opening->opened == shown && rt_document_get_file (shown) == NULL &&
          !(RT_IS_PROGRAM_DOCUMENT (shown) && rt_document_is_modified (shown)));
}

gboolean
rt_workspace_can_redo (RtWorkspace *self)
{
  return can_reopen (self) ||
         (get_shown_puzzle (self) != NULL && rt_puzzle_document_can_redo (get_shown_puzzle (self)));
}

static void
move_in_history (RtWorkspace *self, void (*move) (RtPuzzleDocument *document))
{
  self->is_undoing = TRUE;
  move (get_shown_puzzle (self));
  self->is_undoing = FALSE;
}

void
rt_workspace_undo (RtWorkspace *self)
{
  if (has_history (self))
    move_in_history (self, rt_puzzle_document_undo);
  else if (rt_workspace_can_undo (self))
    rt_workspace_go_back (self);
}

void
rt_workspace_redo (RtWorkspace *self)
{
  if (get_shown_puzzle (self) != NULL && rt_puzzle_document_can_redo (get_shown_puzzle (self)))
    move_in_history (self, rt_puzzle_document_redo);
  else if (can_reopen (self))
    bring_back (self, ((const Opening *) self->openings->pdata[self->n_openings_done++])->opened);
}

void
rt_workspace_clear (RtWorkspace *self)
{
  const RtPuzzle *puzzle =
      rt_puzzle_document_get (rt_workspace_find (self, RT_TYPE_PUZZLE_DOCUMENT));
  g_autoptr (RtPuzzle) empty = rt_puzzle_copy (puzzle);

  rt_puzzle_clear (empty);
  if (rt_puzzle_equal (empty, puzzle))
    return;

  g_autoptr (RtDocument) document = rt_puzzle_document_new_example (empty, NULL);

  rt_workspace_open (self, document, _ ("Puzzle cleared"));
}

void
rt_workspace_new_puzzle (RtWorkspace *self)
{
  g_autoptr (RtPuzzle) puzzle = rt_puzzle_new (
      rt_puzzle_document_get (rt_workspace_find (self, RT_TYPE_PUZZLE_DOCUMENT))->kind);
  g_autoptr (RtDocument) document = rt_puzzle_document_new_example (puzzle, NULL);

  rt_workspace_open (self, document, _ ("New puzzle"));
}

static void
open_pending (RtWorkspace *self)
{
  g_autoptr (RtDocument) document = g_steal_pointer (&self->pending);

  if (document != NULL)
    rt_workspace_open (self, document, NULL);
}

/* Returns the entry as a document. If it could not all be read, it returns NULL, and offers what
 * there is of it. */
static RtDocument *
take_entry (RtWorkspace *self, RtCollection *collection, guint index, const char *name,
            const RtKept *kept, gboolean is_kept_elsewhere)
{
  g_autoptr (RtPuzzle) puzzle = rt_collection_dup_puzzle (collection, index);
  g_autofree char *problem = rt_collection_dup_problem (collection, index);
  const RtGrid *grid = rt_sudoku_get_grid (puzzle);
  RtScan *scan = rt_collection_get_scan (collection, index);
  gboolean has_other_rules = rt_collection_has_other_rules (collection, index);

  if (problem != NULL && rt_grid_count (grid, 0) == rt_grid_count_cells (grid)) {
    rt_feedback_fail (self->feedback, _ ("Could Not Open This Puzzle"), problem);
    return NULL;
  }

  RtDocument *document = rt_puzzle_document_new_for_game (
      puzzle, problem == NULL ? rt_collection_get_progress (collection, index) : NULL, name);

  if (scan != NULL)
    rt_puzzle_document_start_review (RT_PUZZLE_DOCUMENT (document), scan, kept);
  if (is_kept_elsewhere)
    rt_document_mark_unmodified (document);
  if (problem == NULL)
    return document;

  g_autofree char *body = g_strdup_printf (
      has_other_rules
          ? _ ("%s.\n\nYou can open it without that rule, but it is then another puzzle.")
          : _ ("%s.\n\nYou can load what was read, and mend it on the board."),
      problem);

  g_clear_object (&self->pending);
  self->pending = document;
  rt_feedback_ask (self->feedback,
                   has_other_rules ? _ ("This Puzzle Has Another Rule")
                                   : _ ("This Is Not Quite a Sudoku"),
                   body, has_other_rules ? _ ("_Open Without It") : _ ("_Load Anyway"),
                   G_CALLBACK (open_pending), self);
  return NULL;
}

/* The latest unsaved work on an entry that no other window has open, or NULL. */
static RtDocument *
dup_draft_of (RtWorkspace *self, const char *origin)
{
  for (guint i = 0; i < g_list_model_get_n_items (self->drafts); i++) {
    g_autoptr (RtDocument) draft = g_list_model_get_item (self->drafts, i);

    if (g_strcmp0 (get_origin (draft), origin) == 0 && is_free (self, draft))
      return g_steal_pointer (&draft);
  }
  return NULL;
}

void
rt_workspace_open_entry (RtWorkspace *self, guint index)
{
  RtCollectionDocument *collection = rt_workspace_find (self, RT_TYPE_COLLECTION_DOCUMENT);

  g_return_if_fail (collection != NULL &&
                    index < rt_collection_get_length (rt_collection_document_get (collection)));

  g_autofree char *name = g_strdup_printf (
      _ ("%s, puzzle %u"), rt_document_get_title (RT_DOCUMENT (collection)), index + 1);
  g_autofree char *origin = rt_collection_document_lend (collection, index);
  g_autoptr (RtDocument) document = dup_draft_of (self, origin);
  RtKept kept = rt_collection_document_get_kept (collection, index);

  /* One that is still to check is wanted for its picture. */
  if (document != NULL &&
      rt_collection_is_unsure (rt_collection_document_get (collection), index) &&
      rt_puzzle_document_get_review (RT_PUZZLE_DOCUMENT (document)) == NULL &&
      rt_puzzle_document_get_game (RT_PUZZLE_DOCUMENT (document)) == NULL)
    g_clear_object (&document);
  if (document == NULL)
    document = take_entry (self, rt_collection_document_get (collection), index, name, &kept, TRUE);
  if (document == NULL)
    return;
  rt_puzzle_document_set_origin (RT_PUZZLE_DOCUMENT (document), origin);
  rt_workspace_open (self, document, NULL);
}

/* Returns NULL if the reader found nothing that can be opened as it is. */
static RtDocument *
new_document (RtWorkspace *self, RtJob *job)
{
  const RtReading *reading = rt_job_get_data (job);
  const RtContents *contents = reading->contents;
  guint n_entries = rt_collection_get_length (contents->collection);
  g_autofree char *name =
      reading->file != NULL ? rt_file_dup_display_name (reading->file) : g_strdup (self->text_name);
  RtDocument *document = NULL;

  if (reading->program != NULL)
    document = rt_program_document_new (reading->program);
  else if (contents->puzzle_file != NULL)
    document = rt_puzzle_document_new_from_file (contents->puzzle_file);
  else if (n_entries > 1)
    return rt_read_only_document_new_for_job (RT_TYPE_COLLECTION_DOCUMENT, job);
  else if (n_entries == 1) /* Save must not turn another program's file into one of ours. */
    return take_entry (self, contents->collection, 0, name, NULL, reading->file != NULL);
  else if (rt_job_get_error (job) == NULL)
    return rt_read_only_document_new_for_job (RT_TYPE_RECORDING_DOCUMENT, job);

  if (reading->suite != NULL)
    rt_program_document_take_saved_suite (RT_PROGRAM_DOCUMENT (document),
                                          rt_suite_copy (reading->suite));
  if (document != NULL && reading->file != NULL) {
    rt_document_set_file (document, reading->file, reading->etag);
    rt_document_mark_unmodified (document);
  }
  return document;
}

static void
open_read (RtWorkspace *self, RtDocument *document, const RtReading *reading)
{
  gboolean is_pasted = reading->file == NULL && self->text_name == NULL;

  if (self->text_name != NULL)
    rt_document_set_name (document, self->text_name);
  open_document (self, document,
                 is_pasted && RT_IS_PUZZLE_DOCUMENT (document) ? _ ("Puzzle pasted") : NULL,
                 reading->file == NULL);
}

static void
on_framed (RtWorkspace *self, RtScan *scan, RtFraming *framing)
{
  g_autoptr (RtPuzzle) puzzle = rt_sudoku_new (&scan->grid);
  g_autoptr (RtDocument) document =
      rt_puzzle_document_new_for_game (puzzle, scan->game, rt_framing_get_name (framing));

  rt_puzzle_document_start_review (RT_PUZZLE_DOCUMENT (document), scan, NULL);
  rt_workspace_open (self, document, _ ("Grid read"));
}

/* Takes the framing, which lasts for as long as the window keeps it. */
static void
ask_for_corners (RtWorkspace *self, RtFraming *framing)
{
  rt_listen (framing, "read", on_framed, self);
  rt_feedback_ask_for_corners (self->feedback, framing);
  g_object_unref (framing);
}

void
rt_workspace_adjust_corners (RtWorkspace *self)
{
  RtPuzzleDocument *puzzle = rt_workspace_find (self, RT_TYPE_PUZZLE_DOCUMENT);
  const RtReview *review = rt_puzzle_document_get_review (puzzle);

  if (review != NULL && review->scan->file != NULL)
    ask_for_corners (
        self, rt_framing_new_for_scan (review->scan, rt_document_get_title (RT_DOCUMENT (puzzle))));
}

static void
report_reading (RtWorkspace *self, RtJob *job)
{
  const RtReading *reading = rt_job_get_data (job);
  g_autofree char *name = reading->file != NULL ? rt_file_dup_display_name (reading->file) : NULL;

  if (reading->picture != NULL && !rt_error_is_cancellation (rt_job_get_error (job)))
    ask_for_corners (self,
                     rt_framing_new (reading->picture, name, rt_job_get_error (job)->message));
  else
    rt_reading_report (job, self->feedback);
}

static void
on_read (RtWorkspace *self, RtJob *job)
{
  const RtReading *reading = rt_job_get_data (job);
  g_autoptr (RtDocument) document = new_document (self, job);

  if (document != NULL)
    open_read (self, document, reading);
  report_reading (self, job);
  if (rt_job_get_error (job) == NULL && reading->file != NULL)
    rt_feedback_use_file (self->feedback, reading->file);
  g_clear_object (&self->reader);
}

/* A collection shows as soon as it is known to be one, and takes over the job. */
static void
on_several_read (RtWorkspace *self)
{
  const RtReading *reading = rt_job_get_data (self->reader);

  /* The analysis of a recording reports its progress too. */
  if (rt_collection_get_length (reading->contents->collection) < 2)
    return;

  g_autoptr (RtJob) job = g_steal_pointer (&self->reader);
  g_autoptr (RtDocument) document =
      rt_read_only_document_new_for_job (RT_TYPE_COLLECTION_DOCUMENT, job);

  g_signal_handlers_disconnect_by_data (job, self);
  open_read (self, document, reading);
  if (reading->file != NULL)
    rt_feedback_use_file (self->feedback, reading->file);
}

static void
start_reading (RtWorkspace *self, GFile *file, GBytes *text, const char *name)
{
  g_autoptr (RtContents) contents = rt_contents_new ();
  gboolean is_programming = RT_IS_PROGRAM_DOCUMENT (rt_workspace_get_editable (self));

  rt_take_string (&self->text_name, g_strdup (name));
  g_clear_object (&self->reader);
  self->reader = rt_reading_start (
      file, text, is_programming ? RT_READ_PROGRAM_FIRST : RT_READ_ANYTHING, contents);
  rt_listen (self->reader, "progress", on_several_read, self);
  rt_listen (self->reader, "finished", on_read, self);
  rt_feedback_show_job (self->feedback, self->reader, _ ("Opening"));
}

void
rt_workspace_open_file (RtWorkspace *self, GFile *file)
{
  g_return_if_fail (RT_IS_WORKSPACE (self) && G_IS_FILE (file));

  start_reading (self, file, NULL, NULL);
}

void
rt_workspace_open_text (RtWorkspace *self, GBytes *text, const char *name)
{
  g_return_if_fail (RT_IS_WORKSPACE (self) && text != NULL);

  start_reading (self, NULL, text, name);
}

gboolean
rt_workspace_is_opening (RtWorkspace *self)
{
  return self->reader != NULL;
}

static gboolean
follows_its_file (RtDocument *document)
{
  return rt_document_get_file (document) != NULL && RT_DOCUMENT_GET_CLASS (document)->is_editable &&
         !rt_document_is_modified (document) && !rt_document_is_saving (document);
}

static void
reload_program (RtWorkspace *self, RtJob *job)
{
  const RtReading *reading = rt_job_get_data (job);
  RtDocument *current = rt_workspace_get_current (self);

  if (g_bytes_equal (reading->program,
                     rt_program_document_get_source (RT_PROGRAM_DOCUMENT (current)))) {
    rt_document_set_file (current, reading->file, reading->etag);
    return;
  }

  g_autoptr (RtDocument) document = new_document (self, job);
  g_autofree char *news =
      g_strdup_printf (_ ("Reloaded “%s”, which has changed"), rt_document_get_title (current));
  gboolean was_typed = rt_program_document_was_typed (RT_PROGRAM_DOCUMENT (current));

  /* The file no longer holds what was typed here, so that becomes a draft. */
  if (was_typed)
    rt_document_mark_modified (current);
  open_document (self, document, news, FALSE);
  if (!was_typed)
    rt_feedback_say (self->feedback, news, RT_UNDO_NOTHING);
}

static void
on_file_checked (RtWorkspace *self, RtJob *job)
{
  const RtReading *reading = rt_job_get_data (job);
  RtDocument *current = rt_workspace_get_current (self);

  if (!follows_its_file (current) || !g_file_equal (reading->file, rt_document_get_file (current)))
    return;
  if (g_error_matches (rt_job_get_error (job), G_IO_ERROR, G_IO_ERROR_NOT_FOUND)) {
    g_autofree char *news =
        g_strdup_printf (_ ("“%s” is no longer on the disk, so it is kept as a draft"),
                         rt_document_get_title (current));

    rt_document_mark_modified (current);
    rt_feedback_say (self->feedback, news, RT_UNDO_NOTHING);
  } else if (RT_IS_PROGRAM_DOCUMENT (current) && reading->program != NULL &&
             g_strcmp0 (reading->etag, rt_document_get_etag (current)) != 0) {
    reload_program (self, job);
  }
}

void
rt_workspace_check_file (RtWorkspace *self)
{
  RtDocument *current = rt_workspace_get_current (self);

  if (!follows_its_file (current))
    return;

  g_autoptr (RtContents) unused = rt_contents_new ();

  g_clear_object (&self->checker);
  self->checker = rt_reading_start (rt_document_get_file (current), NULL, RT_READ_PROGRAM, unused);
  rt_listen (self->checker, "finished", on_file_checked, self);
}
