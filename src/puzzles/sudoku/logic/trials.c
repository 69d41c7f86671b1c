/* Where every pattern has run out. Both kinds know the solution, which only spares them from trying
 * what cannot fail. */
#include "puzzles/sudoku/logic/logic-private.h"

#include <glib/gi18n.h>

/* Returns how many blanks are left at the dead end that a guess leads to, or -1 if it leads to
 * none. */
static int
follow (RtLogic *self, int cell, int digit, RtMarks *after, RtDeadEnd *dead_end)
{
  rt_marks_assign (after, &self->units, &self->marks);
  rt_marks_place (after, &self->units, cell, digit);
  return rt_marks_settle (after, &self->units, dead_end) ? -1 : after->n_blanks;
}

static void
note_trial (RtLogic *self, int guessed, int digit)
{
  RtMarks after;

  rt_logic_begin (self, rt_digit_bit (digit));
  follow (self, guessed, digit, &after, &self->move.dead_end);
  rt_logic_note (self, guessed, rt_digit_bit (digit), RT_NOTE_ELIMINATED, -1);
  for (int cell = 0; cell < self->units.n_cells; cell++)
    if (cell != guessed && after.cells[cell] != 0)
      rt_logic_note (self, cell, rt_digit_bit (after.cells[cell]), RT_NOTE_HELD, -1);
  if (self->move.dead_end.unit >= 0)
    rt_logic_add_unit (self, self->move.dead_end.unit, FALSE);
}

/* The shortest, among the cells with the fewest candidates, where a result counts for most. */
static gboolean
find_trial (RtLogic *self)
{
  int most_left = -1, best_cell = 0, best_digit = 0;
  RtDeadEnd dead_end;
  RtMarks after;

  for (int width = 2; width <= self->units.size && most_left < 0; width++) {
    for (int cell = 0; cell < self->units.n_cells && !rt_work_is_cancelled (self->work); cell++) {
      if (rt_choices_count (self->marks.candidates[cell]) != width)
        continue;
      for (RtChoices wrong = self->marks.candidates[cell] & ~rt_digit_bit (self->solution[cell]);
           wrong != 0;) {
        int digit = rt_choices_pop (&wrong) + 1;
        int n_left = follow (self, cell, digit, &after, &dead_end);

        if (n_left > most_left) {
          most_left = n_left;
          best_cell = cell;
          best_digit = digit;
        }
      }
    }
  }
  if (most_left < 0)
    return FALSE;
  note_trial (self, best_cell, best_digit);
  return rt_logic_offer (self);
}

static char *
describe_trial (RtPhrases *phrases)
{
  const RtDeadEnd *dead_end = &phrases->move->dead_end;
  int n_forced = phrases->move->n_notes - 1;
  g_autofree char *outcome =
      dead_end->cell >= 0 ? g_strdup_printf (_ ("Then no digit fits %s."),
                                             rt_phrases_name_cell (phrases, dead_end->cell))
      : dead_end->digit > 0
          ? g_strdup_printf (_ ("Then %s has no place left for %s."), phrases->covers,
                             rt_grid_name_digit (phrases->grid, dead_end->digit))
          : g_strdup_printf (_ ("Then the sum of %s cannot be made."), phrases->covers);

  return g_strdup_printf (ngettext ("Try %s in %s, and fill in the %d digit that this forces. %s",
                                    "Try %s in %s, and fill in the %d digits that this forces. %s",
                                    n_forced),
                          phrases->digit, phrases->cell, n_forced, outcome);
}

const RtTechnique rt_trial = {
  .name = "trial",
  .title = N_ ("Trial"),
  .idea = N_ (
      "No pattern is left. Try a candidate in a cell that has few, and follow it to a dead end."),
  .difficulty = RT_EXPERT,
  .find = find_trial,
  .describe = describe_trial,
};

/* The search that proved the solution to be the only one has tried each other digit to its end. */
static gboolean
find_deep_trial (RtLogic *self)
{
  int best = 0, fewest = G_MAXINT;

  for (int cell = 0; cell < self->units.n_cells; cell++) {
    if (self->marks.cells[cell] == 0 && rt_choices_count (self->marks.candidates[cell]) < fewest) {
      fewest = rt_choices_count (self->marks.candidates[cell]);
      best = cell;
    }
  }
  rt_logic_begin (self, self->marks.candidates[best] & ~rt_digit_bit (self->solution[best]));
  rt_logic_note (self, best, rt_digit_bit (self->solution[best]), RT_NOTE_PLACED, -1);
  rt_logic_note (self, best, self->move.digits, RT_NOTE_OPPOSED, -1);
  return rt_logic_offer (self);
}

static char *
describe_deep_trial (RtPhrases *phrases)
{
  return g_strdup_printf (_ ("No pattern or short trial is left. A full search of %s in %s meets "
                             "only dead ends, which leaves %s."),
                          phrases->digits, phrases->cell, phrases->digit);
}

const RtTechnique rt_deep_trial = {
  .name = "deep trial",
  .title = N_ ("Deep Trial"),
  .idea = N_ ("No pattern or short trial is left. Guess in a cell that has few candidates, and be "
              "ready to guess again."),
  .difficulty = RT_EXPERT,
  .find = find_deep_trial,
  .describe = describe_deep_trial,
  .needs_uniqueness = TRUE,
};
