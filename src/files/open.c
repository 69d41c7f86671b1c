#include "files/open.h"

#include "base/output.h"
#include "puzzles/sudoku/sudoku.h"
#include "recording/program.h"
#include "recording/text.h"

#include <glib/gi18n.h>

static RtPuzzleFile *
open_recording (RtTextSource *source, GError **error)
{
  g_autoptr (RtRecording) recording = rt_recording_load (source, error);
  g_autoptr (RtPuzzle) puzzle = recording != NULL ? rt_program_new (recording) : NULL;

  return puzzle != NULL ? rt_puzzle_file_new (puzzle) : NULL;
}

/* Sets `document` only if the text is one. */
static gboolean
open_document (RtTextSource *source, RtPuzzleFile **document, GError **error)
{
  const char *start = rt_text_source_peek (source, error);

  if (start != NULL && rt_text_is_recording (start)) {
    *document = open_recording (source, error);
    return *document != NULL;
  }
  if (start == NULL || !g_str_has_prefix (start, RT_DOCUMENT_HEADING))
    return start != NULL;

  g_autofree char *text = rt_text_source_slurp (source, RT_MAX_DOCUMENT_SIZE, error);

  *document = text != NULL ? rt_puzzle_file_parse (text, error) : NULL;
  return *document != NULL;
}

typedef struct {
  RtCollection *collection;
  guint wanted;
  gboolean overflowed;
} Loader;

static gboolean
add_entry (const RtEntry *entry, gpointer data)
{
  Loader *loader = data;

  loader->overflowed = !rt_collection_add (loader->collection, entry);
  return !loader->overflowed && --loader->wanted > 0;
}

gboolean
rt_open (RtTextSource *source, RtPuzzleFile **document, RtCollection *collection, guint enough,
         GError **error)
{
  Loader loader = { collection, enough };

  if (!open_document (source, document, error) ||
      (*document == NULL && !rt_sudoku_read (source, add_entry, &loader, error)))
    return FALSE;

  g_autofree char *limit = rt_format_count (rt_collection_get_length (collection));

  return !loader.overflowed ||
         rt_fail (error, RT_ERROR_LIMIT, _ ("There are more puzzles than the limit of %s"), limit);
}

gboolean
rt_open_sudokus (RtTextSource *source, RtEntryFunc func, gpointer data, GError **error)
{
  g_autoptr (RtPuzzleFile) document = NULL;

  if (!open_document (source, &document, error))
    return FALSE;
  if (document == NULL)
    return rt_sudoku_read (source, func, data, error);
  if (document->puzzle->kind != &rt_sudoku_kind)
    return rt_fail (error, RT_ERROR_INVALID, _ ("This document holds %s, not a Sudoku"),
                    _ (document->puzzle->kind->title));
  RtEntry entry = rt_entry_for_grid (rt_sudoku_get_grid (document->puzzle));
  func (&entry, data);
  return TRUE;
}

char *
rt_open_text (RtTextSource *source, gsize limit, GError **error)
{
  g_autofree char *bytes = rt_text_source_slurp (source, limit, error);

  return bytes != NULL ? rt_text_decode (bytes) : NULL;
}

gboolean
rt_save_recording (RtRecording *recording, const char *path, GError **error)
{
  g_autoptr (RtOutput) output = rt_output_open (path, error);

  if (output == NULL)
    return FALSE;

  g_autofree RtSink *sink = rt_output_new_sink (output);

  rt_recording_save (recording, sink);
  rt_sink_flush (sink);
  return rt_output_commit (output, error);
}
