/* Naked subsets, hidden subsets and fish are one idea: k things with only k options among them use
 * those options up. The things are cells, digits or lines; the options are digits, cells or the
 * lines across. */
#include "puzzles/sudoku/logic/logic-private.h"

typedef struct Hunt Hunt;

struct Hunt {
  RtLogic *logic;
  int order;
  gboolean (*conclude) (const Hunt *self, RtChoices things, RtChoices options);
  int unit; /* for a fish, the first of the lines */
  int digit;
  RtChoices options[RT_GRID_MAX_SIZE]; /* of each thing */
};

static gboolean
choose (const Hunt *self, RtChoices open, RtChoices things, RtChoices options)
{
  if (rt_choices_count (things) == self->order)
    return rt_choices_count (options) == self->order && self->conclude (self, things, options);
  while (open != 0) {
    int thing = rt_choices_pop (&open);
    RtChoices more = options | self->options[thing];

    if (rt_choices_count (more) <= self->order &&
        choose (self, open, things | rt_choice (thing), more))
      return TRUE;
  }
  return FALSE;
}

static gboolean
start (const Hunt *self)
{
  RtChoices open = 0;

  for (int thing = 0; thing < self->logic->units.size; thing++)
    if (self->options[thing] != 0 && rt_choices_count (self->options[thing]) <= self->order)
      open |= rt_choice (thing);
  return choose (self, open, 0, 0);
}

static gboolean
conclude_naked (const Hunt *self, RtChoices places, RtChoices digits)
{
  RtLogic *logic = self->logic;
  const RtUnit *unit = &logic->units.all[self->unit];
  RtCellSet seen = logic->peers[unit->cells[rt_choices_first (places)]];

  rt_logic_begin (logic, digits);
  rt_logic_add_unit (logic, self->unit, TRUE);
  while (places != 0) {
    int cell = unit->cells[rt_choices_pop (&places)];

    rt_logic_note (logic, cell, digits, RT_NOTE_HELD, -1);
    seen = rt_cell_set_meet (seen, &logic->peers[cell]);
  }
  rt_logic_eliminate (logic, seen, digits);
  return rt_logic_offer (logic);
}

gboolean
rt_find_naked_subset (RtLogic *self, int order)
{
  for (int index = 0;
       index < self->units.n_units && self->units.all[index].type != RT_UNIT_REMAINDER; index++) {
    Hunt hunt = { self, order, conclude_naked, index };

    for (int i = 0; i < self->units.all[index].length; i++)
      hunt.options[i] = self->marks.candidates[self->units.all[index].cells[i]];
    if (start (&hunt))
      return TRUE;
  }
  return FALSE;
}

static gboolean
conclude_hidden (const Hunt *self, RtChoices digits, RtChoices places)
{
  RtLogic *logic = self->logic;

  rt_logic_begin (logic, digits);
  rt_logic_add_unit (logic, self->unit, TRUE);
  while (places != 0) {
    int cell = logic->units.all[self->unit].cells[rt_choices_pop (&places)];

    rt_logic_note (logic, cell, digits, RT_NOTE_HELD, -1);
    rt_logic_note (logic, cell, ~digits, RT_NOTE_ELIMINATED, -1);
  }
  return rt_logic_offer (logic);
}

gboolean
rt_find_hidden_subset (RtLogic *self, int order)
{
  for (int house = 0; house < self->units.n_houses; house++) {
    Hunt hunt = { self, order, conclude_hidden, house };

    for (int digit = 1; digit <= self->units.size; digit++)
      hunt.options[digit - 1] = rt_marks_find_places (&self->marks, &self->units.all[house], digit);
    if (start (&hunt))
      return TRUE;
  }
  return FALSE;
}

static gboolean
conclude_fish (const Hunt *self, RtChoices bases, RtChoices covers)
{
  RtLogic *logic = self->logic;

  rt_logic_begin (logic, rt_digit_bit (self->digit));
  for (RtChoices left = bases; left != 0;)
    rt_logic_add_unit (logic, self->unit + rt_choices_pop (&left), TRUE);
  while (covers != 0) {
    int cover = logic->units.size - self->unit + rt_choices_pop (&covers);

    rt_logic_add_unit (logic, cover, FALSE);
    for (int i = 0; i < logic->units.size; i++)
      rt_logic_note (logic, logic->units.all[cover].cells[i], rt_digit_bit (self->digit),
                     rt_choices_has (bases, i) ? RT_NOTE_HELD : RT_NOTE_ELIMINATED, -1);
  }
  return rt_logic_offer (logic);
}

gboolean
rt_find_fish (RtLogic *self, int order)
{
  int size = self->units.size;

  for (int digit = 1; digit <= size; digit++) {
    for (int first = 0; first <= size; first += size) {
      Hunt hunt = { self, order, conclude_fish, first, digit };

      for (int line = 0; line < size; line++)
        hunt.options[line] =
            rt_marks_find_places (&self->marks, &self->units.all[first + line], digit);
      if (start (&hunt))
        return TRUE;
    }
  }
  return FALSE;
}
