#include "files/open.h"

#include "puzzles/sudoku/sudoku.h"

#include <glib/gi18n.h>

/* Sets `document` only if the text is one. */
static gboolean
open_document (RtTextSource *source, RtDocument **document, GError **error)
{
  const char *start = rt_text_source_peek (source, error);

  if (start == NULL || !g_str_has_prefix (start, RT_DOCUMENT_HEADING))
    return start != NULL;

  g_autofree char *text = rt_text_source_slurp (source, RT_MAX_DOCUMENT_SIZE, error);

  *document = text != NULL ? rt_document_parse (text, error) : NULL;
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
rt_open (RtTextSource *source, RtDocument **document, RtCollection *collection, guint enough,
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
  g_autoptr (RtDocument) document = NULL;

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
