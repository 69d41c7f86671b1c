/* Pencil marks: the digits that each blank may still take, and all that follows from them at once.
 */
#pragma once

#include "puzzles/sudoku/grid/units.h"
#include "search/choices.h"

typedef struct {
  int n_blanks;
  guint32 candidates[RT_GRID_MAX_CELLS]; /* bit 0 stands for 1; none for a cell that is filled */
  guint8 cells[RT_GRID_MAX_CELLS];
} RtMarks;

/* Where marks contradict themselves: in a cell with no digit, a house with no place for `digit`, or
 * a cage that cannot make its sum. What does not apply is -1. */
typedef struct {
  int cell, unit, digit;
} RtDeadEnd;

/* Returns FALSE if two of the digits clash. */
gboolean rt_marks_init (RtMarks *self, const RtUnits *units, const guint8 *cells);
void rt_marks_assign (RtMarks *self, const RtUnits *units, const RtMarks *other);
void rt_marks_place (RtMarks *self, const RtUnits *units, int cell, int digit);

/* The cells of a unit that may take `digit`, as a bit for each of its places. */
static inline RtChoices
rt_marks_find_places (const RtMarks *self, const RtUnit *unit, int digit)
{
  RtChoices places = 0;

  for (int i = 0; i < unit->length; i++)
    places |= (RtChoices) (self->candidates[unit->cells[i]] >> (digit - 1) & 1) << i;
  return places;
}

/* Works out which candidates of each of a cage's cells take part in some way to make its sum.
 * Returns FALSE if there is no way. */
gboolean rt_marks_fit_cage (const RtMarks *self, const RtUnit *cage, guint32 *fitting);

/* Places naked and hidden singles until there are none. Returns FALSE at a dead end. */
gboolean rt_marks_place_singles (RtMarks *self, const RtUnits *units, RtDeadEnd *dead_end);

/* The same, with the sums of the cages as well. */
gboolean rt_marks_settle (RtMarks *self, const RtUnits *units, RtDeadEnd *dead_end);
