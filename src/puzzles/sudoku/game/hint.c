#include "puzzles/sudoku/game/hint.h"

#include "puzzles/sudoku/picture/figure.h"

#include <glib/gi18n.h>

/* A move is no news if all that it crosses out is already missing from the person's marks. */
static gboolean
is_news (const RtMove *move, const RtGame *game)
{
  for (const RtNote *note = move->notes; note < move->notes + move->n_notes; note++) {
    guint32 marks = game->cells[note->cell].marks;

    if (note->role == RT_NOTE_PLACED ||
        (note->role == RT_NOTE_ELIMINATED && (marks == 0 || marks & rt_digit_bit (note->digit))))
      return TRUE;
  }
  return FALSE;
}

static void
add_turn (GArray *turns, const RtGame *game, RtTurnType type, int cell, int digit)
{
  RtTurn turn = rt_turn_at (game, type, cell, digit);

  g_array_append_val (turns, turn);
}

/* A cell with no marks gets its candidates first, so that there is something to cross out. */
static GArray *
list_turns (const RtGame *game, const RtFigure *figure, RtTurnType write)
{
  const RtMove *move = &figure->move;
  GArray *turns = g_array_new (FALSE, FALSE, sizeof (RtTurn));
  guint32 eliminated[RT_GRID_MAX_CELLS] = { 0 };

  for (const RtNote *note = move->notes; note < move->notes + move->n_notes; note++) {
    if (note->role == RT_NOTE_PLACED)
      add_turn (turns, game, write, note->cell, note->digit);
    if (note->role == RT_NOTE_ELIMINATED)
      eliminated[note->cell] |= rt_digit_bit (note->digit);
  }
  for (int cell = 0; cell < game->units.n_cells; cell++) {
    RtChoices unmarked =
        eliminated[cell] != 0 && game->cells[cell].marks == 0 ? figure->marks.candidates[cell] : 0;

    while (unmarked != 0)
      add_turn (turns, game, RT_TURN_MARK, cell, rt_choices_pop (&unmarked) + 1);
    for (RtChoices left = eliminated[cell]; left != 0;)
      add_turn (turns, game, RT_TURN_UNMARK, cell, rt_choices_pop (&left) + 1);
  }
  return turns;
}

/* A pattern that lies in no unit is placed by the box or the region of its first cell. */
static void
describe_place (RtHint *self, const RtGame *game, const RtFigure *whole)
{
  g_autofree RtFigure *figure = g_memdup2 (whole, sizeof *whole);
  RtMove *move = &figure->move;

  if (move->n_bases == 0)
    move->units[move->n_bases++] = game->units.of_cell[move->notes[0].cell][2];
  move->n_units = move->n_bases;
  move->n_notes = 0;
  figure->type = RT_FIGURE_PLACE;

  g_autofree char *place = rt_move_name_bases (move, &game->units, &game->grid);

  self->grades[RT_GRADE_PLACE].title = g_strdup (_ ("Where to Look"));
  self->grades[RT_GRADE_PLACE].sentence = g_strdup_printf (_ ("Look at %s."), place);
  self->grades[RT_GRADE_PLACE].figure = rt_figure_freeze (figure);
  self->grades[RT_GRADE_PLACE].offer = g_strdup (_ ("Name the Technique"));
}

static char *
name_move (const RtGame *game, const RtMove *move)
{
  g_autofree char *cell = rt_grid_name_cell (&game->grid, move->notes[0].cell);

  if (move->notes[0].role != RT_NOTE_PLACED)
    return g_strdup (_ ("Cross Out the Marks"));
  return g_strdup_printf (_ ("Write %s in %s"),
                          rt_grid_name_digit (&game->grid, move->notes[0].digit), cell);
}

/* The last resort of the techniques takes for granted that there is only one solution. */
static char *
describe_choice (const RtGame *game, const RtNote *note)
{
  g_autofree char *cell = rt_grid_name_cell (&game->grid, note->cell);

  return g_strdup_printf (_ ("With %s in %s, at least one of the solutions is left."),
                          rt_grid_name_digit (&game->grid, note->digit), cell);
}

static RtHint *
new_hint (const RtGame *game, RtFigure *figure, gboolean is_choice)
{
  RtHint *self = g_new0 (RtHint, 1);
  const RtMove *move = &figure->move;
  const char *title = is_choice ? _ ("A Free Choice") : _ (move->technique->title);

  if (is_choice)
    figure->move.n_notes = 1;

  g_autofree char *reason = is_choice ? describe_choice (game, move->notes)
                                      : rt_move_describe (move, &game->units, &game->grid);

  describe_place (self, game, figure);
  self->grades[RT_GRADE_TECHNIQUE].title = g_strdup (title);
  self->grades[RT_GRADE_TECHNIQUE].sentence = g_strjoin (
      " ", self->grades[RT_GRADE_PLACE].sentence,
      is_choice ? _ ("The puzzle still has several solutions, and no technique decides a cell.")
                : _ (move->technique->idea),
      NULL);
  self->grades[RT_GRADE_TECHNIQUE].figure = g_bytes_ref (self->grades[RT_GRADE_PLACE].figure);
  self->grades[RT_GRADE_TECHNIQUE].offer = g_strdup (_ ("Show Me"));
  self->grades[RT_GRADE_REASON].title = g_strdup (title);
  self->grades[RT_GRADE_REASON].sentence = g_strjoin (
      " ", reason, figure->shows_marks ? _ ("This builds on your pencil marks.") : NULL, NULL);
  self->grades[RT_GRADE_REASON].figure = rt_figure_freeze (figure);
  self->grades[RT_GRADE_REASON].offer = name_move (game, move);
  return self;
}

/* Whether the move looks at a cell that has lost candidates to the person's marks. */
static gboolean
builds_on_marks (const RtFigure *figure, const RtMarks *plain, const RtUnits *units)
{
  const RtMove *move = &figure->move;
  guint32 digits = move->n_bases > 0 && move->digits != 0 ? move->digits : ~0U;
  guint32 lost = 0;

  for (int i = 0; i < move->n_notes; i++)
    lost |= plain->candidates[move->notes[i].cell] ^ figure->marks.candidates[move->notes[i].cell];
  for (int base = 0; base < move->n_bases; base++) {
    const RtUnit *unit = &units->all[move->units[base]];

    for (int i = 0; i < unit->length; i++)
      lost |= plain->candidates[unit->cells[i]] ^ figure->marks.candidates[unit->cells[i]];
  }
  return (lost & digits) != 0;
}

/* Takes away what the person has removed. If every blank has marks, and all hold the right digit,
 * they are taken to be whole. With several solutions, they cannot be checked and are not used. */
static void
apply_marks (RtMarks *marks, const RtGame *game, const RtAnswerKey *key)
{
  gboolean are_whole = TRUE;

  for (int cell = 0; cell < game->units.n_cells; cell++)
    are_whole &=
        marks->cells[cell] != 0 || game->cells[cell].marks & rt_digit_bit (key->solution[cell]);
  for (int cell = 0; cell < game->units.n_cells && key->n_solutions == 1; cell++)
    marks->candidates[cell] &= are_whole ? game->cells[cell].marks
                                         : ~(game->cells[cell].removed | game->cells[cell].struck);
}

RtHint *
rt_hint_find (const RtGame *game, const RtAnswerKey *key, RtTurnType write, const RtWork *work)
{
  RtGrid position = rt_game_get_position (game);
  g_autofree RtLogic *logic = rt_logic_new (&position);
  g_autofree RtFigure *figure = g_new0 (RtFigure, 1);
  RtMarks *marks = rt_logic_get_marks (logic);
  RtMarks plain = *marks;
  const RtMove *move = NULL;

  apply_marks (marks, game, key);
  while ((move = rt_logic_find (logic, key->solution, work)) != NULL && !is_news (move, game))
    rt_logic_apply (logic, move);
  if (move == NULL || rt_work_is_cancelled (work))
    return NULL;
  figure->marks = *marks;
  figure->move = *move;
  figure->shows_marks = builds_on_marks (figure, &plain, &game->units);

  RtHint *self = new_hint (game, figure, key->n_solutions > 1 && move->technique->needs_uniqueness);

  self->turns = list_turns (game, figure, write);
  return self;
}

void
rt_hint_free (RtHint *self)
{
  for (int grade = 0; grade < RT_N_GRADES; grade++) {
    g_free (self->grades[grade].title);
    g_free (self->grades[grade].sentence);
    g_bytes_unref (self->grades[grade].figure);
    g_free (self->grades[grade].offer);
  }
  g_array_unref (self->turns);
  g_free (self);
}
