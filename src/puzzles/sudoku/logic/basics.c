/* Singles, sums and intersections. */
#include "puzzles/sudoku/logic/logic-private.h"

#include <glib/gi18n.h>

static gboolean
find_hidden_in (RtLogic *self, int house)
{
  const RtUnit *unit = &self->units.all[house];
  guint32 once = 0, twice = 0;

  for (int i = 0; i < unit->length; i++) {
    twice |= once & self->marks.candidates[unit->cells[i]];
    once |= self->marks.candidates[unit->cells[i]];
  }
  for (RtChoices hidden = once & ~twice; hidden != 0;) {
    int digit = rt_choices_pop (&hidden) + 1;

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
static gboolean
find_hidden_single (RtLogic *self)
{
  for (int i = 0; i < self->units.n_houses; i++)
    if (find_hidden_in (self, (2 * self->units.size + i) % self->units.n_houses))
      return TRUE;
  return FALSE;
}

static char *
describe_hidden_single (RtPhrases *phrases)
{
  return g_strdup_printf (_ ("In %s, the only place for %s is %s."), phrases->bases, phrases->digit,
                          phrases->cell);
}

const RtTechnique rt_hidden_single = {
  .name = "hidden single",
  .title = N_ ("Hidden Single"),
  .idea = N_ ("Some digit has only one place left there."),
  .difficulty = RT_EASY,
  .find = find_hidden_single,
  .describe = describe_hidden_single,
  .tints_digit = TRUE,
};

static gboolean
find_naked_single (RtLogic *self)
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

static char *
describe_naked_single (RtPhrases *phrases)
{
  return g_strdup_printf (_ ("The only digit that fits %s is %s."), phrases->cell, phrases->digit);
}

const RtTechnique rt_naked_single = {
  .name = "naked single",
  .title = N_ ("Naked Single"),
  .idea = N_ ("Some cell there has only one digit left."),
  .difficulty = RT_EASY,
  .find = find_naked_single,
  .describe = describe_naked_single,
};

static void
list_ways (RtMove *move, guint32 chosen, RtChoices left, int n_wanted, int sum)
{
  if (n_wanted == 0 && sum == 0 && move->n_ways++ < RT_MAX_WAYS)
    move->ways[move->n_ways - 1] = chosen;
  while (n_wanted > 0 && rt_choices_count (left) >= n_wanted && move->n_ways <= RT_MAX_WAYS &&
         sum >= rt_sum_at_least (n_wanted) &&
         sum <= rt_sum_at_most (n_wanted, rt_choices_last (left) + 1)) {
    int digit = rt_choices_pop (&left) + 1;

    list_ways (move, chosen | rt_digit_bit (digit), left, n_wanted - 1, sum - digit);
  }
}

static void
note_ways (RtLogic *self, const RtUnit *cage, const guint32 *fitting)
{
  guint32 digits = 0;
  int n_blanks = 0, sum = cage->sum;

  for (int i = 0; i < cage->length; i++) {
    digits |= fitting[i];
    n_blanks += self->marks.cells[cage->cells[i]] == 0;
    sum -= self->marks.cells[cage->cells[i]];
  }
  self->move.n_ways = 0;
  list_ways (&self->move, 0, digits, n_blanks, sum);
}

static gboolean
find_sum (RtLogic *self)
{
  for (int index = self->units.n_houses; index < self->units.n_units; index++) {
    const RtUnit *cage = &self->units.all[index];
    guint32 fitting[RT_GRID_MAX_SIZE] = { 0 };

    if (!(self->move.technique->unit_types & 1U << cage->type) ||
        !rt_marks_fit_cage (&self->marks, cage, fitting))
      continue;
    rt_logic_begin (self, 0);
    rt_logic_add_unit (self, index, TRUE);
    if (cage->type == RT_UNIT_REMAINDER)
      rt_logic_add_unit (self, cage->number, FALSE);
    for (int i = 0; i < cage->length; i++)
      rt_logic_note (self, cage->cells[i], ~fitting[i], RT_NOTE_ELIMINATED, -1);
    if (self->has_conclusion)
      note_ways (self, cage, fitting);
    if (rt_logic_offer (self))
      return TRUE;
  }
  return FALSE;
}

/* NULL if there are too many to list. */
static char *
describe_ways (const RtPhrases *phrases)
{
  const RtMove *move = phrases->move;
  g_autoptr (GString) list = g_string_new (NULL);

  if (move->n_ways == 0 || move->n_ways > RT_MAX_WAYS)
    return NULL;
  for (int way = 0; way < move->n_ways; way++)
    for (RtChoices left = move->ways[way]; left != 0;) {
      g_string_append (list, left != move->ways[way] ? "+" : way > 0 ? ", " : "");
      g_string_append (list, rt_grid_name_digit (phrases->grid, rt_choices_pop (&left) + 1));
    }
  return g_strdup_printf (
      ngettext ("The blanks must be %s.", "The blanks must be one of %s.", move->n_ways),
      list->str);
}

static char *
describe_sum (RtPhrases *phrases)
{
  const RtUnit *cage = &phrases->units->all[phrases->move->units[0]];
  g_autofree char *ways = describe_ways (phrases);
  g_autofree char *reason =
      cage->type == RT_UNIT_CAGE
          ? g_strdup_printf (_ ("In %s, the sum is %d, and only some candidates can make that."),
                             phrases->bases, cage->sum)
          : g_strdup_printf (
                _ ("All of %s adds up to %d. Without its whole cages, that leaves %d for "
                   "the marked cells, and only some candidates can make that."),
                phrases->bases, rt_sum_at_least (phrases->units->size), cage->sum);

  return g_strjoin (" ", reason, ways, NULL);
}

const RtTechnique rt_cage_sum = {
  .name = "cage sum",
  .title = N_ ("Cage Sum"),
  .idea = N_ ("List the ways to make the sum. Some candidate is in none of them."),
  .difficulty = RT_MEDIUM,
  .find = find_sum,
  .describe = describe_sum,
  .unit_types = 1U << RT_UNIT_CAGE,
};

const RtTechnique rt_house_sum = {
  .name = "house sum",
  .title = N_ ("Leftover Sum"),
  .idea = N_ ("Take the whole cages from the total, and see what the other cells can add up to."),
  .difficulty = RT_MEDIUM,
  .find = find_sum,
  .describe = describe_sum,
  .unit_types = 1U << RT_UNIT_REMAINDER,
};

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

static gboolean
find_intersection (RtLogic *self)
{
  for (int house = 0; house < self->units.n_houses; house++)
    if (self->move.technique->unit_types & 1U << self->units.all[house].type)
      for (int digit = 1; digit <= self->units.size; digit++)
        if (find_crossing (self, house, digit))
          return TRUE;
  return FALSE;
}

static char *
describe_intersection (RtPhrases *phrases)
{
  return g_strdup_printf (
      _ ("In %s, every place for %s lies in %s, so it goes nowhere else there."), phrases->bases,
      phrases->digits, phrases->covers);
}

const RtTechnique rt_pointing = {
  .name = "pointing",
  .title = N_ ("Pointing"),
  .idea = N_ ("All the places for some digit there lie in one other unit, such as a row."),
  .difficulty = RT_MEDIUM,
  .find = find_intersection,
  .describe = describe_intersection,
  .unit_types = 1U << RT_UNIT_BOX | 1U << RT_UNIT_REGION,
};

const RtTechnique rt_claiming = {
  .name = "claiming",
  .title = N_ ("Claiming"),
  .idea = N_ ("All the places for some digit there lie in one other unit, such as a box."),
  .difficulty = RT_MEDIUM,
  .find = find_intersection,
  .describe = describe_intersection,
  .unit_types = 1U << RT_UNIT_ROW | 1U << RT_UNIT_COLUMN | 1U << RT_UNIT_DIAGONAL,
};
