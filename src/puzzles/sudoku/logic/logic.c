#include "puzzles/sudoku/logic/logic-private.h"

#include <glib/gi18n.h>

const RtTechnique *const rt_techniques[] = {
  &rt_hidden_single, &rt_naked_single,  &rt_cage_sum,         &rt_pointing,
  &rt_claiming,      &rt_house_sum,     &rt_naked_pair,       &rt_hidden_pair,
  &rt_naked_triple,  &rt_hidden_triple, &rt_x_wing,           &rt_skyscraper,
  &rt_xy_wing,       &rt_xyz_wing,      &rt_w_wing,           &rt_swordfish,
  &rt_naked_quad,    &rt_hidden_quad,   &rt_simple_colouring, &rt_jellyfish,
  &rt_chain,         &rt_trial,         &rt_deep_trial,       NULL,
};

const char *const rt_difficulty_names[] = { "easy", "medium", "hard", "expert", NULL };

const char *
rt_difficulty_get_title (RtDifficulty difficulty)
{
  static const char *const titles[] = { N_ ("Easy"), N_ ("Medium"), N_ ("Hard"), N_ ("Expert") };

  return _ (titles[difficulty]);
}

RtLogic *
rt_logic_new (const RtGrid *grid)
{
  RtLogic *self = g_new0 (RtLogic, 1);

  rt_units_init (&self->units, grid);
  rt_marks_init (&self->marks, &self->units, grid->cells);
  for (int cell = 0; cell < self->units.n_cells; cell++) {
    for (int index = 0; index < self->units.n_of_cell[cell]; index++) {
      const RtUnit *unit = rt_units_get (&self->units, cell, index);

      for (int i = 0; i < unit->length; i++)
        if (unit->cells[i] != cell)
          self->peers[cell].words[unit->cells[i] / 64] |= rt_choice (unit->cells[i] % 64);
    }
  }
  return self;
}

const RtUnits *
rt_logic_get_units (const RtLogic *self)
{
  return &self->units;
}

RtMarks *
rt_logic_get_marks (RtLogic *self)
{
  return &self->marks;
}

gboolean
rt_logic_find_two_places (const RtLogic *self, int house, int digit, int ends[2])
{
  const RtUnit *unit = &self->units.all[house];
  RtChoices places = rt_marks_find_places (&self->marks, unit, digit);

  if (rt_choices_count (places) != 2)
    return FALSE;
  ends[0] = unit->cells[rt_choices_first (places)];
  ends[1] = unit->cells[rt_choices_last (places)];
  return TRUE;
}

void
rt_logic_begin (RtLogic *self, guint32 digits)
{
  self->move.digits = digits;
  self->move.n_units = self->move.n_bases = self->move.n_notes = 0;
  self->move.dead_end = (RtDeadEnd){ .cell = -1, .unit = -1, .digit = -1 };
  self->has_conclusion = FALSE;
}

void
rt_logic_add_unit (RtLogic *self, int unit, gboolean is_base)
{
  self->move.units[self->move.n_units++] = unit;
  self->move.n_bases += is_base;
}

int
rt_logic_note (RtLogic *self, int cell, guint32 digits, RtNoteRole role, int from)
{
  RtMove *move = &self->move;

  for (RtChoices left = digits & self->marks.candidates[cell];
       left != 0 && move->n_notes < RT_MAX_NOTES;) {
    move->notes[move->n_notes++] = (RtNote){
      .cell = cell, .digit = rt_choices_pop (&left) + 1, .role = role, .from = (gint16) from
    };
    self->has_conclusion |= role == RT_NOTE_PLACED || role == RT_NOTE_ELIMINATED;
  }
  return move->n_notes - 1;
}

void
rt_logic_eliminate (RtLogic *self, RtCellSet cells, guint32 digits)
{
  for (int word = 0; word * 64 < self->units.n_cells; word++)
    while (cells.words[word] != 0)
      rt_logic_note (self, word * 64 + rt_choices_pop (&cells.words[word]), digits,
                     RT_NOTE_ELIMINATED, -1);
}

gboolean
rt_logic_offer (RtLogic *self)
{
  return self->has_conclusion && (self->func == NULL || self->func (&self->move, self->data));
}

gboolean
rt_logic_list (RtLogic *self, const RtTechnique *technique, RtMoveFunc func, gpointer data)
{
  self->func = func;
  self->data = data;
  self->move.technique = technique;
  return technique->find (self);
}

const RtMove *
rt_logic_find (RtLogic *self, const guint8 *solution, const RtWork *work)
{
  self->solution = solution;
  self->work = work;
  for (int i = 0;
       rt_techniques[i] != NULL && self->marks.n_blanks > 0 && !rt_work_is_cancelled (work); i++)
    if (rt_logic_list (self, rt_techniques[i], NULL, NULL))
      return &self->move;
  return NULL;
}

void
rt_logic_apply (RtLogic *self, const RtMove *move)
{
  for (int i = 0; i < move->n_notes; i++) {
    const RtNote *note = &move->notes[i];

    if (note->role == RT_NOTE_PLACED)
      rt_marks_place (&self->marks, &self->units, note->cell, note->digit);
    else if (note->role == RT_NOTE_ELIMINATED)
      self->marks.candidates[note->cell] &= ~rt_digit_bit (note->digit);
  }
}

RtDifficulty
rt_logic_run (RtLogic *self, RtDifficulty most)
{
  RtDifficulty hardest = RT_EASY;
  RtDeadEnd dead_end;

  most = MIN (most, RT_HARD);
  while (rt_marks_place_singles (&self->marks, &self->units, &dead_end) &&
         self->marks.n_blanks > 0) {
    const RtTechnique *const *next = rt_techniques;

    /* The easy ones are the singles, of which none is left. */
    while ((*next)->difficulty == RT_EASY ||
           ((*next)->difficulty <= most && !rt_logic_list (self, *next, NULL, NULL)))
      next++;
    if ((*next)->difficulty > most)
      return most + 1;
    hardest = MAX (hardest, (*next)->difficulty);
    rt_logic_apply (self, &self->move);
  }
  return hardest;
}
