/* The parts of the application that need no display. */
#include "base/objects.h"
#include "model/answers.h"
#include "model/draft.h"
#include "model/state.h"
#include "support.h"

#include <stdatomic.h>

static void
finish (RtJob *job)
{
  while (rt_job_is_running (job))
    g_main_context_iteration (NULL, TRUE);
}

static gboolean
spin (gpointer data, const RtWork *work, GError **error)
{
  while (rt_work_check (work, error))
    rt_work_report (work, 0.5);
  return FALSE;
}

static void
note_freed (gpointer freed)
{
  *(atomic_bool *) freed = TRUE;
  g_main_context_wakeup (NULL);
}

static void
must_not_be_called (void)
{
  g_assert_not_reached ();
}

static void
test_job_progress_and_cancel (void)
{
  static atomic_bool freed;
  g_autoptr (RtJob) job = rt_job_start (spin, &freed, note_freed, NULL, NULL);

  g_signal_connect (job, "progress", G_CALLBACK (rt_job_cancel), NULL);
  finish (job);
  g_assert_cmpfloat (rt_job_get_fraction (job), ==, 0.5);
  g_assert_true (rt_error_is_cancellation (rt_job_get_error (job)));
}

static void
test_dropped_job_is_silent (void)
{
  static atomic_bool freed;
  g_autoptr (GObject) owner = g_object_new (G_TYPE_OBJECT, NULL);
  RtJob *job = rt_job_start (spin, &freed, note_freed, must_not_be_called, owner);

  g_assert_finalize_object (job);
  while (!freed)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_draft (void)
{
  g_autoptr (RtPuzzle) first = parse ("queens:4");
  g_autoptr (RtPuzzle) second = parse ("sudoku:" EASY);
  g_autoptr (RtPuzzle) third = parse ("queens:5");
  g_autoptr (RtDraft) draft = rt_draft_new (first);

  g_assert_false (rt_draft_set (draft, first));
  g_assert_true (rt_draft_set (draft, second));
  rt_draft_undo (draft);
  g_assert_true (rt_puzzle_equal (rt_draft_get (draft), first));
  rt_draft_redo (draft);
  g_assert_true (rt_puzzle_equal (rt_draft_get (draft), second));
  rt_draft_undo (draft);
  rt_draft_set (draft, third);
  g_assert_false (rt_draft_can_redo (draft));
}

static void
test_answers (void)
{
  g_autoptr (RtPuzzle) puzzle = parse ("queens:8");
  g_autoptr (RtAnswers) answers = rt_answers_new (puzzle);

  finish (rt_answers_get_job (answers));
  g_assert_false (rt_answers_is_complete (answers));
  rt_answers_fetch (answers, 90);
  finish (rt_answers_get_job (answers));
  g_assert_true (rt_answers_is_complete (answers));
  g_assert_cmpuint (rt_answers_get_n_found (answers), ==, 92);
}

static char *
plant_state (const char *text)
{
  g_autofree char *folder = g_build_filename (g_get_user_state_dir (), "retrace", NULL);
  char *path = g_build_filename (folder, "window-1.retrace", NULL);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  return path;
}

static void
test_state_has_one_owner (void)
{
  g_free (plant_state (
      "[Retrace]\nversion=1\nkind=queens\n[Puzzle]\nN=5\nfixed=\n[Window]\nreopens=true\n"));

  g_autoptr (RtState) first = rt_state_new_left_open ();
  g_autoptr (RtState) second = rt_state_new ();

  g_assert_nonnull (rt_state_get_document (first));
  g_assert_null (rt_state_get_document (second));
  g_assert_null (rt_state_new_left_open ());
}

static void
test_newer_state_is_left_alone (void)
{
  g_autofree char *path = plant_state ("[Retrace]\nversion=99\n");
  g_autoptr (RtState) state = rt_state_new ();
  g_autofree char *text = read_file (path);

  assert_contains (rt_state_get_complaint (state), "newer Retrace");
  g_assert_cmpstr (text, ==, "[Retrace]\nversion=99\n");
}

TEST_MAIN ({ "/job/reports-progress-and-cancels", test_job_progress_and_cancel },
           { "/job/a-dropped-one-is-silent-and-freed", test_dropped_job_is_silent },
           { "/draft/undo-and-redo", test_draft }, { "/answers/come-in-batches", test_answers },
           { "/state/has-one-owner", test_state_has_one_owner },
           { "/state/a-newer-one-is-left-alone", test_newer_state_is_left_alone })
