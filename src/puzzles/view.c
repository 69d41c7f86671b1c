#include "puzzles/view.h"

#include <glib/gi18n.h>

char *
rt_puzzle_find_obstacle (const RtPuzzle *self)
{
  return self->kind->view->find_obstacle != NULL ? self->kind->view->find_obstacle (self) : NULL;
}

RtScene
rt_scene_for_frame (const RtPuzzle *puzzle, RtStrategy strategy, const RtFrame *frame)
{
  RtScene scene = rt_scene (puzzle);

  scene.frame = frame;
  scene.strategy = strategy;
  return scene;
}

void
rt_scene_paint (const RtScene *self, RtCanvas *canvas, RtRect area)
{
  cairo_save (canvas->cr);
  self->puzzle->kind->view->paint (self, canvas, rt_canvas_enter_square (canvas, area));
  cairo_restore (canvas->cr);
}

static char *
narrate_start (const RtScene *self)
{
  char *obstacle = NULL;

  if (self->frame->position->outcome == RT_OUTCOME_RUNNING)
    return g_strdup (_ ("Nothing has been tried yet."));
  obstacle = rt_puzzle_find_obstacle (self->puzzle);
  return obstacle != NULL ? obstacle : g_strdup (_ ("There is nothing to try."));
}

static char *
narrate_event (const RtScene *self)
{
  const RtCounters *counters = &self->frame->position->counters;
  g_autofree char *number = NULL;

  switch (self->frame->event.type) {
  case RT_EVENT_START:
    return narrate_start (self);
  case RT_EVENT_SOLUTION:
    if (self->frame->position->outcome == RT_OUTCOME_FOUND)
      return g_strdup (_ ("Solved: everything is filled in, and no rule is broken."));
    number = rt_format_count (counters->solutions);
    return g_strdup_printf (_ ("Solution %s: everything is filled in, and no rule is broken."),
                            number);
  case RT_EVENT_DEQUEUE:
    number = rt_format_count (counters->frontier);
    return g_strdup_printf (ngettext ("The oldest board leaves the queue, where %s more waits.",
                                      "The oldest board leaves the queue, where %s more wait.",
                                      rt_plural (counters->frontier)),
                            number);
  default:
    return self->puzzle->kind->view->narrate (self);
  }
}

static char *
narrate_outcome (const RtPosition *position)
{
  g_autofree char *solutions = rt_format_count (position->counters.solutions);
  g_autofree char *cap = rt_format_count (RT_BREADTH_FIRST_CAP);

  if (position->outcome == RT_OUTCOME_CAPPED)
    return g_strdup_printf (_ ("The search stops here, at its cap of %s boards. Depth-first search "
                               "would keep only one path."),
                            cap);
  if (position->counters.solutions == 0)
    return g_strdup (_ ("Everything has been tried: there is no solution."));
  return g_strdup_printf (ngettext ("Everything has been tried: there is %s solution.",
                                    "Everything has been tried: there are %s solutions.",
                                    rt_plural (position->counters.solutions)),
                          solutions);
}

char *
rt_scene_narrate (const RtScene *self)
{

  const RtPosition *position = self->frame->position;
  g_autofree char *sentence = narrate_event (self);

  if (position->outcome == RT_OUTCOME_RUNNING || position->outcome == RT_OUTCOME_FOUND ||
      position->counters.steps == 0)
    return g_steal_pointer (&sentence);

  g_autofree char *ending = narrate_outcome (position);

  return g_strconcat (sentence, " ", ending, NULL);
}

RtAssignment
rt_scene_get_assignment (const RtScene *self, int variable)
{
  if (self->frame != NULL)
    return self->frame->assignments[variable];
  return (RtAssignment){ .choice = self->solution != NULL && self->solution[variable] != G_MAXUINT8
                                       ? self->solution[variable]
                                       : RT_NO_CHOICE };
}

RtEvent
rt_scene_get_effect (const RtScene *self)
{
  if (self->frame == NULL || self->heat != NULL)
    return (RtEvent){ RT_EVENT_START, 0, RT_NO_VARIABLE, RT_NO_CHOICE, 0 };
  return self->frame->event;
}

RtColor
rt_scene_get_color (const RtScene *self, const RtPalette *palette, RtAssignment assignment)
{
  if (rt_scene_get_effect (self).type == RT_EVENT_SOLUTION)
    return palette->solution;
  return assignment.deduced ? palette->deduced : palette->placed;
}

gboolean
rt_scene_is_failed_leaf (const RtScene *self)
{
  return rt_scene_get_effect (self).type == RT_EVENT_PLACE && self->strategy == RT_STRATEGY_BRUTE &&
         rt_frame_get_branch (self->frame)->kind == RT_NODE_DEAD;
}
