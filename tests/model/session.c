/* Work that must outlive an opening, a closed window, a quit and a crash. */
#include "desk.h"

#include <glib/gstdio.h>

#define MINE "[Retrace]\nversion=1\nkind=sudoku\n[Puzzle]\nclues=" FIENDISH "\n"

static void
test_a_program_survives_opening_another (void)
{
  g_autoptr (Desk) desk = desk_start ();

  rt_workspace_show_kind (desk->workspace, RT_PROGRAM_KIND);
  desk_type (desk, "print('unsaved')\n");
  write_file ("other.py", "print('other')\n");
  desk_quit (desk);
  desk = desk_start_with ("other.py");
  assert_shows (desk, "other");
  assert_contains (desk->told->str, "Your unsaved work is kept under Open");
  desk_quit (desk);
  desk = desk_start ();
  assert_shows (desk, "other");
  g_assert_cmpuint (desk_count_drafts (desk), ==, 1);
  rt_workspace_open (desk->workspace, desk_find_draft (desk, "unsaved"), NULL);
  assert_shows (desk, "print('unsaved')");
}

static void
test_a_puzzle_survives_a_crash_and_an_opening (void)
{
  g_autoptr (Desk) desk = desk_start ();

  desk_type (desk, "sudoku:" ANTI_BRUTE);
  desk_settle (desk);
  desk_kill (desk);
  write_file ("mine.retrace", MINE);
  desk = desk_start_with ("mine.retrace");
  desk_kill (desk);
  desk = desk_start ();
  assert_shows (desk, FIENDISH);
  g_assert_nonnull (desk_find_draft (desk, ANTI_BRUTE));
}

static void
test_a_closed_window_keeps_its_work (void)
{
  g_autoptr (Desk) desk = desk_start ();
  RtWorkspace *first = desk->workspace;

  desk_open_window (desk);
  desk_type (desk, "sudoku:" ANTI_BRUTE);
  rt_session_close_workspace (desk->session, desk->workspace, FALSE);
  desk_open_window (desk);
  assert_shows (desk, ANTI_BRUTE);
  write_file ("mine.retrace", MINE);
  desk_open (desk, "mine.retrace");
  rt_session_close_workspace (desk->session, desk->workspace, FALSE);
  desk_switch_to (desk, first);
  desk_quit (desk);
  desk = desk_start ();
  assert_shows (desk, EASY);
  g_assert_nonnull (desk_find_draft (desk, ANTI_BRUTE));
  desk_open_window (desk);
  assert_shows (desk, FIENDISH);
}

static void
test_a_pasted_collection_comes_back (void)
{
  g_autoptr (Desk) desk = desk_start ();

  desk_paste (desk, EASY "\n" FIENDISH "\n" EASY "1\n");
  desk_quit (desk);
  desk = desk_start ();

  RtCollection *collection =
      rt_collection_document_get (RT_COLLECTION_DOCUMENT (desk_get_document (desk)));
  g_autofree char *problem = rt_collection_dup_problem (collection, 2);

  g_assert_cmpuint (rt_collection_get_length (collection), ==, 3);
  assert_contains (problem, "Line 3 has 82 cells");
  desk_paste (desk, ANTI_BRUTE "\n" ANTI_BRUTE "\n");
  g_assert_cmpuint (desk_count_drafts (desk), ==, 2);
  desk_save_as (desk, "saved.txt");
  g_assert_null (desk_find_draft (desk, ANTI_BRUTE));
}

static void
test_a_pasted_trace_comes_back (void)
{
  g_autoptr (Desk) desk = desk_start ();

  desk_paste (desk, "{\"event\":\"place\",\"variable\":0,\"value\":7}\n{\"event\":\"solution\"}\n");
  desk_quit (desk);
  desk = desk_start ();
  g_assert_cmpint (rt_workspace_get_mode (desk->workspace), ==, RT_MODE_WATCH);
  g_assert_cmpuint (rt_recording_summarize (rt_recording_document_get (
                                                RT_RECORDING_DOCUMENT (desk_get_document (desk))))
                        .n_steps,
                    ==, 2);
  rt_workspace_edit (desk->workspace);
  g_assert_nonnull (desk_find_draft (desk, "solution"));
}

static void
test_a_collection_whose_file_has_gone_is_dropped (void)
{
  g_autofree char *path = scratch_path ("many.txt");

  write_file ("many.txt", EASY "\n" FIENDISH "\n");

  g_autoptr (Desk) desk = desk_start_with ("many.txt");

  g_assert_false (rt_document_can_save_as (desk_get_document (desk)));
  g_assert_no_errno (g_unlink (path));
  desk_quit (desk);
  desk = desk_start ();
  assert_contains (desk->told->str, "Could Not Open “many.txt”");
  assert_shows (desk, EASY);
}

static void
test_typed_input_is_work_too (void)
{
  write_file ("p.py", "print(input())\n");

  g_autoptr (Desk) desk = desk_start_with ("p.py");

  g_assert_cmpuint (desk_count_drafts (desk), ==, 0);
  rt_program_document_set_input (rt_workspace_get_program (desk->workspace), " 3 1\n\n4\\n");
  desk_open (desk, "p.py");
  assert_shows (desk, "3 1");
  g_assert_cmpuint (desk_count_drafts (desk), ==, 1);
  desk_quit (desk);
  desk = desk_start ();
  g_assert_nonnull (desk_find_draft (desk, "input())\n 3 1\n\n4\\n"));
}

static void
test_only_discarding_or_saving_deletes_a_draft (void)
{
  g_autoptr (Desk) desk = desk_start ();

  desk_type (desk, "sudoku:" ANTI_BRUTE);
  desk_paste (desk, FIENDISH);
  desk_save_as (desk, "saved.retrace");
  rt_workspace_clear (desk->workspace);

  g_autoptr (RtDocument) draft = g_object_ref (desk_find_draft (desk, ANTI_BRUTE));

  rt_session_discard (desk->session, draft);
  desk_settle (desk);

  g_autofree char *without = read_folder ("retrace");

  g_assert_null (strstr (without, ANTI_BRUTE));
  g_assert_null (strstr (without, FIENDISH));
  rt_session_keep (desk->session, draft);
  desk_quit (desk);
  desk = desk_start ();
  g_assert_cmpuint (desk_count_drafts (desk), ==, 1);
  rt_workspace_open (desk->workspace, desk_find_draft (desk, ANTI_BRUTE), NULL);
  rt_session_discard (desk->session, desk_get_document (desk));
  assert_shows (desk, EASY);
}

static void
test_two_processes_keep_both_versions (void)
{
  g_autoptr (Desk) desk = desk_start ();

  desk_type (desk, "sudoku:" ANTI_BRUTE);
  desk_settle (desk);

  g_autoptr (Desk) other = desk_start ();

  assert_shows (other, EASY);
  rt_workspace_open (other->workspace, desk_find_draft (other, ANTI_BRUTE), NULL);
  /* A file's time moves in ticks of the kernel's clock. */
  g_usleep (20000);
  desk_type (desk, "sudoku:" FIENDISH);
  desk_settle (desk);
  desk_type (other, "sudoku:" EASY_SOLVED);
  g_clear_pointer (&other, desk_quit);
  desk_quit (desk);
  desk = desk_start ();
  g_assert_nonnull (desk_find_draft (desk, FIENDISH));
  g_assert_nonnull (desk_find_draft (desk, EASY_SOLVED));
}

static void
test_damaged_drafts_are_kept_and_named (void)
{
  write_file ("retrace/drafts/a.draft", "[Retrace Draft]\nversion=1\ntype=program\ninput=4\xff"
                                        "2\n\nprint('\xff')");
  write_file (
      "retrace/drafts/b.draft",
      "[Retrace "
      "Draft]\nversion=1\ntype=puzzle\n\n[Retrace]\nversion=1\nkind=sudoku\n[Puzzle]\nclues=12");
  write_file ("retrace/drafts/c.draft", "[Retrace Draft]\nversion=9\n\nfrom the future");
  write_file ("retrace/window-1.state", "[Retrace State]\nversion=9\n");

  g_autoptr (Desk) desk = desk_start ();
  g_autofree char *kept = read_folder ("retrace");
  g_autofree char *newer = read_folder ("retrace/window-1.state");

  g_assert_nonnull (desk_find_draft (desk, "print('\xff')4\ufffd2"));
  assert_contains (desk->told->str, "bytes that are not text");
  assert_contains (desk->told->str, "b.draft.damaged-");
  assert_contains (desk->told->str, "newer Retrace");
  assert_contains (kept, "input=4\xff");
  assert_contains (kept, "clues=12");
  assert_contains (kept, "from the future");
  g_assert_cmpstr (newer, ==, "[Retrace State]\nversion=9\n");
}

static void
test_a_failing_disk_is_told_and_tried_again (void)
{
  g_autoptr (Desk) desk = desk_start ();
  g_autofree char *drafts = scratch_path ("retrace/drafts");
  g_autofree char *away = scratch_path ("away");

  g_assert_no_errno (g_rename (drafts, away));
  write_file ("retrace/drafts", "a file in the way");
  desk_type (desk, "sudoku:" ANTI_BRUTE);
  while (strstr (desk->told->str, "This window will not come back") == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_no_errno (g_unlink (drafts));
  /* Only the session's own timers write here. */
  while (!g_file_test (drafts, G_FILE_TEST_IS_DIR))
    g_main_context_iteration (NULL, TRUE);
  desk_kill (desk);
  desk = desk_start ();
  assert_shows (desk, ANTI_BRUTE);
}

static void
test_work_that_cannot_be_written_comes_back_once (void)
{
  g_autoptr (Desk) desk = desk_start ();
  g_autofree char *drafts = scratch_path ("retrace/drafts");
  g_autofree char *away = scratch_path ("away");

  g_signal_connect_swapped (desk->session, "stranded", G_CALLBACK (desk_open_window), desk);
  g_assert_no_errno (g_rename (drafts, away));
  write_file ("retrace/drafts", "a file in the way");
  desk_type (desk, "sudoku:" ANTI_BRUTE);
  rt_session_close_workspace (desk->session, desk->workspace, TRUE);
  while (rt_session_is_busy (desk->session))
    g_main_context_iteration (NULL, TRUE);
  assert_contains (desk->told->str, "could not be kept");
  assert_shows (desk, ANTI_BRUTE);
}

static void
test_a_save_that_outlasts_its_window_is_noted (void)
{
  g_autoptr (Desk) desk = desk_start ();
  g_autoptr (GFile) file = g_file_new_build_filename (scratch_folder (), "mine.retrace", NULL);
  g_autoptr (RtDocument) document = g_object_ref (desk_get_document (desk));

  desk_type (desk, "sudoku:" ANTI_BRUTE);
  rt_document_save_as (document, file);
  rt_session_close_workspace (desk->session, desk->workspace, TRUE);
  while (rt_document_is_saving (document))
    g_main_context_iteration (NULL, TRUE);
  desk_kill (desk);
  desk = desk_start ();
  g_assert_true (rt_document_can_save (desk_get_document (desk)));
  g_assert_cmpuint (desk_count_drafts (desk), ==, 0);
}

static void
test_a_closed_collection_stops_loading_and_starts_again (void)
{
  g_autoptr (Desk) desk = desk_start ();
  g_autoptr (GBytes) text = g_bytes_new_static (EASY "\n" FIENDISH "\n", 164);
  g_autoptr (RtDocument) collection =
      rt_read_only_document_new (RT_TYPE_COLLECTION_DOCUMENT, NULL, text);
  g_autoptr (RtDocument) other =
      rt_read_only_document_new (RT_TYPE_COLLECTION_DOCUMENT, NULL, text);

  rt_workspace_open (desk->workspace, collection, NULL);
  g_assert_true (rt_read_only_document_is_loading (RT_READ_ONLY_DOCUMENT (collection)));
  rt_workspace_open (desk->workspace, other, NULL);
  g_assert_false (rt_read_only_document_is_loading (RT_READ_ONLY_DOCUMENT (collection)));
  rt_workspace_go_back (desk->workspace);
  desk_wait (desk);
  g_assert_cmpuint (
      rt_collection_get_length (rt_collection_document_get (RT_COLLECTION_DOCUMENT (collection))),
      ==, 2);
}

TEST_MAIN ({ "/session/a-program-survives-opening-another",
             test_a_program_survives_opening_another },
           { "/session/a-puzzle-survives-a-crash-and-an-opening",
             test_a_puzzle_survives_a_crash_and_an_opening },
           { "/session/a-closed-window-keeps-its-work", test_a_closed_window_keeps_its_work },
           { "/session/a-pasted-collection-comes-back", test_a_pasted_collection_comes_back },
           { "/session/a-pasted-trace-comes-back", test_a_pasted_trace_comes_back },
           { "/session/a-collection-whose-file-has-gone-is-dropped",
             test_a_collection_whose_file_has_gone_is_dropped },
           { "/session/typed-input-is-work-too", test_typed_input_is_work_too },
           { "/session/only-discarding-or-saving-deletes-a-draft",
             test_only_discarding_or_saving_deletes_a_draft },
           { "/session/two-processes-keep-both-versions", test_two_processes_keep_both_versions },
           { "/session/damaged-drafts-are-kept-and-named", test_damaged_drafts_are_kept_and_named },
           { "/session/a-failing-disk-is-told-and-tried-again",
             test_a_failing_disk_is_told_and_tried_again },
           { "/session/work-that-cannot-be-written-comes-back-once",
             test_work_that_cannot_be_written_comes_back_once },
           { "/session/a-save-that-outlasts-its-window-is-noted",
             test_a_save_that_outlasts_its_window_is_noted },
           { "/session/a-closed-collection-stops-loading-and-starts-again",
             test_a_closed_collection_stops_loading_and_starts_again })
