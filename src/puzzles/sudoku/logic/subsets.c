/* Naked subsets, hidden subsets and fish are one idea: k members with only k options among them use
 * those options up. The members are cells, digits or lines; the options are digits, cells or the
 * lines across. */
#include "puzzles/sudoku/logic/logic-private.h"

#include <glib/gi18n.h>

typedef struct Search Search;

struct Search {
  RtLogic *logic;
  gboolean (*conclude) (const Search *self, RtChoices members, RtChoices options);
  int unit; /* for a fish, the first of the lines */
  int digit;
  RtChoices options[RT_GRID_MAX_SIZE]; /* of each member */
};

static gboolean
choose (const Search *self, int order, RtChoices open, RtChoices members, RtChoices options)
{
  if (rt_choices_count (members) == order)
    return rt_choices_count (options) == order && self->conclude (self, members, options);
  while (open != 0) {
    int member = rt_choices_pop (&open);
    RtChoices more = options | self->options[member];

    if (rt_choices_count (more) <= order &&
        choose (self, order, open, members | rt_choice (member), more))
      return TRUE;
  }
  return FALSE;
}

static gboolean
find_subset (const Search *self)
{
  int order = self->logic->move.technique->order;
  RtChoices open = 0;

  for (int member = 0; member < self->logic->units.size; member++)
    if (self->options[member] != 0 && rt_choices_count (self->options[member]) <= order)
      open |= rt_choice (member);
  return choose (self, order, open, 0, 0);
}

static gboolean
conclude_naked (const Search *self, RtChoices places, RtChoices digits)
{
  RtLogic *logic = self->logic;
  const RtUnit *unit = &logic->units.all[self->unit];
  RtCellSet seen = logic->peers[unit->cells[rt_choices_first (places)]];

  rt_logic_begin (logic, digits);
  rt_logic_add_unit (logic, self->unit, TRUE);
  while (places != 0) {
    int cell = unit->cells[rt_choices_pop (&places)];

    rt_logic_note (logic, cell, digits, RT_NOTE_HELD, -1);
    seen = rt_cell_set_intersect (seen, &logic->peers[cell]);
  }
  rt_logic_eliminate (logic, seen, digits);
  return rt_logic_offer (logic);
}

static gboolean
find_naked_subset (RtLogic *self)
{
  for (int index = 0;
       index < self->units.n_units && self->units.all[index].type != RT_UNIT_REMAINDER; index++) {
    Search search = { .logic = self, .conclude = conclude_naked, .unit = index };

    for (int i = 0; i < self->units.all[index].length; i++)
      search.options[i] = self->marks.candidates[self->units.all[index].cells[i]];
    if (find_subset (&search))
      return TRUE;
  }
  return FALSE;
}

static gboolean
reaches_outside (const RtMove *move, const RtUnit *unit)
{
  for (int i = 0; i < move->n_notes; i++) {
    gboolean is_inside = FALSE;

    for (int k = 0; k < unit->length; k++)
      is_inside |= unit->cells[k] == move->notes[i].cell;
    if (!is_inside)
      return TRUE;
  }
  return FALSE;
}

static char *
describe_naked_subset (RtPhrases *phrases)
{
  return g_strdup_printf (
      reaches_outside (phrases->move, &phrases->units->all[phrases->move->units[0]])
          ? _ ("In %s, the cells %s can hold only %s, so they use those digits up, there and "
               "wherever else they all stand together.")
          : _ ("In %s, the cells %s can hold only %s, so they use those digits up."),
      phrases->bases, phrases->held_cells, phrases->digits);
}

const RtTechnique rt_naked_pair = {
  .name = "naked pair",
  .title = N_ ("Naked Pair"),
  .idea = N_ ("Two cells there have only two candidates between them."),
  .difficulty = RT_MEDIUM,
  .find = find_naked_subset,
  .describe = describe_naked_subset,
  .order = 2,
};

const RtTechnique rt_naked_triple = {
  .name = "naked triple",
  .title = N_ ("Naked Triple"),
  .idea = N_ ("Three cells there have only three candidates between them."),
  .difficulty = RT_MEDIUM,
  .find = find_naked_subset,
  .describe = describe_naked_subset,
  .order = 3,
};

const RtTechnique rt_naked_quad = {
  .name = "naked quad",
  .title = N_ ("Naked Quad"),
  .idea = N_ ("Four cells there have only four candidates between them."),
  .difficulty = RT_HARD,
  .find = find_naked_subset,
  .describe = describe_naked_subset,
  .order = 4,
};

static gboolean
conclude_hidden (const Search *self, RtChoices digits, RtChoices places)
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

static gboolean
find_hidden_subset (RtLogic *self)
{
  for (int house = 0; house < self->units.n_houses; house++) {
    Search search = { .logic = self, .conclude = conclude_hidden, .unit = house };

    for (int digit = 1; digit <= self->units.size; digit++)
      search.options[digit - 1] =
          rt_marks_find_places (&self->marks, &self->units.all[house], digit);
    if (find_subset (&search))
      return TRUE;
  }
  return FALSE;
}

static char *
describe_hidden_subset (RtPhrases *phrases)
{
  return g_strdup_printf (_ ("In %s, the digits %s fit only %s, so they fill those cells."),
                          phrases->bases, phrases->digits, phrases->held_cells);
}

const RtTechnique rt_hidden_pair = {
  .name = "hidden pair",
  .title = N_ ("Hidden Pair"),
  .idea = N_ ("Two digits there have only two places between them."),
  .difficulty = RT_MEDIUM,
  .find = find_hidden_subset,
  .describe = describe_hidden_subset,
  .order = 2,
};

const RtTechnique rt_hidden_triple = {
  .name = "hidden triple",
  .title = N_ ("Hidden Triple"),
  .idea = N_ ("Three digits there have only three places between them."),
  .difficulty = RT_MEDIUM,
  .find = find_hidden_subset,
  .describe = describe_hidden_subset,
  .order = 3,
};

const RtTechnique rt_hidden_quad = {
  .name = "hidden quad",
  .title = N_ ("Hidden Quad"),
  .idea = N_ ("Four digits there have only four places between them."),
  .difficulty = RT_HARD,
  .find = find_hidden_subset,
  .describe = describe_hidden_subset,
  .order = 4,
};

static gboolean
conclude_fish (const Search *self, RtChoices bases, RtChoices covers)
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

static gboolean
find_fish (RtLogic *self)
{
  int size = self->units.size;

  for (int digit = 1; digit <= size; digit++) {
    for (int first = 0; first <= size; first += size) {
      Search search = { .logic = self, .conclude = conclude_fish, .unit = first, .digit = digit };

      for (int line = 0; line < size; line++)
        search.options[line] =
            rt_marks_find_places (&self->marks, &self->units.all[first + line], digit);
      if (find_subset (&search))
        return TRUE;
    }
  }
  return FALSE;
}

static char *
describe_fish (RtPhrases *phrases)
{
  return g_strdup_printf (
      _ ("Every place for %s in %s lies in %s, so it goes nowhere else in those."), phrases->digits,
      phrases->bases, phrases->covers);
}

const RtTechnique rt_x_wing = {
  .name = "x-wing",
  .title = N_ ("X-Wing"),
  .idea = N_ ("In these two lines, the places for some digit lie on just two crossing lines."),
  .difficulty = RT_HARD,
  .find = find_fish,
  .describe = describe_fish,
  .order = 2,
};

const RtTechnique rt_swordfish = {
  .name = "swordfish",
  .title = N_ ("Swordfish"),
  .idea = N_ ("In these three lines, the places for some digit lie on just three crossing lines."),
  .difficulty = RT_HARD,
  .find = find_fish,
  .describe = describe_fish,
  .order = 3,
};

const RtTechnique rt_jellyfish = {
  .name = "jellyfish",
  .title = N_ ("Jellyfish"),
  .idea = N_ ("In these four lines, the places for some digit lie on just four crossing lines."),
  .difficulty = RT_HARD,
  .find = find_fish,
  .describe = describe_fish,
  .order = 4,
};
