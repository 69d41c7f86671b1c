#include "search/goal.h"

gboolean
rt_goal_is_met (const RtGoal *self, const RtPosition *position)
{
  const RtEvent *event = &position->event;

  switch (self->type) {
  case RT_GOAL_STEP:
    return position->counters.steps >= self->number;
  case RT_GOAL_SOLUTION:
    return position->counters.solutions >= self->number;
  case RT_GOAL_RETREAT:
    return position->counters.removed >= self->number;
  case RT_GOAL_NTH_PLACED:
    return position->nodes_by_depth[self->length] >= self->number;
  case RT_GOAL_NTH_LEFT:
    return position->nodes_by_depth[self->length] - (position->depth >= self->length) >=
           self->number;
  case RT_GOAL_NODE_TRIED:
    return rt_position_has_tried (position, self->path, self->length);
  case RT_GOAL_NODE_LEFT:
    return rt_position_has_tried (position, self->path, self->length) &&
           !rt_position_is_within (position, self->path, self->length);
  case RT_GOAL_VARIABLE_SET:
    return position->counters.steps > self->number && event->variable == self->variable &&
           (event->type == RT_EVENT_PLACE || event->type == RT_EVENT_DEDUCE);
  case RT_GOAL_SHALLOWER:
    return position->counters.steps > self->number && position->depth < self->length;
  }
  g_assert_not_reached ();
}
