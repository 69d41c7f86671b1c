/* A puzzle with its undo history, the person's game on it, the searches that are chosen for it, and
 * the step that is being watched. Only the puzzle and the game's turns count as a modification. */
#pragma once

#include "files/puzzle-file.h"
#include "model/document.h"
#include "model/review.h"

#define RT_TYPE_PUZZLE_DOCUMENT (rt_puzzle_document_get_type ())
G_DECLARE_FINAL_TYPE (RtPuzzleDocument, rt_puzzle_document, RT, PUZZLE_DOCUMENT, RtDocument)

/* Each copies what it is given. The name may be NULL. An example is not modified. */
RtDocument *rt_puzzle_document_new (const RtPuzzle *puzzle, const char *name);
RtDocument *rt_puzzle_document_new_example (const RtPuzzle *puzzle, const char *name);
RtDocument *rt_puzzle_document_new_from_file (const RtPuzzleFile *file);

/* A Sudoku that opens as a game, unless `progress` is NULL. */
RtDocument *rt_puzzle_document_new_for_game (const RtPuzzle *puzzle, const RtProgress *progress,
                                             const char *name);

/* It lasts until the next edit. */
const RtPuzzle *rt_puzzle_document_get (RtPuzzleDocument *self);

/* Copies a puzzle of the same kind, as one step to undo. Returns FALSE if that changes nothing. */
gboolean rt_puzzle_document_set (RtPuzzleDocument *self, const RtPuzzle *puzzle);

/* Changes one setting. If that would throw anything away, the document stays as it is, and emits
 * "branched" with a new one and the news. */
gboolean rt_puzzle_document_set_setting (RtPuzzleDocument *self, const RtSetting *setting,
                                         const char *text, GError **error);

/* The check against the picture that it was read from, or NULL. Only a new document can start one;
 * `kept` may be NULL. Ending it is an edit. */
const RtReview *rt_puzzle_document_get_review (RtPuzzleDocument *self);
void rt_puzzle_document_start_review (RtPuzzleDocument *self, RtScan *scan, const RtKept *kept);
void rt_puzzle_document_end_review (RtPuzzleDocument *self);

/* Closes the open doubt of a cell or of every cell, or what is said of the whole. It is an edit. */
#define RT_EVERY_CELL (-1)
#define RT_WHOLE_PUZZLE (-2)
void rt_puzzle_document_keep_reading (RtPuzzleDocument *self, int cell);

/* Tells of the open doubts, for a view that does not show them. */
void rt_puzzle_document_recall_doubts (RtPuzzleDocument *self);

/* Names the entry of a collection that it was opened from; or NULL. */
const char *rt_puzzle_document_get_origin (RtPuzzleDocument *self);
void rt_puzzle_document_set_origin (RtPuzzleDocument *self, const char *origin);

/* Whether the person can solve it by hand, which is so for any Sudoku. */
gboolean rt_puzzle_document_has_games (RtPuzzleDocument *self);

/* NULL until the first time that it is on show. It follows any change of the clues. */
const RtGame *rt_puzzle_document_get_game (RtPuzzleDocument *self);

/* Whether the game is on show, and not the clues. A search then starts from its position. */
gboolean rt_puzzle_document_is_solving (RtPuzzleDocument *self);
void rt_puzzle_document_set_solving (RtPuzzleDocument *self, gboolean is_solving);
RtPuzzle *rt_puzzle_document_dup_searched (RtPuzzleDocument *self);

/* Takes the turns as one step to undo. Returns FALSE if they change nothing. */
gboolean rt_puzzle_document_play (RtPuzzleDocument *self, const RtTurn *turns, guint n_turns);
void rt_puzzle_document_add_time (RtPuzzleDocument *self, guint64 milliseconds);
void rt_puzzle_document_count_hint (RtPuzzleDocument *self);

/* These work on the game while that is on show. */
gboolean rt_puzzle_document_can_undo (RtPuzzleDocument *self);
gboolean rt_puzzle_document_can_redo (RtPuzzleDocument *self);
void rt_puzzle_document_undo (RtPuzzleDocument *self);
void rt_puzzle_document_redo (RtPuzzleDocument *self);

const RtPlan *rt_puzzle_document_get_plan (RtPuzzleDocument *self);
void rt_puzzle_document_set_plan (RtPuzzleDocument *self, const RtPlan *plan);

/* Returns whether the search is being watched, and at which step. */
gboolean rt_puzzle_document_get_step (RtPuzzleDocument *self, guint64 *step);

/* The step changes all the time in play, so this emits nothing. */
void rt_puzzle_document_set_step (RtPuzzleDocument *self, gboolean is_watching, guint64 step);
