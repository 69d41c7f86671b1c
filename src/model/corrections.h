/* What a person has made of a collection's puzzles while checking them against their pictures.
 *
 * A puzzle is known by its straightened picture, so a correction finds it again when the file is
 * read anew, and finds nothing if the file has changed.
 */
#pragma once

#include "model/review.h"
#include "puzzles/sudoku/collection.h"

typedef struct RtCorrections RtCorrections;

RtCorrections *rt_corrections_new (void);
void rt_corrections_free (RtCorrections *self);

gboolean rt_corrections_is_empty (const RtCorrections *self);

/* Returns FALSE, and keeps nothing, if it is no news, or is of none of the collection's puzzles. */
gboolean rt_corrections_add (RtCorrections *self, RtCollection *collection, const RtReview *review,
                             const RtGrid *grid);

/* Corrects the entries from `first` on. */
void rt_corrections_apply (const RtCorrections *self, RtCollection *collection, guint first);

/* None, if `scan` is NULL. */
RtKept rt_corrections_get_kept (const RtCorrections *self, const RtScan *scan);

void rt_corrections_write (const RtCorrections *self, RtDraft *draft);
void rt_corrections_read (RtCorrections *self, const RtDraft *draft);
