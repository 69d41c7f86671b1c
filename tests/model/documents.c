/* Opening, undoing and saving. */
#include "desk.h"

#include "model/answers.h"
#include "puzzles/setting.h"

#include <glib/gstdio.h>

#define MINE "[Retrace]\nversion=1\nkind=sudoku\n[Puzzle]\nclues=" FIENDISH "\n"
#define CAGE "17@0+1+2"

static void
assert_file_holds (const char *name, const char *text)
{
  g_autofree char *content = read_folder (name);

  assert_contains (content, text);
}

/* A file with no local path, such as one on a server. What it is given lands in the file "remote".
 */
typedef GObject RemoteFile;
typedef GObjectClass RemoteFileClass;

static char *
get_no_path (GFile *file)
{
  return NULL;
}

static char *
get_name (GFile *file)
{
  return g_strdup ("mock:///remote");
}

static GFileOutputStream *
replace (GFile *file, const char *etag, gboolean backs_up, GFileCreateFlags flags,
         GCancellable *cancellable, GError **error)
{
  g_autoptr (GFile) local = g_file_new_build_filename (scratch_folder (), "remote", NULL);

  return g_file_replace (local, etag, backs_up, flags, cancellable, error);
}

static void
init_file (GFileIface *interface)
{
  interface->get_path = get_no_path;
  interface->get_uri = interface->get_basename = interface->get_parse_name = get_name;
  interface->replace = replace;
}

static GType remote_file_get_type (void);

G_DEFINE_FINAL_TYPE_WITH_CODE (RemoteFile, remote_file, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_FILE, init_file))

static void
remote_file_class_init (RemoteFileClass *klass)
{
}

static void
remote_file_init (RemoteFile *self)
{
}

static void
test_undo_and_redo (void)
{
  g_autoptr (Desk) desk = desk_start ();
  RtPuzzleDocument *document = RT_PUZZLE_DOCUMENT (desk_get_document (desk));

  g_assert_false (rt_puzzle_document_set (document, rt_puzzle_document_get (document)));
  desk_type (desk, "sudoku:" FIENDISH);
  g_assert_true (rt_document_is_modified (RT_DOCUMENT (document)));
  rt_workspace_undo (desk->workspace);
  assert_shows (desk, EASY);
  g_assert_false (rt_document_is_modified (RT_DOCUMENT (document)));
  g_assert_false (rt_workspace_can_undo (desk->workspace));
  rt_workspace_redo (desk->workspace);
  assert_shows (desk, FIENDISH);
  rt_workspace_undo (desk->workspace);
  desk_type (desk, "sudoku:" ANTI_BRUTE);
  g_assert_false (rt_workspace_can_redo (desk->workspace));
}

static void
test_undo_never_leaves_a_file (void)
{
  g_autoptr (Desk) desk = desk_start ();

  write_file ("mine.retrace", MINE);
  desk_type (desk, "sudoku:" ANTI_BRUTE);
  desk_open (desk, "mine.retrace");
  rt_workspace_undo (desk->workspace);
  desk_save (desk);
  assert_file_holds ("mine.retrace", FIENDISH);
  rt_workspace_go_back (desk->workspace);
  assert_shows (desk, ANTI_BRUTE);
  g_assert_false (rt_document_can_save (desk_get_document (desk)));
}

static void
test_undo_goes_back_from_a_paste_or_a_clearing (void)
{
  write_file ("mine.retrace", MINE);

  g_autoptr (Desk) desk = desk_start_with ("mine.retrace");

  desk_paste (desk, ANTI_BRUTE);
  g_assert_false (rt_document_can_save (desk_get_document (desk)));
  rt_workspace_undo (desk->workspace);
  assert_shows (desk, FIENDISH);
  g_assert_true (rt_document_can_save (desk_get_document (desk)));
  rt_workspace_redo (desk->workspace);
  assert_shows (desk, ANTI_BRUTE);
  rt_workspace_clear (desk->workspace);
  assert_shows (desk, "clues=....................");
  g_assert_nonnull (desk_find_draft (desk, ANTI_BRUTE));
  rt_workspace_undo (desk->workspace);
  assert_shows (desk, ANTI_BRUTE);
  rt_workspace_undo (desk->workspace);
  assert_shows (desk, FIENDISH);
  g_assert_false (rt_workspace_can_undo (desk->workspace));
}

static void
test_a_lesson_says_what_it_replaced (void)
{
  g_autoptr (Desk) desk = desk_start ();
  g_autoptr (RtPuzzle) puzzle = parse ("sudoku:" FIENDISH);
  g_autoptr (RtDocument) lesson = rt_puzzle_document_new_example (puzzle, "Pruning");

  desk_type (desk, "sudoku:" ANTI_BRUTE);
  rt_workspace_demonstrate (desk->workspace, lesson);
  g_assert_cmpint (rt_workspace_get_mode (desk->workspace), ==, RT_MODE_WATCH);
  g_assert_cmpstr (desk->told->str, ==, "Opened “Pruning”. Your unsaved work is kept under Open\n");
  g_assert_nonnull (desk_find_draft (desk, ANTI_BRUTE));
  rt_workspace_go_back (desk->workspace);
  assert_shows (desk, ANTI_BRUTE);
  g_assert_true (rt_workspace_can_undo (desk->workspace));
}

static void
test_each_kind_keeps_its_own (void)
{
  g_autoptr (Desk) desk = desk_start ();

  desk_type (desk, "sudoku:" ANTI_BRUTE);
  rt_workspace_show_kind (desk->workspace, "queens");
  desk_type (desk, "queens:11");
  desk_quit (desk);
  desk = desk_start ();
  assert_shows (desk, "N=11");
  rt_workspace_show_kind (desk->workspace, "sudoku");
  assert_shows (desk, ANTI_BRUTE);
}

static void
test_a_changed_file_is_not_replaced_unasked (void)
{
  write_file ("mine.retrace", MINE);

  g_autoptr (Desk) desk = desk_start_with ("mine.retrace");

  desk_type (desk, "sudoku:" ANTI_BRUTE);
  write_file ("mine.retrace", MINE "# changed\n");
  desk_quit (desk);
  desk = desk_start ();
  desk_save (desk);
  assert_contains (desk->told->str, "has changed this file");
  assert_file_holds ("mine.retrace", "# changed");
  desk_save_as (desk, "mine.retrace");
  desk_type (desk, "sudoku:" EASY);
  desk_save (desk);
  assert_file_holds ("mine.retrace", EASY);
}

static void
test_typing_during_a_save_stays_unsaved (void)
{
  g_autoptr (Desk) desk = desk_start ();
  g_autoptr (GFile) file = g_file_new_build_filename (scratch_folder (), "mine.retrace", NULL);

  rt_document_save_as (desk_get_document (desk), file);
  desk_type (desk, "sudoku:" ANTI_BRUTE);
  desk_wait (desk);
  assert_file_holds ("mine.retrace", EASY);
  g_assert_nonnull (desk_find_draft (desk, ANTI_BRUTE));
}

static void
test_another_programs_file_is_never_saved_over (void)
{
  write_file ("line.txt", FIENDISH "\n");

  g_autoptr (Desk) desk = desk_start_with ("line.txt");

  assert_shows (desk, FIENDISH);
  g_assert_false (rt_document_can_save (desk_get_document (desk)));
}

static void
test_refusals_keep_the_puzzle (void)
{
  g_autoptr (Desk) desk = desk_start ();

  write_file ("newer.retrace", "[Retrace]\nversion=3\n");
  desk_open (desk, "newer.retrace");
  assert_contains (desk->told->str, "This was saved by a newer Retrace");
  desk_paste (desk, &FIENDISH[1]);
  assert_contains (desk->told->str, "Line 1 has 80 cells");
  assert_shows (desk, EASY);
  g_closure_invoke (desk->accept, NULL, 1, (GValue[]){ { .g_type = G_TYPE_POINTER } }, NULL);
  assert_shows (desk, &FIENDISH[1]);
}

static void
test_a_place_with_no_path_is_saved_or_refused (void)
{
  g_autoptr (Desk) desk = desk_start ();
  g_autoptr (GFile) remote = g_object_new (remote_file_get_type (), NULL);
  g_autoptr (GFile) read_only = g_file_new_for_uri ("resource:///mine.retrace");

  desk_type (desk, "sudoku:" ANTI_BRUTE);
  rt_document_save_as (desk_get_document (desk), read_only);
  desk_wait (desk);
  assert_contains (desk->told->str, "Could Not Save: Could not write “resource:///mine.retrace”");
  g_assert_cmpuint (desk_count_drafts (desk), ==, 1);
  rt_document_save_as (desk_get_document (desk), remote);
  desk_wait (desk);
  assert_file_holds ("remote", ANTI_BRUTE);
  g_assert_cmpuint (desk_count_drafts (desk), ==, 0);
}

static void
test_answers_come_in_batches (void)
{
  g_autoptr (RtPuzzle) puzzle = parse ("queens:8");
  g_autoptr (RtAnswers) answers = rt_answers_new (puzzle);

  while (rt_job_is_running (rt_answers_get_job (answers)))
    g_main_context_iteration (NULL, TRUE);
  g_assert_false (rt_answers_is_complete (answers));
  rt_answers_fetch (answers, 90);
  while (rt_job_is_running (rt_answers_get_job (answers)))
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (rt_answers_is_complete (answers));
  g_assert_cmpuint (rt_answers_get_n_found (answers), ==, 92);
}

static void
test_only_a_file_brings_a_plan_of_its_own (void)
{
  g_autoptr (Desk) desk = desk_start ();

  rt_workspace_set_plan (desk->workspace,
                         &(RtPlan){ { { RT_STRATEGY_FEWEST }, { RT_STRATEGY_BRUTE } }, 2 });
  desk_paste (desk, ANTI_BRUTE);
  assert_shows (desk, "strategy=fewest");
  assert_shows (desk, "[Comparison]");
  write_file ("mine.retrace", MINE);
  desk_open (desk, "mine.retrace");
  assert_shows (desk, "strategy=plain");
}

static void
test_redo_passes_an_opening (void)
{
  g_autoptr (Desk) desk = desk_start ();

  desk_type (desk, "sudoku:" FIENDISH);
  desk_paste (desk, ANTI_BRUTE);
  rt_workspace_undo (desk->workspace);
  rt_workspace_undo (desk->workspace);
  assert_shows (desk, EASY);
  rt_workspace_redo (desk->workspace);
  assert_shows (desk, FIENDISH);
  rt_workspace_redo (desk->workspace);
  assert_shows (desk, ANTI_BRUTE);
}

static void
set_setting (Desk *desk, const char *name, const char *text)
{
  RtPuzzleDocument *document = RT_PUZZLE_DOCUMENT (desk_get_document (desk));
  const RtSetting *setting = rt_puzzle_document_get (document)->kind->settings;

  while (!g_str_equal (setting->name, name))
    setting++;
  g_assert_true (rt_puzzle_document_set_setting (document, setting, text, NULL));
}

static void
test_a_setting_throws_nothing_away (void)
{
  write_file ("mine.retrace", MINE);

  g_autoptr (Desk) desk = desk_start_with ("mine.retrace");

  desk_type (desk, "sudoku:" EASY);
  set_setting (desk, "killer", "yes");
  set_setting (desk, "killer", "no");
  g_assert_true (rt_document_can_save (desk_get_document (desk)));
  set_setting (desk, "killer", "yes");
  set_setting (desk, "cages", CAGE);
  set_setting (desk, "killer", "no");
  assert_contains (desk->told->str, "Cages removed. Your unsaved work is kept");
  g_assert_false (rt_document_can_save (desk_get_document (desk)));
  set_setting (desk, "size", "4");
  g_assert_false (rt_document_is_unsaved (desk_get_document (desk)));
  rt_workspace_undo (desk->workspace);
  assert_shows (desk, EASY);
  rt_workspace_redo (desk->workspace);
  desk_quit (desk);
  desk = desk_start ();
  desk_settle (desk);
  g_assert_cmpuint (desk_count_drafts (desk), ==, 2);
  g_assert_nonnull (desk_find_draft (desk, CAGE));
}

static void
test_what_has_lost_its_file_becomes_a_draft (void)
{
  static const char *const files[][3] = { { "mine.retrace", MINE, FIENDISH },
                                          { "mine.py", "print(17)", "print(17)" } };

  for (guint i = 0; i < G_N_ELEMENTS (files); i++) {
    g_autofree char *path = scratch_path (files[i][0]);

    write_file (files[i][0], files[i][1]);
    desk_quit (desk_start_with (files[i][0]));
    g_assert_no_errno (g_remove (path));

    g_autoptr (Desk) desk = desk_start ();

    while (strstr (desk->told->str, "is no longer on the disk") == NULL)
      g_main_context_iteration (NULL, TRUE);
    g_assert_nonnull (desk_find_draft (desk, files[i][2]));
    desk_save (desk);
    assert_file_holds (files[i][0], files[i][2]);
  }
}

TEST_MAIN ({ "/documents/a-setting-throws-nothing-away", test_a_setting_throws_nothing_away },
           { "/documents/what-has-lost-its-file-becomes-a-draft",
             test_what_has_lost_its_file_becomes_a_draft },
           { "/documents/undo-and-redo", test_undo_and_redo },
           { "/documents/undo-never-leaves-a-file", test_undo_never_leaves_a_file },
           { "/documents/undo-goes-back-from-a-paste-or-a-clearing",
             test_undo_goes_back_from_a_paste_or_a_clearing },
           { "/documents/a-lesson-says-what-it-replaced", test_a_lesson_says_what_it_replaced },
           { "/documents/each-kind-keeps-its-own", test_each_kind_keeps_its_own },
           { "/documents/a-changed-file-is-not-replaced-unasked",
             test_a_changed_file_is_not_replaced_unasked },
           { "/documents/typing-during-a-save-stays-unsaved",
             test_typing_during_a_save_stays_unsaved },
           { "/documents/another-programs-file-is-never-saved-over",
             test_another_programs_file_is_never_saved_over },
           { "/documents/refusals-keep-the-puzzle", test_refusals_keep_the_puzzle },
           { "/documents/a-place-with-no-path-is-saved-or-refused",
             test_a_place_with_no_path_is_saved_or_refused },
           { "/documents/answers-come-in-batches", test_answers_come_in_batches },
           { "/documents/only-a-file-brings-a-plan-of-its-own",
             test_only_a_file_brings_a_plan_of_its_own },
           { "/documents/redo-passes-an-opening", test_redo_passes_an_opening })
