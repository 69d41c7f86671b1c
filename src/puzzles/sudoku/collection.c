#include "puzzles/sudoku/collection.h"

#include "base/output.h"
#include "puzzles/sudoku/formats/writer.h"
#include "puzzles/sudoku/kernel/kernel.h"
#include "puzzles/sudoku/sudoku.h"

#include <glib/gi18n.h>

#define CHUNK 2048
#define SLOW_CHUNK 8
#define MAX_GRIDS 20000    /* that are not classic, and so are kept whole; and as many games */
#define MAX_PROBLEMS 50000 /* whose messages are kept */

typedef struct {
  guint8 cells[(RT_CLASSIC_CELLS + 1) / 2]; /* two to a byte */
  guint8 mark : 6, has_other_rules : 1, is_unsure : 1;
} Item;

struct RtCollection {
  GMutex lock;
  GPtrArray *chunks;
  guint length;
  guint counts[RT_N_MARKS];
  GHashTable *problems, *grids, *games, *scans; /* by item */
  char *skipped_pages;
  RtScanNotes notes; /* of all the scans */
};

RtCollection *
rt_collection_new (void)
{
  RtCollection *self = g_atomic_rc_box_new0 (RtCollection);

  g_mutex_init (&self->lock);
  self->chunks = g_ptr_array_new_with_free_func (g_free);
  self->problems = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  self->grids = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  self->games = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  self->scans = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) rt_scan_unref);
  return self;
}

static void
clear_collection (gpointer data)
{
  RtCollection *self = data;

  g_mutex_clear (&self->lock);
  g_ptr_array_unref (self->chunks);
  g_hash_table_unref (self->problems);
  g_hash_table_unref (self->grids);
  g_hash_table_unref (self->games);
  g_hash_table_unref (self->scans);
  g_free (self->skipped_pages);
}

RtCollection *
rt_collection_ref (RtCollection *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
rt_collection_unref (RtCollection *self)
{
  g_atomic_rc_box_release_full (self, clear_collection);
}

/* The lock must be held. */
static Item *
item_at (RtCollection *self, guint index)
{
  return (Item *) self->chunks->pdata[index / CHUNK] + index % CHUNK;
}

static void
unpack (const Item *item, guint8 *cells)
{
  for (int cell = 0; cell < RT_CLASSIC_CELLS; cell++)
    cells[cell] = item->cells[cell / 2] >> cell % 2 * 4 & 0xf;
}

static RtGrid *
dup_shown_grid (const RtEntry *entry)
{
  RtGrid *grid = g_memdup2 (entry->grid, sizeof (RtGrid));

  if (entry->is_in_numbers && grid->symbols == RT_SYMBOLS_MIXED)
    grid->symbols = RT_SYMBOLS_NUMBERS;
  return grid;
}

/* The lock must be held, and the item is about to be added. */
static void
add_scan (RtCollection *self, Item *item, RtScan *scan)
{
  g_hash_table_insert (self->scans, item_at (self, self->length), rt_scan_ref (scan));
  item->is_unsure = !rt_scan_is_sure (scan);
  self->counts[RT_MARK_UNSURE] += item->is_unsure;
  self->notes |= scan->notes;
  if (scan->skipped_pages != NULL) {
    g_autofree char *earlier = self->skipped_pages;

    self->skipped_pages = earlier != NULL ? g_strjoin (", ", earlier, scan->skipped_pages, NULL)
                                          : g_strdup (scan->skipped_pages);
  }
}

gboolean
rt_collection_add (RtCollection *self, const RtEntry *entry)
{
  Item item = { .mark = entry->problem != NULL ? RT_MARK_INVALID : RT_MARK_UNKNOWN,
                .has_other_rules = entry->has_other_rules };

  for (gsize pair = 0; pair < RT_CLASSIC_CELLS / 2; pair++)
    item.cells[pair] = entry->cells[2 * pair] | entry->cells[2 * pair + 1] << 4;
  item.cells[RT_CLASSIC_CELLS / 2] = entry->cells[RT_CLASSIC_CELLS - 1];

  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  if (self->length == RT_MAX_COLLECTION || g_hash_table_size (self->grids) == MAX_GRIDS ||
      g_hash_table_size (self->games) == MAX_GRIDS)
    return FALSE;
  if (self->length % CHUNK == 0)
    g_ptr_array_add (self->chunks, g_new (Item, CHUNK));
  if (entry->problem != NULL && self->counts[RT_MARK_INVALID] < MAX_PROBLEMS)
    g_hash_table_insert (self->problems, item_at (self, self->length), g_strdup (entry->problem));
  if (entry->grid != NULL)
    g_hash_table_insert (self->grids, item_at (self, self->length), dup_shown_grid (entry));
  if (entry->progress != NULL)
    g_hash_table_insert (self->games, item_at (self, self->length),
                         g_memdup2 (entry->progress, sizeof (RtProgress)));
  if (entry->scan != NULL)
    add_scan (self, &item, entry->scan);
  *item_at (self, self->length++) = item;
  self->counts[item.mark]++;
  return TRUE;
}

guint
rt_collection_get_length (RtCollection *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return self->length;
}

guint
rt_collection_count (RtCollection *self, RtMark mark)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return self->counts[mark];
}

RtMark
rt_collection_get_mark (RtCollection *self, guint index)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return item_at (self, index)->mark;
}

RtPuzzle *
rt_collection_dup_puzzle (RtCollection *self, guint index)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  RtEntry entry = { .grid = g_hash_table_lookup (self->grids, item_at (self, index)) };

  unpack (item_at (self, index), entry.cells);

  RtGrid grid = rt_entry_get_grid (&entry);
  return rt_sudoku_new (&grid);
}

char *
rt_collection_dup_problem (RtCollection *self, guint index)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  const char *problem = g_hash_table_lookup (self->problems, item_at (self, index));

  if (item_at (self, index)->mark != RT_MARK_INVALID)
    return NULL;
  return g_strdup (problem != NULL ? problem : _ ("This entry is not 81 cells"));
}

gboolean
rt_collection_has_other_rules (RtCollection *self, guint index)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return item_at (self, index)->has_other_rules;
}

const RtProgress *
rt_collection_get_progress (RtCollection *self, guint index)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return g_hash_table_lookup (self->games, item_at (self, index));
}

RtScan *
rt_collection_get_scan (RtCollection *self, guint index)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return g_hash_table_lookup (self->scans, item_at (self, index));
}

gboolean
rt_collection_is_scanned (RtCollection *self)
{
  return rt_collection_get_length (self) > 0 && rt_collection_get_scan (self, 0) != NULL;
}

RtScanNotes
rt_collection_get_notes (RtCollection *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return self->notes;
}

char *
rt_collection_dup_skipped_pages (RtCollection *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return g_strdup (self->skipped_pages);
}

gboolean
rt_collection_is_unsure (RtCollection *self, guint index)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return item_at (self, index)->is_unsure;
}

void
rt_collection_correct (RtCollection *self, guint index, const RtGrid *grid, gboolean is_sure)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  Item *item = item_at (self, index);
  const RtScan *scan = g_hash_table_lookup (self->scans, item);
  const RtGrid *before = g_hash_table_lookup (self->grids, item) ?: &scan->grid;

  self->counts[RT_MARK_UNSURE] += !is_sure - item->is_unsure;
  item->is_unsure = !is_sure;
  if (memcmp (before, grid, sizeof *grid) != 0) {
    g_hash_table_insert (self->grids, item, g_memdup2 (grid, sizeof *grid));
    self->counts[item->mark]--;
    item->mark = RT_MARK_UNKNOWN;
    self->counts[item->mark]++;
  }
}

GArray *
rt_collection_select (RtCollection *self, RtMark mark)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  GArray *indexes = g_array_sized_new (FALSE, FALSE, sizeof (guint), self->counts[mark]);

  for (guint index = 0; indexes->len < self->counts[mark]; index++)
    if (mark == RT_MARK_UNSURE ? item_at (self, index)->is_unsure
                               : item_at (self, index)->mark == mark)
      g_array_append_val (indexes, index);
  return indexes;
}

/* Solves and marks the chunk that starts at `first`. Returns its length, or 0 if cancelled. */
static guint
solve_chunk (RtCollection *self, guint first, gboolean again, RtGridTask *tasks, const RtWork *work)
{
  g_mutex_lock (&self->lock);
  guint length =
      MIN (g_hash_table_size (self->grids) > 0 ? SLOW_CHUNK : CHUNK, self->length - first);

  rt_grid_tasks_clear (tasks, CHUNK);

  for (guint i = 0; i < length; i++) {
    const Item *item = item_at (self, first + i);

    unpack (item, tasks[i].cells);
    tasks[i].grid = g_hash_table_lookup (self->grids, item);
    if (tasks[i].grid != NULL)
      tasks[i].grid = g_memdup2 (tasks[i].grid, sizeof (RtGrid));
    tasks[i].is_skipped = again ? item->mark == RT_MARK_INVALID : item->mark != RT_MARK_UNKNOWN;
  }
  g_mutex_unlock (&self->lock);

  rt_grid_solve_many (tasks, length, 2, work);
  if (rt_work_is_cancelled (work))
    return 0;

  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  for (guint i = 0; i < length; i++) {
    Item *item = item_at (self, first + i);

    self->counts[item->mark]--;
    if (!tasks[i].is_skipped)
      item->mark = RT_MARK_NONE + tasks[i].n_solutions;
    self->counts[item->mark]++;
  }
  rt_work_report (work, (double) (first + length) / MAX (1, self->length));
  return length;
}

void
rt_collection_solve (RtCollection *self, const RtWork *work)
{
  g_autofree RtGridTask *tasks = g_new0 (RtGridTask, CHUNK);

  for (guint first = 0, length = 1; length > 0; first += length)
    length = solve_chunk (self, first, FALSE, tasks, work);
  rt_grid_tasks_clear (tasks, CHUNK);
}

static void
write_result (RtCollection *self, guint index, const RtGridTask *task, RtSink *sink)
{
  static const char *const by_count[] = { ",none,", ",one,", ",several," };
  g_autoptr (RtPuzzle) puzzle = rt_collection_dup_puzzle (self, index);

  rt_sink_write_number (sink, index + 1);
  if (rt_collection_get_scan (self, index) != NULL)
    rt_sink_print (sink, rt_collection_is_unsure (self, index) ? ",doubtful" : ",sure");
  if (task->is_skipped) {
    rt_sink_print (sink, ",,invalid,\n");
    return;
  }
  rt_sink_print (sink, ",");
  rt_grid_write_rows (rt_sudoku_get_grid (puzzle), sink, "", "", "", '.');
  rt_sink_print (sink, by_count[task->n_solutions]);
  if (task->n_solutions > 0)
    rt_write_solution (task, sink);
  else
    rt_sink_print (sink, "\n");
}

gboolean
rt_collection_save_results (RtCollection *self, GFile *file, const RtWork *work, GError **error)
{
  g_autoptr (RtOutput) output =
      rt_output_open_file (file, work != NULL ? work->cancellable : NULL, error);

  if (output == NULL)
    return FALSE;

  g_autofree RtSink *sink = rt_output_new_sink (output);
  g_autofree RtGridTask *tasks = g_new0 (RtGridTask, CHUNK);
  gboolean is_scanned = rt_collection_is_scanned (self);

  rt_sink_print (sink, is_scanned ? "number,reading," : "number,");
  rt_sink_print (sink, "puzzle,solutions,solution\n");
  for (guint first = 0, length = 1; length > 0 && !sink->closed; first += length) {
    length = solve_chunk (self, first, TRUE, tasks, work);
    for (guint i = 0; i < length; i++)
      write_result (self, first + i, &tasks[i], sink);
  }
  rt_grid_tasks_clear (tasks, CHUNK);
  rt_sink_flush (sink);
  return rt_work_check (work, error) && rt_output_commit (output, error);
}
