/* A person's check of a Sudoku against the picture that it was read from.
 *
 * A doubt is open until the person keeps its reading or changes its cell. Undo opens it again.
 * Each function that takes a grid wants the puzzle as it now stands.
 */
#pragma once

#include "model/draft.h"
#include "puzzles/sudoku/formats/scan.h"

/* What the person has vouched for. */
typedef struct {
  guint8 cells[RT_GRID_MAX_CELLS];
  guint8 whole; /* the puzzle as it stands, whatever is said of it */
} RtKept;

typedef struct {
  RtScan *scan;
  RtKept kept;
} RtReview;

RtReview *rt_review_new (RtScan *scan);
void rt_review_free (RtReview *self);

/* Returns NULL unless the cell's doubt is open. */
const RtDoubt *rt_review_get_doubt (const RtReview *self, const RtGrid *grid, int cell);
int rt_review_count_doubts (const RtReview *self, const RtGrid *grid);

gboolean rt_review_is_edited (const RtReview *self, const RtGrid *grid);

/* Whether no doubt is open, and nothing is to be said of the whole. */
gboolean rt_review_is_done (const RtReview *self, const RtGrid *grid);

/* The nearest cell with an open doubt after `cell`, or before it if `step` is -1; or else -1. */
int rt_review_find_doubt (const RtReview *self, const RtGrid *grid, int cell, int step);

/* What an RtScene takes as its doubts. */
GBytes *rt_review_dup_marks (const RtReview *self, const RtGrid *grid);

/* What still holds of the reading as a whole, which may be "". */
char *rt_review_dup_warning (const RtReview *self, const RtGrid *grid);

/* A draft holds the straightened picture, but not the file. Reading returns NULL if it has none
 * that fits the grid. */
void rt_review_write (const RtReview *self, RtDraft *draft);
RtReview *rt_review_read (const RtDraft *draft, const RtGrid *grid);

/* A grid with all its rules, as a spec. Getting fails if the key holds no Sudoku. */
void rt_draft_set_grid (RtDraft *draft, const char *key, const RtGrid *grid);
gboolean rt_draft_get_grid (const RtDraft *draft, const char *key, RtGrid *grid);
