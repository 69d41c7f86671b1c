#include "files/copy.h"

#include "files/puzzle-file.h"

#include <glib/gi18n.h>

#define DOCUMENT_FORM "retrace"

void
rt_list_copy_forms (const RtPuzzle *puzzle, RtTextFormFunc func, gpointer data)
{
  if (puzzle->kind->text_forms != NULL)
    puzzle->kind->text_forms->list (puzzle, func, data);
  func (DOCUMENT_FORM, _ ("Retrace Document"), data);
}

char *
rt_copy_puzzle (const RtPuzzle *puzzle, const char *name)
{
  if (puzzle->kind->text_forms == NULL || g_strcmp0 (name, DOCUMENT_FORM) == 0) {
    g_autoptr (RtPuzzleFile) file = rt_puzzle_file_new (puzzle);

    return rt_puzzle_file_format (file);
  }

  GString *text = g_string_new (NULL);
  g_autofree RtSink *sink = rt_sink_new_for_string (text);

  puzzle->kind->text_forms->write (puzzle, name, sink);
  rt_sink_flush (sink);
  return g_string_free (text, FALSE);
}
