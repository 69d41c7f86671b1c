#include "listing/stack.h"

#include <glib/gi18n.h>

static char *
describe_call (const RtPuzzle *puzzle, const char *call, int variable, int choice)
{
  if (variable == RT_NO_VARIABLE)
    return g_strdup (call);

  g_autofree char *name = puzzle->kind->view->name_variable (puzzle, variable);
  g_autofree char *value = puzzle->kind->view->name_choice (puzzle, choice);

  return g_strdup_printf ("%s  %s ← %s", call, name, value);
}

GStrv
rt_describe_stack (const RtScene *scene)
{
  const RtFrame *frame = scene->frame;
  const RtEvent *event = &frame->event;
  GPtrArray *calls = g_ptr_array_new ();
  /* A placement is made by the call above the node that it makes. */
  int innermost = frame->depth - (event->type == RT_EVENT_PLACE);

  for (int depth = innermost; depth >= 0; depth--) {
    gboolean is_recursive = frame->position->order == RT_ORDER_DEPTH_FIRST;
    g_autofree char *call =
        is_recursive ? g_strdup_printf (_ ("solve(depth=%d)"), depth) : g_strdup (_ ("solve()"));

    if (depth == innermost)
      g_ptr_array_add (calls, describe_call (scene->puzzle, call, event->variable, event->choice));
    else if (is_recursive)
      g_ptr_array_add (calls,
                       describe_call (scene->puzzle, call, frame->levels[depth].branch.variable,
                                      frame->path[depth]));
  }
  g_ptr_array_add (calls, NULL);
  return (GStrv) g_ptr_array_free (calls, FALSE);
}
