/* Singles, sums and intersections. */
#include "puzzles/sudoku/logic/logic-private.h"

static gboolean
find_hidden_in (RtLogic *self, int house)
{
  const RtUnit *unit = &self->units.all[house];
  guint32 once = 0, twice = 0;

  for (int i = 0; i < unit->length; i++) {
    twice |= once & self->marks.candidates[unit->cells[i]];
    once |= self->marks.candidates[unit->cells[i]];
  }
  for (RtChoices lonely = once & ~twice; lonely != 0;) {
    int digit = rt_choices_pop (&lonely) + 1;

    rt_logic_begin (self, rt_digit_bit (digit));
    rt_logic_add_unit (self, house, TRUE);
    for (int i = 0; i < unit->length; i++)
      rt_logic_note (self, unit->cells[i], rt_digit_bit (digit), RT_NOTE_PLACED, -1);
    if (rt_logic_offer (self))
      return TRUE;
  }
  return FALSE;
}

/* Boxes come first, because that is where people look first. */
gboolean
rt_find_hidden_single (RtLogic *self, int order)
{
  for (int i = 0; i < self->units.n_houses; i++)
    if (find_hidden_in (self, (2 * self->units.size + i) % self->units.n_houses))
      return TRUE;
  return FALSE;
}

gboolean
rt_find_naked_single (RtLogic *self, int order)
{
  for (int cell = 0; cell < self->units.n_cells; cell++) {
    if (!rt_choices_is_single (self->marks.candidates[cell]))
      continue;
    rt_logic_begin (self, self->marks.candidates[cell]);
    rt_logic_note (self, cell, self->marks.candidates[cell], RT_NOTE_PLACED, -1);
    if (rt_logic_offer (self))
      return TRUE;
  }
  return FALSE;
}

gboolean
rt_find_sum (RtLogic *self, int type)
{
  for (int index = self->units.n_houses; index < self->units.n_units; index++) {
    const RtUnit *cage = &self->units.all[index];
    guint32 fitting[RT_GRID_MAX_SIZE] = { 0 };

    if (cage->type != (RtUnitType) type || !rt_marks_fit_cage (&self->marks, cage, fitting))
      continue;
    rt_logic_begin (self, 0);
    rt_logic_add_unit (self, index, TRUE);
    if (type == RT_UNIT_REMAINDER)
      rt_logic_add_unit (self, cage->number, FALSE);
    for (int i = 0; i < cage->length; i++)
      rt_logic_note (self, cage->cells[i], ~fitting[i], RT_NOTE_ELIMINATED, -1);
    if (rt_logic_offer (self))
      return TRUE;
  }
  return FALSE;
}

/* All of a house's places for the digit may lie in another unit of the first of them. */
static gboolean
find_crossing (RtLogic *self, int house, int digit)
{
  const RtUnit *base = &self->units.all[house];
  RtChoices places = rt_marks_find_places (&self->marks, base, digit);
  int first = places != 0 ? base->cells[rt_choices_first (places)] : 0;

  for (int index = 0; index < self->units.n_of_cell[first] && rt_choices_count (places) > 1;
       index++) {
    const RtUnit *cover = rt_units_get (&self->units, first, index);
    RtChoices left = places;

    while (left != 0 && cover != base && rt_unit_has (cover, base->cells[rt_choices_first (left)]))
      rt_choices_pop (&left);
    if (left != 0)
      continue;
    rt_logic_begin (self, rt_digit_bit (digit));
    rt_logic_add_unit (self, house, TRUE);
    rt_logic_add_unit (self, self->units.of_cell[first][index], FALSE);
    for (int i = 0; i < cover->length; i++)
      rt_logic_note (self, cover->cells[i], rt_digit_bit (digit),
                     rt_unit_has (base, cover->cells[i]) ? RT_NOTE_HELD : RT_NOTE_ELIMINATED, -1);
    if (rt_logic_offer (self))
      return TRUE;
  }
  return FALSE;
}

gboolean
rt_find_intersection (RtLogic *self, int is_pointing)
{
  for (int house = 0; house < self->units.n_houses; house++) {
    RtUnitType type = self->units.all[house].type;

    for (int digit = 1; digit <= self->units.size &&
                        is_pointing == (type == RT_UNIT_BOX || type == RT_UNIT_REGION);
         digit++)
      if (find_crossing (self, house, digit))
        return TRUE;
  }
  return FALSE;
}
