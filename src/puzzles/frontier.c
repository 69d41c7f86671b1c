#include "puzzles/frontier.h"

#include <glib/gi18n.h>

static void
append_call (GString *text, const RtPuzzle *puzzle, int depth, int variable, int choice)
{
  g_string_append (text, text->len > 0 ? "\n" : "");
  g_string_append_printf (text, _ ("solve(depth=%d)"), depth);
  if (variable != RT_NO_VARIABLE) {
    g_autofree char *name = puzzle->kind->view->name_variable (puzzle, variable);
    g_autofree char *value = puzzle->kind->view->name_choice (puzzle, choice);

    g_string_append_printf (text, " %s ← %s", name, value);
  }
}

char *
rt_describe_stack (const RtPuzzle *puzzle, const RtFrame *frame, int limit)
{
  GString *text = g_string_new (NULL);
  /* A placement is made by the call above the node that it makes. */
  int depth = frame->depth - (frame->event.type == RT_EVENT_PLACE);

  append_call (text, puzzle, depth, frame->event.variable, frame->event.choice);
  for (; --depth >= 0 && --limit > 0;)
    append_call (text, puzzle, depth, frame->levels[depth].branch.variable, frame->path[depth]);
  g_string_append (text, depth >= 0 ? "\n…" : "");
  return g_string_free (text, FALSE);
}

char *
rt_describe_queue (const RtPuzzle *puzzle, const RtEngine *engine, int limit)
{
  guint64 n_waiting = engine->position->counters.frontier;
  g_autofree guint8 *path = g_malloc (engine->problem->max_depth + 1);
  GString *text = g_string_new (NULL);

  for (guint64 place = 0; place < MIN (n_waiting, (guint64) limit); place++) {
    int depth = engine->peek (engine, place, path);

    g_string_append (text, place > 0 ? "\n" : "");
    for (int i = 0; i < depth; i++) {
      g_autofree char *value = puzzle->kind->view->name_choice (puzzle, path[i]);

      g_string_append_printf (text, "%s%s", i > 0 ? " " : "", value);
    }
  }
  g_string_append (text, n_waiting > (guint64) limit ? "\n…" : "");
  return g_string_free (text, FALSE);
}
