#include "model/corrections.h"

#include "puzzles/registry.h"
#include "puzzles/sudoku/sudoku.h"

/* In a draft, the checksum of a picture follows each of these keys. */
#define GRID_KEY "corrected-"
#define KEPT_KEY "kept-"

typedef struct {
  RtGrid grid;
  RtKept kept;
} Correction;

struct RtCorrections {
  GHashTable *by_checksum;
};

RtCorrections *
rt_corrections_new (void)
{
  RtCorrections *self = g_new (RtCorrections, 1);

  self->by_checksum = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  return self;
}

void
rt_corrections_free (RtCorrections *self)
{
  g_hash_table_unref (self->by_checksum);
  g_free (self);
}

gboolean
rt_corrections_is_empty (const RtCorrections *self)
{
  return g_hash_table_size (self->by_checksum) == 0;
}

static char *
dup_checksum (const RtScan *scan)
{
  return g_compute_checksum_for_bytes (G_CHECKSUM_MD5, scan->straightened);
}

static const Correction *
look_up (const RtCorrections *self, const RtScan *scan)
{
  g_autofree char *checksum = dup_checksum (scan);

  return g_hash_table_lookup (self->by_checksum, checksum);
}

/* NULL past the end, and in a collection that is not from a picture. */
static RtScan *
get_scan (RtCollection *collection, guint index)
{
  return index < rt_collection_get_length (collection) ? rt_collection_get_scan (collection, index)
                                                       : NULL;
}

static void
correct (RtCollection *collection, guint index, const Correction *correction)
{
  RtReview review = { .scan = get_scan (collection, index), .kept = correction->kept };

  rt_collection_correct (collection, index, &correction->grid,
                         rt_review_is_done (&review, &correction->grid));
}

gboolean
rt_corrections_add (RtCorrections *self, RtCollection *collection, const RtReview *review,
                    const RtGrid *grid)
{
  Correction correction = { .grid = *grid, .kept = review->kept };
  Correction as_read = { .grid = review->scan->grid };
  gboolean is_found = FALSE;

  if (memcmp (&correction, look_up (self, review->scan) ?: &as_read, sizeof correction) == 0)
    return FALSE;

  for (guint i = 0; get_scan (collection, i) != NULL; i++)
    if (g_bytes_equal (get_scan (collection, i)->straightened, review->scan->straightened)) {
      correct (collection, i, &correction);
      is_found = TRUE;
    }
  if (is_found)
    g_hash_table_insert (self->by_checksum, dup_checksum (review->scan),
                         g_memdup2 (&correction, sizeof correction));
  return is_found;
}

void
rt_corrections_apply (const RtCorrections *self, RtCollection *collection, guint first)
{

  for (guint i = first; !rt_corrections_is_empty (self) && get_scan (collection, i) != NULL; i++) {
    const Correction *correction = look_up (self, get_scan (collection, i));

    if (correction != NULL)
      correct (collection, i, correction);
  }
}

RtKept
rt_corrections_get_kept (const RtCorrections *self, const RtScan *scan)
{
  const Correction *correction = scan != NULL ? look_up (self, scan) : NULL;

  return correction != NULL ? correction->kept : (RtKept){ 0 };
}

static void
write_correction (gpointer checksum, gpointer value, gpointer draft)
{
  const Correction *correction = value;
  g_autoptr (RtPuzzle) puzzle = rt_sudoku_new (&correction->grid);
  g_autofree char *spec = rt_puzzle_format (puzzle);
  g_autofree char *grid_key = g_strconcat (GRID_KEY, checksum, NULL);
  g_autofree char *kept_key = g_strconcat (KEPT_KEY, checksum, NULL);
  int cells[RT_GRID_MAX_CELLS];
  gsize n_cells = 0;

  for (int cell = 0; cell < RT_GRID_MAX_CELLS; cell++)
    if (correction->kept.cells[cell])
      cells[n_cells++] = cell;
  rt_draft_set_string (draft, grid_key, spec);
  g_key_file_set_integer_list (((RtDraft *) draft)->keys, RT_DRAFT_GROUP, kept_key, cells, n_cells);
}

void
rt_corrections_write (const RtCorrections *self, RtDraft *draft)
{
  g_hash_table_foreach (self->by_checksum, write_correction, draft);
}

static void
read_correction (RtCorrections *self, const RtDraft *draft, const char *grid_key)
{
  const char *checksum = grid_key + strlen (GRID_KEY);
  g_autofree char *spec = rt_draft_dup_string (draft, grid_key);
  g_autoptr (RtPuzzle) puzzle = spec != NULL ? rt_puzzle_parse (spec, NULL) : NULL;

  if (puzzle == NULL || puzzle->kind != &rt_sudoku_kind)
    return;

  g_autofree char *kept_key = g_strconcat (KEPT_KEY, checksum, NULL);
  gsize n_cells = 0;
  g_autofree int *cells =
      g_key_file_get_integer_list (draft->keys, RT_DRAFT_GROUP, kept_key, &n_cells, NULL);
  Correction *correction = g_new0 (Correction, 1);

  correction->grid = *rt_sudoku_get_grid (puzzle);
  for (gsize i = 0; i < n_cells; i++)
    if (cells[i] >= 0 && cells[i] < RT_GRID_MAX_CELLS)
      correction->kept.cells[cells[i]] = TRUE;
  g_hash_table_insert (self->by_checksum, g_strdup (checksum), correction);
}

void
rt_corrections_read (RtCorrections *self, const RtDraft *draft)
{
  g_auto (GStrv) keys = g_key_file_get_keys (draft->keys, RT_DRAFT_GROUP, NULL, NULL);

  for (char **key = keys; *key != NULL; key++)
    if (g_str_has_prefix (*key, GRID_KEY))
      read_correction (self, draft, *key);
}
