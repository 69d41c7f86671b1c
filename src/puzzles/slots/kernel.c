/* Lists and counts the ways to fill slots. The walk enters no dead end, so each line comes at once.
 */
#include "puzzles/slots/slots.h"

typedef struct {
  RtPool pool;
  gboolean backwards;
  guint8 bound[RT_MAX_SLOTS + 1]; /* the first solution, or going backwards, the one after it */
  RtSolutionFunc func;
  gpointer data;
  const RtWork *work;
} Walk;

static gboolean
can_be_finished (const RtPool *pool, const RtFilling *filling)
{
  const RtSlots *slots = &pool->slots;
  int n_empty = slots->n_slots - filling->n_filled;
  RtChoices left =
      pool->all &
      ~(slots->order_matters ? filling->used
                             : rt_choices_below (filling->items[filling->n_filled - 1] + 1));
  int vowels = MAX (0, slots->min_vowels - filling->n_vowels);
  int consonants = MAX (0, slots->min_consonants - (filling->n_filled - filling->n_vowels));

  return slots->repeats || (n_empty <= rt_choices_count (left) && vowels + consonants <= n_empty &&
                            vowels <= rt_choices_count (left & pool->vowels) &&
                            consonants <= rt_choices_count (left & ~pool->vowels));
}

/* `on_bound` says that the filling so far is the start of the bound. Returns FALSE to stop. */
static gboolean
walk_from (const Walk *walk, const RtFilling *filling, gboolean on_bound)
{
  int bound = walk->bound[filling->n_filled];
  RtChoices barred[RT_N_SLOT_RULES];

  if (filling->n_filled == walk->pool.slots.n_slots)
    return (on_bound && walk->backwards && bound == 0) ||
           (walk->func (filling->items, walk->data) && !rt_work_is_cancelled (walk->work));

  RtChoices left = rt_pool_get_legal (&walk->pool, filling, barred);

  if (on_bound)
    left &= walk->backwards ? rt_choices_below (bound + 1) : ~rt_choices_below (bound);
  while (left != 0) {
    int item = walk->backwards ? rt_choices_last (left) : rt_choices_first (left);
    RtFilling child = *filling;

    left ^= rt_choice (item);
    rt_pool_fill (&walk->pool, &child, item);
    if (can_be_finished (&walk->pool, &child) &&
        !walk_from (walk, &child, on_bound && item == bound))
      return FALSE;
  }
  return TRUE;
}

void
rt_slots_enumerate (const RtPuzzle *puzzle, RtSolutionFunc func, gpointer data, const RtWork *work)
{
  walk_from (&(Walk){ rt_pool (rt_slots (puzzle)), .func = func, .data = data, .work = work },
             &(RtFilling){ 0 }, FALSE);
}

void
rt_slots_list_from (const RtSlots *self, const guint8 *first, RtSolutionFunc func, gpointer data)
{
  Walk walk = { rt_pool (self), .func = func, .data = data };

  if (first != NULL)
    memcpy (walk.bound, first, self->n_slots);
  walk_from (&walk, &(RtFilling){ 0 }, TRUE);
}

void
rt_slots_list_found (const RtSlots *self, const RtPosition *position, RtSolutionFunc func,
                     gpointer data)
{
  Walk walk = { rt_pool (self), TRUE, .func = func, .data = data };

  memcpy (walk.bound, position->path, position->depth);
  walk.bound[position->depth] =
      position->untried != 0 ? rt_choices_first (position->untried) : RT_MAX_ITEMS;
  if (position->counters.solutions > 0)
    walk_from (&walk, &(RtFilling){ 0 }, TRUE);
}

static RtCount
choose (int n, int k)
{
  RtCount ways = k <= n;

  for (int i = 1; i <= k && k <= n; i++)
    ways = ways * (n - k + i) / i;
  return ways;
}

static RtCount
count_words (const RtPool *pool)
{
  const RtSlots *slots = &pool->slots;
  int n_vowels = rt_choices_count (pool->vowels);
  RtCount total = 0;

  for (int vowels = slots->min_vowels; vowels <= slots->n_slots - slots->min_consonants; vowels++)
    total +=
        choose (n_vowels, vowels) * choose (slots->n_items - n_vowels, slots->n_slots - vowels);
  return total;
}

/* Takes the distinct values one at a time; ways[k] counts the sequences of length k so far. */
static RtCount
count_sequences (const RtPool *pool)
{
  const RtSlots *slots = &pool->slots;
  RtCount ways[RT_MAX_SLOTS + 1] = { 1 };

  for (int item = 0, copies = 1; item < slots->n_items; item += copies) {
    for (copies = 1; rt_choices_has (pool->twins, item + copies);)
      copies++;
    for (int length = slots->n_slots; length > 0; length--)
      for (int taken = 1; taken <= length && (slots->repeats || taken <= copies); taken++)
        ways[length] += ways[length - taken] * (slots->order_matters ? choose (length, taken) : 1);
  }
  return ways[slots->n_slots];
}

RtTally
rt_slots_count (const RtPuzzle *puzzle, const RtWork *work)
{
  RtPool pool = rt_pool (rt_slots (puzzle));

  return (RtTally){ pool.slots.are_letters ? count_words (&pool) : count_sequences (&pool) };
}
