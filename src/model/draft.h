/* The puzzle that a window is editing, with undo. Emits "changed". */
#pragma once

#include "puzzles/puzzle.h"

#define RT_TYPE_DRAFT (rt_draft_get_type ())
G_DECLARE_FINAL_TYPE (RtDraft, rt_draft, RT, DRAFT, GObject)

RtDraft *rt_draft_new (const RtPuzzle *puzzle);

/* It lasts until the next change. */
const RtPuzzle *rt_draft_get (RtDraft *self);

/* Copies the puzzle, as one step to undo. Returns FALSE if that changes nothing. */
gboolean rt_draft_set (RtDraft *self, const RtPuzzle *puzzle);

gboolean rt_draft_can_undo (RtDraft *self);
gboolean rt_draft_can_redo (RtDraft *self);
void rt_draft_undo (RtDraft *self);
void rt_draft_redo (RtDraft *self);
