/* Puts a diagnosis, or the moves of a solution, into remarks. */
#include "puzzles/explanation.h"
#include "puzzles/sudoku/diagnosis.h"
#include "puzzles/sudoku/grid/layout.h"
#include "puzzles/sudoku/kernel/kernel.h"
#include "puzzles/sudoku/picture/figure.h"
#include "puzzles/sudoku/sudoku.h"
#include "puzzles/sudoku/typos.h"

#include <glib/gi18n.h>

static char *
name_mend (const RtGrid *grid, const RtTypo *typo)
{
  g_autofree char *cell = rt_grid_name_cell (grid, typo->cell);
  g_autofree char *other = rt_grid_name_cell (grid, typo->other);

  if (grid->cells[typo->cell] == 0)
    return g_strdup_printf (_ ("Write %s in %s"), rt_grid_name_digit (grid, typo->digit), cell);

  const char *clue = rt_grid_name_digit (grid, grid->cells[typo->cell]);

  if (typo->type == RT_TYPO_DIGIT)
    return g_strdup_printf (_ ("Change %s from %s to %s"), cell, clue,
                            rt_grid_name_digit (grid, typo->digit));
  if (typo->type == RT_TYPO_EXTRA)
    return g_strdup_printf (_ ("Erase the %s in %s"), clue, cell);
  if (grid->cells[typo->other] == 0)
    return g_strdup_printf (_ ("Move the %s from %s to %s"), clue, cell, other);
  return g_strdup_printf (_ ("Swap %s and %s"), cell, other);
}

static GBytes *
new_figure (RtFigureType type, const guint8 *cells, const guint8 *other)
{
  g_autofree RtFigure *figure = g_new0 (RtFigure, 1);

  figure->type = type;
  memcpy (figure->marks.cells, cells, sizeof figure->marks.cells);
  memcpy (figure->other, other, sizeof figure->other);
  return rt_figure_freeze (figure);
}

static void
offer (RtRemark *remark, const RtGrid *grid, const RtTypo *typo)
{
  RtGrid mended = *grid;

  rt_typo_mend (typo, &mended);
  rt_remark_offer (remark, name_mend (grid, typo), rt_sudoku_new (&mended),
                   new_figure (RT_FIGURE_MEND, mended.cells, grid->cells));
}

static char *
describe_conflict (const RtGrid *grid, const RtDiagnosis *diagnosis, gboolean can_be_mended)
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

  return g_strdup_printf (
      ngettext ("%d clue cannot stand: %s. %s",
                "%d clues cannot stand together, though any fewer of them can: %s. %s", n_clues),
      n_clues, clues->str,
      can_be_mended ? _ ("Each change below leaves exactly one solution.")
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
add_rivals (RtExplanation *self, const RtGrid *grid, const RtDiagnosis *diagnosis)
{
  const RtMend *mend = &g_array_index (diagnosis->mends, RtMend, 0);

  self->verdict = g_strdup (_ ("Several solutions"));
  offer (rt_explanation_add (
             self, g_strdup (_ ("Why Are There Several?")), describe_rivals (grid, diagnosis),
             new_figure (RT_FIGURE_RIVALS, diagnosis->solutions[0], diagnosis->solutions[1])),
         grid, &(RtTypo){ .type = RT_TYPO_DIGIT, .cell = mend->cell, .digit = mend->digit });
}

/* Where no single slip explains it all, as in a puzzle that is half entered, the suspects are the
 * clues that let it be solved once they are erased. */
static void
add_suspects (RtExplanation *self, const RtGrid *grid, const RtDiagnosis *diagnosis, GArray *typos)
{
  gboolean are_whole = typos->len > 0;
  guint8 suspects[RT_GRID_MAX_CELLS] = { 0 };

  for (int cell = 0; cell < rt_grid_count_cells (grid) && !are_whole; cell++)
    if (diagnosis->culprits[cell] != 0)
      g_array_append_vals (typos, &(RtTypo){ .type = RT_TYPO_EXTRA, .cell = cell }, 1);
  for (guint i = 0; i < MIN (typos->len, RT_LEADING_OFFERS); i++)
    suspects[g_array_index (typos, RtTypo, i).cell] = TRUE;

  const char *sentence =
      are_whole ? _ ("One slip in copying would explain it. Each change below leaves exactly one "
                     "solution, and the likeliest comes first. Compare it with your source.")
      : typos->len > 0
          ? _ ("No single slip leaves just one solution, so a clue is missing, or more than one is "
               "wrong. Erasing any one of these allows some solution.")
          : _ ("More than one clue is wrong. At least one of them is among the red ones.");
  GBytes *conflict = new_figure (RT_FIGURE_CONFLICT, grid->cells, diagnosis->conflict);
  RtRemark *remark = rt_explanation_add (
      self, g_strdup (typos->len > 0 ? _ ("Likely Typos") : _ ("Why Is There None?")),
      g_strdup (sentence),
      typos->len > 0 ? new_figure (RT_FIGURE_SUSPECTS, grid->cells, suspects)
                     : g_bytes_ref (conflict));

  remark->proof = describe_conflict (grid, diagnosis, are_whole);
  remark->proof_figure = conflict;
  for (guint i = 0; i < typos->len; i++)
    offer (remark, grid, &g_array_index (typos, RtTypo, i));
}

/* One stray click turns the rule on. */
static gboolean
blame_diagonals (RtExplanation *self, const RtGrid *grid, const RtDiagnosis *diagnosis,
                 const RtWork *work)
{
  RtGrid without = *grid;

  without.has_diagonals = FALSE;
  if (!grid->has_diagonals || rt_grid_solve (&without, 2, NULL, work) != 1)
    return FALSE;

  GBytes *conflict = new_figure (RT_FIGURE_CONFLICT, grid->cells, diagnosis->conflict);
  RtRemark *remark =
      rt_explanation_add (self, g_strdup (_ ("Why Is There None?")),
                          g_strdup (_ ("Without the diagonal rule, these clues have exactly one "
                                       "solution. With it, the red ones cannot stand together.")),
                          conflict);

  rt_remark_offer (remark, g_strdup (_ ("Turn Off Diagonal")), rt_sudoku_new (&without),
                   g_bytes_ref (conflict));
  return TRUE;
}

static void
add_failure (RtExplanation *self, const RtGrid *grid, const RtDiagnosis *diagnosis,
             const RtWork *work)
{
  g_autoptr (GArray) typos = rt_list_typos (grid, diagnosis, work);
  char *flaw = rt_grid_find_flaw (grid, NULL);
  gboolean blames_clues = FALSE;

  for (int cell = 0; cell < rt_grid_count_cells (grid); cell++)
    blames_clues |= diagnosis->conflict[cell] != 0;
  self->verdict = g_strdup (_ ("No solution"));
  if (flaw == NULL && blames_clues && blame_diagonals (self, grid, diagnosis, work))
    return;
  if (flaw == NULL && blames_clues)
    add_suspects (self, grid, diagnosis, typos);
  else
    rt_explanation_add (
        self, g_strdup (_ ("Why Is There None?")),
        flaw != NULL
            ? flaw
            : g_strdup (_ (
                  "The regions, diagonals and cages allow no solution, even with no clue at all.")),
        new_figure (RT_FIGURE_CONFLICT, grid->cells, diagnosis->conflict));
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

    rt_explanation_add (self, g_strdup (_ (move->technique->title)),
                        rt_move_describe (move, rt_logic_get_units (logic), grid),
                        rt_figure_freeze (figure));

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
                        rt_figure_freeze (figure));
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
  else if (explanation->is_solvable)
    add_rivals (explanation, grid, diagnosis);
  else
    add_failure (explanation, grid, diagnosis, work);
}

static const char *
rate (const RtPuzzle *puzzle)
{
  g_autofree RtLogic *logic = rt_logic_new (rt_sudoku_get_grid (puzzle));

  return rt_difficulty_get_title (rt_logic_run (logic, RT_HARD));
}

const RtExplainer rt_sudoku_explainer = { .explain = explain, .rate = rate };
