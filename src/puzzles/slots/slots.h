/* Filling slots from a sorted pool of items: what sequences and passwords have in common.
 *
 * A variable is a slot, and a choice is an item's place in the pool. Of several equal items only
 * the first free one may be taken, so no solution comes twice.
 */
#pragma once

#include "puzzles/view.h"

#define RT_MAX_ITEMS 32
#define RT_MAX_SLOTS 24 /* so that RT_MAX_ITEMS to this power fits an RtCount */

typedef struct {
  RtPuzzle base;
  int n_items, n_slots;
  int values[RT_MAX_ITEMS]; /* rising, and 0 past the last */
  gboolean are_letters;
  gboolean order_matters; /* if not, only sequences that never fall are made */
  gboolean repeats;
  int min_vowels, min_consonants;
} RtSlots;

typedef enum {
  RT_SLOTS_USED,
  RT_SLOTS_ORDER,
  RT_SLOTS_DUPLICATE,
  RT_SLOTS_VOWELS,
  RT_SLOTS_CONSONANTS,
  RT_N_SLOT_RULES,
} RtSlotRule;

typedef struct {
  RtChoices used;
  int n_filled, n_vowels;
  gboolean is_broken;
  guint8 items[RT_MAX_SLOTS];
} RtFilling;

static inline const RtSlots *
rt_slots (const RtPuzzle *puzzle)
{
  return (const RtSlots *) puzzle;
}

/* The pool's patterns as sets, for speed. */
typedef struct {
  RtSlots slots;
  RtChoices all, vowels;
  RtChoices twins; /* equal to the item before */
} RtPool;

RtPool rt_pool (const RtSlots *slots);

/* The items that each rule keeps out of the next slot. Returns the rest. */
RtChoices rt_pool_get_legal (const RtPool *self, const RtFilling *filling,
                             RtChoices barred[RT_N_SLOT_RULES]);
void rt_pool_fill (const RtPool *self, RtFilling *filling, int item);

/* Lists solutions in order, from `first` on, or from the start if that is NULL. */
void rt_slots_list_from (const RtSlots *self, const guint8 *first, RtSolutionFunc func,
                         gpointer data);

/* Lists the solutions that a search has announced by `position`, latest first. */
void rt_slots_list_found (const RtSlots *self, const RtPosition *position, RtSolutionFunc func,
                          gpointer data);

/* A line of output, without its end. */
void rt_slots_append_solution (const RtSlots *self, const guint8 *items, GString *line);
char *rt_slots_join_values (const RtSlots *self, const char *separator);

/* For a kind's table. */
int rt_slots_count_variables (const RtPuzzle *puzzle);
RtProblem *rt_slots_compile (const RtPuzzle *puzzle, RtStrategy strategy);
void rt_slots_enumerate (const RtPuzzle *puzzle, RtSolutionFunc func, gpointer data,
                         const RtWork *work);
RtTally rt_slots_count (const RtPuzzle *puzzle, const RtWork *work);
