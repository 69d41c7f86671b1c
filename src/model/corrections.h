/* What a person has made of a collection's puzzles while checking them against their pictures.
 *
 * A puzzle is known by its number and the digits that were read, so a correction finds it again
 * when the file is read anew, and finds nothing if it then reads otherwise.
 */
#pragma once

#include "model/review.h"
#include "puzzles/sudoku/collection.h"

typedef struct RtCorrections RtCorrections;

RtCorrections *rt_corrections_new (void);
void rt_corrections_free (RtCorrections *self);

/* Of the puzzles that have been changed, or of which a reading has been kept. */
guint rt_corrections_count (const RtCorrections *self);

/* Notes that a puzzle has been opened. Only such a one can be corrected, whether or not the
 * collection has been read again by then. Setting returns whether anything has changed. */
void rt_corrections_expect (RtCorrections *self, const RtScan *scan);
gboolean rt_corrections_set (RtCorrections *self, const RtReview *review, const RtGrid *grid);

/* Corrects the entries from `first` on. */
void rt_corrections_apply (const RtCorrections *self, RtCollection *collection, guint first);

/* Of the corrections that fit none of the entries. */
guint rt_corrections_count_strays (const RtCorrections *self, RtCollection *collection);

/* None, if `scan` is NULL. */
RtKept rt_corrections_get_kept (const RtCorrections *self, const RtScan *scan);

void rt_corrections_write (const RtCorrections *self, RtDraft *draft);
void rt_corrections_read (RtCorrections *self, const RtDraft *draft);
