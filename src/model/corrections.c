#include "model/corrections.h"

/* In a draft, a puzzle's id follows each of these keys. */
#define GRID_KEY "corrected-"
#define KEPT_KEY "kept-"
#define CONFIRMED_KEY "confirmed-"
#define OPENED_KEY "opened-"

typedef struct {
  RtGrid grid;
  RtKept kept;
} Correction;

struct RtCorrections {
  GHashTable *by_id; /* NULL stands for a puzzle that has only been opened */
};

RtCorrections *
rt_corrections_new (void)
{
  RtCorrections *self = g_new (RtCorrections, 1);

  self->by_id = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  return self;
}

void
rt_corrections_free (RtCorrections *self)
{
  g_hash_table_unref (self->by_id);
  g_free (self);
}

guint
rt_corrections_count (const RtCorrections *self)
{
  GHashTableIter iter;
  gpointer correction = NULL;
  guint count = 0;

  g_hash_table_iter_init (&iter, self->by_id);
  while (g_hash_table_iter_next (&iter, NULL, &correction))
    count += correction != NULL;
  return count;
}

static char *
dup_id (const RtScan *scan)
{
  g_autofree char *cells = rt_grid_to_line (&scan->grid);

  return g_strdup_printf ("%u-%s", scan->number, cells);
}

void
rt_corrections_expect (RtCorrections *self, const RtScan *scan)
{
  g_autofree char *id = dup_id (scan);

  if (!g_hash_table_contains (self->by_id, id))
    g_hash_table_insert (self->by_id, g_steal_pointer (&id), NULL);
}

static gboolean
are_equal (const Correction *first, const Correction *second)
{
  return memcmp (&first->grid, &second->grid, sizeof first->grid) == 0 &&
         memcmp (&first->kept, &second->kept, sizeof first->kept) == 0;
}

gboolean
rt_corrections_set (RtCorrections *self, const RtReview *review, const RtGrid *grid)
{
  g_autofree char *id = dup_id (review->scan);
  Correction now = { .grid = *grid, .kept = review->kept },
             as_read = { .grid = review->scan->grid };
  gpointer before = NULL;

  if (!g_hash_table_lookup_extended (self->by_id, id, NULL, &before) ||
      are_equal (&now, before ?: &as_read))
    return FALSE;
  g_hash_table_insert (self->by_id, g_steal_pointer (&id),
                       are_equal (&now, &as_read) ? NULL : g_memdup2 (&now, sizeof now));
  return TRUE;
}

static const Correction *
look_up (const RtCorrections *self, const RtScan *scan)
{
  g_autofree char *id = dup_id (scan);

  return g_hash_table_lookup (self->by_id, id);
}

/* NULL past the end, and in a collection that is not from a picture. */
static RtScan *
get_scan (RtCollection *collection, guint index)
{
  return index < rt_collection_get_length (collection) ? rt_collection_get_scan (collection, index)
                                                       : NULL;
}

void
rt_corrections_apply (const RtCorrections *self, RtCollection *collection, guint first)
{
  for (RtScan *scan; (scan = get_scan (collection, first)) != NULL; first++) {
    RtReview review = { .scan = scan };
    const Correction *correction = look_up (self, review.scan);
    const RtGrid *grid = correction != NULL ? &correction->grid : &review.scan->grid;

    if (correction != NULL)
      review.kept = correction->kept;
    rt_collection_correct (collection, first, grid, rt_review_is_done (&review, grid));
  }
}

guint
rt_corrections_count_strays (const RtCorrections *self, RtCollection *collection)
{
  guint count = rt_corrections_count (self);
  const RtScan *scan = NULL;

  for (guint i = 0; count > 0 && (scan = get_scan (collection, i)) != NULL; i++)
    count -= look_up (self, scan) != NULL;
  return count;
}

RtKept
rt_corrections_get_kept (const RtCorrections *self, const RtScan *scan)
{
  const Correction *correction = scan != NULL ? look_up (self, scan) : NULL;

  return correction != NULL ? correction->kept : (RtKept){ 0 };
}

static void
write_correction (gpointer id, gpointer value, gpointer draft)
{
  const Correction *correction = value;
  g_autofree char *opened_key = g_strconcat (OPENED_KEY, id, NULL);

  if (correction == NULL) {
    rt_draft_set_string (draft, opened_key, "true");
    return;
  }

  g_autofree char *grid_key = g_strconcat (GRID_KEY, id, NULL);
  g_autofree char *kept_key = g_strconcat (KEPT_KEY, id, NULL);
  g_autofree char *confirmed_key = g_strconcat (CONFIRMED_KEY, id, NULL);
  int cells[RT_GRID_MAX_CELLS];
  gsize n_cells = 0;

  for (int cell = 0; cell < RT_GRID_MAX_CELLS; cell++)
    if (correction->kept.cells[cell])
      cells[n_cells++] = cell;
  rt_draft_set_grid (draft, grid_key, &correction->grid);
  rt_draft_set_string (draft, confirmed_key, correction->kept.whole ? "true" : NULL);
  g_key_file_set_integer_list (((RtDraft *) draft)->keys, RT_DRAFT_GROUP, kept_key, cells, n_cells);
}

void
rt_corrections_write (const RtCorrections *self, RtDraft *draft)
{
  g_hash_table_foreach (self->by_id, write_correction, draft);
}

static void
read_correction (RtCorrections *self, const RtDraft *draft, const char *grid_key)
{
  const char *id = grid_key + strlen (GRID_KEY);
  RtGrid grid;

  if (!rt_draft_get_grid (draft, grid_key, &grid))
    return;

  g_autofree char *kept_key = g_strconcat (KEPT_KEY, id, NULL);
  g_autofree char *confirmed_key = g_strconcat (CONFIRMED_KEY, id, NULL);
  gsize n_cells = 0;
  g_autofree int *cells =
      g_key_file_get_integer_list (draft->keys, RT_DRAFT_GROUP, kept_key, &n_cells, NULL);
  Correction *correction = g_new0 (Correction, 1);

  correction->grid = grid;
  correction->kept.whole =
      g_key_file_get_boolean (draft->keys, RT_DRAFT_GROUP, confirmed_key, NULL);
  for (gsize i = 0; i < n_cells; i++)
    if (cells[i] >= 0 && cells[i] < RT_GRID_MAX_CELLS)
      correction->kept.cells[cells[i]] = TRUE;
  g_hash_table_insert (self->by_id, g_strdup (id), correction);
}

void
rt_corrections_read (RtCorrections *self, const RtDraft *draft)
{
  g_auto (GStrv) keys = g_key_file_get_keys (draft->keys, RT_DRAFT_GROUP, NULL, NULL);

  for (char **key = keys; *key != NULL; key++)
    if (g_str_has_prefix (*key, GRID_KEY))
      read_correction (self, draft, *key);
    else if (g_str_has_prefix (*key, OPENED_KEY))
      g_hash_table_insert (self->by_id, g_strdup (*key + strlen (OPENED_KEY)), NULL);
}
