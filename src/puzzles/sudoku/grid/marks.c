#include "puzzles/sudoku/grid/marks.h"

#include <string.h>

/* A large, open cage has too many combinations to list, and too few digits that none of them uses.
 */
#define MOST_TRIES 600

gboolean
rt_marks_init (RtMarks *self, const RtUnits *units, const guint8 *cells)
{
  self->n_blanks = units->n_cells;
  for (int cell = 0; cell < units->n_cells; cell++) {
    self->candidates[cell] = rt_choices_below (units->size);
    self->cells[cell] = 0;
  }
  for (int cell = 0; cell < units->n_cells; cell++) {
    if (cells[cell] == 0)
      continue;
    if (!(self->candidates[cell] & rt_digit_bit (cells[cell])))
      return FALSE;
    rt_marks_place (self, units, cell, cells[cell]);
  }
  return TRUE;
}

void
rt_marks_assign (RtMarks *self, const RtUnits *units, const RtMarks *other)
{
  self->n_blanks = other->n_blanks;
  memcpy (self->candidates, other->candidates, units->n_cells * sizeof (guint32));
  memcpy (self->cells, other->cells, units->n_cells);
}

void
rt_marks_place (RtMarks *self, const RtUnits *units, int cell, int digit)
{
  guint32 others = ~rt_digit_bit (digit);

  for (int index = 0; index < units->n_of_cell[cell]; index++) {
    const RtUnit *unit = rt_units_get (units, cell, index);

    for (int i = 0, length = unit->length; i < length; i++)
      self->candidates[unit->cells[i]] &= others;
  }
  self->candidates[cell] = 0;
  self->cells[cell] = digit;
  self->n_blanks--;
}

typedef struct {
  int n_blanks;
  guint32 candidates[RT_GRID_MAX_SIZE], fitting[RT_GRID_MAX_SIZE];
  int n_tries;
} Filling;

/* A cell that can take only one digit of the combination takes it from the others. */
static void
try_combination (Filling *self, guint32 digits)
{
  guint32 reserved = 0, covered = 0;
  guint32 shares[RT_GRID_MAX_SIZE];

  for (int i = 0; i < self->n_blanks; i++) {
    shares[i] = self->candidates[i] & digits;
    if (rt_choices_is_single (shares[i]) && (reserved & shares[i]))
      return;
    reserved |= rt_choices_is_single (shares[i]) ? shares[i] : 0;
  }
  for (int i = 0; i < self->n_blanks; i++) {
    shares[i] &= rt_choices_is_single (shares[i]) ? digits : ~reserved;
    covered |= shares[i];
    if (shares[i] == 0)
      return;
  }
  for (int i = 0; i < self->n_blanks && covered == digits; i++)
    self->fitting[i] |= shares[i];
}

static void
combine (Filling *self, guint32 chosen, RtChoices left, int n_wanted, int sum)
{
  if (n_wanted == 1) {
    if (sum > 0 && sum <= RT_GRID_MAX_SIZE && (left & rt_digit_bit (sum)))
      try_combination (self, chosen | rt_digit_bit (sum));
    return;
  }
  while (left != 0 && self->n_tries++ < MOST_TRIES) {
    int digit = rt_choices_pop (&left) + 1;

    if (left == 0 || n_wanted * digit + rt_sum_at_least (n_wanted - 1) > sum)
      return;
    if (digit + rt_sum_at_most (n_wanted - 1, rt_choices_last (left) + 1) >= sum)
      combine (self, chosen | rt_digit_bit (digit), left, n_wanted - 1, sum - digit);
  }
}

gboolean
rt_marks_fit_cage (const RtMarks *self, const RtUnit *cage, guint32 *fitting)
{
  Filling filling = { 0 };
  guint32 digits = 0;
  int sum = cage->sum;

  for (int i = 0; i < cage->length; i++) {
    sum -= self->cells[cage->cells[i]];
    if (self->cells[cage->cells[i]] == 0)
      digits |= filling.candidates[filling.n_blanks++] = self->candidates[cage->cells[i]];
  }
  if (filling.n_blanks > 0)
    combine (&filling, 0, digits, filling.n_blanks, sum);

  const guint32 *found = filling.n_tries < MOST_TRIES ? filling.fitting : filling.candidates;

  for (int i = 0, blank = 0; i < cage->length; i++)
    fitting[i] = self->cells[cage->cells[i]] == 0 ? found[blank++] : 0;
  return filling.n_blanks > 0 ? found[0] != 0 : sum == 0;
}

static gboolean
place_naked (RtMarks *self, const RtUnits *units, RtDeadEnd *dead_end)
{
  for (int cell = 0; cell < units->n_cells; cell++) {
    guint32 digits = self->candidates[cell];

    if ((digits & (digits - 1)) != 0 || self->cells[cell] != 0)
      continue;
    if (digits == 0) {
      *dead_end = (RtDeadEnd){ .cell = cell, .unit = -1, .digit = -1 };
      return FALSE;
    }
    rt_marks_place (self, units, cell, rt_choices_first (digits) + 1);
  }
  return TRUE;
}

static gboolean
place_hidden (RtMarks *self, const RtUnits *units, int index, RtDeadEnd *dead_end)
{
  const RtUnit *house = &units->all[index];
  guint32 once = 0, twice = 0, placed = 0;

  for (int i = 0; i < house->length; i++) {
    twice |= once & self->candidates[house->cells[i]];
    once |= self->candidates[house->cells[i]];
    placed |= 1U << self->cells[house->cells[i]];
  }

  RtChoices missing = rt_choices_below (units->size) & ~(once | placed >> 1);

  if (missing != 0) {
    *dead_end = (RtDeadEnd){ .cell = -1, .unit = index, .digit = rt_choices_first (missing) + 1 };
    return FALSE;
  }
  for (int i = 0; i < house->length && once != twice; i++) {
    guint32 hidden = self->candidates[house->cells[i]] & ~twice;

    if (hidden != 0)
      rt_marks_place (self, units, house->cells[i], rt_choices_first (hidden) + 1);
  }
  return TRUE;
}

gboolean
rt_marks_place_singles (RtMarks *self, const RtUnits *units, RtDeadEnd *dead_end)
{
  for (int before = -1; before != self->n_blanks;) {
    before = self->n_blanks;
    if (!place_naked (self, units, dead_end))
      return FALSE;
    for (int house = 0, n_houses = before == self->n_blanks ? units->n_houses : 0; house < n_houses;
         house++)
      if (!place_hidden (self, units, house, dead_end))
        return FALSE;
  }
  return TRUE;
}

gboolean
rt_marks_settle (RtMarks *self, const RtUnits *units, RtDeadEnd *dead_end)
{
  for (gboolean has_changed = TRUE; has_changed;) {
    has_changed = FALSE;
    if (!rt_marks_place_singles (self, units, dead_end))
      return FALSE;
    for (int index = units->n_houses; index < units->n_units; index++) {
      const RtUnit *cage = &units->all[index];
      guint32 fitting[RT_GRID_MAX_SIZE] = { 0 };

      if (!rt_marks_fit_cage (self, cage, fitting)) {
        *dead_end = (RtDeadEnd){ .cell = -1, .unit = index, .digit = -1 };
        return FALSE;
      }
      for (int i = 0; i < cage->length; i++) {
        has_changed |= self->candidates[cage->cells[i]] != fitting[i];
        self->candidates[cage->cells[i]] = fitting[i];
      }
    }
  }
  return TRUE;
}
