/* The rules for filling slots, and the search problem that they make. */
#include "puzzles/slots/slots.h"

typedef struct {
  RtProblem base;
  RtPool pool;
} Rules;

RtPool
rt_pool (const RtSlots *slots)
{
  RtPool self = { *slots, rt_choices_below (slots->n_items) };

  for (int item = 0; item < slots->n_items; item++) {
    if (slots->are_letters && strchr ("aeiou", slots->values[item]) != NULL)
      self.vowels |= rt_choice (item);
    if (item > 0 && slots->values[item] == slots->values[item - 1])
      self.twins |= rt_choice (item);
  }
  return self;
}

/* The items after which too few slots remain to reach a minimum. */
static RtChoices
bar_shortfall (int missing, int n_empty, RtChoices helpful)
{
  if (missing < n_empty)
    return 0;
  return missing == n_empty ? ~helpful : RT_ALL_CHOICES;
}

RtChoices
rt_pool_get_legal (const RtPool *self, const RtFilling *filling, RtChoices barred[RT_N_SLOT_RULES])
{
  const RtSlots *slots = &self->slots;
  int n_empty = slots->n_slots - filling->n_filled;
  RtChoices spent = slots->repeats ? 0 : filling->used;
  RtChoices legal = self->all;

  barred[RT_SLOTS_USED] = spent;
  barred[RT_SLOTS_ORDER] = slots->order_matters || filling->n_filled == 0
                               ? 0
                               : rt_choices_below (filling->items[filling->n_filled - 1]);
  barred[RT_SLOTS_DUPLICATE] = self->twins & ~(spent << 1);
  barred[RT_SLOTS_VOWELS] =
      bar_shortfall (slots->min_vowels - filling->n_vowels, n_empty, self->vowels);
  barred[RT_SLOTS_CONSONANTS] = bar_shortfall (
      slots->min_consonants - (filling->n_filled - filling->n_vowels), n_empty, ~self->vowels);
  for (int rule = 0; rule < RT_N_SLOT_RULES; rule++)
    legal &= ~barred[rule];
  return legal;
}

void
rt_pool_fill (const RtPool *self, RtFilling *filling, int item)
{
  filling->used |= rt_choice (item);
  filling->n_vowels += rt_choices_has (self->vowels, item);
  filling->items[filling->n_filled++] = item;
}

static const RtPool *
get_pool (const RtProblem *problem)
{
  return &((const Rules *) problem)->pool;
}

static void
init (const RtProblem *problem, gpointer state)
{
  *(RtFilling *) state = (RtFilling){ 0 };
}

static void
apply (const RtProblem *problem, gpointer state, int slot, int item)
{
  RtFilling *filling = state;
  RtChoices barred[RT_N_SLOT_RULES];

  filling->is_broken |=
      !rt_choices_has (rt_pool_get_legal (get_pool (problem), filling, barred), item);
  rt_pool_fill (get_pool (problem), filling, item);
}

static void
branch_plain (const RtProblem *problem, gconstpointer state, RtBranch *branch)
{
  const RtPool *pool = get_pool (problem);
  const RtFilling *filling = state;
  RtChoices barred[RT_N_SLOT_RULES];

  if (filling->n_filled == pool->slots.n_slots)
    *branch = (RtBranch){ filling->is_broken ? RT_NODE_DEAD : RT_NODE_SOLVED, RT_NO_VARIABLE };
  else
    *branch = (RtBranch){ pool->all != 0 ? RT_NODE_OPEN : RT_NODE_DEAD, filling->n_filled, 0,
                          pool->all, rt_pool_get_legal (pool, filling, barred) };
}

static void
branch_brute (const RtProblem *problem, gconstpointer state, RtBranch *branch)
{
  branch_plain (problem, state, branch);
  branch->legal = branch->candidates;
}

static RtRefusal
explain (const RtProblem *problem, gconstpointer state, int slot, int item)
{
  const RtFilling *filling = state;
  RtChoices barred[RT_N_SLOT_RULES];
  RtRefusal refusal = { 0, RT_NO_VARIABLE };

  rt_pool_get_legal (get_pool (problem), filling, barred);
  while (refusal.reason < RT_N_SLOT_RULES - 1 && !rt_choices_has (barred[refusal.reason], item))
    refusal.reason++;
  if (refusal.reason == RT_SLOTS_USED)
    refusal.culprit = (int) ((const guint8 *) memchr (filling->items, item, slot) - filling->items);
  if (refusal.reason == RT_SLOTS_ORDER)
    refusal.culprit = slot - 1;
  return refusal;
}

int
rt_slots_count_variables (const RtPuzzle *puzzle)
{
  return rt_slots (puzzle)->n_slots;
}

RtProblem *
rt_slots_compile (const RtPuzzle *puzzle, RtStrategy strategy)
{
  static const char *const reasons[] = { "used", "order", "duplicate", "vowels", "consonants" };
  RtProblem base = {
    .init = init,
    .branch = strategy == RT_STRATEGY_BRUTE ? branch_brute : branch_plain,
    .apply = apply,
    .explain = explain,
    .reasons = reasons,
    .state_size = sizeof (RtFilling),
    .n_variables = rt_slots (puzzle)->n_slots,
    .max_depth = rt_slots (puzzle)->n_slots,
  };
  Rules *rules = rt_problem_new (&base, sizeof (Rules));

  rules->pool = rt_pool (rt_slots (puzzle));
  return &rules->base;
}
