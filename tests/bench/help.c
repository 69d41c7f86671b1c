/* How soon a hint is ready, and how often Why? leads with the true slip. Takes a file with a
 * classic Sudoku on each line. */
#include "puzzles/sudoku/game/hint.h"
#include "puzzles/sudoku/typos.h"
#include "report.h"
#include "support.h"

/* Each hint is timed as if it were the first, which has to solve the puzzle too. */
static void
time_hints (const RtGrid *grid, GArray *times)
{
  g_autoptr (RtGame) game = rt_game_new (grid);

  while (!rt_game_is_finished (game)) {
    double time = now_ms ();
    RtAnswerKey key;
    RtMistakes mistakes;

    rt_answer_key_find (&key, game, NULL);
    rt_game_check (game, &key, &mistakes);

    g_autoptr (RtHint) hint = rt_hint_find (game, &key, RT_TURN_WRITE_TIDILY, NULL);

    time = now_ms () - time;
    g_array_append_val (times, time);
    g_assert_true (rt_game_play (game, (const RtTurn *) hint->turns->data, hint->turns->len));
  }
}

/* Any other digit, or a clue one cell to the side, above or below. */
static RtGrid
plant_slip (const RtGrid *right, GRand *dice)
{
  static const int steps[] = { -1, 1, -1, 1, -9, 9 };
  RtGrid grid = *right;

  while (memcmp (&grid, right, sizeof grid) == 0) {
    int cell = g_rand_int_range (dice, 0, RT_CLASSIC_CELLS);
    RtTypo slip = { .type = g_rand_boolean (dice) ? RT_TYPO_DIGIT : RT_TYPO_PLACE,
                    .cell = cell,
                    .digit = g_rand_int_range (dice, 1, 10),
                    .other = cell + steps[g_rand_int_range (dice, 0, G_N_ELEMENTS (steps))] };

    if (grid.cells[cell] != 0 && slip.other >= 0 && slip.other < RT_CLASSIC_CELLS &&
        (slip.other / 9 == cell / 9 || slip.other % 9 == cell % 9))
      rt_typo_mend (&slip, &grid);
  }
  return grid;
}

/* Adds the place of the true slip among the offers, if the slip leaves no solution. */
static void
rank_slip (const RtGrid *right, GRand *dice, GArray *places)
{
  RtGrid grid = plant_slip (right, dice);
  g_autoptr (RtDiagnosis) diagnosis = rt_diagnose (&grid, NULL);
  g_autoptr (GArray) typos = NULL;
  guint place = G_MAXUINT;

  if (diagnosis->n_solutions > 0)
    return;
  typos = rt_list_typos (&grid, diagnosis, NULL);
  for (guint i = typos->len; i-- > 0;) {
    RtGrid mended = grid;

    rt_typo_mend (&g_array_index (typos, RtTypo, i), &mended);
    place = memcmp (&mended, right, sizeof mended) == 0 ? i : place;
  }
  g_array_append_val (places, place);
}

static double
count_percent_below (GArray *places, guint end)
{
  guint count = 0;

  for (guint i = 0; i < places->len; i++)
    count += g_array_index (places, guint, i) < end;
  return 100.0 * count / places->len;
}

int
main (int argc, char **argv)
{
  g_autofree char *text = read_file (argv[1]);
  g_auto (GStrv) lines = g_strsplit (g_strstrip (text), "\n", -1);
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);

  for (int i = 0; lines[i] != NULL; i++) {
    RtGrid grid = RT_CLASSIC_GRID;

    g_assert_true (rt_grid_set_line (&grid, lines[i], NULL));
    time_hints (&grid, times);
    for (int slip = 0; slip < 10; slip++)
      rank_slip (&grid, dice, places);
  }
  report ("  hints", times->len, "");
  report ("  a hint, 99th percentile", percentile (times, 0.99), "ms");
  report ("  the slowest hint", percentile (times, 1), "ms");
  report ("  planted slips that leave no solution", places->len, "");
  report ("  the true one comes first", count_percent_below (places, 1), "%");
  report ("  the true one is among the leading offers",
          count_percent_below (places, RT_LEADING_OFFERS), "%");
  return 0;
}
