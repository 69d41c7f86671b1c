/* Files that the first release wrote open whole. */
#include "desk.h"

#define TYPED_CLUES                                                                                \
  "9876543216..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

/* With the first `from` in it turned into `to`, unless that is empty. */
static void
copy_in (const char *released, const char *name, const char *from, const char *to)
{
  g_autofree char *original =
      read_file (g_test_get_filename (G_TEST_DIST, "files", "released", released, NULL));
  g_autoptr (GString) text = g_string_new (original);

  if (*from != '\0')
    g_assert_cmpuint (g_string_replace (text, from, to, 1), ==, 1);
  write_file (name, text->str);
}

static void
test_window_state (void)
{
  copy_in ("window-1.retrace", "retrace/window-1.retrace", "", "");

  g_autoptr (Desk) desk = desk_start ();

  for (int start = 0; start < 2; start++) {
    assert_shows (desk, TYPED_CLUES);
    g_assert_cmpstr (rt_document_get_title (desk_get_document (desk)), ==, "Easy");
    g_assert_cmpint (rt_state_get_int (rt_workspace_get_state (desk->workspace), "Window", "width",
                                       0, G_MAXINT, 0),
                     ==, 1280);
    g_assert_cmpuint (desk_count_drafts (desk), ==, 2);
    g_assert_true (desk_find_draft (desk, "# Define a problem") ==
                   rt_workspace_find (desk->workspace, RT_TYPE_PROGRAM_DOCUMENT));
    g_assert_nonnull (
        desk_find_draft (desk, "            remove(choice)\n\n\nbacktrack()\n# unsaved note"));
    g_assert_cmpstr (desk->told->str, ==, "");
    desk_quit (desk);
    desk = desk_start ();
  }
}

static void
test_window_state_with_another_file_opened (void)
{
  copy_in ("window-1.retrace", "retrace/window-1.retrace", "", "");
  copy_in ("window-1.retrace", "retrace/window-7.retrace",
           "reopens=true\n\n[Program]\nsource=", "reopens=false\n\n[Program]\nsource=#seventh");
  write_file ("other.py", "pass\n");

  g_autoptr (Desk) desk = desk_start_with ("other.py");

  desk_quit (desk);
  desk = desk_start ();
  g_assert_cmpuint (desk_count_drafts (desk), ==, 4);
  g_assert_nonnull (desk_find_draft (desk, "#seventh"));
}

static void
test_window_state_with_a_slip (void)
{
  static const char *const cases[][4] = {
    { "# unsaved note", "# unsaved \xff note 한글", "# unsaved \ufffd note 한글",
      "bytes that are not text" },
    { "clues=98", "clues=!", "# unsaved note", "[Puzzle] clues" },
    { "# unsaved note", "# unsaved \\q note", "backtrack()\n# unsaved ", NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    copy_in ("window-1.retrace", "retrace/window-1.retrace", cases[i][0], cases[i][1]);

    g_autoptr (Desk) desk = desk_start ();
    g_autofree char *kept = read_folder ("retrace");

    rt_workspace_show_kind (desk->workspace, RT_PROGRAM_KIND);
    assert_shows (desk, cases[i][2]);
    if (cases[i][3] != NULL)
      assert_contains (desk->told->str, cases[i][3]);
    assert_contains (kept, cases[i][1]);

    /* The states of the earlier cases were in its way, and are still there. */
    g_autofree char *name = g_strdup_printf ("retrace/window-%u.state", i + 1);
    g_autofree char *state = read_folder (name);

    assert_contains (state, "width=1280");
  }
}

static void
test_window_state_with_files_and_shelves (void)
{
  static const char saved[] = "[Retrace]\nversion=1\nkind=queens\n[Puzzle]\nN=5\nfixed=\n";
  g_autofree char *stamp = g_compute_checksum_for_string (G_CHECKSUM_SHA256, saved, -1);
  g_autofree char *state = g_strdup_printf (
      "[Retrace]\nversion=1\nkind=queens\n[Puzzle]\nN=6\nfixed=\n[Search]\nstep=9\n"
      "[Shelf]\nsudoku=sudoku:clues=" EASY_SOLVED "\n[Judge]\ninput=4 2\\n\n"
      "[Window]\nreopens=true\ndocument=file://%s/q.retrace\nstamp=%s\ncollection=file://%s/"
      "many.txt\n",
      scratch_folder (), stamp, scratch_folder ());

  write_file ("q.retrace", saved);
  write_file ("many.txt", EASY "\n" EASY "\n");
  write_file ("retrace/window-1.retrace", state);

  g_autoptr (Desk) desk = desk_start ();
  g_autofree char *input =
      rt_state_dup_string (rt_workspace_get_state (desk->workspace), "Judge", "input");

  g_assert_cmpstr (input, ==, "4 2\n");
  g_assert_cmpuint (rt_player_get_step (rt_workspace_get_player (desk->workspace)), ==, 9);
  g_assert_nonnull (desk_find_draft (desk, EASY_SOLVED));
  g_assert_nonnull (rt_workspace_find (desk->workspace, RT_TYPE_COLLECTION_DOCUMENT));
  desk_save (desk);

  g_autofree char *written = read_folder ("q.retrace");

  assert_contains (written, "N=6");
}

static void
test_a_newer_state_is_left_alone (void)
{
  write_file ("retrace/window-1.retrace", "[Retrace]\nversion=99\n");

  g_autoptr (Desk) desk = desk_start ();
  g_autofree char *text = read_folder ("retrace/window-1.retrace");

  assert_contains (desk->told->str, "newer Retrace");
  g_assert_cmpstr (text, ==, "[Retrace]\nversion=99\n");
}

static void
test_documents_are_saved_as_they_were (void)
{
  static const char *const names[] = { "queens.retrace", "variants.retrace", "queens.recording" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    copy_in (names[i], names[i], "", "");

    g_autoptr (Desk) desk = desk_start_with (names[i]);
    g_autofree char *before = read_folder (names[i]);

    g_assert_cmpint (rt_workspace_get_mode (desk->workspace), ==, RT_MODE_WATCH);
    desk_save_as (desk, "again");

    g_autofree char *after = read_folder ("again");

    g_assert_cmpstr (after, ==, before);
  }
}

TEST_MAIN ({ "/released/window-state", test_window_state },
           { "/released/window-state-with-another-file-opened",
             test_window_state_with_another_file_opened },
           { "/released/window-state-with-a-slip", test_window_state_with_a_slip },
           { "/released/window-state-with-files-and-shelves",
             test_window_state_with_files_and_shelves },
           { "/released/a-newer-state-is-left-alone", test_a_newer_state_is_left_alone },
           { "/released/documents-are-saved-as-they-were", test_documents_are_saved_as_they_were })
