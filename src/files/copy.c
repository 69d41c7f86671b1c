#include "files/copy.h"

#include "files/document.h"
#include "puzzles/sudoku/formats/writer.h"
#include "puzzles/sudoku/sudoku.h"

#include <glib/gi18n.h>

#define DOCUMENT_FORMAT "retrace"

static gboolean
can_hold (const RtTextFormat *format, const RtPuzzle *puzzle)
{
  return format != NULL && puzzle->kind == &rt_sudoku_kind &&
         rt_text_format_can_hold (format, rt_sudoku_get_grid (puzzle));
}

void
rt_list_copy_formats (const RtPuzzle *puzzle,
                      void (*func) (const char *name, const char *title, gpointer data),
                      gpointer data)
{
  for (const RtTextFormat *format = rt_text_formats; format->name != NULL; format++)
    if (can_hold (format, puzzle))
      func (format->name, _ (format->title), data);
  func (DOCUMENT_FORMAT, _ ("Retrace Document"), data);
}

char *
rt_copy_puzzle (const RtPuzzle *puzzle, const char *name)
{
  if (!can_hold (rt_text_formats, puzzle) || g_strcmp0 (name, DOCUMENT_FORMAT) == 0) {
    g_autoptr (RtDocument) document = rt_document_new (puzzle);

    return rt_document_format (document);
  }

  const RtTextFormat *named = name != NULL ? rt_text_format_find (name, NULL) : NULL;
  const RtTextFormat *format = can_hold (named, puzzle) ? named : rt_text_formats;
  GString *text = g_string_new (NULL);
  g_autofree RtSink *sink = rt_sink_new_for_string (text);

  rt_text_format_write (format, rt_sudoku_get_grid (puzzle), 0, sink);
  rt_text_format_finish (format, 1, sink);
  rt_sink_flush (sink);
  return g_string_free (text, FALSE);
}
