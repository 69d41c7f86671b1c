/* Opens whatever a person brings, by its content: a document, a recording, or text with Sudokus in
 * it. A recording comes as a document's puzzle. */
#pragma once

#include "files/puzzle-file.h"
#include "puzzles/sudoku/collection.h"
#include "recording/recording.h"

/* Either sets `document`, or adds at least one entry to `collection`, or fails. Entries that came
 * before a failure stay. It reads no further than `enough` entries. */
gboolean rt_open (RtTextSource *source, RtPuzzleFile **document, RtCollection *collection,
                  guint enough, GError **error);

/* Streams the Sudokus of either kind of file. */
gboolean rt_open_sudokus (RtTextSource *source, RtEntryFunc func, gpointer data, GError **error);

/* Reads a program's source, or its input, as UTF-8. */
char *rt_open_text (RtTextSource *source, gsize limit, GError **error);

gboolean rt_save_recording (RtRecording *recording, const char *path, GError **error);
