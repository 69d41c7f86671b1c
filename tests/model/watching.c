/* The player and programs, on a clock that the test moves. */
#include "desk.h"

static void
watch (Desk *desk)
{
  rt_workspace_watch (desk->workspace);
  while (rt_workspace_get_mode (desk->workspace) != RT_MODE_WATCH && desk->accept == NULL)
    g_main_context_iteration (NULL, TRUE);
}

/* Returns the output. */
static char *
run (Desk *desk)
{
  RtProgramDocument *program = rt_workspace_get_program (desk->workspace);
  char *output = NULL;

  rt_workspace_watch (desk->workspace);
  while (rt_job_is_running (rt_program_document_get_job (program)))
    g_main_context_iteration (NULL, TRUE);
  g_object_get (program, "output", &output, NULL);
  return output;
}

static void
test_play_follows_the_clock (void)
{
  g_autoptr (Desk) desk = desk_start ();
  RtPlayer *player = rt_workspace_get_player (desk->workspace);

  watch (desk);
  rt_player_set_speed (player, 10);
  for (int frame = 0; frame <= 100; frame++)
    rt_player_tick (player, 1000000 + frame * 20000, TRUE);
  g_assert_cmpuint (rt_player_get_step (player), ==, 20);
  rt_player_pause (player);
  desk_quit (desk);
  desk = desk_start ();
  player = rt_workspace_get_player (desk->workspace);
  g_assert_cmpint (rt_workspace_get_mode (desk->workspace), ==, RT_MODE_WATCH);
  g_assert_cmpuint (desk_come_to_rest (desk)->counters.steps, ==, 20);
  g_assert_cmpfloat (rt_player_get_speed (player), ==, 10);
  g_assert_cmpuint (desk_count_drafts (desk), ==, 0);
}

static void
test_leaving_a_comparison_keeps_the_step (void)
{
  g_autoptr (Desk) desk = desk_start ();
  RtPlayer *player = rt_workspace_get_player (desk->workspace);
  RtPlan plan = { { { RT_STRATEGY_PLAIN }, { RT_STRATEGY_FEWEST } }, 2 };

  watch (desk);
  g_assert_true (rt_player_is_automatic (player));
  rt_workspace_set_plan (desk->workspace, &plan);
  rt_player_seek (player, 777);
  desk_come_to_rest (desk);
  rt_plan_set_comparing (&plan, FALSE);
  rt_workspace_set_plan (desk->workspace, &plan);
  g_assert_null (rt_player_get_lane (player, 1));
  g_assert_cmpuint (desk_come_to_rest (desk)->counters.steps, ==, 777);
}

static void
test_a_comparison_plays_both_to_their_ends (void)
{
  g_autoptr (Desk) desk = desk_start ();
  RtPlayer *player = rt_workspace_get_player (desk->workspace);

  rt_workspace_show_kind (desk->workspace, "queens");
  desk_type (desk, "queens:6");
  watch (desk);
  rt_workspace_set_plan (desk->workspace,
                         &(RtPlan){ { { RT_STRATEGY_PLAIN }, { RT_STRATEGY_BRUTE } }, 2 });
  rt_player_seek (player, G_MAXINT);
  g_assert_cmpuint (desk_come_to_rest (desk)->counters.solutions, ==, 4);
  g_assert_null (rt_player_get_ending (player));
  /* Brute force places a queen at every node of the full tree but the root. */
  g_assert_cmpuint (rt_player_get_lane (player, 1)->frame->position->counters.placed, ==,
                    6 + 36 + 216 + 1296 + 7776 + 46656);
  rt_workspace_undo (desk->workspace);
  g_assert_cmpint (rt_workspace_get_mode (desk->workspace), ==, RT_MODE_EDIT);
  g_assert_null (rt_player_get_lane (player, 0));
}

static void
test_a_hopeless_search_is_asked_about (void)
{
  g_autoptr (Desk) desk = desk_start ();

  rt_workspace_show_kind (desk->workspace, "queens");
  desk_type (desk, "queens:3");
  watch (desk);
  assert_contains (desk->told->str, "This Search Cannot Succeed");
  g_clear_pointer (&desk->accept, g_closure_unref);
  desk_type (desk, "queens:30");
  watch (desk);
  assert_contains (desk->told->str, "This Search Is Enormous");
  g_assert_cmpint (rt_workspace_get_mode (desk->workspace), ==, RT_MODE_EDIT);
}

static void
test_a_solver_with_its_grid_is_a_program (void)
{
  write_file ("grid.py", "grid = \"" EASY "\"\n");
  write_file ("solver.py", "grid = \"" EASY "\"\ndef solve(): pass\n");

  g_autoptr (Desk) desk = desk_start_with ("grid.py");

  g_assert_cmpint (rt_workspace_get_mode (desk->workspace), ==, RT_MODE_EDIT);
  desk_open (desk, "solver.py");
  g_assert_cmpint (rt_workspace_get_mode (desk->workspace), ==, RT_MODE_PROGRAM);
}

static void
test_a_program_runs_beside_its_file_and_saves_to_it (void)
{
  write_file ("work/helper.py", "DEPTH = 3\n");
  write_file ("work/data.txt", "from beside");
  write_file ("work/main.py", "from helper import DEPTH\ndef f(k):\n    if k < DEPTH: f(k + "
                              "1)\nf(0)\nprint(open('data.txt').read())\n");

  g_autoptr (Desk) desk = desk_start_with ("work/main.py");

  desk_quit (desk);
  desk = desk_start ();

  g_autofree char *output = run (desk);

  g_assert_cmpstr (output, ==, "from beside\n");
  g_assert_cmpint (rt_workspace_get_mode (desk->workspace), ==, RT_MODE_WATCH);
  rt_player_seek (rt_workspace_get_player (desk->workspace), G_MAXINT);
  g_assert_cmpuint (desk_come_to_rest (desk)->counters.placed, ==, 4);
  g_assert_false (rt_document_can_save (desk_get_document (desk)));
  rt_workspace_edit (desk->workspace);
  desk_type (desk, "print('saved')\n");
  desk_save (desk);

  g_autofree char *saved = read_folder ("work/main.py");

  g_assert_cmpstr (saved, ==, "print('saved')\n");
}

static void
wait_for_solutions (Desk *desk, guint64 count)
{
  const RtPosition *end = NULL;

  do {
    g_main_context_iteration (NULL, FALSE);
    rt_player_seek (rt_workspace_get_player (desk->workspace), G_MAXINT);
    end = desk_come_to_rest (desk);
  } while (end->counters.placed == 0 || end->outcome == RT_OUTCOME_RUNNING ||
           end->counters.solutions != count);
}

static void
test_a_recordings_correction_is_a_draft_until_it_is_saved (void)
{
  write_file ("p.py",
              "def f(k):\n    if k == 2: return print(k)\n    for i in 0, 1: f(k + 1)\nf(0)\n");

  g_autoptr (Desk) desk = desk_start_with ("p.py");

  g_free (run (desk));
  desk_save_as (desk, "p.recording");
  desk_open (desk, "p.recording");
  wait_for_solutions (desk, 4);
  g_assert_cmpuint (desk_count_drafts (desk), ==, 0);
  rt_workspace_set_role (desk->workspace, 2, RT_ROLE_NOTHING);
  desk_quit (desk);
  desk = desk_start ();
  g_assert_cmpuint (desk_count_drafts (desk), ==, 1);
  wait_for_solutions (desk, 0);
  desk_open (desk, "p.recording");
  wait_for_solutions (desk, 0);
  g_assert_cmpuint (desk_count_drafts (desk), ==, 1);
  desk_save_as (desk, "p.recording");
  g_assert_cmpuint (desk_count_drafts (desk), ==, 0);

  g_autofree char *saved = read_folder ("p.recording");

  assert_contains (saved, "role 2=nothing");
  rt_workspace_show_kind (desk->workspace, "sudoku");
  desk_open (desk, "p.recording");
  rt_workspace_edit (desk->workspace);
  assert_shows (desk, "for i in 0, 1: f(k + 1)");

  desk_open (desk, "p.recording");
  rt_workspace_set_role (desk->workspace, 2, RT_ROLE_CUT);
  rt_workspace_show_kind (desk->workspace, RT_PROGRAM_KIND);
  desk_type (desk,
             "def f(k):\n    if k == 1: return print(k)\n    for i in 0, 1: f(k + 1)\nf(0)\n");
  g_free (run (desk));
  desk_save_as (desk, "p.recording");
  desk_open (desk, "p.recording");
  desk_settle (desk);
  assert_contains (desk->told->str, "for another version of this program");
  wait_for_solutions (desk, 2);
}

static void
test_save_goes_to_the_source_in_its_own_language (void)
{
  write_file ("p.py", "print(1)\n");

  g_autoptr (Desk) desk = desk_start_with ("p.py");
  RtDocument *program = desk_get_document (desk);

  desk_type (desk, "def f(k):\n    if k < 2: f(k + 1)\nf(0)\n");
  g_free (run (desk));
  g_assert_cmpint (rt_workspace_get_mode (desk->workspace), ==, RT_MODE_WATCH);
  g_assert_true (rt_workspace_get_saved (desk->workspace) == program);
  g_assert_true (rt_document_can_save (program));
  rt_workspace_edit (desk->workspace);
  desk_type (desk, "#include <iostream>\nint main() { std::cout << 1; }\n");
  rt_program_document_follow_text (RT_PROGRAM_DOCUMENT (program));
  g_assert_false (rt_document_can_save (program));
}

static void
test_a_problem_stays_with_its_program (void)
{
  write_file ("a.py", "print(1)\n");
  write_file ("b.py", "print(2)\n");

  g_autoptr (Desk) desk = desk_start_with ("a.py");
  const RtJudge *judge = rt_judge_find ("15649", NULL);

  rt_program_document_set_judge (rt_workspace_get_program (desk->workspace), judge);
  desk_save (desk);
  desk_open (desk, "b.py");
  g_assert_null (rt_program_document_get_judge (rt_workspace_get_program (desk->workspace)));
  desk_open (desk, "a.py");
  g_assert_true (rt_program_document_get_judge (rt_workspace_get_program (desk->workspace)) ==
                 judge);
}

static void
test_a_program_follows_its_file_unless_it_is_modified (void)
{
  write_file ("p.py", "print(1)\n");

  g_autoptr (Desk) desk = desk_start_with ("p.py");

  write_file ("p.py", "print(2)\n");
  rt_workspace_check_file (desk->workspace);
  while (strstr (desk->told->str, "Reloaded “p.py”") == NULL)
    g_main_context_iteration (NULL, TRUE);
  assert_shows (desk, "print(2)");
  write_file ("p.py", "print(3)\n");
  rt_workspace_check_file (desk->workspace);
  desk_type (desk, "print(4)\n");

  g_autofree char *output = run (desk);

  g_assert_cmpstr (output, ==, "4\n");
  assert_shows (desk, "print(4)");

  desk_save_as (desk, "p.py");
  write_file ("p.py", "print(5)\n");
  desk_quit (desk);
  desk = desk_start ();
  while (strstr (desk->told->str, "kept under Open") == NULL)
    g_main_context_iteration (NULL, TRUE);
  assert_shows (desk, "print(5)");
  g_assert_nonnull (desk_find_draft (desk, "print(4)"));
}

static void
test_a_report_leads_to_its_line_or_its_step (void)
{
  g_autoptr (Desk) desk = desk_start ();

  rt_workspace_show_kind (desk->workspace, RT_PROGRAM_KIND);

  RtProgramDocument *program = rt_workspace_get_program (desk->workspace);
  const RtReport *report = rt_program_document_get_report (program);

  desk_type (desk, "x = 1\nprint(y)\n");
  g_free (run (desk));
  assert_contains (report->sentence, "Line 2: NameError");
  g_assert_cmpint (report->line, ==, 2);

  desk_type (desk, "def f(k):\n    if k < 2: f(k + 1)\nf(0)\nprint(91)\n");
  rt_program_document_set_judge (program, rt_judge_find ("9663", NULL));
  g_free (run (desk));
  assert_contains (report->sentence, "is “91”, but should be “92”");
  rt_workspace_show_recorded_step (desk->workspace, report->step);
  g_assert_cmpint (desk_come_to_rest (desk)->event.type, ==, RT_EVENT_PRINT);
}

/* Two keys can come between one frame and the next. */
static void
test_a_leap_starts_from_the_step_last_sought (void)
{
  g_autoptr (Desk) desk = desk_start ();
  RtPlayer *player = rt_workspace_get_player (desk->workspace);

  rt_workspace_show_kind (desk->workspace, "queens");
  watch (desk);
  for (guint n = 1; n <= 3; n++) {
    rt_player_leap (player, RT_LEAP_TO_SOLUTION);
    g_assert_cmpuint (desk_come_to_rest (desk)->counters.solutions, ==, n);
  }
  rt_player_seek (player, 0);
  rt_player_leap (player, RT_LEAP_TO_SOLUTION);
  g_assert_cmpuint (desk_come_to_rest (desk)->counters.solutions, ==, 1);
}

TEST_MAIN ({ "/watching/save-goes-to-the-source-in-its-own-language",
             test_save_goes_to_the_source_in_its_own_language },
           { "/watching/a-problem-stays-with-its-program", test_a_problem_stays_with_its_program },
           { "/watching/a-recordings-correction-is-a-draft-until-it-is-saved",
             test_a_recordings_correction_is_a_draft_until_it_is_saved },
           { "/watching/a-solver-with-its-grid-is-a-program",
             test_a_solver_with_its_grid_is_a_program },
           { "/watching/leaving-a-comparison-keeps-the-step",
             test_leaving_a_comparison_keeps_the_step },
           { "/watching/a-leap-starts-from-the-step-last-sought",
             test_a_leap_starts_from_the_step_last_sought },
           { "/watching/play-follows-the-clock", test_play_follows_the_clock },
           { "/watching/a-comparison-plays-both-to-their-ends",
             test_a_comparison_plays_both_to_their_ends },
           { "/watching/a-hopeless-search-is-asked-about", test_a_hopeless_search_is_asked_about },
           { "/watching/a-program-runs-beside-its-file-and-saves-to-it",
             test_a_program_runs_beside_its_file_and_saves_to_it },
           { "/watching/a-program-follows-its-file-unless-it-is-modified",
             test_a_program_follows_its_file_unless_it_is_modified },
           { "/watching/a-report-leads-to-its-line-or-its-step",
             test_a_report_leads_to_its_line_or_its_step })
