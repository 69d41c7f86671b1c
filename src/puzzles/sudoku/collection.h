/* The Sudokus of one file, packed, each with a mark for how many solutions it has.
 *
 * Any thread may use it, so a window can show it while a job loads or solves it.
 */
#pragma once

#include "puzzles/puzzle.h"
#include "puzzles/sudoku/formats/entry.h"

#define RT_MAX_COLLECTION 1500000

typedef enum {
  RT_MARK_UNKNOWN,
  RT_MARK_NONE,
  RT_MARK_ONE,
  RT_MARK_SEVERAL,
  RT_MARK_INVALID,
  RT_MARK_UNSURE, /* beside one of the others, on an entry that is still to be checked */
  RT_N_MARKS,
} RtMark;

typedef struct RtCollection RtCollection;

RtCollection *rt_collection_new (void);
RtCollection *rt_collection_ref (RtCollection *self);
void rt_collection_unref (RtCollection *self);

/* Returns FALSE if it is full. */
gboolean rt_collection_add (RtCollection *self, const RtEntry *entry);

guint rt_collection_get_length (RtCollection *self);
guint rt_collection_count (RtCollection *self, RtMark mark);
RtMark rt_collection_get_mark (RtCollection *self, guint index);

/* For an invalid entry, the puzzle is as much as could be read, and the problem says why. */
RtPuzzle *rt_collection_dup_puzzle (RtCollection *self, guint index);
char *rt_collection_dup_problem (RtCollection *self, guint index);

/* Whether the problem is a rule that Retrace lacks, and not a slip in the clues. */
gboolean rt_collection_has_other_rules (RtCollection *self, guint index);

/* Returns NULL unless the entry is a game in progress. It lasts as long as the collection. */
const RtProgress *rt_collection_get_progress (RtCollection *self, guint index);

/* Returns NULL unless the entry was read from a picture. It lasts as long as the collection. */
RtScan *rt_collection_get_scan (RtCollection *self, guint index);
gboolean rt_collection_is_scanned (RtCollection *self);
RtScanNotes rt_collection_get_notes (RtCollection *self);   /* of all those scans */
char *rt_collection_dup_skipped_pages (RtCollection *self); /* of all those scans, or NULL */

/* Whether an entry is still to be checked against its picture. */
gboolean rt_collection_is_unsure (RtCollection *self, guint index);

/* Gives an entry that has a scan the grid that a person has made of it. */
void rt_collection_correct (RtCollection *self, guint index, const RtGrid *grid, gboolean is_sure);

/* Returns the indexes, as guints, of the entries with a mark. */
GArray *rt_collection_select (RtCollection *self, RtMark mark);

/* Marks every entry that has no mark yet. */
void rt_collection_solve (RtCollection *self, const RtWork *work);

/* Writes CSV: each entry's number, puzzle, mark and first solution, and for a picture whether
 * its reading is still to be checked. */
gboolean rt_collection_save_results (RtCollection *self, GFile *file, const RtWork *work,
                                     GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RtCollection, rt_collection_unref)
