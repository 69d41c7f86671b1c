/* Puts a diagnosis, or the moves of a solution, into remarks. */
#include "puzzles/explanation.h"
#include "puzzles/sudoku/diagnosis.h"
#include "puzzles/sudoku/grid/layout.h"
#include "puzzles/sudoku/picture/figure.h"
#include "puzzles/sudoku/sudoku.h"

#include <glib/gi18n.h>

static GBytes *
freeze (const RtFigure *figure)
{
  return g_bytes_new (figure,
                      offsetof (RtFigure, move.notes) + figure->move.n_notes * sizeof (RtNote));
}

static void
offer (RtRemark *remark, RtGrid grid, RtMend mend)
{
  g_autofree char *cell = rt_grid_name_cell (&grid, mend.cell);
  const char *digit =
      rt_grid_name_digit (&grid, mend.digit != 0 ? mend.digit : grid.cells[mend.cell]);
  char *label = mend.digit == 0 ? g_strdup_printf (_ ("Erase the %s in %s"), digit, cell)
                : grid.cells[mend.cell] == 0
                    ? g_strdup_printf (_ ("Write %s in %s"), digit, cell)
                    : g_strdup_printf (_ ("Change %s from %s to %s"), cell,
                                       rt_grid_name_digit (&grid, grid.cells[mend.cell]), digit);

  grid.cells[mend.cell] = mend.digit;
  rt_remark_offer (remark, label, rt_sudoku_new (&grid));
}

static char *
describe_conflict (const RtGrid *grid, const RtDiagnosis *diagnosis)
{
  g_autoptr (GString) clues = g_string_new (NULL);
  int n_clues = 0;

  for (int cell = 0; cell < rt_grid_count_cells (grid); cell++) {
    if (diagnosis->conflict[cell] == 0)
      continue;

    g_autofree char *name = rt_grid_name_cell (grid, cell);

    g_string_append_printf (clues, "%s%s\u00a0=\u00a0%s", n_clues++ > 0 ? ", " : "", name,
                            rt_grid_name_digit (grid, grid->cells[cell]));
  }
  if (n_clues == 0)
    return g_strdup (
        _ ("The regions, diagonals and cages allow no solution, even with no clue at all."));
  return g_strdup_printf (
      ngettext ("%d clue cannot stand: %s. %s",
                "%d clues cannot stand together, though any fewer of them can: %s. %s", n_clues),
      n_clues, clues->str,
      diagnosis->mends->len > 0 ? _ ("Each change below leaves exactly one solution.")
                                : _ ("No single change leaves exactly one solution."));
}

static char *
describe_rivals (const RtGrid *grid, const RtDiagnosis *diagnosis)
{
  int n_left = g_array_index (diagnosis->mends, RtMend, 0).n_left;
  g_autofree char *outlook =
      n_left > 0 ? g_strdup_printf (ngettext ("The clue below leaves %d solution.",
                                              "The clue below leaves %d solutions.", n_left),
                                    n_left)
                 : g_strdup (_ ("The clue below narrows it down, but many are left."));
  int n_differing = 0;

  for (int cell = 0; cell < rt_grid_count_cells (grid); cell++)
    n_differing += diagnosis->solutions[0][cell] != diagnosis->solutions[1][cell];
  return g_strdup_printf (
      ngettext ("Here are two solutions. They differ in %d cell, which shows both digits. %s",
                "Here are two solutions. They differ in %d cells, which show both digits. %s",
                n_differing),
      n_differing, outlook);
}

static void
add_diagnosis (RtExplanation *self, const RtGrid *grid, const RtDiagnosis *diagnosis)
{
  g_autofree RtFigure *figure = g_new0 (RtFigure, 1);
  char *sentence = rt_grid_find_flaw (grid, NULL);

  figure->type = self->is_solvable ? RT_FIGURE_RIVALS : RT_FIGURE_CONFLICT;
  memcpy (figure->marks.cells, self->is_solvable ? diagnosis->solutions[0] : grid->cells,
          sizeof grid->cells);
  memcpy (figure->other, self->is_solvable ? diagnosis->solutions[1] : diagnosis->conflict,
          sizeof grid->cells);
  if (sentence == NULL)
    sentence =
        self->is_solvable ? describe_rivals (grid, diagnosis) : describe_conflict (grid, diagnosis);
  self->verdict = g_strdup (self->is_solvable ? _ ("Several solutions") : _ ("No solution"));

  RtRemark *remark = rt_explanation_add (
      self, g_strdup (self->is_solvable ? _ ("Why Are There Several?") : _ ("Why Is There None?")),
      sentence, freeze (figure));

  for (guint i = 0; i < diagnosis->mends->len; i++)
    offer (remark, *grid, g_array_index (diagnosis->mends, RtMend, i));
}

static void
add_moves (RtExplanation *self, const RtGrid *grid, const guint8 *solution, guint limit,
           const RtWork *work)
{
  g_autofree RtLogic *logic = rt_logic_new (grid);
  g_autofree RtFigure *figure = g_new0 (RtFigure, 1);
  RtDifficulty hardest = RT_EASY;

  for (const RtMove *move;
       self->remarks->len < limit && (move = rt_logic_find (logic, solution, work)) != NULL;) {
    figure->marks = *rt_logic_get_marks (logic);
    figure->move = *move;

    RtRemark *remark = rt_explanation_add (
        self, g_strdup (_ (move->technique->title)),
        rt_move_describe (move, rt_logic_get_units (logic), grid), freeze (figure));

    if (move->notes[0].role == RT_NOTE_PLACED)
      offer (remark, *grid, (RtMend){ .cell = move->notes[0].cell, .digit = move->notes[0].digit });
    hardest = MAX (hardest, move->technique->difficulty);
    rt_logic_apply (logic, move);
    rt_work_report (work, 1 - (double) figure->marks.n_blanks / rt_grid_count (grid, 0));
  }
  self->verdict = g_strdup_printf (ngettext ("%s · %u step", "%s · %u steps", self->remarks->len),
                                   rt_difficulty_get_title (hardest), self->remarks->len);
  if (self->remarks->len == 0) {
    figure->marks = *rt_logic_get_marks (logic);
    rt_explanation_add (self, g_strdup (_ ("Solved")),
                        g_strdup (_ ("Solved: everything is filled in, and no rule is broken.")),
                        freeze (figure));
  }
}

static void
explain (const RtPuzzle *puzzle, guint limit, RtExplanation *explanation, const RtWork *work)
{
  const RtGrid *grid = rt_sudoku_get_grid (puzzle);
  g_autoptr (RtDiagnosis) diagnosis = rt_diagnose (grid, work);

  if (diagnosis == NULL)
    return;
  explanation->is_solvable = diagnosis->n_solutions > 0;
  explanation->is_stepwise = diagnosis->n_solutions == 1;
  if (explanation->is_stepwise)
    add_moves (explanation, grid, diagnosis->solutions[0], limit, work);
  else
    add_diagnosis (explanation, grid, diagnosis);
}

static const char *
rate (const RtPuzzle *puzzle)
{
  g_autofree RtLogic *logic = rt_logic_new (rt_sudoku_get_grid (puzzle));

  return rt_difficulty_get_title (rt_logic_run (logic, RT_HARD));
}

const RtExplainer rt_sudoku_explainer = { .explain = explain, .rate = rate };
