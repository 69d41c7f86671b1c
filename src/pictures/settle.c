#include "pictures/settle.h"

#include "puzzles/sudoku/grid/units.h"
#include "puzzles/sudoku/kernel/kernel.h"

#include <math.h>

#define POSSIBLE 0.002F /* the least chance of an alternative */
#define UNCLEAR 0.02F   /* the least chance of one that the solver may choose */
#define LIKELY 0.1F /* an alternative with this chance leaves a doubt, whatever the solver says */
#define MAX_OPTIONS 12
#define CANDIDATES_PER_UNIT 384 /* of the budget */
#define MAX_COST 12             /* of all the changes together */
#define ODD_INK 0.01F           /* the chance that a digit in an odd ink is no clue */

typedef struct {
  const RtWork *work;
  GCancellable *halt; /* ends a search, once the budget is spent or the work is cancelled */
  int budget;
} Solver;

/* Another digit for a cell. Its cost is the logarithm of how much less likely it looks. */
typedef struct {
  int cell, digit;
  float cost;
} Option;

/* A set of options, with a bit for each. */
typedef struct {
  guint options;
  float cost;
} Mending;

static void
spend (Solver *self, int units)
{
  self->budget -= units;
  if (self->budget < 0 || rt_work_is_cancelled (self->work))
    g_cancellable_cancel (self->halt);
}

static void
spend_on_report (double fraction, gpointer solver)
{
  spend (solver, 1);
}

static gboolean
has_given_up (const Solver *self)
{
  return g_cancellable_is_cancelled (self->halt);
}

/* Returns 0, 1, 2 for more, or RT_SCAN_UNCOUNTED. */
static int
count_solutions (const RtGrid *grid, Solver *solver)
{
  RtWork work = {
    .cancellable = solver->halt, .report = spend_on_report, .data = solver, .n_threads = 1
  };

  /* Starting a search costs as much as writing out its clauses. */
  spend (solver, rt_grid_count_cells (grid) * rt_grid_get_size (grid) / CANDIDATES_PER_UNIT);

  int count = has_given_up (solver) ? 0 : (int) rt_grid_solve (grid, 2, NULL, &work);

  return count < 2 && has_given_up (solver) ? RT_SCAN_UNCOUNTED : count;
}

static int
compare_options (gconstpointer a, gconstpointer b)
{
  float first = ((const Option *) a)->cost, second = ((const Option *) b)->cost;

  return (first > second) - (first < second);
}

static int
compare_mendings (gconstpointer a, gconstpointer b)
{
  float first = ((const Mending *) a)->cost, second = ((const Mending *) b)->cost;

  return (first > second) - (first < second);
}

/* The cheapest first. Any possible digit will do for a cell that is illegible. */
static GArray *
list_options (const RtSighting *sighting, const RtGrid *grid, float least_chance)
{
  GArray *options = g_array_new (FALSE, FALSE, sizeof (Option));

  for (int cell = 0; cell < rt_grid_count_cells (grid); cell++)
    for (int digit = 0; digit <= rt_grid_get_size (grid); digit++) {
      const float *chances = sighting->chances[cell];

      if (digit != grid->cells[cell] &&
          chances[digit] >= (sighting->is_illegible[cell] ? POSSIBLE : least_chance))
        g_array_append_val (
            options, ((Option){ cell, digit, logf (chances[grid->cells[cell]] / chances[digit]) }));
    }
  g_array_sort (options, compare_options);
  return options;
}

/* The cheapest first. A large grid is slow to solve, and so gets few. */
static GArray *
list_mendings (GArray *options, const RtGrid *grid)
{
  GArray *mendings = g_array_new (FALSE, FALSE, sizeof (Mending));
  guint n_options = MIN (options->len, rt_grid_get_size (grid) > RT_CLASSIC_SIZE ? 3 : MAX_OPTIONS);

  for (Mending mending = { 1 }; mending.options < 1U << n_options; mending.options++) {
    mending.cost = 0;
    for (guint i = 0; i < n_options; i++)
      if (mending.options >> i & 1)
        mending.cost += g_array_index (options, Option, i).cost;
    if (mending.cost <= MAX_COST)
      g_array_append_val (mendings, mending);
  }
  g_array_sort (mendings, compare_mendings);
  return mendings;
}

/* Makes the likeliest changes that leave one solution, if any do. */
static void
mend (RtScan *scan, const RtSighting *sighting, Solver *solver)
{
  g_autoptr (GArray) options = list_options (sighting, &scan->grid, UNCLEAR);
  g_autoptr (GArray) mendings = list_mendings (options, &scan->grid);

  for (guint i = 0; i < mendings->len && !has_given_up (solver); i++) {
    guint chosen = g_array_index (mendings, Mending, i).options;
    RtGrid grid = scan->grid;

    for (const Option *option = (Option *) options->data; chosen != 0; option++, chosen >>= 1)
      if (chosen & 1)
        grid.cells[option->cell] = option->digit;
    if (count_solutions (&grid, solver) == 1) {
      scan->grid = grid;
      scan->n_solutions = 1;
      return;
    }
  }
}

/* An unlikely alternative is ruled out if it would spoil a puzzle that has one solution. */
static gboolean
stays_open (const RtScan *scan, const RtSighting *sighting, const Option *option, Solver *solver)
{
  RtGrid grid = scan->grid;

  if (scan->n_solutions != 1 || sighting->chances[option->cell][option->digit] >= LIKELY)
    return TRUE;
  grid.cells[option->cell] = option->digit;

  int count = count_solutions (&grid, solver);

  return count == 1 || count == RT_SCAN_UNCOUNTED;
}

static void
list_doubts (RtScan *scan, const RtSighting *sighting, Solver *solver)
{
  const guint8 *cells = scan->grid.cells;
  g_autoptr (GArray) options = list_options (sighting, &scan->grid, POSSIBLE);
  g_autofree RtUnits *units = g_new (RtUnits, 1);
  RtClash clash;

  rt_units_init (units, &scan->grid);
  for (int cell = 0; cell < units->n_cells; cell++) {
    RtDoubt doubt = { .cell = cell, .is_changed = cells[cell] != sighting->scan.grid.cells[cell] };
    gboolean is_suspect = doubt.is_changed || sighting->is_illegible[cell] ||
                          (!(scan->notes & RT_SCAN_JIGSAW) && cells[cell] != 0 &&
                           rt_units_find_clash_at (units, cells, cell, &clash));

    for (guint i = 0; i < options->len && doubt.n_alternatives < RT_MAX_ALTERNATIVES; i++) {
      const Option *option = &g_array_index (options, Option, i);

      if (option->cell == cell && (is_suspect || stays_open (scan, sighting, option, solver)))
        doubt.alternatives[doubt.n_alternatives++] = option->digit;
    }
    /* What looks like several digits and fits none may be pencil marks. */
    if (is_suspect && cells[cell] != 0 && doubt.n_alternatives > 0 &&
        memchr (doubt.alternatives, 0, doubt.n_alternatives) == NULL) {
      doubt.n_alternatives = MIN (doubt.n_alternatives + 1, RT_MAX_ALTERNATIVES);
      doubt.alternatives[doubt.n_alternatives - 1] = 0;
    }
    if (is_suspect || doubt.n_alternatives > 0)
      g_array_append_val (scan->doubts, doubt);
  }
}

/* Counts the solutions, and mends the reading if it should have one. */
static void
consult_solver (RtScan *scan, const RtSighting *sighting, Solver *solver)
{
  scan->n_solutions = count_solutions (&scan->grid, solver);
  if (scan->n_solutions > 1 && sighting->has_corner_numbers)
    scan->notes |= RT_SCAN_KILLER;
  if (scan->n_solutions != 1 && !(scan->notes & (RT_SCAN_INCOMPLETE | RT_SCAN_SHADING)))
    mend (scan, sighting, solver);
}

/* The tint is an ornament, or another rule, if the digits make a puzzle only without it. */
static void
reconsider_diagonals (RtScan *scan, Solver *solver)
{
  RtGrid plain = scan->grid;

  plain.has_diagonals = FALSE;
  if (count_solutions (&plain, solver) != 1)
    return;
  scan->grid = plain;
  scan->n_solutions = 1;
  scan->notes |= RT_SCAN_SHADING;
}

/* A program marks both digits of a clash, though either may be a clue. They stay, as doubts. */
static void
discount_clashes (RtSighting *sighting)
{
  g_autofree RtUnits *units = g_new (RtUnits, 1);
  guint8 styled[RT_GRID_MAX_CELLS] = { 0 };
  RtClash clash;

  rt_units_init (units, &sighting->scan.grid);
  for (int cell = 0; cell < units->n_cells; cell++)
    styled[cell] = sighting->is_entry[cell] ? sighting->scan.grid.cells[cell] : 0;
  for (int cell = 0; cell < units->n_cells; cell++)
    if (styled[cell] != 0 && rt_units_find_clash_at (units, styled, cell, &clash))
      sighting->is_entry[cell] = FALSE;
}

static RtGrid
leave_out (RtGrid grid, const guint8 *is_left_out)
{
  for (int cell = 0; cell < rt_grid_count_cells (&grid); cell++)
    grid.cells[cell] = is_left_out[cell] ? 0 : grid.cells[cell];
  return grid;
}

/* In a game, a highlighted digit is taken for a wrong entry if the puzzle has its one solution only
 * without it. Any other is as doubtful as an odd ink. */
static void
judge_highlights (RtSighting *sighting, Solver *solver)
{
  if (memchr (sighting->is_highlighted, TRUE, sizeof sighting->is_highlighted) == NULL)
    return;

  RtGrid with = leave_out (sighting->scan.grid, sighting->is_entry);
  RtGrid without = leave_out (with, sighting->is_highlighted);
  gboolean are_wrong = memchr (sighting->is_entry, TRUE, sizeof sighting->is_entry) != NULL &&
                       count_solutions (&with, solver) == 0 &&
                       count_solutions (&without, solver) == 1;

  for (int cell = 0; cell < rt_grid_count_cells (&with); cell++)
    if (with.cells[cell] != without.cells[cell] && are_wrong)
      sighting->is_entry[cell] = sighting->is_illegible[cell] = TRUE;
    else if (with.cells[cell] != without.cells[cell])
      sighting->has_odd_ink[cell] = TRUE;
}

/* Digits in another style are a player's if the rest make a puzzle without them. One that is
 * unclear becomes a doubtful blank. */
static void
set_entries_apart (RtSighting *sighting, Solver *solver)
{
  RtScan *scan = &sighting->scan;
  RtGrid clues = leave_out (scan->grid, sighting->is_entry);
  int n_entries = rt_grid_count (&clues, 0) - rt_grid_count (&scan->grid, 0);

  if (n_entries == 0)
    return;
  if (count_solutions (&clues, solver) != 1) {
    scan->notes |= RT_SCAN_TWO_STYLES;
    /* The note is enough for many, but a few would be hard to find. */
    for (int cell = 0; cell < rt_grid_count_cells (&clues) && n_entries < rt_grid_get_size (&clues);
         cell++)
      sighting->has_odd_ink[cell] |= sighting->is_entry[cell];
    return;
  }
  scan->game = g_new0 (RtProgress, 1);
  for (int cell = 0; cell < rt_grid_count_cells (&clues); cell++)
    if (sighting->is_entry[cell]) {
      if (sighting->chances[cell][scan->grid.cells[cell]] > 1 - LIKELY)
        scan->game->entries[cell] = scan->grid.cells[cell];
      else
        sighting->is_illegible[cell] = TRUE;
      memset (sighting->chances[cell], 0, sizeof sighting->chances[cell]);
      sighting->chances[cell][0] = 1;
    }
  scan->grid = clues;
  scan->notes |= RT_SCAN_ENTRIES;
}

/* Such a digit is in doubt unless the puzzle needs it, but the solver may not take it away. */
static void
allow_for_odd_inks (RtSighting *sighting)
{
  for (int cell = 0; cell < rt_grid_count_cells (&sighting->scan.grid); cell++)
    if (sighting->has_odd_ink[cell])
      sighting->chances[cell][0] = MAX (sighting->chances[cell][0], ODD_INK);
}

static gboolean
doubts_odd_ink (const RtScan *scan, const RtSighting *sighting)
{
  for (guint i = 0; i < scan->doubts->len; i++)
    if (sighting->has_odd_ink[g_array_index (scan->doubts, RtDoubt, i).cell])
      return TRUE;
  return FALSE;
}

RtScan *
rt_settle (RtSighting *sighting, int budget, const RtWork *work)
{
  RtScan *scan = rt_scan_new ();
  GArray *doubts = scan->doubts;
  g_autoptr (GCancellable) halt = g_cancellable_new ();
  Solver solver = { .work = work, .halt = halt, .budget = budget };

  sighting->scan.grid.has_diagonals = sighting->has_tinted_diagonals;
  discount_clashes (sighting);
  judge_highlights (sighting, &solver);
  set_entries_apart (sighting, &solver);
  allow_for_odd_inks (sighting);
  *scan = sighting->scan;
  scan->doubts = doubts;
  g_bytes_ref (scan->straightened);
  if (sighting->has_shading && !sighting->has_tinted_diagonals)
    scan->notes |= RT_SCAN_SHADING;
  consult_solver (scan, sighting, &solver);
  if (scan->grid.has_diagonals && scan->n_solutions == 0)
    reconsider_diagonals (scan, &solver);
  if (scan->n_solutions != 1 && scan->n_solutions != RT_SCAN_UNCOUNTED && sighting->lacks_boxes &&
      !(scan->notes & RT_SCAN_INCOMPLETE))
    scan->notes |= RT_SCAN_JIGSAW;
  /* The outlines and the colours of cages can look like regions or shading. */
  if (scan->notes & RT_SCAN_KILLER)
    scan->notes &= ~(RT_SCAN_JIGSAW | RT_SCAN_SHADING);
  list_doubts (scan, sighting, &solver);
  if (doubts_odd_ink (scan, sighting) && !(scan->notes & RT_SCAN_ENTRIES))
    scan->notes |= RT_SCAN_TWO_STYLES;
  if (has_given_up (&solver))
    scan->notes |= RT_SCAN_GAVE_UP;
  return scan;
}
