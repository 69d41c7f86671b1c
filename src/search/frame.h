/* One step of a search, spelt out for painters. A frame never changes, and any thread may read it.
 */
#pragma once

#include "search/engine.h"
#include "search/goal.h"

/* What the search has given one variable. */
typedef struct {
  int choice; /* or RT_NO_CHOICE */
  int depth;  /* of the node that holds it */
  gboolean deduced;
} RtAssignment;

/* One node of the current path. */
typedef struct {
  RtBranch branch;
  int n_deduced;
} RtLevel;

struct RtFrame {
  RtPosition *position;
  RtEvent event;
  RtRefusal refusal; /* of a prune */

  /* The node on show. Breadth-first, a placement shows the child, though the search stays at the
   * parent, so this can be one level below the position. */
  int depth;
  guint8 *path;
  RtLevel *levels; /* depth + 1 of them */

  int n_variables;
  RtAssignment *assignments;

  /* A recorded step has no levels. It has these. */
  int line; /* of the program, from 1; or 0 */
  gpointer detail;
  GDestroyNotify free_detail;
};

RtFrame *rt_frame_new (const RtProblem *problem, const RtPosition *position);

/* For a problem's `recall` to fill in. The path is zeros. */
RtFrame *rt_frame_new_blank (const RtPosition *position, int depth);

/* The step that tries the candidate at the end of `path`, with up to `n_deduced` of the deductions
 * that follow it, but with no counters. */
RtFrame *rt_frame_new_for_node (const RtProblem *problem, const guint8 *path, int length,
                                int n_deduced);

RtFrame *rt_frame_ref (RtFrame *self);
void rt_frame_unref (RtFrame *self);

/* What the node on show offers next. */
static inline const RtBranch *
rt_frame_get_branch (const RtFrame *self)
{
  return &self->levels[self->depth].branch;
}

/* Goals for a debugger's commands. Each borrows the frame's path. */
RtGoal rt_frame_aim_over (const RtFrame *self);
RtGoal rt_frame_aim_out (const RtFrame *self);
RtGoal rt_frame_aim_at_solution (const RtFrame *self);
RtGoal rt_frame_aim_at_change (const RtFrame *self, int variable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RtFrame, rt_frame_unref)
