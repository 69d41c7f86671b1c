/* Fill a grid at random; take clues out for as long as one solution is left; put some back if it
 * has become too hard; and start again if it is too easy.
 *
 * The classic kernel is quick only with many grids at once, so a thread digs a batch in step. */
#include "puzzles/sudoku/generator.h"

#include "puzzles/sudoku/kernel/general.h"

#include <glib/gi18n.h>
#include <stdatomic.h>

#define CLASSIC_BATCH 64
#define BATCHES_PER_THREAD 4 /* between two deliveries */
#define MOST_ATTEMPTS 50000
#define MOST_EASINGS 8 /* of one dug grid */
#define PATIENCE 12    /* dead ends, after which a clue of a large grid just stays */

const char *const rt_symmetry_names[] = { "none",   "half-turn", "quarter-turn",
                                          "mirror", "diagonal",  NULL };

typedef struct {
  GRand *random;
  RtGrid grid;
  guint8 solution[RT_GRID_MAX_CELLS];
  guint16 order[RT_GRID_MAX_CELLS]; /* in which cells are dug */
  int next;
  int n_attempts;
  gboolean is_done;
} Dig;

typedef struct {
  const RtRecipe *recipe;
  const RtWork *work;
  guint64 first; /* the number of the first dig */
  Dig *digs;
  int n_digs, batch;
  atomic_int next;
} Site;

/* The cell that the symmetry takes `cell` to. */
static int
turn (const RtRecipe *recipe, int cell)
{
  int last = recipe->size - 1;
  int row = cell / recipe->size;
  int column = cell % recipe->size;
  const int images[][2] = { { row, column },
                            { last - row, last - column },
                            { column, last - row },
                            { row, last - column },
                            { column, row } };

  return images[recipe->symmetry][0] * recipe->size + images[recipe->symmetry][1];
}

static void
set_orbit (const RtRecipe *recipe, Dig *dig, int first, gboolean are_clues)
{
  int cell = first;

  do {
    dig->grid.cells[cell] = are_clues ? dig->solution[cell] : 0;
    cell = turn (recipe, cell);
  } while (cell != first);
}

static void
shuffle (GRand *random, guint16 *items, int length)
{
  for (int i = 0; i < length; i++) {
    int j = g_rand_int_range (random, 0, i + 1);

    items[i] = items[j];
    items[j] = i;
  }
}

/* The boxes down the diagonal share no line, so they can be filled blindly. Only a small grid can
 * fail to have a solution then. */
static void
fill (const Site *site, Dig *dig, const RtUnits *units)
{
  RtGrid *grid = &dig->grid;
  guint16 digits[RT_GRID_MAX_SIZE] = { 0 };

  do {
    rt_grid_init (grid, units->size);
    for (int box = 0; box < grid->box_height; box++) {
      shuffle (dig->random, digits, units->size);
      for (int i = 0; i < units->size; i++)
        grid->cells[units->all[2 * units->size + box * (grid->box_height + 1)].cells[i]] =
            digits[i] + 1;
    }
  } while (rt_grid_solve (grid, 1, grid, &(RtWork){ site->work->cancellable }) == 0 &&
           !rt_work_is_cancelled (site->work));

  /* The solver favours low digits, which this hides. */
  shuffle (dig->random, digits, units->size);
  for (int cell = 0; cell < units->n_cells; cell++)
    dig->solution[cell] = grid->cells[cell] = digits[MAX (1, grid->cells[cell]) - 1] + 1;
  shuffle (dig->random, dig->order, units->n_cells);
  dig->next = 0;
  dig->n_attempts++;
}

/* Takes out the next orbit, for which its lowest cell stands. Returns FALSE if none is left. */
static gboolean
dig_next (const RtRecipe *recipe, Dig *dig)
{
  while (dig->next < recipe->size * recipe->size) {
    int first = dig->order[dig->next++];
    int cell = turn (recipe, first);

    while (cell > first)
      cell = turn (recipe, cell);
    if (cell == first) {
      set_orbit (recipe, dig, first, FALSE);
      return TRUE;
    }
  }
  return FALSE;
}

/* A second solution would differ in a cell that was just dug. */
static gboolean
is_still_unique (const RtRecipe *recipe, const Dig *dig, const RtUnits *units)
{
  int first = dig->order[dig->next - 1];
  int cell = first;
  RtMarks marks;

  rt_marks_init (&marks, units, dig->grid.cells);
  do {
    guint32 candidates = marks.candidates[cell];

    marks.candidates[cell] &= ~rt_digit_bit (dig->solution[cell]);
    if (!rt_general_refute (units, &marks, PATIENCE))
      return FALSE;
    marks.candidates[cell] = candidates;
    cell = turn (recipe, cell);
  } while (cell != first);
  return TRUE;
}

static RtDifficulty
rate (RtLogic *logic, const Dig *dig, RtDifficulty most)
{
  rt_marks_init (rt_logic_get_marks (logic), rt_logic_get_units (logic), dig->grid.cells);
  return rt_logic_run (logic, most);
}

/* Gives a clue wherever techniques of that difficulty get stuck. */
static void
ease (const RtRecipe *recipe, Dig *dig, RtLogic *logic)
{
  RtMarks *marks = rt_logic_get_marks (logic);

  for (RtDifficulty found = rate (logic, dig, recipe->difficulty); found > recipe->difficulty;
       found = rt_logic_run (logic, recipe->difficulty)) {
    int cell = g_rand_int_range (dig->random, 0, recipe->size * recipe->size);

    if (marks->cells[cell] != 0)
      continue;
    set_orbit (recipe, dig, cell, TRUE);
    for (int i = 0; i < 4; i++, cell = turn (recipe, cell))
      if (marks->cells[cell] == 0)
        rt_marks_place (marks, rt_logic_get_units (logic), cell, dig->solution[cell]);
  }
}

static gboolean
meets_difficulty (const Site *site, Dig *dig, RtLogic *logic)
{
  RtDifficulty wanted = site->recipe->difficulty;
  RtDifficulty found = wanted != RT_ANY_DIFFICULTY ? rate (logic, dig, wanted) : wanted;
  RtGrid dug = dig->grid;

  for (int i = 0; i < MOST_EASINGS && found > wanted && !rt_work_is_cancelled (site->work); i++) {
    dig->grid = dug;
    ease (site->recipe, dig, logic);
    if (rate (logic, dig, wanted) == wanted)
      return TRUE;
  }
  return found == wanted;
}

/* Returns FALSE once the dig has ended, well or badly. */
static gboolean
advance (const Site *site, Dig *dig, RtLogic *logic)
{
  while (!dig->is_done && dig->n_attempts <= MOST_ATTEMPTS && !rt_work_is_cancelled (site->work)) {
    if (dig_next (site->recipe, dig))
      return TRUE;
    dig->is_done = meets_difficulty (site, dig, logic);
    if (!dig->is_done)
      fill (site, dig, rt_logic_get_units (logic));
  }
  return FALSE;
}

static void
dig_batch (const Site *site, Dig *digs, int n_digs, RtLogic *logic)
{
  gboolean is_classic = site->recipe->size == RT_CLASSIC_SIZE;
  RtGridTask tasks[CLASSIC_BATCH] = { 0 };

  for (gboolean goes_on = TRUE; goes_on;) {
    goes_on = FALSE;
    for (int i = 0; i < n_digs; i++) {
      tasks[i].is_skipped = !advance (site, &digs[i], logic);
      memcpy (tasks[i].cells, digs[i].grid.cells, RT_CLASSIC_CELLS);
      goes_on |= !tasks[i].is_skipped;
    }
    if (is_classic)
      rt_grid_solve_many (tasks, n_digs, 2, NULL);
    for (int i = 0; i < n_digs; i++)
      if (!tasks[i].is_skipped &&
          !(is_classic ? tasks[i].n_solutions == 1
                       : is_still_unique (site->recipe, &digs[i], rt_logic_get_units (logic))))
        set_orbit (site->recipe, &digs[i], digs[i].order[digs[i].next - 1], TRUE);
  }
}

static gpointer
work_site (gpointer data)
{
  Site *site = data;
  RtGrid empty;

  rt_grid_init (&empty, site->recipe->size);

  g_autofree RtLogic *logic = rt_logic_new (&empty);

  for (int first; (first = atomic_fetch_add (&site->next, site->batch)) < site->n_digs;) {
    int end = MIN (first + site->batch, site->n_digs);

    for (int i = first; i < end; i++) {
      const guint64 seeds[] = { site->recipe->seed, site->first + i };

      site->digs[i] = (Dig){ g_rand_new_with_seed_array (
          (guint32[]){ seeds[0], seeds[0] >> 32, seeds[1], seeds[1] >> 32 }, 4) };
      fill (site, &site->digs[i], rt_logic_get_units (logic));
    }
    dig_batch (site, site->digs + first, end - first, logic);
    for (int i = first; i < end; i++)
      g_rand_free (site->digs[i].random);
  }
  return NULL;
}

gboolean
rt_generate (const RtRecipe *recipe, guint64 number, RtGridFunc func, gpointer data,
             const RtWork *work, GError **error)
{
  int batch = recipe->size == RT_CLASSIC_SIZE ? CLASSIC_BATCH : 1;
  guint64 capacity =
      (guint64) batch * rt_work_count_threads (work) * (recipe->size > 12 ? 1 : BATCHES_PER_THREAD);
  g_autofree Dig *digs = g_new (Dig, MIN (capacity, number));

  for (guint64 first = 0; first < number; first += capacity) {
    Site site = { recipe, work, first, digs, (int) MIN (capacity, number - first), batch };

    rt_work_report (work, first > 0 ? (double) first / (double) number : -1);
    rt_work_spread (work, work_site, &site);
    if (!rt_work_check (work, error))
      return FALSE;
    for (int i = 0; i < site.n_digs; i++) {
      if (!digs[i].is_done)
        return rt_fail (
            error, RT_ERROR_LIMIT,
            _ ("No puzzle so difficult turned up in a grid of %d × %d; try a larger size"),
            recipe->size, recipe->size);
      if (!func (&digs[i].grid, data))
        return TRUE;
    }
  }
  return TRUE;
}
