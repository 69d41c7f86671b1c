/* One step of a search, spelt out for painters. A frame never changes, and any thread may read it.
 */
#pragma once

#include "search/engine.h"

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

  /* Whatever else the run that made the frame needs to show it. */
  gpointer detail;
  GDestroyNotify free_detail;
};

RtFrame *rt_frame_new (const RtProblem *problem, const RtPosition *position);

/* A frame with no levels and no variables, whose path is zeros. */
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

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RtFrame, rt_frame_unref)
