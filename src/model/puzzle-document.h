/* A puzzle with its undo history, the searches that are chosen for it, and the step that is being
 * watched. Only the puzzle itself counts as a modification. */
#pragma once

#include "files/puzzle-file.h"
#include "model/document.h"

#define RT_TYPE_PUZZLE_DOCUMENT (rt_puzzle_document_get_type ())
G_DECLARE_FINAL_TYPE (RtPuzzleDocument, rt_puzzle_document, RT, PUZZLE_DOCUMENT, RtDocument)

/* Each copies what it is given. The name may be NULL. An example is not modified. */
RtDocument *rt_puzzle_document_new (const RtPuzzle *puzzle, const char *name);
RtDocument *rt_puzzle_document_new_example (const RtPuzzle *puzzle, const char *name);
RtDocument *rt_puzzle_document_new_from_file (const RtPuzzleFile *file);

/* It lasts until the next edit. */
const RtPuzzle *rt_puzzle_document_get (RtPuzzleDocument *self);

/* Copies a puzzle of the same kind, as one step to undo. Returns FALSE if that changes nothing. */
gboolean rt_puzzle_document_set (RtPuzzleDocument *self, const RtPuzzle *puzzle);

/* Changes one setting. If that would throw anything away, the document stays as it is, and emits
 * "branched" with a new one and the news. */
gboolean rt_puzzle_document_set_setting (RtPuzzleDocument *self, const RtSetting *setting,
                                         const char *text, GError **error);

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
