#include "search/subtree-sizes.h"

#include <string.h>

/* The counters just before each child of one node was placed. */
typedef struct {
  RtChoices known;
  RtSubtreeSize before[RT_MAX_CHOICES];
} Marks;

struct RtSubtreeSizes {
  RtTimeline *scout;
  RtFrame *frame;
  Marks *marks; /* one for each depth */
  guint8 *target;
};

RtSubtreeSizes *
rt_subtree_sizes_new (RtIndex *index)
{
  RtSubtreeSizes *self = g_new0 (RtSubtreeSizes, 1);

  self->scout = rt_timeline_new (index);

  int n_levels = rt_timeline_get_position (self->scout)->max_depth + 1;

  self->frame = rt_frame_ref (rt_timeline_get_frame (self->scout));
  self->marks = g_new0 (Marks, n_levels);
  self->target = g_new0 (guint8, n_levels);
  return self;
}

void
rt_subtree_sizes_free (RtSubtreeSizes *self)
{
  rt_timeline_free (self->scout);
  rt_frame_unref (self->frame);
  g_free (self->marks);
  g_free (self->target);
  g_free (self);
}

static void
set_mark (RtSubtreeSizes *self, const RtPosition *at_placement)
{
  Marks *marks = &self->marks[at_placement->depth - 1];
  int choice = at_placement->event.choice;

  marks->known |= rt_choice (choice);
  marks->before[choice] =
      (RtSubtreeSize){ at_placement->counters.placed - 1, at_placement->counters.solutions };
}

void
rt_subtree_sizes_set_frame (RtSubtreeSizes *self, RtFrame *frame)
{
  g_autoptr (RtFrame) old = self->frame;
  int shared = 0;

  while (shared < MIN (old->depth, frame->depth) && old->path[shared] == frame->path[shared])
    shared++;
  for (int depth = shared + 1; depth <= old->depth; depth++)
    self->marks[depth].known = 0;

  self->frame = rt_frame_ref (frame);
  if (frame->event.type == RT_EVENT_PLACE)
    set_mark (self, frame->position);
}

static gboolean
find_mark (RtSubtreeSizes *self, int depth, int choice, gint64 deadline)
{
  gint64 budget = deadline - g_get_monotonic_time ();

  if (rt_choices_has (self->marks[depth].known, choice))
    return TRUE;
  if (budget <= 0)
    return FALSE;

  memcpy (self->target, self->frame->path, depth);
  self->target[depth] = choice;
  rt_timeline_seek_goal (
      self->scout, &(RtGoal){ RT_GOAL_NODE_TRIED, .path = self->target, .length = depth + 1 });
  if (!rt_timeline_pump (self->scout, budget))
    return FALSE;

  set_mark (self, rt_timeline_get_position (self->scout));
  return TRUE;
}

gboolean
rt_subtree_sizes_get (RtSubtreeSizes *self, int depth, int choice, gint64 deadline,
                      RtSubtreeSize *size)
{
  const RtPosition *now = self->frame->position;
  const Marks *marks = &self->marks[depth];
  RtChoices later = self->frame->levels[depth].branch.legal & ~rt_choices_below (choice + 1);
  RtSubtreeSize after = { now->counters.placed, now->counters.solutions };

  if (depth == now->depth)
    later &= ~now->untried;
  if (!find_mark (self, depth, choice, deadline))
    return FALSE;
  if (later != 0) {
    if (!find_mark (self, depth, rt_choices_first (later), deadline))
      return FALSE;
    after = marks->before[rt_choices_first (later)];
  }

  size->nodes = after.nodes - marks->before[choice].nodes;
  size->solutions = after.solutions - marks->before[choice].solutions;
  return TRUE;
}
