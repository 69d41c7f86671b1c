/* What a window makes of a picture: its doubts, a collection of grids, and the corners. */
#include "../model/desk.h"
#include "model/framing.h"
#include "scanning.h"

/* EASY with an 8 for the 3 of r1c2, which clashes with that of r3c3. */
#define MISPRINT "58..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

#define SLIP "55..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

/* The puzzles stand side by side. */
static GBytes *
draw (const char *const *lines)
{
  g_autoptr (GRand) rand = new_rand ();
  int n_lines = (int) g_strv_length ((char **) lines);
  g_autoptr (cairo_surface_t) surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, MAX (n_lines, 1) * 330, 330);
  g_autoptr (cairo_t) cr = cairo_create (surface);

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  for (int i = 0; i < n_lines; i++) {
    RtGrid grid = RT_CLASSIC_GRID;

    g_assert_true (rt_grid_set_line (&grid, lines[i], NULL));
    draw_grid (cr, &grid, &plain, 30 + 330 * i, 30, rand);
  }
  return encode_png (surface);
}

static void
paste (Desk *desk, GBytes *taken)
{
  g_autoptr (GBytes) picture = taken;

  rt_workspace_open_text (desk->workspace, picture, NULL);
  desk_wait (desk);
}

static RtPuzzleDocument *
get_puzzle (Desk *desk)
{
  return RT_PUZZLE_DOCUMENT (desk_get_document (desk));
}

static void
assert_doubts (Desk *desk, const char *expected)
{
  const RtReview *review = rt_puzzle_document_get_review (get_puzzle (desk));
  const RtGrid *grid = rt_sudoku_get_grid (rt_puzzle_document_get (get_puzzle (desk)));
  g_autoptr (GString) cells = g_string_new (NULL);

  for (int cell = -1; (cell = rt_review_find_doubt (review, grid, cell, 1)) >= 0;)
    g_string_append_printf (cells, "%d;", cell);
  g_assert_cmpstr (cells->str, ==, expected);
}

static void
assert_warning (Desk *desk, const char *expected)
{
  g_autofree char *warning =
      rt_review_dup_warning (rt_puzzle_document_get_review (get_puzzle (desk)),
                             rt_sudoku_get_grid (rt_puzzle_document_get (get_puzzle (desk))));

  g_assert_cmpint (*warning == '\0', ==, *expected == '\0');
  assert_contains (warning, expected);
}

static void
test_doubts (void)
{
  g_autoptr (Desk) desk = desk_start ();

  paste (desk, draw ((const char *[]){ MISPRINT, NULL }));
  assert_shows (desk, MISPRINT);
  assert_doubts (desk, "1;20;");
  assert_warning (desk, "has no solution");
  desk_type (desk, "sudoku:" EASY);
  assert_doubts (desk, "20;");
  assert_warning (desk, "");
  desk_type (desk, "sudoku:" SLIP);
  assert_warning (desk, "does not have exactly one solution");
  rt_puzzle_document_keep_reading (get_puzzle (desk), RT_WHOLE_PUZZLE);
  assert_warning (desk, "");
  desk_type (desk, "sudoku:" MISPRINT);
  assert_warning (desk, "has no solution");
  for (int i = 0; i < 4; i++)
    rt_workspace_undo (desk->workspace);
  assert_doubts (desk, "1;20;");
  rt_puzzle_document_keep_reading (get_puzzle (desk), 20);
  assert_doubts (desk, "1;");
  rt_puzzle_document_keep_reading (get_puzzle (desk), RT_EVERY_CELL);
  assert_doubts (desk, "");
  rt_workspace_undo (desk->workspace);
  assert_doubts (desk, "1;");
  rt_workspace_undo (desk->workspace);
  assert_doubts (desk, "1;20;");
  rt_workspace_redo (desk->workspace);
  assert_doubts (desk, "1;");

  g_autoptr (GBytes) picture =
      g_bytes_ref (rt_puzzle_document_get_review (get_puzzle (desk))->scan->straightened);

  desk_quit (g_steal_pointer (&desk));
  desk = desk_start ();
  assert_doubts (desk, "1;");
  assert_warning (desk, "has no solution");
  g_assert_true (g_bytes_equal (
      picture, rt_puzzle_document_get_review (get_puzzle (desk))->scan->straightened));
  rt_workspace_solve_yourself (desk->workspace);
  assert_contains (desk->told->str, "1 cell is still to check");
  rt_workspace_edit (desk->workspace);
  rt_puzzle_document_end_review (get_puzzle (desk));
  rt_workspace_undo (desk->workspace);
  assert_doubts (desk, "1;");
  rt_workspace_redo (desk->workspace);
  desk_quit (g_steal_pointer (&desk));
  desk = desk_start ();
  assert_shows (desk, MISPRINT);
  g_assert_null (rt_puzzle_document_get_review (get_puzzle (desk)));
}

static void
assert_totals (Desk *desk, const char *expected)
{
  g_autofree char *totals = NULL;

  g_object_get (rt_workspace_find (desk->workspace, RT_TYPE_COLLECTION_DOCUMENT), "totals", &totals,
                NULL);
  g_assert_cmpstr (totals, ==, expected);
}

static void
test_collection (void)
{
  g_autoptr (Desk) desk = desk_start ();

  paste (desk, draw ((const char *[]){ FIENDISH, MISPRINT, NULL }));
  desk_quit (g_steal_pointer (&desk));
  desk = desk_start ();
  assert_totals (desk, "2 puzzles · 1 to check");
  rt_export_options_free (rt_workspace_new_export_options (desk->workspace));
  assert_contains (desk->told->str, "1 still to check");
  g_assert_cmpstr (rt_document_get_extension (desk_get_document (desk)), ==, ".png");
  rt_workspace_open_entry (desk->workspace, 0);
  assert_shows (desk, FIENDISH);
  assert_doubts (desk, "");
  rt_workspace_open_entry (desk->workspace, 1);
  assert_doubts (desk, "1;20;");
}

static void
assert_results (RtCollection *collection, const char *expected)
{
  g_autofree char *path = g_build_filename (g_get_user_cache_dir (), "results.csv", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_mkdir_with_parents (g_get_user_cache_dir (), 0700);
  g_assert_true (rt_collection_save_results (collection, file, NULL, NULL));

  g_autofree char *results = read_file (path);

  assert_contains (results, "number,reading,puzzle,solutions,solution\n1,sure," FIENDISH ",one,");
  assert_contains (results, expected);
}

static void
test_correction (void)
{
  g_autoptr (Desk) desk = desk_start ();

  paste (desk, draw ((const char *[]){ FIENDISH, MISPRINT, NULL }));

  RtCollection *collection =
      rt_collection_document_get (RT_COLLECTION_DOCUMENT (desk_get_document (desk)));

  assert_results (collection, "2,doubtful," MISPRINT ",none,");
  rt_workspace_open_entry (desk->workspace, 1);
  desk_type (desk, "sudoku:" EASY);
  assert_results (collection, "2,doubtful," EASY ",one,");
  rt_puzzle_document_keep_reading (get_puzzle (desk), 20);
  assert_results (collection, "2,sure," EASY ",one,");
  g_assert_cmpuint (rt_collection_count (collection, RT_MARK_UNSURE), ==, 0);

  desk_quit (g_steal_pointer (&desk));
  desk = desk_start ();

  RtDocument *again = rt_workspace_find (desk->workspace, RT_TYPE_COLLECTION_DOCUMENT);

  desk_type (desk, "sudoku:" MISPRINT);
  rt_puzzle_document_end_review (get_puzzle (desk));
  rt_workspace_show (desk->workspace, again);
  desk_wait (desk);
  collection = rt_collection_document_get (RT_COLLECTION_DOCUMENT (again));
  assert_results (collection, "2,doubtful," MISPRINT ",none,");
  rt_workspace_open_entry (desk->workspace, 1);
  assert_doubts (desk, "1;");
}

static void
open_sheet (Desk *desk, const char *const *lines)
{
  g_autoptr (GBytes) picture = draw (lines);
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_user_cache_dir (), "sheet.png", NULL);

  g_mkdir_with_parents (g_get_user_cache_dir (), 0700);
  g_assert_true (g_file_set_contents (g_file_peek_path (file), g_bytes_get_data (picture, NULL),
                                      (gssize) g_bytes_get_size (picture), NULL));
  rt_workspace_open_file (desk->workspace, file);
  desk_wait (desk);
}

static guint
count_listed (RtCollectionDocument *document)
{
  return g_list_model_get_n_items (G_LIST_MODEL (rt_collection_document_get_list (document)));
}

static void
test_what_is_to_check (void)
{
  g_autoptr (Desk) desk = desk_start ();

  open_sheet (desk, (const char *[]){ FIENDISH, MISPRINT, NULL });

  RtCollectionDocument *sheet = RT_COLLECTION_DOCUMENT (desk_get_document (desk));

  g_assert_true (rt_collection_document_can_be_checked (sheet));
  rt_collection_document_set_filter (sheet, RT_MARK_UNSURE);
  g_assert_cmpuint (count_listed (sheet), ==, 1);
  g_assert_cmpuint (rt_collection_list_get_index (rt_collection_document_get_list (sheet), 0), ==,
                    1);
  rt_workspace_open_entry (desk->workspace, 1);
  desk_type (desk, "sudoku:" EASY);
  rt_puzzle_document_keep_reading (get_puzzle (desk), 20);
  g_assert_cmpuint (count_listed (sheet), ==, 0);
  rt_workspace_undo (desk->workspace);
  g_assert_cmpuint (count_listed (sheet), ==, 1);

  paste (desk, g_bytes_new_static (EASY "\n" FIENDISH, 2 * RT_CLASSIC_CELLS + 1));
  g_assert_false (
      rt_collection_document_can_be_checked (RT_COLLECTION_DOCUMENT (desk_get_document (desk))));
}

static void
test_reopening (void)
{
  g_autoptr (Desk) desk = desk_start ();

  open_sheet (desk, (const char *[]){ FIENDISH, MISPRINT, NULL });
  rt_workspace_open_entry (desk->workspace, 1);
  open_sheet (desk, (const char *[]){ FIENDISH, MISPRINT, NULL });
  rt_workspace_edit (desk->workspace);
  rt_puzzle_document_keep_reading (get_puzzle (desk), 20);
  rt_workspace_undo (desk->workspace);
  g_assert_cmpuint (desk_count_drafts (desk), ==, 0);
  rt_workspace_redo (desk->workspace);
  open_sheet (desk, (const char *[]){ FIENDISH, MISPRINT, NULL });
  g_assert_cmpuint (desk_count_drafts (desk), ==, 1);
  rt_workspace_open_entry (desk->workspace, 1);
  assert_doubts (desk, "1;");
  assert_totals (desk, "2 puzzles · 1 to check");
  open_sheet (desk, (const char *[]){ MISPRINT, FIENDISH, NULL });
  assert_totals (desk, "2 puzzles · 1 to check · corrections that no longer fit: 1");
}

/* The game's page would hide what is said of the reading. */
static void
test_game (void)
{
  g_autoptr (RtScan) scan = rt_scan_new ();
  g_autoptr (RtPuzzle) puzzle = rt_sudoku_new (&RT_CLASSIC_GRID);
  g_autoptr (RtDocument) document =
      rt_puzzle_document_new_for_game (puzzle, &(RtProgress){ .entries = { 4 } }, NULL);

  scan->grid = RT_CLASSIC_GRID;
  rt_puzzle_document_start_review (RT_PUZZLE_DOCUMENT (document), scan, NULL);
  g_assert_false (rt_puzzle_document_is_solving (RT_PUZZLE_DOCUMENT (document)));
  g_assert_cmpint (
      rt_game_count_entries (rt_puzzle_document_get_game (RT_PUZZLE_DOCUMENT (document))), ==, 1);
}

static void
keep_framing (RtFraming **place, RtFraming *framing)
{
  g_set_object (place, framing);
}

static void
wait_for_framing (RtFraming *framing)
{
  while (rt_job_is_running (rt_framing_get_job (framing)))
    g_main_context_iteration (NULL, TRUE);
}

/* Reads the second of two grids, starting from the first. */
static void
test_corners (void)
{
  g_autoptr (RtFraming) framing = NULL;
  g_autoptr (Desk) desk = desk_start ();

  g_signal_connect_swapped (rt_workspace_get_feedback (desk->workspace), "framing",
                            G_CALLBACK (keep_framing), &framing);
  paste (desk, draw ((const char *[]){ NULL }));
  g_assert_cmpstr (rt_framing_get_problem (framing), ==, "No Sudoku was found in this picture");
  wait_for_framing (framing);
  for (int i = 0; i < 4; i++)
    rt_framing_move_corner (framing, i, (RtPoint){ .x = -1, .y = i / 4.0 });
  rt_framing_read (framing);
  wait_for_framing (framing);
  assert_contains (rt_framing_get_problem (framing), "no room for a grid");

  paste (desk, draw ((const char *[]){ EASY, FIENDISH, NULL }));
  rt_workspace_open_entry (desk->workspace, 0);
  rt_workspace_adjust_corners (desk->workspace);
  wait_for_framing (framing);
  g_assert_null (rt_framing_get_problem (framing));
  for (int i = 0; i < 4; i++) {
    RtPoint corner = rt_framing_get_corners (framing)[i];

    rt_framing_move_corner (framing, i, (RtPoint){ .x = corner.x + 0.5, .y = corner.y });
  }
  rt_framing_read (framing);
  wait_for_framing (framing);
  assert_shows (desk, FIENDISH);
  rt_workspace_undo (desk->workspace);
  assert_shows (desk, EASY);
}

static void
test_damage (void)
{
  g_autoptr (Desk) desk = desk_start ();
  g_autoptr (GBytes) whole = draw ((const char *[]){ FIENDISH, NULL });
  RtDocument *before = desk_get_document (desk);

  paste (desk, g_bytes_new_from_bytes (whole, 0, 100));
  assert_contains (desk->told->str, "Could Not Read That Picture: This picture is damaged");
  g_assert_true (desk_get_document (desk) == before);
}

TEST_MAIN ({ "/opening/doubts-follow-edits-and-outlast-a-restart", test_doubts },
           { "/opening/a-collection-keeps-its-doubts", test_collection },
           { "/opening/a-correction-returns-to-its-collection", test_correction },
           { "/opening/what-is-to-check-follows-corrections", test_what_is_to_check },
           { "/opening/corrections-follow-their-file", test_reopening },
           { "/opening/a-game-waits-for-the-check", test_game },
           { "/opening/corners-pick-a-grid", test_corners },
           { "/opening/a-damaged-picture-changes-nothing", test_damage })
