/* A moment of a search, described by what has happened by then.
 *
 * A goal that is met stays met at every later step, so a binary search of the checkpoints finds
 * it. The exceptions are the last two kinds, which have to be watched for at each step.
 */
#pragma once

#include "search/position.h"

typedef enum {
  RT_GOAL_STEP,         /* `number` steps are taken */
  RT_GOAL_SOLUTION,     /* `number` solutions are found */
  RT_GOAL_RETREAT,      /* `number` nodes are taken back */
  RT_GOAL_NTH_PLACED,   /* `number` nodes are placed at the depth `length` */
  RT_GOAL_NTH_LEFT,     /* and the last of them is taken back; depth-first only */
  RT_GOAL_NODE_TRIED,   /* the candidate at the end of `path` is placed or pruned */
  RT_GOAL_NODE_LEFT,    /* and is taken back again; depth-first only */
  RT_GOAL_VARIABLE_SET, /* a step after `number` gives `variable` a value */
  RT_GOAL_SHALLOWER,    /* a step after `number` leaves the search above the depth `length` */
} RtGoalType;

typedef struct {
  RtGoalType type;
  guint64 number;
  int variable;
  const guint8 *path;
  int length;
} RtGoal;

gboolean rt_goal_is_met (const RtGoal *self, const RtPosition *position);
