/* What the solver may and may not do to a reading. */
#include "pictures/settle.h"
#include "support.h"

/* EASY as it is seen with no doubt, but that one cell has two readings. */
static RtScan *
settle (int cell, int likeliest, int other, float other_chance, RtScanNotes notes)
{
  g_autofree RtSighting *sighting = g_new0 (RtSighting, 1);
  g_autoptr (GBytes) picture = g_bytes_new (NULL, 0);
  RtGrid *grid = &sighting->scan.grid;

  sighting->scan = (RtScan){ .grid = RT_CLASSIC_GRID, .notes = notes, .straightened = picture };
  g_assert_true (rt_grid_set_line (grid, EASY, NULL));
  grid->cells[cell] = likeliest;
  for (int i = 0; i < RT_CLASSIC_CELLS; i++)
    sighting->chances[i][grid->cells[i]] = i == cell ? 1 - other_chance : 1;
  sighting->chances[cell][other] = other_chance;
  return rt_settle (sighting, RT_SETTLE_BUDGET, NULL);
}

static void
assert_said (const RtScan *scan, const char *expected)
{
  g_auto (GStrv) sentences = rt_scan_describe (scan);
  g_autofree char *said = g_strjoinv (" ", sentences);

  g_assert_cmpstr (said, ==, expected);
}

static void
test_change (void)
{
  g_autoptr (RtScan) scan = settle (1, 8, 3, 0.05F, 0);
  g_autofree char *line = rt_grid_to_line (&scan->grid);

  g_assert_cmpstr (line, ==, EASY);
  g_assert_cmpint (scan->n_solutions, ==, 1);
  assert_said (scan,
               "r1c2 looks most like 8, but the solver changed it to 3, which gives one solution.");
}

static void
test_no_change (void)
{
  g_autoptr (RtScan) clear = settle (1, 8, 3, 0.005F, 0);
  g_autoptr (RtScan) killer = settle (1, 8, 3, 0.4F, RT_SCAN_KILLER);

  g_assert_cmpint (clear->grid.cells[1], ==, 8);
  g_assert_cmpint (clear->n_solutions, ==, 0);
  g_assert_cmpint (g_array_index (clear->doubts, RtDoubt, 0).alternatives[0], ==, 3);
  g_assert_cmpint (killer->grid.cells[1], ==, 8);
}

/* The solution has 4 in r1c3, so the solver cannot tell that from a blank. */
static void
test_doubts (void)
{
  g_autoptr (RtScan) settled = settle (1, 3, 8, 0.05F, 0);
  g_autoptr (RtScan) close = settle (1, 3, 8, 0.4F, 0);
  g_autoptr (RtScan) open = settle (2, 0, 4, 0.05F, 0);

  assert_said (settled, "");
  assert_said (close, "r1c2 was read as 3, but may be 8.");
  assert_said (open, "r1c3 was read as blank, but may be 4.");
}

/* Two 1s on a diagonal. */
static void
test_diagonals (void)
{
  g_autofree RtSighting *sighting = g_new0 (RtSighting, 1);
  g_autoptr (GBytes) picture = g_bytes_new (NULL, 0);

  sighting->scan = (RtScan){ .grid = RT_CLASSIC_GRID, .straightened = picture };
  sighting->has_tinted_diagonals = TRUE;
  sighting->scan.grid.cells[0] = sighting->scan.grid.cells[40] = 1;
  for (int i = 0; i < RT_CLASSIC_CELLS; i++)
    sighting->chances[i][sighting->scan.grid.cells[i]] = 1;

  g_autoptr (RtScan) scan = rt_settle (sighting, RT_SETTLE_BUDGET, NULL);

  g_assert_true (scan->grid.has_diagonals);
  g_assert_cmpint (scan->n_solutions, ==, 0);
  g_assert_cmpuint (scan->doubts->len, ==, 2);
}

/* Each clue might just be another digit, which takes a search to rule out. */
static RtScan *
settle_large (int n_blanks, int budget)
{
  g_autofree RtSighting *sighting = g_new0 (RtSighting, 1);
  g_autoptr (GBytes) picture = g_bytes_new (NULL, 0);
  const guint8 *cells = sighting->scan.grid.cells;

  sighting->scan = (RtScan){ .grid = random_grid (5, 5, n_blanks, 0), .straightened = picture };
  for (int i = 0; i < RT_GRID_MAX_CELLS; i++) {
    sighting->chances[i][cells[i] % 25 + 1] = cells[i] != 0 ? 0.005F : 0;
    sighting->chances[i][cells[i]] = 0.995F;
  }
  return rt_settle (sighting, budget, NULL);
}

static void
test_budget (void)
{
  g_autoptr (RtScan) partly = settle_large (1, 500);
  g_autoptr (RtScan) hard = settle_large (370, 50);
  g_auto (GStrv) sentences = rt_scan_describe_whole (hard, FALSE);

  g_assert_cmpint (partly->notes, ==, RT_SCAN_GAVE_UP);
  g_assert_cmpint (partly->n_solutions, ==, 1);
  g_assert_cmpuint (partly->doubts->len, >, 600);
  g_assert_cmpuint (partly->doubts->len, <, 624);
  g_assert_cmpint (hard->n_solutions, ==, RT_SCAN_UNCOUNTED);
  g_assert_cmpuint (g_strv_length (sentences), ==, 1);
  assert_contains (sentences[0], "The solver gave up");
}

TEST_MAIN ({ "/settling/giving-up-is-said", test_budget },
           { "/settling/a-wrong-digit-does-not-undo-the-diagonals", test_diagonals },
           { "/settling/a-change-is-said", test_change },
           { "/settling/clear-digits-and-unknown-rules-are-left-alone", test_no_change },
           { "/settling/only-open-doubts-are-marked", test_doubts })
