#include "model/review.h"

#include "puzzles/registry.h"
#include "puzzles/sudoku/kernel/kernel.h"
#include "puzzles/sudoku/sudoku.h"

#include <glib/gi18n.h>

/* The numbers that a draft has for each doubt. Alternatives that it lacks are -1. */
enum {
  FIELD_CELL,
  FIELD_IS_KEPT,
  FIELD_IS_CHANGED,
  FIELD_ALTERNATIVES,
  N_FIELDS = FIELD_ALTERNATIVES + RT_MAX_ALTERNATIVES
};

RtReview *
rt_review_new (RtScan *scan)
{
  RtReview *self = g_new0 (RtReview, 1);

  self->scan = rt_scan_ref (scan);
  return self;
}

void
rt_review_free (RtReview *self)
{
  rt_scan_unref (self->scan);
  g_free (self);
}

const RtDoubt *
rt_review_get_doubt (const RtReview *self, const RtGrid *grid, int cell)
{
  for (guint i = 0; i < self->scan->doubts->len; i++) {
    const RtDoubt *doubt = &g_array_index (self->scan->doubts, RtDoubt, i);

    if (doubt->cell == cell && !self->kept.cells[cell] &&
        grid->cells[cell] == self->scan->grid.cells[cell])
      return doubt;
  }
  return NULL;
}

int
rt_review_count_doubts (const RtReview *self, const RtGrid *grid)
{
  int count = 0;

  for (int cell = 0; cell < rt_grid_count_cells (grid); cell++)
    count += rt_review_get_doubt (self, grid, cell) != NULL;
  return count;
}

int
rt_review_find_doubt (const RtReview *self, const RtGrid *grid, int cell, int step)
{
  for (cell += step; cell >= 0 && cell < rt_grid_count_cells (grid); cell += step)
    if (rt_review_get_doubt (self, grid, cell) != NULL)
      return cell;
  return -1;
}

gboolean
rt_review_is_edited (const RtReview *self, const RtGrid *grid)
{
  return memcmp (grid, &self->scan->grid, sizeof *grid) != 0;
}

/* Only a classic grid is sure to be solved at once. */
static const char *
judge_changes (const RtReview *self, const RtGrid *grid)
{
  if (!rt_grid_is_classic (grid))
    return self->scan->n_solutions != 1 ? _ ("Compare your changes with the picture.") : NULL;
  return rt_grid_solve (grid, 2, NULL, NULL) != 1
             ? _ ("With your changes, the puzzle does not have exactly one solution.")
             : NULL;
}

static GStrv
describe_whole (const RtReview *self, const RtGrid *grid)
{
  g_autoptr (GStrvBuilder) sentences = g_strv_builder_new ();
  gboolean is_edited = rt_review_is_edited (self, grid);
  RtScan scan = *self->scan;

  if (self->kept.whole)
    return g_strv_builder_end (sentences);
  /* The person is drawing what was not read. */
  scan.notes &= ~((grid->is_killer ? RT_SCAN_KILLER : 0) |
                  (grid->is_jigsaw && is_edited ? RT_SCAN_JIGSAW : 0));

  g_auto (GStrv) notes = rt_scan_describe_whole (&scan, is_edited);
  const char *changes = is_edited ? judge_changes (self, grid) : NULL;

  if (3 * rt_review_count_doubts (self, grid) > rt_grid_count_cells (grid))
    g_strv_builder_add (
        sentences,
        _ ("So much is doubtful that the corners may be misplaced, or this may be no Sudoku."));
  g_strv_builder_addv (sentences, (const char **) notes);
  if (changes != NULL)
    g_strv_builder_add (sentences, changes);
  return g_strv_builder_end (sentences);
}

gboolean
rt_review_is_done (const RtReview *self, const RtGrid *grid)
{
  g_auto (GStrv) sentences = describe_whole (self, grid);

  return *sentences == NULL && rt_review_count_doubts (self, grid) == 0;
}

GBytes *
rt_review_dup_marks (const RtReview *self, const RtGrid *grid)
{
  guint8 marks[RT_GRID_MAX_CELLS];

  for (int cell = 0; cell < rt_grid_count_cells (grid); cell++)
    marks[cell] = rt_review_get_doubt (self, grid, cell) != NULL;
  return g_bytes_new (marks, rt_grid_count_cells (grid));
}

char *
rt_review_dup_warning (const RtReview *self, const RtGrid *grid)
{
  g_auto (GStrv) sentences = describe_whole (self, grid);
  g_autofree char *whole = g_strjoinv (" ", sentences);
  /* A collection names its skipped pages itself. */
  g_autofree char *pages =
      self->scan->number == 0 && !self->kept.whole ? rt_scan_describe_pages (self->scan) : NULL;

  return g_strchug (g_strjoin (" ", whole, pages, NULL));
}

void
rt_draft_set_grid (RtDraft *draft, const char *key, const RtGrid *grid)
{
  g_autoptr (RtPuzzle) puzzle = rt_sudoku_new (grid);
  g_autofree char *spec = rt_puzzle_format (puzzle);

  rt_draft_set_string (draft, key, spec);
}

gboolean
rt_draft_get_grid (const RtDraft *draft, const char *key, RtGrid *grid)
{
  g_autofree char *spec = rt_draft_dup_string (draft, key);
  g_autoptr (RtPuzzle) puzzle = spec != NULL ? rt_puzzle_parse (spec, NULL) : NULL;

  if (puzzle == NULL || puzzle->kind != &rt_sudoku_kind)
    return FALSE;
  *grid = *rt_sudoku_get_grid (puzzle);
  return TRUE;
}

void
rt_review_write (const RtReview *self, RtDraft *draft)
{
  const RtScan *scan = self->scan;
  g_autofree char *picture = g_base64_encode (g_bytes_get_data (scan->straightened, NULL),
                                              g_bytes_get_size (scan->straightened));
  g_autofree char *cells = rt_grid_to_line (&scan->grid);
  g_autofree int *fields = g_new (int, (gsize) scan->doubts->len *N_FIELDS + 1);

  for (gsize i = 0; i < scan->doubts->len; i++) {
    const RtDoubt *doubt = &g_array_index (scan->doubts, RtDoubt, i);
    int *field = fields + i * N_FIELDS;

    field[FIELD_CELL] = doubt->cell;
    field[FIELD_IS_KEPT] = self->kept.cells[doubt->cell];
    field[FIELD_IS_CHANGED] = doubt->is_changed;
    for (int k = 0; k < RT_MAX_ALTERNATIVES; k++)
      field[FIELD_ALTERNATIVES + k] = k < doubt->n_alternatives ? doubt->alternatives[k] : -1;
  }
  rt_draft_set_string (draft, "picture-cells", cells);
  rt_draft_set_grid (draft, "picture-spec", &scan->grid);
  g_key_file_set_uint64 (draft->keys, RT_DRAFT_GROUP, "picture-number", scan->number);
  g_key_file_set_integer (draft->keys, RT_DRAFT_GROUP, "picture-notes", (int) scan->notes);
  g_key_file_set_integer (draft->keys, RT_DRAFT_GROUP, "picture-solutions", scan->n_solutions);
  g_key_file_set_integer_list (draft->keys, RT_DRAFT_GROUP, "picture-doubts", fields,
                               (gsize) scan->doubts->len * N_FIELDS);
  g_key_file_set_boolean (draft->keys, RT_DRAFT_GROUP, "picture-confirmed", self->kept.whole);
  rt_draft_set_string (draft, "picture", picture);
}

static void
read_doubt (RtReview *self, const int *field)
{
  const RtGrid *grid = &self->scan->grid;
  RtDoubt doubt = { .cell = field[FIELD_CELL] };

  if (doubt.cell < 0 || doubt.cell >= rt_grid_count_cells (grid))
    return;
  for (int k = FIELD_ALTERNATIVES; k < N_FIELDS; k++)
    if (field[k] >= 0 && field[k] <= rt_grid_get_size (grid))
      doubt.alternatives[doubt.n_alternatives++] = field[k];
  doubt.is_changed = field[FIELD_IS_CHANGED] && doubt.n_alternatives > 0;
  self->kept.cells[doubt.cell] = field[FIELD_IS_KEPT] != 0;
  g_array_append_val (self->scan->doubts, doubt);
}

RtReview *
rt_review_read (const RtDraft *draft, const RtGrid *grid)
{
  g_autofree char *picture = rt_draft_dup_string (draft, "picture");
  g_autofree char *cells = rt_draft_dup_string (draft, "picture-cells");
  g_autoptr (RtScan) scan = rt_scan_new ();

  /* An older draft does not say which rules were read. */
  if (!rt_draft_get_grid (draft, "picture-spec", &scan->grid))
    scan->grid = *grid;
  if (picture == NULL || cells == NULL || !rt_grid_set_line (&scan->grid, cells, NULL))
    return NULL;

  gsize length = 0, n_fields = 0;
  guchar *bytes = g_base64_decode (picture, &length);
  g_autofree int *fields =
      g_key_file_get_integer_list (draft->keys, RT_DRAFT_GROUP, "picture-doubts", &n_fields, NULL);
  RtReview *self = rt_review_new (scan);

  scan->straightened = g_bytes_new_take (bytes, length);
  self->kept.whole =
      g_key_file_get_boolean (draft->keys, RT_DRAFT_GROUP, "picture-confirmed", NULL);
  scan->number =
      (guint) g_key_file_get_uint64 (draft->keys, RT_DRAFT_GROUP, "picture-number", NULL);
  scan->notes = g_key_file_get_integer (draft->keys, RT_DRAFT_GROUP, "picture-notes", NULL);
  scan->n_solutions =
      g_key_file_get_integer (draft->keys, RT_DRAFT_GROUP, "picture-solutions", NULL);
  for (gsize i = 0; i + N_FIELDS <= n_fields; i += N_FIELDS)
    read_doubt (self, fields + i);
  return self;
}
