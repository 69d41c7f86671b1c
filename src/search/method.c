#include "search/method.h"

#include "base/error.h"

#include <glib/gi18n.h>

static const char *const strategy_names[] = { "brute", "plain", "fewest", "propagate", NULL };
static const char *const order_names[] = { "dfs", "bfs", NULL };

void
rt_plan_set_comparing (RtPlan *self, gboolean compares)
{
  RtMethod *first = &self->methods[0], *second = &self->methods[1];

  self->n_lanes = compares ? 2 : 1;
  second->first_only = first->first_only;
  if (second->strategy == first->strategy && second->order == first->order)
    second->strategy = first->strategy == RT_STRATEGY_PLAIN ? RT_STRATEGY_BRUTE : RT_STRATEGY_PLAIN;
}

const char *
rt_strategy_get_name (RtStrategy strategy)
{
  return strategy_names[strategy];
}

const char *
rt_strategy_get_title (RtStrategy strategy)
{
  static const char *const titles[] = {
    N_ ("Brute Force"),
    N_ ("Plain Backtracking"),
    N_ ("Fewest Candidates"),
    N_ ("Propagation"),
  };

  return _ (titles[strategy]);
}

gboolean
rt_strategy_parse (const char *name, RtStrategy *strategy, GError **error)
{
  int found = rt_find_name (strategy_names, name, error);

  if (found >= 0)
    *strategy = found;
  return found >= 0;
}

const char *
rt_order_get_name (RtOrder order)
{
  return order_names[order];
}

const char *
rt_order_get_title (RtOrder order)
{
  return order == RT_ORDER_DEPTH_FIRST ? _ ("Depth-First") : _ ("Breadth-First");
}

gboolean
rt_order_parse (const char *name, RtOrder *order, GError **error)
{
  int found = rt_find_name (order_names, name, error);

  if (found >= 0)
    *order = found;
  return found >= 0;
}

char *
rt_method_describe (const RtMethod *self)
{
  if (self->order == RT_ORDER_DEPTH_FIRST)
    return g_strdup (rt_strategy_get_title (self->strategy));
  /* Translators: a strategy, such as "Propagation", then "Breadth-First". */
  return g_strdup_printf (C_ ("method", "%s, %s"), rt_strategy_get_title (self->strategy),
                          rt_order_get_title (self->order));
}

char *
rt_method_contrast (const RtMethod *self, const RtMethod *other)
{
  return self->strategy == other->strategy && self->order != other->order
             ? g_strdup (rt_order_get_title (self->order))
             : rt_method_describe (self);
}

const char *
rt_event_get_name (RtEventType type)
{
  static const char *const names[RT_N_EVENTS] = {
    "start",   "place", "prune", "remove", "solution", "deduce",
    "dequeue", "pass",  "print", "end",    "recall",
  };

  return names[type];
}

const char *
rt_outcome_get_name (RtOutcome outcome)
{
  static const char *const names[] = { "running", "found", "exhausted", "capped" };

  return names[outcome];
}
