/* The ways to search a puzzle, with their names for scripts and for people. */
#pragma once

#include "search/position.h"

typedef enum {
  RT_STRATEGY_BRUTE,
  RT_STRATEGY_PLAIN,
  RT_STRATEGY_FEWEST,
  RT_STRATEGY_PROPAGATE,
  RT_N_STRATEGIES,
} RtStrategy;

#define RT_ALL_STRATEGIES ((1U << RT_N_STRATEGIES) - 1)

/* With a puzzle, this decides every step of a search. */
typedef struct {
  RtStrategy strategy;
  RtOrder order;
  gboolean first_only;
} RtMethod;

/* The searches that run side by side: one, or two for a comparison. */
#define RT_MAX_LANES 2

typedef struct {
  RtMethod methods[RT_MAX_LANES];
  int n_lanes;
} RtPlan;

/* Turns the second search on or off, and sees to it that it differs from the first. */
void rt_plan_set_comparing (RtPlan *self, gboolean compares);

const char *rt_strategy_get_name (RtStrategy strategy);
const char *rt_strategy_get_title (RtStrategy strategy);
gboolean rt_strategy_parse (const char *name, RtStrategy *strategy, GError **error);

const char *rt_order_get_name (RtOrder order);
const char *rt_order_get_title (RtOrder order);
gboolean rt_order_parse (const char *name, RtOrder *order, GError **error);

/* "Plain backtracking", with the order added unless it is depth-first. */
char *rt_method_describe (const RtMethod *self);

/* Only what tells it from the other, where room is short. */
char *rt_method_contrast (const RtMethod *self, const RtMethod *other);

const char *rt_event_get_name (RtEventType type);
const char *rt_outcome_get_name (RtOutcome outcome);
