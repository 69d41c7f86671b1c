/* Simple colouring. Wherever a house has just two places for a digit, exactly one is right. Such
 * pairs join up into clusters of two colours, of which one is wholly right and the other wholly
 * wrong. */
#include "puzzles/sudoku/logic/logic-private.h"

#include <glib/gi18n.h>

/* Fills the move's notes with the cluster that holds `start`. */
static void
grow_cluster (RtLogic *self, int start, int digit, guint8 *is_coloured)
{
  RtMove *move = &self->move;

  rt_logic_begin (self, rt_digit_bit (digit));
  rt_logic_note (self, start, move->digits, RT_NOTE_HELD, -1);
  is_coloured[start] = TRUE;
  for (int next = 0; next < move->n_notes; next++) {
    RtNote note = move->notes[next];

    for (int index = 0; index < self->units.n_of_cell[note.cell]; index++) {
      int house = self->units.of_cell[note.cell][index];
      int ends[2];

      if (house >= self->units.n_houses || !rt_logic_find_two_places (self, house, digit, ends))
        continue;

      int partner = ends[ends[0] == note.cell];

      if (!is_coloured[partner])
        rt_logic_note (self, partner, move->digits,
                       note.role == RT_NOTE_HELD ? RT_NOTE_OPPOSED : RT_NOTE_HELD, next);
      is_coloured[partner] = TRUE;
    }
  }
}

static gboolean
sees_colour (const RtLogic *self, int n_members, int cell, RtNoteRole colour)
{
  for (int i = 0; i < n_members; i++)
    if (self->move.notes[i].role == colour && rt_logic_sees (self, cell, self->move.notes[i].cell))
      return TRUE;
  return FALSE;
}

/* A colour that sees itself is the wrong one. Its notes then become the conclusion. */
static gboolean
conclude_wrap (RtLogic *self)
{
  RtMove *move = &self->move;

  for (int i = 0; i < move->n_notes; i++) {
    RtNoteRole colour = move->notes[i].role;

    if (!sees_colour (self, move->n_notes, move->notes[i].cell, colour))
      continue;
    for (int j = 0; j < move->n_notes; j++)
      move->notes[j].role = move->notes[j].role == colour ? RT_NOTE_ELIMINATED : RT_NOTE_HELD;
    return self->has_conclusion = TRUE;
  }
  return FALSE;
}

/* A cell that sees both colours sees the right one. */
static void
conclude_trap (RtLogic *self)
{
  int n_members = self->move.n_notes;

  for (int cell = 0; cell < self->units.n_cells; cell++)
    if ((self->marks.candidates[cell] & self->move.digits) &&
        sees_colour (self, n_members, cell, RT_NOTE_HELD) &&
        sees_colour (self, n_members, cell, RT_NOTE_OPPOSED))
      rt_logic_note (self, cell, self->move.digits, RT_NOTE_ELIMINATED, -1);
}

static gboolean
find_colouring (RtLogic *self)
{
  for (int digit = 1; digit <= self->units.size; digit++) {
    guint8 is_coloured[RT_GRID_MAX_CELLS] = { 0 };

    for (int cell = 0; cell < self->units.n_cells; cell++) {
      if (is_coloured[cell] || !(self->marks.candidates[cell] & rt_digit_bit (digit)))
        continue;
      grow_cluster (self, cell, digit, is_coloured);
      if (self->move.n_notes > 2 && !conclude_wrap (self))
        conclude_trap (self);
      if (rt_logic_offer (self))
        return TRUE;
    }
  }
  return FALSE;
}

static char *
describe_colouring (RtPhrases *phrases)
{
  return g_strdup_printf (phrases->opposed_cells != NULL
                              ? _ ("Along the links, %s goes either in every circle or in every "
                                   "square. A cell that sees both kinds cannot hold it.")
                              : _ ("Along the links, %s goes in every other cell. Two cells of one "
                                   "of the two sets see each other, so that set is wrong."),
                          phrases->digits);
}

const RtTechnique rt_simple_colouring = {
  .name = "simple colouring",
  .title = N_ ("Simple Colouring"),
  .idea = N_ ("Wherever some digit has just two places, give them opposite colours. One colour is "
              "true throughout."),
  .difficulty = RT_HARD,
  .find = find_colouring,
  .describe = describe_colouring,
};
