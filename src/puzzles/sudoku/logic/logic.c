#include "puzzles/sudoku/logic/logic-private.h"

#include <glib/gi18n.h>

static const struct {
  const char *name, *title;
  RtDifficulty difficulty;
  int order;
  gboolean (*find) (RtLogic *self, int order);
} techniques[RT_N_TECHNIQUES] = {
  { "hidden single", N_ ("Hidden Single"), RT_EASY, 1, rt_find_hidden_single },
  { "naked single", N_ ("Naked Single"), RT_EASY, 1, rt_find_naked_single },
  { "cage sum", N_ ("Cage Sum"), RT_MEDIUM, RT_UNIT_CAGE, rt_find_sum },
  { "pointing", N_ ("Pointing"), RT_MEDIUM, TRUE, rt_find_intersection },
  { "claiming", N_ ("Claiming"), RT_MEDIUM, FALSE, rt_find_intersection },
  { "house sum", N_ ("Leftover Sum"), RT_MEDIUM, RT_UNIT_REMAINDER, rt_find_sum },
  { "naked pair", N_ ("Naked Pair"), RT_MEDIUM, 2, rt_find_naked_subset },
  { "hidden pair", N_ ("Hidden Pair"), RT_MEDIUM, 2, rt_find_hidden_subset },
  { "naked triple", N_ ("Naked Triple"), RT_MEDIUM, 3, rt_find_naked_subset },
  { "hidden triple", N_ ("Hidden Triple"), RT_MEDIUM, 3, rt_find_hidden_subset },
  { "x-wing", N_ ("X-Wing"), RT_HARD, 2, rt_find_fish },
  { "skyscraper", N_ ("Skyscraper"), RT_HARD, 2, rt_find_skyscraper },
  { "xy-wing", N_ ("XY-Wing"), RT_HARD, 2, rt_find_wing },
  { "xyz-wing", N_ ("XYZ-Wing"), RT_HARD, 3, rt_find_wing },
  { "w-wing", N_ ("W-Wing"), RT_HARD, 2, rt_find_w_wing },
  { "swordfish", N_ ("Swordfish"), RT_HARD, 3, rt_find_fish },
  { "naked quad", N_ ("Naked Quad"), RT_HARD, 4, rt_find_naked_subset },
  { "hidden quad", N_ ("Hidden Quad"), RT_HARD, 4, rt_find_hidden_subset },
  { "simple colouring", N_ ("Simple Colouring"), RT_HARD, 2, rt_find_colouring },
  { "jellyfish", N_ ("Jellyfish"), RT_HARD, 4, rt_find_fish },
  { "chain", N_ ("Chain"), RT_EXPERT, 6, rt_find_chain },
  { "trial", N_ ("Trial"), RT_EXPERT, 1, rt_find_trial },
  { "deep trial", N_ ("Deep Trial"), RT_EXPERT, 1, rt_find_deep_trial },
};

const char *const rt_difficulty_names[] = { "easy", "medium", "hard", "expert", NULL };

const char *
rt_difficulty_get_title (RtDifficulty difficulty)
{
  static const char *const titles[] = { N_ ("Easy"), N_ ("Medium"), N_ ("Hard"), N_ ("Expert") };

  return _ (titles[difficulty]);
}

const char *
rt_technique_get_name (RtTechnique technique)
{
  return techniques[technique].name;
}

const char *
rt_technique_get_title (RtTechnique technique)
{
  return _ (techniques[technique].title);
}

RtDifficulty
rt_technique_get_difficulty (RtTechnique technique)
{
  return techniques[technique].difficulty;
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
          rt_cell_set_add (&self->peers[cell], unit->cells[i]);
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
  self->move.dead_end = (RtDeadEnd){ -1, -1, -1 };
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
    move->notes[move->n_notes++] =
        (RtNote){ cell, rt_choices_pop (&left) + 1, role, (gint16) from };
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
rt_logic_list (RtLogic *self, RtTechnique technique, RtMoveFunc func, gpointer data)
{
  self->func = func;
  self->data = data;
  self->move.technique = technique;
  return techniques[technique].find (self, techniques[technique].order);
}

const RtMove *
rt_logic_find (RtLogic *self, const guint8 *solution, const RtWork *work)
{
  self->solution = solution;
  self->work = work;
  for (RtTechnique technique = 0;
       technique < RT_N_TECHNIQUES && self->marks.n_blanks > 0 && !rt_work_is_cancelled (work);
       technique++)
    if (rt_logic_list (self, technique, NULL, NULL))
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
    RtTechnique technique = RT_NAKED_SINGLE + 1;

    while (techniques[technique].difficulty <= most && !rt_logic_list (self, technique, NULL, NULL))
      technique++;
    if (techniques[technique].difficulty > most)
      return most + 1;
    hardest = MAX (hardest, techniques[technique].difficulty);
    rt_logic_apply (self, &self->move);
  }
  return hardest;
}
