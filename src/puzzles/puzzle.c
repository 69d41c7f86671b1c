#include "puzzles/puzzle.h"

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
  if (self->kind->hold != NULL)
    self->kind->hold (self);
  return g_memdup2 (self, self->kind->size);
}

void
rt_puzzle_free (RtPuzzle *self)
{
  if (self != NULL && self->kind->release != NULL)
    self->kind->release (self);
  g_free (self);
}

gboolean
rt_puzzle_equal (const RtPuzzle *self, const RtPuzzle *other)
{
  return self->kind == other->kind && memcmp (self, other, self->kind->size) == 0;
}

RtMethod
rt_puzzle_get_default_method (const RtPuzzle *self)
{
  return (RtMethod){ RT_STRATEGY_PLAIN, RT_ORDER_DEPTH_FIRST, self->kind->first_only };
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
  if (rt_puzzle_is_recorded (self))
    return self->kind->replay (self);

  g_autoptr (RtProblem) problem = self->kind->compile (self, method->strategy);

  return rt_engine_new (problem, method->order, method->first_only);
}

typedef struct {
  GArray *solutions;
  guint64 skip;
  guint limit;
} Harvest;

static gboolean
harvest_solution (const guint8 *choices, gpointer data)
{
  Harvest *harvest = data;

  if (harvest->skip > 0)
    harvest->skip--;
  else
    g_array_append_vals (harvest->solutions, choices, 1);
  return harvest->solutions->len < harvest->limit;
}

GArray *
rt_puzzle_solve (const RtPuzzle *self, guint64 skip, guint limit, const RtWork *work)
{
  Harvest harvest = { g_array_new (FALSE, FALSE, self->kind->count_variables (self)), skip, limit };

  self->kind->enumerate (self, harvest_solution, &harvest, work);
  return harvest.solutions;
}
