/* Wings and the Skyscraper. Each shows that one of its tips holds a digit, so that no cell that
 * sees every tip can. */
#include "puzzles/sudoku/logic/logic-private.h"

#include <glib/gi18n.h>

/* Returns the number of cells with just two candidates. */
static int
list_pairs (const RtLogic *self, int *cells)
{
  int count = 0;

  for (int cell = 0; cell < self->units.n_cells; cell++)
    if (rt_choices_count (self->marks.candidates[cell]) == 2)
      cells[count++] = cell;
  return count;
}

static gboolean
try_wing (RtLogic *self, int pivot, const int tips[2])
{
  const guint32 *candidates = self->marks.candidates;
  guint32 shared = candidates[tips[0]] & candidates[tips[1]];
  guint32 all = candidates[tips[0]] | candidates[tips[1]];

  if (!rt_choices_is_single (shared) ||
      (candidates[pivot] != all && candidates[pivot] != (all & ~shared)) ||
      !rt_logic_sees (self, pivot, tips[1]))
    return FALSE;

  RtCellSet seen = rt_logic_seen_by_both (self, tips[0], tips[1]);

  rt_logic_begin (self, shared);
  for (int i = 0; i < 2; i++) {
    guint32 link = candidates[tips[i]] & ~shared;

    rt_logic_note (self, tips[i], link, RT_NOTE_OPPOSED,
                   rt_logic_note (self, pivot, link, RT_NOTE_OPPOSED, -1));
    rt_logic_note (self, tips[i], shared, RT_NOTE_HELD, -1);
  }
  rt_logic_note (self, pivot, shared, RT_NOTE_HELD, -1);
  rt_logic_eliminate (
      self, candidates[pivot] == all ? rt_cell_set_intersect (seen, &self->peers[pivot]) : seen,
      shared);
  return rt_logic_offer (self);
}

/* The technique's order is the number of the pivot's candidates. */
static gboolean
find_wing (RtLogic *self)
{
  int pairs[RT_GRID_MAX_CELLS];
  int n_pairs = list_pairs (self, pairs);

  for (int pivot = 0; pivot < self->units.n_cells; pivot++) {
    if (rt_choices_count (self->marks.candidates[pivot]) != self->move.technique->order)
      continue;
    for (int i = 0; i < n_pairs; i++)
      for (int j = 0; j < i && rt_logic_sees (self, pivot, pairs[i]); j++)
        if (try_wing (self, pivot, (int[]){ pairs[i], pairs[j] }))
          return TRUE;
  }
  return FALSE;
}

static char *
describe_wing (RtPhrases *phrases)
{
  return g_strdup_printf (_ ("Whichever digit %s takes, one of %s must be %s."), phrases->cell,
                          phrases->held_cells, phrases->digits);
}

const RtTechnique rt_xy_wing = {
  .name = "xy-wing",
  .title = N_ ("XY-Wing"),
  .idea = N_ ("A cell with two candidates sees two more such cells. Whichever it takes, one of "
              "those takes the digit that they share."),
  .difficulty = RT_HARD,
  .find = find_wing,
  .describe = describe_wing,
  .order = 2,
};

const RtTechnique rt_xyz_wing = {
  .name = "xyz-wing",
  .title = N_ ("XYZ-Wing"),
  .idea = N_ ("A cell with three candidates sees two cells with two of them each. One of the three "
              "takes the digit that they all share."),
  .difficulty = RT_HARD,
  .find = find_wing,
  .describe = describe_wing,
  .order = 3,
};

/* Two cells with the same two digits, joined by the only two places for one of them in a house. */
static gboolean
try_w_wing (RtLogic *self, const int tips[2], int digit)
{
  guint32 link = rt_digit_bit (digit);
  guint32 other = self->marks.candidates[tips[0]] & ~link;
  int ends[2];

  for (int house = 0; house < self->units.n_houses; house++) {
    if (!rt_logic_find_two_places (self, house, digit, ends))
      continue;
    for (int near = 0; near < 2; near++) {
      if (!rt_logic_sees (self, tips[0], ends[near]) ||
          !rt_logic_sees (self, tips[1], ends[!near]) || ends[near] == tips[1] ||
          ends[!near] == tips[0])
        continue;
      rt_logic_begin (self, other);
      rt_logic_add_unit (self, house, TRUE);

      const int path[] = { tips[0], ends[near], ends[!near], tips[1] };

      for (int i = 0; i < 4; i++)
        rt_logic_note (self, path[i], link, RT_NOTE_OPPOSED, i - 1);
      for (int i = 0; i < 2; i++)
        rt_logic_note (self, tips[i], other, RT_NOTE_HELD, -1);
      rt_logic_eliminate (self, rt_logic_seen_by_both (self, tips[0], tips[1]), other);
      if (rt_logic_offer (self))
        return TRUE;
    }
  }
  return FALSE;
}

static gboolean
find_w_wing (RtLogic *self)
{
  int pairs[RT_GRID_MAX_CELLS];
  int n_pairs = list_pairs (self, pairs);

  for (int i = 0; i < n_pairs; i++) {
    for (int j = 0; j < i; j++) {
      RtChoices digits = self->marks.candidates[pairs[i]];

      while (digits != 0 && self->marks.candidates[pairs[j]] == self->marks.candidates[pairs[i]])
        if (try_w_wing (self, (int[]){ pairs[j], pairs[i] }, rt_choices_pop (&digits) + 1))
          return TRUE;
    }
  }
  return FALSE;
}

static char *
describe_w_wing (RtPhrases *phrases)
{
  return g_strdup_printf (
      _ ("Wherever %s goes in %s, it takes that digit from one of %s, which must then be %s."),
      phrases->digit, phrases->bases, phrases->held_cells, phrases->digits);
}

const RtTechnique rt_w_wing = {
  .name = "w-wing",
  .title = N_ ("W-Wing"),
  .idea = N_ ("Two cells have the same two candidates, and each sees one of the two places for one "
              "of those digits."),
  .difficulty = RT_HARD,
  .find = find_w_wing,
  .describe = describe_w_wing,
};

/* Two parallel lines with two places each, of which one pair is level. */
static gboolean
try_skyscraper (RtLogic *self, const int lines[2], const RtChoices places[2], int digit)
{
  RtChoices level = places[0] & places[1];
  const guint16 *towers[] = { self->units.all[lines[0]].cells, self->units.all[lines[1]].cells };

  if (rt_choices_count (places[0]) != 2 || rt_choices_count (places[1]) != 2 ||
      !rt_choices_is_single (level))
    return FALSE;

  const int path[] = { towers[0][rt_choices_first (places[0] ^ level)],
                       towers[0][rt_choices_first (level)], towers[1][rt_choices_first (level)],
                       towers[1][rt_choices_first (places[1] ^ level)] };

  rt_logic_begin (self, rt_digit_bit (digit));
  rt_logic_add_unit (self, lines[0], TRUE);
  rt_logic_add_unit (self, lines[1], TRUE);
  for (int i = 0; i < 4; i++)
    rt_logic_note (self, path[i], rt_digit_bit (digit), i % 3 == 0 ? RT_NOTE_HELD : RT_NOTE_OPPOSED,
                   i - 1);
  rt_logic_eliminate (self, rt_logic_seen_by_both (self, path[0], path[3]), rt_digit_bit (digit));
  return rt_logic_offer (self);
}

static gboolean
find_skyscraper (RtLogic *self)
{
  int size = self->units.size;

  for (int digit = 1; digit <= size; digit++) {
    RtChoices places[2 * RT_GRID_MAX_SIZE];

    for (int line = 0; line < 2 * size; line++) {
      places[line] = rt_marks_find_places (&self->marks, &self->units.all[line], digit);
      for (int other = line / size * size; other < line; other++)
        if (try_skyscraper (self, (int[]){ other, line },
                            (RtChoices[]){ places[other], places[line] }, digit))
          return TRUE;
    }
  }
  return FALSE;
}

static char *
describe_skyscraper (RtPhrases *phrases)
{
  return g_strdup_printf (_ ("There are two places for %s in each of %s. The level pair cannot "
                             "both hold it, so one of %s does."),
                          phrases->digits, phrases->bases, phrases->held_cells);
}

const RtTechnique rt_skyscraper = {
  .name = "skyscraper",
  .title = N_ ("Skyscraper"),
  .idea = N_ ("Some digit has two places in each of these lines, and one place of each lies on the "
              "same crossing line."),
  .difficulty = RT_HARD,
  .find = find_skyscraper,
  .describe = describe_skyscraper,
};
