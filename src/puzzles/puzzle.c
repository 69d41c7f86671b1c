#include "puzzles/puzzle.h"

#include "search/estimate.h"
#include "search/frame.h"

#include <glib/gi18n.h>

RtPuzzle *
rt_puzzle_new (const RtPuzzleKind *kind)
{
  RtPuzzle *self = g_malloc0 (kind->size);

  self->kind = kind;
  kind->init (self);
  return self;
}

RtPuzzle *
rt_puzzle_copy (const RtPuzzle *self)
{

  return g_memdup2 (self, self->kind->size);
}

void
rt_puzzle_free (RtPuzzle *self)
{

  g_free (self);
}

gboolean
rt_puzzle_equal (const RtPuzzle *self, const RtPuzzle *other)
{
  return self->kind == other->kind && memcmp (self, other, self->kind->size) == 0;
}

void
rt_puzzle_clear (RtPuzzle *self)
{
  g_autoptr (RtPuzzle) fresh = rt_puzzle_new (self->kind);

  if (self->kind->clear != NULL)
    self->kind->clear (self);
  else
    memcpy (self, fresh, self->kind->size);
}

RtMethod
rt_puzzle_get_default_method (const RtPuzzle *self)
{
  return (RtMethod){ RT_STRATEGY_PLAIN, RT_ORDER_DEPTH_FIRST, self->kind->first_only };
}

RtPlan
rt_plan_default (const RtPuzzle *puzzle)
{
  RtPlan plan = { { rt_puzzle_get_default_method (puzzle), rt_puzzle_get_default_method (puzzle) },
                  1 };

  plan.methods[1].strategy = puzzle->kind->strategies & 1U << RT_STRATEGY_PROPAGATE
                                 ? RT_STRATEGY_PROPAGATE
                                 : RT_STRATEGY_BRUTE;
  return plan;
}

gboolean
rt_puzzle_check_strategy (const RtPuzzle *self, RtStrategy strategy, GError **error)
{
  if (self->kind->strategies & 1U << strategy)
    return TRUE;

  g_autoptr (GString) known = g_string_new (NULL);

  for (RtStrategy other = 0; other < RT_N_STRATEGIES; other++)
    if (self->kind->strategies & 1U << other)
      g_string_append_printf (known, "%s%s", known->len > 0 ? ", " : "",
                              rt_strategy_get_name (other));
  return rt_fail (error, RT_ERROR_INVALID,
                  _ ("The strategy “%s” does not apply to %s; use one of %s"),
                  rt_strategy_get_name (strategy), self->kind->name, known->str);
}

RtEngine *
rt_puzzle_new_engine (const RtPuzzle *self, const RtMethod *method)
{

  g_autoptr (RtProblem) problem = self->kind->compile (self, method->strategy);

  return rt_engine_new (problem, method->order, method->first_only);
}

/* Brute force offers as many choices at each node of a level, so one path tells them all. */
double
rt_puzzle_count_brute_force (const RtPuzzle *self)
{
  g_autoptr (RtProblem) problem = self->kind->compile (self, RT_STRATEGY_BRUTE);

  return rt_estimate (problem, 1).nodes - 1;
}

typedef struct {
  GArray *solutions;
  guint64 skip;
  guint limit;
} Collector;

static gboolean
collect_solution (const guint8 *choices, gpointer data)
{
  Collector *collector = data;

  if (collector->skip > 0)
    collector->skip--;
  else
    g_array_append_vals (collector->solutions, choices, 1);
  return collector->solutions->len < collector->limit;
}

static void
enumerate_by_search (const RtPuzzle *self, RtSolutionFunc func, gpointer data, const RtWork *work)
{
  g_autoptr (RtEngine) engine =
      rt_puzzle_new_engine (self, &(RtMethod){ .strategy = RT_STRATEGY_PLAIN });
  g_autofree guint8 *choices = g_malloc (engine->problem->n_variables);

  while (!rt_work_is_cancelled (work) && rt_engine_advance (engine, 1) > 0) {
    if (engine->position->event.type != RT_EVENT_SOLUTION)
      continue;

    g_autoptr (RtFrame) frame = engine->new_frame (engine);

    for (int variable = 0; variable < frame->n_variables; variable++)
      choices[variable] = frame->assignments[variable].choice;
    if (!func (choices, data))
      return;
  }
}

GArray *
rt_puzzle_solve (const RtPuzzle *self, guint64 skip, guint limit, const RtWork *work)
{
  Collector collector = { g_array_new (FALSE, FALSE, self->kind->count_variables (self)), skip,
                          limit };

  (self->kind->enumerate != NULL ? self->kind->enumerate
                                 : enumerate_by_search) (self, collect_solution, &collector, work);
  return collector.solutions;
}
