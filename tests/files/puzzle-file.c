#include "puzzles/registry.h"
#include "support.h"

static RtPuzzleFile *
open_saved (const char *name)
{
  g_autofree char *text =
      read_file (g_test_get_filename (G_TEST_DIST, "files", "saved", name, NULL));
  g_autoptr (GError) error = NULL;
  RtPuzzleFile *document = rt_puzzle_file_parse (text, &error);

  g_assert_no_error (error);
  return document;
}

static void
assert_same (const RtPuzzleFile *actual, const RtPuzzleFile *expected)
{
  g_assert_true (rt_puzzle_equal (actual->puzzle, expected->puzzle));
  g_assert_cmpmem (actual->plan.methods, actual->plan.n_lanes * sizeof (RtMethod),
                   expected->plan.methods, expected->plan.n_lanes * sizeof (RtMethod));
  g_assert_cmpint (actual->is_watching, ==, expected->is_watching);
  g_assert_cmpuint (actual->step, ==, expected->step);
}

/* These files never change: every release must open them whole. */
static void
test_saved_files (void)
{
  static const struct {
    const char *name, *spec;
    RtPuzzleFile rest;
  } cases[] = {
    { "version-1-sudoku.retrace",
      "sudoku:" EASY,
      { NULL, { { { RT_STRATEGY_PLAIN, RT_ORDER_DEPTH_FIRST, TRUE } }, 1 }, TRUE, 9039 } },
    { "version-2-sudoku.retrace",
      "sudoku:1...............:symbols=letters:diagonal=yes:jigsaw=yes:cages=7@2+3,6@8+9+12",
      { NULL, { { { RT_STRATEGY_PROPAGATE, RT_ORDER_DEPTH_FIRST, TRUE } }, 1 }, TRUE, 3 } },
    { "version-1-queens.retrace",
      "queens:8:fixed=0,0,0,4,2",
      { NULL,
        { { { RT_STRATEGY_FEWEST }, { RT_STRATEGY_PLAIN, RT_ORDER_BREADTH_FIRST } }, 2 },
        TRUE,
        12 } },
    { "version-1-sequences.retrace",
      "sequences:M=2:ordered=no:repeats=yes:values=8,5,2,5",
      { NULL, { { { RT_STRATEGY_BRUTE, RT_ORDER_BREADTH_FIRST } }, 1 } } },
    { "version-1-passwords.retrace",
      "passwords:5:vowels=2:consonants=1:letters=abeikm",
      { NULL, { { { RT_STRATEGY_PLAIN, RT_ORDER_DEPTH_FIRST, TRUE } }, 1 } } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (RtPuzzleFile) document = open_saved (cases[i].name);
    g_autoptr (RtPuzzle) puzzle = parse (cases[i].spec);
    RtPuzzleFile expected = cases[i].rest;

    expected.puzzle = puzzle;
    assert_same (document, &expected);
  }
}

static void
test_round_trip (void)
{
  for (int i = 0; i < 200; i++) {
    g_autoptr (RtPuzzle) puzzle = rt_puzzle_new (rt_puzzle_kinds[i % 4]);
    const RtPuzzleView *view = puzzle->kind->view;
    RtScene scene = rt_scene (puzzle);

    scene.editing = TRUE;
    for (int click = 0; click < i / 4; click++)
      view->edit_cell (puzzle, g_test_rand_int_range (0, view->count_cells (&scene)),
                       g_test_rand_int_range (0, 10));

    g_autoptr (RtPuzzleFile) document = rt_puzzle_file_new (puzzle);

    document->plan.n_lanes = g_test_rand_int_range (1, 3);
    document->plan.methods[0].order = g_test_rand_int_range (0, RT_N_ORDERS);
    document->is_watching = g_test_rand_bit ();
    document->step = document->is_watching ? (guint64) i << 33 : 0;

    g_autofree char *text = rt_puzzle_file_format (document);
    g_autoptr (RtPuzzleFile) reopened = rt_puzzle_file_parse (text, NULL);

    assert_same (reopened, document);
  }
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "[Retrace]\nversion=3\n{ not a key file }", "newer Retrace, in format 3" },
    { "[Retrace]\nkind=queens\n", "version=1" },
    { "[Retrace]\nversion=1\nkind=chess\n", "[Retrace] kind" },
    { "[Retrace]\nversion=1\nkind=queens\n[Puzzle]\nN=8\n",
      "[Puzzle] fixed: this line is missing" },
    { "[Retrace]\nversion=1\nkind=queens\n[Puzzle]\nN=8\nfixed=\n[Search]\nstep=-1\n",
      "[Search] step" },
    { "[Retrace]\nversion=1\n\xff]=1\n", "\ufffd" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (rt_puzzle_file_parse (cases[i][0], &error));
    assert_contains (error->message, cases[i][1]);
  }
}

static void
test_collection (void)
{
  g_autofree char *clash = g_strdup (EASY);
  g_autofree char *empty = g_strnfill (RT_CLASSIC_CELLS, '.');
  g_autofree char *path = scratch_path ("results.csv");
  g_autoptr (GString) text = g_string_new (NULL);

  clash[2] = '5';
  for (int i = 0; i < 700; i++)
    g_string_append_printf (text, EASY "\n%s\n%s\n" EASY "1\n", clash, empty);

  g_autoptr (RtTextSource) source = new_source (text->str, text->len);
  g_autoptr (RtContents) contents = rt_contents_new ();
  g_autoptr (GFile) file = g_file_new_for_path (path);
  RtCollection *collection = contents->collection;

  g_assert_true (rt_contents_read (contents, source, G_MAXUINT, NULL, NULL));
  rt_collection_solve (collection, NULL);
  g_assert_true (rt_collection_save_results (collection, file, NULL, NULL));

  g_autoptr (GArray) several = rt_collection_select (collection, RT_MARK_SEVERAL);
  g_autofree char *problem = rt_collection_dup_problem (collection, 2799);
  g_autofree char *results = read_file (path);

  for (RtMark mark = RT_MARK_NONE; mark <= RT_MARK_INVALID; mark++)
    g_assert_cmpuint (rt_collection_count (collection, mark), ==, 700);
  g_assert_cmpuint (g_array_index (several, guint, 699), ==, 2798);
  assert_contains (problem, "Line 2800 has 82 cells");
  assert_contains (results, "\n2796,,invalid,\n2797," EASY ",one," EASY_SOLVED "\n2798,535");
}

TEST_MAIN ({ "/document/saved-files-of-every-version-open", test_saved_files },
           { "/document/reads-back-what-is-written", test_round_trip },
           { "/document/refusals-name-the-place", test_refusals },
           { "/collection/marks-each-entry-and-saves-results", test_collection })
