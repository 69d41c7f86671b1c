/* Opens whatever a person brings, by its content: a document, or text with Sudokus in it. */
#pragma once

#include "files/collection.h"
#include "files/document.h"

/* Either sets `document`, or adds at least one entry to `collection`, or fails. Entries that came
 * before a failure stay. It reads no further than `enough` entries. */
gboolean rt_open (RtTextSource *source, RtDocument **document, RtCollection *collection,
                  guint enough, GError **error);

/* Streams the Sudokus of either kind of file. */
gboolean rt_open_sudokus (RtTextSource *source, RtEntryFunc func, gpointer data, GError **error);
