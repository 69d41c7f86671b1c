/* Every strategy, in both orders, and every kernel, against a naive solver. */
#include "naive.h"
#include "puzzles/queens/queens.h"
#include "puzzles/slots/slots.h"
#include "support.h"

/* Takes `expected`. Brute force is left out where it would take too long. */
static void
check (const RtPuzzle *puzzle, GPtrArray *expected, gboolean with_brute)
{
  g_autoptr (GPtrArray) by_kernel = solve_by_kernel (puzzle, G_MAXUINT);

  assert_same_lines (by_kernel, expected, puzzle->kind != &rt_sudoku_kind);
  if (puzzle->kind->count != NULL)
    g_assert_cmpuint ((guint64) puzzle->kind->count (puzzle, NULL).total, ==, expected->len);
  for (RtStrategy strategy = !with_brute; strategy < RT_N_STRATEGIES; strategy++) {
    for (RtOrder order = 0; order < RT_N_ORDERS && puzzle->kind->strategies & 1U << strategy;
         order++) {
      g_autoptr (GPtrArray) by_engine = solve_by_engine (puzzle, strategy, order);

      assert_same_lines (by_engine, expected, strategy <= RT_STRATEGY_PLAIN);
    }
  }
  g_ptr_array_unref (expected);
}

static void
test_sudoku (void)
{
  static const int shapes[][3] = { { 2, 2, 16 }, { 3, 2, 24 }, { 2, 3, 24 },
                                   { 3, 3, 48 }, { 4, 3, 50 }, { 4, 4, 70 } };

  for (guint i = 0; i < 20 * G_N_ELEMENTS (shapes); i++) {
    const int *shape = shapes[i % G_N_ELEMENTS (shapes)];
    int n_blanks = i < 3 * G_N_ELEMENTS (shapes) ? g_test_rand_int_range (0, 4)
                                                 : g_test_rand_int_range (shape[2] / 2, shape[2]);
    RtGrid grid = random_grid (shape[0], shape[1], n_blanks, i % 5 == 0);
    g_autoptr (RtPuzzle) puzzle = rt_sudoku_new (&grid);

    check (puzzle, naive_sudoku (shape[0], shape[1], grid.cells, G_MAXUINT), n_blanks < 4);
  }
}

static void
test_queens (void)
{
  for (int i = 0; i < 81; i++) {
    g_autoptr (RtPuzzle) puzzle = rt_queens_new (i % 9 + 1);
    RtQueens *queens = (RtQueens *) puzzle;

    for (int n_fixed = i / 9 % 3 + (i >= 27 && i / 9 % 3 == 0); n_fixed > 0; n_fixed--)
      queens->fixed[g_test_rand_int_range (0, queens->size)] =
          g_test_rand_int_range (1, queens->size + 1);
    check (puzzle, naive_queens (queens->size, queens->fixed), queens->size <= 5);
  }
}

static void
test_sequences (void)
{
  for (int i = 0; i < 120; i++) {
    int values[5];
    int n_values = g_test_rand_int_range (1, 6);
    int length = g_test_rand_int_range (1, 5);
    g_autoptr (GString) spec = g_string_new (NULL);

    g_string_printf (spec, "sequences:M=%d:ordered=%s:repeats=%s:values=", length,
                     i & 1 ? "yes" : "no", i & 2 ? "yes" : "no");
    for (int item = 0; item < n_values; item++) {
      values[item] = g_test_rand_int_range (8, 13);
      g_string_append_printf (spec, "%d,", values[item]);
    }

    g_autoptr (RtPuzzle) puzzle = parse (spec->str);

    check (puzzle, naive_sequences (values, n_values, length, i & 1, i & 2), TRUE);
  }
}

static void
test_passwords (void)
{
  for (int i = 0; i < 120; i++) {
    g_autoptr (GString) letters = g_string_new (NULL);
    int length = g_test_rand_int_range (1, 5), vowels = g_test_rand_int_range (0, 3),
        consonants = g_test_rand_int_range (0, 3);

    for (const char *letter = "zueatbisc"; *letter != '\0'; letter++)
      if (g_test_rand_int_range (0, 3) > 0 && i > 0)
        g_string_append_c (letters, *letter);

    g_autofree char *spec = g_strdup_printf ("passwords:%d:vowels=%d:consonants=%d:letters=%s",
                                             length, vowels, consonants, letters->str);
    g_autoptr (RtPuzzle) puzzle = parse (spec);

    check (puzzle, naive_passwords (letters->str, length, vowels, consonants), TRUE);
  }
}

static void
test_nodes_by_depth (void)
{
  static const guint64 a319284[] = { 1,      12,     110,    756,    4080,  16852, 52856,
                                     120104, 195270, 222720, 160964, 68264, 14200 };

  for (RtOrder order = 0; order < RT_N_ORDERS; order++) {
    g_autoptr (RtEngine) engine = new_engine ("queens:12", RT_STRATEGY_PLAIN, order);

    rt_engine_advance (engine, G_MAXUINT64);
    g_assert_cmpmem (engine->position->nodes_by_depth, sizeof a319284, a319284, sizeof a319284);
  }
}

static gboolean
count_line (const guint8 *items, gpointer count)
{
  ++*(guint64 *) count;
  return TRUE;
}

static void
test_output_so_far (void)
{
  g_autoptr (RtPuzzle) puzzle = parse ("sequences:M=3:values=1,2,2,3");

  for (int i = 0; i < 4; i++) {
    g_autoptr (RtEngine) engine = rt_puzzle_new_engine (puzzle, &(RtMethod){ i / 2, i % 2 });

    while (rt_engine_advance (engine, 1) == 1) {
      guint64 n_lines = 0;

      rt_slots_list_found (rt_slots (puzzle), engine->position, count_line, &n_lines);
      g_assert_cmpuint (n_lines, ==, engine->position->counters.solutions);
    }
  }
}

static void
test_largest_count (void)
{
  g_autoptr (RtPuzzle) puzzle = parse ("sequences:32:M=24:repeats=yes");

  g_assert_true (puzzle->kind->count (puzzle, NULL).total == (RtCount) 1 << (5 * 24));
}

static void
test_kind_with_only_rules (void)
{
  g_autoptr (RtPuzzle) puzzle = parse ("queens:6");
  g_autoptr (RtPuzzle) fresh = rt_puzzle_new (puzzle->kind);
  g_autoptr (GPtrArray) expected = solve_by_kernel (puzzle, G_MAXUINT);
  RtPuzzleKind bare = *puzzle->kind;

  bare.enumerate = NULL;
  bare.clear = NULL;
  puzzle->kind = fresh->kind = &bare;

  g_autoptr (GPtrArray) by_search = solve_by_kernel (puzzle, G_MAXUINT);

  g_assert_cmpuint (by_search->len, ==, 4);
  assert_same_lines (by_search, expected, TRUE);
  rt_puzzle_clear (puzzle);
  g_assert_true (rt_puzzle_equal (puzzle, fresh));
}

TEST_MAIN ({ "/agreement/a-kind-with-only-rules", test_kind_with_only_rules },
           { "/agreement/sudoku-of-any-box-shape", test_sudoku },
           { "/agreement/queens", test_queens }, { "/agreement/sequences", test_sequences },
           { "/agreement/passwords", test_passwords },
           { "/agreement/queens-nodes-by-depth-equal-oeis", test_nodes_by_depth },
           { "/agreement/output-so-far-equals-the-counter", test_output_so_far },
           { "/agreement/the-largest-count-does-not-overflow", test_largest_count })
