#include "model/puzzle-document.h"

#include "base/objects.h"
#include "puzzles/puzzle-run.h"
#include "puzzles/setting.h"
#include "puzzles/sudoku/game/game-view.h"
#include "puzzles/sudoku/sudoku.h"
#include "puzzles/view.h"

#include <glib/gi18n.h>

#define MAX_HISTORY 10000

/* The clock alone is not worth more writes of the draft than this. */
#define CLOCK_INTERVAL_MS 5000

/* A place in the history. */
typedef struct {
  RtPuzzle *puzzle;
  RtKept *kept; /* or NULL if there is no picture, or it has been put away */
} Version;

struct _RtPuzzleDocument {
  RtDocument parent_instance;

  GPtrArray *history;
  guint current;
  RtPlan plan;
  gboolean is_plan_chosen;
  gboolean is_watching;
  guint64 step;
  RtGame *game;
  gboolean is_solving;
  RtReview *review;
  char *origin;
};

G_DEFINE_FINAL_TYPE (RtPuzzleDocument, rt_puzzle_document, RT_TYPE_DOCUMENT)

static void
free_version (gpointer data)
{
  Version *version = data;

  rt_puzzle_free (version->puzzle);
  g_free (version->kept);
  g_free (version);
}

static Version *
get_version (RtPuzzleDocument *self)
{
  return self->history->pdata[self->current];
}

/* In place of all that has been undone. */
static void
add_version (RtPuzzleDocument *self, const RtPuzzle *puzzle, const RtKept *kept)
{
  Version version = { .puzzle = rt_puzzle_copy (puzzle), .kept = g_memdup2 (kept, sizeof *kept) };

  g_ptr_array_set_size (self->history, (int) MIN (self->current + 1, self->history->len));
  g_ptr_array_add (self->history, g_memdup2 (&version, sizeof version));
  if (self->history->len > MAX_HISTORY)
    g_ptr_array_remove_index (self->history, 0);
}

static void
take_in (RtPuzzleDocument *self, const RtPuzzleFile *file)
{
  add_version (self, file->puzzle, self->review != NULL ? &self->review->kept : NULL);
  self->plan = file->plan;
  self->is_plan_chosen = TRUE;
  self->game = file->game != NULL ? rt_game_copy (file->game) : NULL;
  self->is_solving = file->is_solving;
  rt_puzzle_document_set_step (self, file->is_watching, file->step);
}

RtDocument *
rt_puzzle_document_new_from_file (const RtPuzzleFile *file)
{
  RtPuzzleDocument *self = g_object_new (RT_TYPE_PUZZLE_DOCUMENT, NULL);

  take_in (self, file);
  return RT_DOCUMENT (self);
}

RtDocument *
rt_puzzle_document_new_for_game (const RtPuzzle *puzzle, const RtProgress *progress,
                                 const char *name)
{
  g_return_val_if_fail (puzzle != NULL, NULL);

  g_autoptr (RtPuzzleFile) file = rt_puzzle_file_new (puzzle);

  if (progress != NULL)
    rt_puzzle_file_resume (file, progress);

  RtDocument *self = rt_puzzle_document_new_from_file (file);

  RT_PUZZLE_DOCUMENT (self)->is_plan_chosen = FALSE;
  rt_document_set_name (self, name);
  return self;
}

RtDocument *
rt_puzzle_document_new (const RtPuzzle *puzzle, const char *name)
{
  return rt_puzzle_document_new_for_game (puzzle, NULL, name);
}

RtDocument *
rt_puzzle_document_new_example (const RtPuzzle *puzzle, const char *name)
{
  RtDocument *self = rt_puzzle_document_new (puzzle, name);

  rt_document_mark_unmodified (self);
  return self;
}

const RtPuzzle *
rt_puzzle_document_get (RtPuzzleDocument *self)
{
  return get_version (self)->puzzle;
}

static void
go_to (RtPuzzleDocument *self, guint place)
{
  self->current = place;
  if (get_version (self)->kept != NULL)
    self->review->kept = *get_version (self)->kept;
  if (self->game != NULL)
    rt_game_set_grid (self->game, rt_sudoku_get_grid (rt_puzzle_document_get (self)));
  rt_document_emit_edited (RT_DOCUMENT (self));
}

static void
edit (RtPuzzleDocument *self, const RtPuzzle *puzzle, const RtKept *kept)
{
  add_version (self, puzzle, kept);
  go_to (self, self->history->len - 1);
}

gboolean
rt_puzzle_document_set (RtPuzzleDocument *self, const RtPuzzle *puzzle)
{
  g_return_val_if_fail (puzzle->kind == rt_puzzle_document_get (self)->kind, FALSE);

  if (rt_puzzle_equal (puzzle, rt_puzzle_document_get (self)))
    return FALSE;

  g_autofree RtKept *kept = g_memdup2 (get_version (self)->kept, sizeof *kept);

  if (kept != NULL)
    kept->whole = FALSE;
  edit (self, puzzle, kept);
  return TRUE;
}

static gboolean
choose (RtPuzzle *puzzle, const RtSetting *setting, const char *text, GError **error)
{
  g_autoptr (RtPuzzle) before = rt_puzzle_copy (puzzle);

  if (!rt_puzzle_set (puzzle, setting, text, error))
    return FALSE;
  if (setting->chosen != NULL && !rt_puzzle_equal (puzzle, before))
    setting->chosen (puzzle);
  return TRUE;
}

static gboolean
can_be_set_back (const RtPuzzle *changed, const RtPuzzle *old, const RtSetting *setting)
{
  g_autoptr (RtPuzzle) puzzle = rt_puzzle_copy (changed);
  g_autofree char *text = rt_puzzle_get (old, setting);

  return choose (puzzle, setting, text, NULL) && rt_puzzle_equal (puzzle, old);
}

/* An empty board can be had again, and so is nobody's work. */
static void
branch (RtPuzzleDocument *self, const RtPuzzle *puzzle, const char *news)
{
  g_autoptr (RtPuzzle) empty = rt_puzzle_copy (puzzle);
  g_autoptr (RtDocument) successor = rt_puzzle_document_new (puzzle, NULL);

  rt_puzzle_clear (empty);
  if (rt_puzzle_equal (empty, puzzle))
    rt_document_mark_unmodified (successor);
  g_signal_emit_by_name (self, "branched", successor, news);
}

gboolean
rt_puzzle_document_set_setting (RtPuzzleDocument *self, const RtSetting *setting, const char *text,
                                GError **error)
{
  g_autoptr (RtPuzzle) puzzle = rt_puzzle_copy (rt_puzzle_document_get (self));

  if (!choose (puzzle, setting, text, error))
    return FALSE;
  if (setting->loss == NULL || can_be_set_back (puzzle, rt_puzzle_document_get (self), setting))
    rt_puzzle_document_set (self, puzzle);
  else
    branch (self, puzzle, _ (setting->loss));
  return TRUE;
}

/* It waits out a change of the size, which may be undone. */
const RtReview *
rt_puzzle_document_get_review (RtPuzzleDocument *self)
{
  return get_version (self)->kept != NULL &&
                 rt_grid_get_size (&self->review->scan->grid) ==
                     rt_grid_get_size (rt_sudoku_get_grid (rt_puzzle_document_get (self)))
             ? self->review
             : NULL;
}

void
rt_puzzle_document_start_review (RtPuzzleDocument *self, RtScan *scan, const RtKept *kept)
{
  g_return_if_fail (rt_puzzle_document_get (self)->kind == &rt_sudoku_kind);
  g_return_if_fail (self->review == NULL && self->history->len == 1);

  self->review = rt_review_new (scan);
  if (kept != NULL)
    self->review->kept = *kept;
  get_version (self)->kept = g_memdup2 (&self->review->kept, sizeof *kept);
  /* A game waits until its clues have been checked. */
  self->is_solving = FALSE;
}

void
rt_puzzle_document_end_review (RtPuzzleDocument *self)
{
  if (rt_puzzle_document_get_review (self) == NULL)
    return;
  edit (self, rt_puzzle_document_get (self), NULL);
  rt_feedback_say (rt_document_get_feedback (RT_DOCUMENT (self)), _ ("Picture put away"),
                   RT_UNDO_EDIT);
}

void
rt_puzzle_document_keep_reading (RtPuzzleDocument *self, int cell)
{
  g_return_if_fail (cell >= RT_WHOLE_PUZZLE && cell < RT_GRID_MAX_CELLS);

  if (rt_puzzle_document_get_review (self) == NULL)
    return;

  const RtGrid *grid = rt_sudoku_get_grid (rt_puzzle_document_get (self));
  RtKept kept = self->review->kept;

  for (int i = 0; i < rt_grid_count_cells (grid); i++)
    kept.cells[i] |=
        (cell == i || cell == RT_EVERY_CELL) && rt_review_get_doubt (self->review, grid, i) != NULL;
  kept.whole |= cell == RT_WHOLE_PUZZLE;
  if (memcmp (&kept, &self->review->kept, sizeof kept) != 0)
    edit (self, rt_puzzle_document_get (self), &kept);
}

void
rt_puzzle_document_recall_doubts (RtPuzzleDocument *self)
{
  const RtReview *review = rt_puzzle_document_get_review (self);
  int n_doubts =
      review != NULL
          ? rt_review_count_doubts (review, rt_sudoku_get_grid (rt_puzzle_document_get (self)))
          : 0;
  g_autofree char *text =
      g_strdup_printf (ngettext ("%d cell is still to check against the picture",
                                 "%d cells are still to check against the picture", n_doubts),
                       n_doubts);

  if (n_doubts > 0)
    rt_feedback_say (rt_document_get_feedback (RT_DOCUMENT (self)), text, RT_UNDO_NOTHING);
}

const char *
rt_puzzle_document_get_origin (RtPuzzleDocument *self)
{
  return self->origin;
}

void
rt_puzzle_document_set_origin (RtPuzzleDocument *self, const char *origin)
{
  rt_take_string (&self->origin, g_strdup (origin));
}

gboolean
rt_puzzle_document_has_games (RtPuzzleDocument *self)
{
  return rt_puzzle_document_get (self)->kind == &rt_sudoku_kind;
}

const RtGame *
rt_puzzle_document_get_game (RtPuzzleDocument *self)
{
  return self->game;
}

gboolean
rt_puzzle_document_is_solving (RtPuzzleDocument *self)
{
  return self->is_solving;
}

void
rt_puzzle_document_set_solving (RtPuzzleDocument *self, gboolean is_solving)
{
  g_return_if_fail (!is_solving || rt_puzzle_document_has_games (self));

  if (is_solving && self->game == NULL)
    self->game = rt_game_new (rt_sudoku_get_grid (rt_puzzle_document_get (self)));
  self->is_solving = is_solving;
  rt_document_emit_changed (RT_DOCUMENT (self));
}

RtPuzzle *
rt_puzzle_document_dup_searched (RtPuzzleDocument *self)
{
  return self->is_solving ? rt_game_dup_puzzle (self->game)
                          : rt_puzzle_copy (rt_puzzle_document_get (self));
}

gboolean
rt_puzzle_document_play (RtPuzzleDocument *self, const RtTurn *turns, guint n_turns)
{
  g_return_val_if_fail (self->game != NULL, FALSE);

  if (!rt_game_has_room (self->game, n_turns)) {
    rt_feedback_say (rt_document_get_feedback (RT_DOCUMENT (self)),
                     _ ("The game is too long to hold"), RT_UNDO_NOTHING);
    return FALSE;
  }
  if (!rt_game_play (self->game, turns, n_turns))
    return FALSE;
  rt_document_emit_edited (RT_DOCUMENT (self));
  return TRUE;
}

void
rt_puzzle_document_add_time (RtPuzzleDocument *self, guint64 milliseconds)
{
  guint64 before = self->game->milliseconds;

  self->game->milliseconds += milliseconds;
  if (self->game->milliseconds / CLOCK_INTERVAL_MS != before / CLOCK_INTERVAL_MS)
    rt_document_emit_changed (RT_DOCUMENT (self));
}

void
rt_puzzle_document_count_hint (RtPuzzleDocument *self)
{
  self->game->n_hints++;
  rt_document_emit_changed (RT_DOCUMENT (self));
}

gboolean
rt_puzzle_document_can_undo (RtPuzzleDocument *self)
{
  return (self->is_solving ? self->game->n_done : self->current) > 0;
}

gboolean
rt_puzzle_document_can_redo (RtPuzzleDocument *self)
{
  return self->is_solving ? self->game->n_done < self->game->turns->len
                          : self->current + 1 < self->history->len;
}

void
rt_puzzle_document_undo (RtPuzzleDocument *self)
{
  if (self->is_solving && rt_game_undo (self->game))
    rt_document_emit_edited (RT_DOCUMENT (self));
  else if (rt_puzzle_document_can_undo (self))
    go_to (self, self->current - 1);
}

void
rt_puzzle_document_redo (RtPuzzleDocument *self)
{
  if (self->is_solving && rt_game_redo (self->game))
    rt_document_emit_edited (RT_DOCUMENT (self));
  else if (rt_puzzle_document_can_redo (self))
    go_to (self, self->current + 1);
}

const RtPlan *
rt_puzzle_document_get_plan (RtPuzzleDocument *self)
{
  return &self->plan;
}

void
rt_puzzle_document_set_plan (RtPuzzleDocument *self, const RtPlan *plan)
{
  self->plan = *plan;
  self->is_plan_chosen = TRUE;
  rt_document_emit_changed (RT_DOCUMENT (self));
}

gboolean
rt_puzzle_document_get_step (RtPuzzleDocument *self, guint64 *step)
{
  *step = self->step;
  return self->is_watching;
}

void
rt_puzzle_document_set_step (RtPuzzleDocument *self, gboolean is_watching, guint64 step)
{
  self->is_watching = is_watching;
  self->step = step;
}

static const RtPuzzle *
get_puzzle (RtDocument *document)
{
  return rt_puzzle_document_get (RT_PUZZLE_DOCUMENT (document));
}

static const char *
get_kind (RtDocument *document)
{
  return get_puzzle (document)->kind->name;
}

static const char *
get_kind_title (RtDocument *document)
{
  return _ (get_puzzle (document)->kind->title);
}

static char *
dup_summary (RtDocument *document)
{
  const RtGame *game = RT_PUZZLE_DOCUMENT (document)->game;
  int n_entries = game != NULL ? rt_game_count_entries (game) : 0;
  g_autofree char *summary = get_puzzle (document)->kind->view->summarize (get_puzzle (document));
  g_autofree char *entries =
      g_strdup_printf (ngettext ("%d entry", "%d entries", n_entries), n_entries);

  return g_strjoin (" · ", summary, n_entries > 0 ? entries : NULL, NULL);
}

/* It borrows all that it points to. */
static RtPuzzleFile
as_file (RtDocument *document)
{
  RtPuzzleDocument *self = RT_PUZZLE_DOCUMENT (document);

  return (RtPuzzleFile){
    .puzzle = get_version (self)->puzzle,
    .plan = self->plan,
    .is_watching = self->is_watching,
    .step = self->step,
    .game = self->game,
    .is_solving = self->is_solving,
  };
}

static GBytes *
dup_content (RtDocument *document)
{
  RtPuzzleFile file = as_file (document);
  char *text = rt_puzzle_file_format (&file);

  return g_bytes_new_take (text, strlen (text));
}

static GBytes *
dup_work (RtDocument *document)
{
  const RtGame *game = RT_PUZZLE_DOCUMENT (document)->game;
  GByteArray *work = g_byte_array_new ();

  g_byte_array_append (work, (const guint8 *) get_puzzle (document),
                       get_puzzle (document)->kind->size);
  if (game != NULL && game->n_done > 0)
    g_byte_array_append (work, (const guint8 *) game->turns->data, game->n_done * sizeof (RtTurn));
  return g_byte_array_free_to_bytes (work);
}

static gboolean
read_draft (RtDocument *document, const RtDraft *draft, GError **error)
{
  gsize length = g_bytes_get_size (draft->content);
  g_autofree char *text =
      g_strndup (length > 0 ? g_bytes_get_data (draft->content, NULL) : "", length);
  g_autoptr (RtPuzzleFile) file = rt_puzzle_file_parse (text, error);

  if (file == NULL)
    return FALSE;
  if (file->puzzle->kind == &rt_sudoku_kind)
    RT_PUZZLE_DOCUMENT (document)->review =
        rt_review_read (draft, rt_sudoku_get_grid (file->puzzle));
  take_in (RT_PUZZLE_DOCUMENT (document), file);
  RT_PUZZLE_DOCUMENT (document)->origin = rt_draft_dup_string (draft, "origin");
  return TRUE;
}

static void
write_extras (RtDocument *document, RtDraft *draft)
{
  const RtReview *review = rt_puzzle_document_get_review (RT_PUZZLE_DOCUMENT (document));

  rt_draft_set_string (draft, "origin", RT_PUZZLE_DOCUMENT (document)->origin);
  if (review != NULL)
    rt_review_write (review, draft);
}

static void
inherit (RtDocument *document, RtDocument *replaced)
{
  if (!RT_PUZZLE_DOCUMENT (document)->is_plan_chosen)
    RT_PUZZLE_DOCUMENT (document)->plan = RT_PUZZLE_DOCUMENT (replaced)->plan;
}

static void
new_runs (RtDocument *document, RtState *state, RtRun *runs[RT_MAX_LANES])
{
  const RtPlan *plan = &RT_PUZZLE_DOCUMENT (document)->plan;
  g_autoptr (RtPuzzle) puzzle = rt_puzzle_document_dup_searched (RT_PUZZLE_DOCUMENT (document));

  for (int lane = 0; lane < plan->n_lanes; lane++)
    runs[lane] = rt_puzzle_run_new (puzzle, &plan->methods[lane]);
}

static RtExportOptions *
new_export_options (RtDocument *document, RtState *state)
{
  RtPuzzleFile file = as_file (document);

  rt_puzzle_document_recall_doubts (RT_PUZZLE_DOCUMENT (document));
  return rt_export_options_new_for_file (&file);
}

static void
rt_puzzle_document_finalize (GObject *object)
{
  g_ptr_array_unref (RT_PUZZLE_DOCUMENT (object)->history);
  g_free (RT_PUZZLE_DOCUMENT (object)->origin);
  g_clear_pointer (&RT_PUZZLE_DOCUMENT (object)->game, rt_game_free);
  g_clear_pointer (&RT_PUZZLE_DOCUMENT (object)->review, rt_review_free);
  G_OBJECT_CLASS (rt_puzzle_document_parent_class)->finalize (object);
}

static void
rt_puzzle_document_class_init (RtPuzzleDocumentClass *klass)
{
  RtDocumentClass *document_class = RT_DOCUMENT_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rt_puzzle_document_finalize;
  rt_signal_new_with (klass, "branched", 2, RT_TYPE_DOCUMENT, G_TYPE_STRING);

  document_class->type_name = "puzzle";
  document_class->extension = RT_DOCUMENT_EXTENSION;
  document_class->is_editable = TRUE;
  document_class->get_kind = get_kind;
  document_class->get_kind_title = get_kind_title;
  document_class->dup_summary = dup_summary;
  document_class->dup_content = dup_content;
  document_class->dup_work = dup_work;
  document_class->read_draft = read_draft;
  document_class->write_extras = write_extras;
  document_class->inherit = inherit;
  document_class->new_runs = new_runs;
  document_class->new_export_options = new_export_options;
}

static void
rt_puzzle_document_init (RtPuzzleDocument *self)
{
  self->history = g_ptr_array_new_with_free_func (free_version);
}
