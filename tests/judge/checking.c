/* A program's tests, its hunt, its remarks, and its runs side by side. */
#include "base/objects.h"
#include "desk.h"
#include "model/remarks.h"
#include "recording/comparing.h"
#include "recording/moment.h"

/* The %s is for a further condition. */
#define ORDERS                                                                                     \
  "n = int(input())\npath = []\ndef go():\n    if len(path) == n:\n        print(*path)\n"         \
  "        return\n    for i in range(1, n + 1):\n        if i not in path%s:\n"                   \
  "            path.append(i)\n            go()\n            path.pop()\ngo()\n"
#define LOSING " and path + [i] != [2, 3]"
#define ALL_OF_THREE "1 2 3\n1 3 2\n2 1 3\n2 3 1\n3 1 2\n3 2 1\n"

static RtProgramDocument *
get_program (Desk *desk)
{
  return rt_workspace_get_program (desk->workspace);
}

static void
type_orders (Desk *desk, const char *condition)
{
  g_autofree char *source = g_strdup_printf (ORDERS, condition);

  rt_workspace_show_kind (desk->workspace, RT_PROGRAM_KIND);
  desk_type (desk, source);
}

static RtSuite *
copy_suite (Desk *desk)
{
  return rt_suite_copy (rt_program_document_get_suite (get_program (desk)));
}

/* The limit is far off, so that a busy machine changes no verdict. */
static void
add_case (Desk *desk, const char *input, const char *expected)
{
  RtSuite *suite = copy_suite (desk);

  suite->limits.seconds = RT_MAX_LIMITS.seconds;
  rt_suite_add_case (suite, input, expected);
  rt_program_document_take_suite (get_program (desk), suite);
}

static const GArray *
get_cases (Desk *desk)
{
  return rt_program_document_get_suite (get_program (desk))->cases;
}

static void
wait_for_program (Desk *desk)
{
  while (rt_job_is_running (rt_program_document_get_job (get_program (desk))) ||
         rt_program_document_get_report (get_program (desk))->is_timing)
    g_main_context_iteration (NULL, TRUE);
}

static void
run_on (Desk *desk, const char *input)
{
  rt_workspace_edit (desk->workspace);
  rt_workspace_run_on (desk->workspace, input);
  wait_for_program (desk);
}

/* Returns its step. */
static guint64
assert_remarks (Desk *desk, guint n_remarks, RtTone tone, const char *words)
{
  g_autoptr (GArray) remarks = rt_workspace_list_remarks (desk->workspace);

  g_assert_cmpuint (remarks->len, >, 0);
  assert_contains (g_array_index (remarks, RtRunRemark, 0).text, words);
  g_assert_cmpuint (remarks->len, ==, n_remarks);
  g_assert_cmpint (g_array_index (remarks, RtRunRemark, 0).tone, ==, tone);
  return g_array_index (remarks, RtRunRemark, 0).step;
}

static void
test_cases_get_verdicts_and_lead_to_the_prune (void)
{
  g_autoptr (Desk) desk = desk_start ();

  type_orders (desk, LOSING);
  add_case (desk, "2", "1 2\n2 1");
  add_case (desk, "3", ALL_OF_THREE);
  add_case (desk, "x", "");
  rt_program_document_run_cases (get_program (desk));
  wait_for_program (desk);
  assert_remarks (desk, 1, RT_TONE_BAD, "2 of the 3 cases fail");
  g_assert_cmpint (rt_program_document_get_verdict (get_program (desk), 0)->type, ==,
                   RT_VERDICT_RIGHT);
  g_assert_cmpint (rt_program_document_get_verdict (get_program (desk), 1)->type, ==,
                   RT_VERDICT_WRONG);
  assert_contains (rt_program_document_get_verdict (get_program (desk), 2)->sentence,
                   "Line 1: ValueError");

  run_on (desk, "3");
  assert_remarks (desk, 1, RT_TONE_BAD, "“2 3 1” is lost on line 8");
  g_assert_cmpint (desk_come_to_rest (desk)->event.type, ==, RT_EVENT_PRUNE);
  run_on (desk, "2");
  assert_remarks (desk, 1, RT_TONE_GOOD, "The answer is right. With nothing recorded it takes");
  g_assert_false (rt_program_document_are_verdicts_stale (get_program (desk)));
  type_orders (desk, "");
  g_assert_true (rt_program_document_are_verdicts_stale (get_program (desk)));

  g_autoptr (GArray) remarks = rt_workspace_list_remarks (desk->workspace);

  g_assert_cmpuint (remarks->len, ==, 0);
}

static void
test_a_right_answer_can_break_a_limit (void)
{
  g_autoptr (Desk) desk = desk_start ();

  type_orders (desk, "");
  add_case (desk, "1", "1");

  RtSuite *suite = copy_suite (desk);

  suite->limits.megabytes = 1;
  rt_program_document_take_suite (get_program (desk), suite);
  run_on (desk, "1");
  assert_remarks (desk, 1, RT_TONE_BAD, "Too much memory");
}

static void
test_tests_are_kept_and_saved_beside_the_program (void)
{
  g_autoptr (Desk) desk = desk_start ();

  write_file ("p.py", "print(1)\n");
  write_file ("other.py", "print(2)\n");
  desk_open (desk, "p.py");
  add_case (desk, "mine", "1");
  desk_quit (desk);
  desk = desk_start ();
  g_assert_cmpuint (get_cases (desk)->len, ==, 1);

  desk_open (desk, "other.py");
  desk_open (desk, "p.py");
  g_assert_cmpuint (get_cases (desk)->len, ==, 1);
  g_assert_cmpuint (desk_count_drafts (desk), ==, 1);

  write_file ("p.py", "print(3)\n");
  desk_open (desk, "p.py");
  g_assert_true (rt_program_document_has_unsaved_suite (get_program (desk)));
  desk_save (desk);
  g_assert_false (rt_document_is_unsaved (desk_get_document (desk)));
  desk_open (desk, "other.py");
  g_assert_cmpuint (get_cases (desk)->len, ==, 0);
  desk_open (desk, "p.py");
  g_assert_cmpstr (g_array_index (get_cases (desk), RtCase, 0).input, ==, "mine");

  write_file ("p.py.tests", "[Retrace Tests]\nversion=1\n[Case 1]\ninput=theirs\nexpected=\n");
  add_case (desk, "more", "");
  desk_save (desk);
  g_assert_cmpuint (get_cases (desk)->len, ==, 3);
  g_assert_false (rt_program_document_has_unsaved_suite (get_program (desk)));
}

static void
test_unreadable_tests_are_never_replaced (void)
{
  g_autoptr (Desk) desk = desk_start ();
  g_autofree char *path = scratch_path ("p.py.tests");

  write_file ("p.py", "print(1)\n");
  write_file ("p.py.tests", "my own notes\n");
  desk_open (desk, "p.py");
  assert_contains (desk->told->str, "p.py.tests: ");
  assert_shows (desk, "print(1)");
  add_case (desk, "", "1");
  desk_save (desk);

  g_autofree char *text = read_file (path);

  g_assert_cmpstr (text, ==, "my own notes\n");
  g_assert_true (rt_program_document_has_unsaved_suite (get_program (desk)));
}

static void
test_a_hunt_leaves_a_case_and_keeps_the_typed_input (void)
{
  g_autoptr (Desk) desk = desk_start ();

  type_orders (desk, LOSING);
  rt_program_document_set_input (get_program (desk), "typed by hand");

  RtSuite *suite = copy_suite (desk);

  suite->limits.seconds = RT_MAX_LIMITS.seconds;
  rt_take_string (&suite->helpers[RT_HELPER_REFERENCE].source, g_strdup_printf (ORDERS, ""));
  rt_take_string (&suite->helpers[RT_HELPER_GENERATOR].source,
                  g_strdup ("import sys\nprint(sys.argv[2])\n"));
  rt_program_document_take_suite (get_program (desk), suite);
  rt_program_document_hunt (get_program (desk), 5, 1);
  wait_for_program (desk);
  assert_remarks (desk, 1, RT_TONE_BAD, "It first fails on “3”");
  run_on (desk, rt_program_document_get_report (get_program (desk))->failing_input);
  assert_remarks (desk, 1, RT_TONE_BAD, "is lost");
  g_assert_cmpstr (g_array_index (get_cases (desk), RtCase, 0).expected, ==, ALL_OF_THREE);
  g_assert_cmpstr (g_array_index (get_cases (desk), RtCase, 1).input, ==, "typed by hand");
}

static const RtContrast *
compare_with (Desk *desk, const char *name)
{
  RtPlayer *player = rt_workspace_get_player (desk->workspace);

  rt_workspace_compare_with (desk->workspace, name);
  g_assert_nonnull (rt_player_get_lane (player, 1));
  while (rt_player_get_contrast (player) == NULL)
    g_main_context_iteration (NULL, TRUE);
  return rt_player_get_contrast (player);
}

static void
test_a_new_prune_loses_a_solution (void)
{
  g_autoptr (Desk) desk = desk_start ();

  type_orders (desk, "");
  run_on (desk, "2");
  run_on (desk, "3");
  type_orders (desk, LOSING);
  run_on (desk, "3");

  const RtContrast *contrast = compare_with (desk, "2");

  /* Of 1 + 3 + 6 + 6 calls, those for 2 3 and 2 3 1 are gone. */
  assert_contains (contrast->facts[RT_CONTRAST_SAVING].sentence, "Run 3 saves 2 calls");
  g_assert_cmpuint (contrast->own_subtrees[0]->len, ==, 1);
  g_assert_cmpuint (contrast->own_subtrees[1]->len, ==, 0);
  g_assert_cmpuint (contrast->facts[RT_CONTRAST_PARTING].step, ==,
                    g_array_index (contrast->own_subtrees[0], RtOwnSubtree, 0).first_step);
  rt_workspace_follow_remark (
      desk->workspace,
      &(RtRunRemark){ .step = assert_remarks (desk, 3, RT_TONE_BAD, "Run 3 has lost 1 solution") });
  g_assert_cmpint (desk_come_to_rest (desk)->event.type, ==, RT_EVENT_SOLUTION);
  g_assert_cmpuint (desk_come_to_rest (desk)->counters.solutions, ==, 4);

  /* The same two, as files would give them. */
  RtPlayer *player = rt_workspace_get_player (desk->workspace);
  RtRun *const runs[] = { rt_player_get_lane (player, 0)->run,
                          rt_player_get_lane (player, 1)->run };
  g_autoptr (RtContrast) unsure = rt_contrast_recorded (runs, (RtPremise){ 0 }, NULL);

  assert_contains (unsure->facts[RT_CONTRAST_DOUBT].sentence, "may have had different inputs");
  g_assert_false (unsure->facts[RT_CONTRAST_LOSS].is_fault);
  g_assert_null (unsure->facts[RT_CONTRAST_SAVING].sentence);
  g_assert_cmpuint (unsure->own_subtrees[0]->len, ==, 0);

  compare_with (desk, "1");
  assert_remarks (desk, 1, RT_TONE_PLAIN, "different inputs");
  rt_workspace_compare_with (desk->workspace, "");
  g_assert_null (rt_player_get_lane (rt_workspace_get_player (desk->workspace), 1));
}

static void
test_a_program_is_set_against_retrace (void)
{
  static const struct {
    const char *condition, *words;
    guint n_remarks;
    RtTone tone;
  } programs[] = {
    { "abs(q - c) != len(row) - r",
      "in the same order, but Your Program also counts its first call", 1, RT_TONE_PLAIN },
    { "abs(q - c) != len(row) - r and row[0] != 2", "Your Program has lost 1 solution", 3,
      RT_TONE_BAD },
    { "True", "Your Program reaches 22 solutions that Retrace, which is right, does not", 3,
      RT_TONE_PLAIN },
  };
  g_autoptr (Desk) desk = desk_start ();

  for (guint i = 0; i < G_N_ELEMENTS (programs); i++) {
    g_autofree char *source = g_strdup_printf (
        "row = []\ndef go():\n    if len(row) == 4:\n        print(*row)\n        return\n"
        "    for c in range(4):\n        if all(q != c and %s for r, q in enumerate(row)):\n"
        "            row.append(c)\n            go()\n            row.pop()\ngo()\n",
        programs[i].condition);

    rt_workspace_show_kind (desk->workspace, RT_PROGRAM_KIND);
    desk_type (desk, source);
    rt_program_document_set_judge (get_program (desk), i > 0 ? rt_judge_find ("9663", NULL) : NULL);
    run_on (desk, "4");
    compare_with (desk, RT_RIVAL_RETRACE);
    assert_remarks (desk, programs[i].n_remarks, programs[i].tone, programs[i].words);
  }
}

/* The first order is 0 1 2, and the third 1 0 2. */
static void
test_a_stored_zero_is_a_choice (void)
{
  g_autoptr (Desk) desk = desk_start ();
  RtPlayer *player = rt_workspace_get_player (desk->workspace);

  rt_workspace_show_kind (desk->workspace, RT_PROGRAM_KIND);
  desk_type (desk,
             "line, used = [0] * 4, [0] * 4\ndef go(d):\n    if d == 3:\n        print(*line[:3])\n"
             "        return\n    for i in range(3):\n        if not used[i]:\n"
             "            line[d], used[i] = i, 1\n            go(d + 1)\n            used[i] = "
             "0\ngo(0)\n");
  run_on (desk, "");
  rt_player_pause (player);
  rt_player_seek_goal (player, rt_player_get_lane (player, 0),
                       &(RtGoal){ .type = RT_GOAL_SOLUTION, .number = 3 });
  desk_come_to_rest (desk);

  const RtLane *lane = rt_player_get_lane (player, 0);
  const RtMoment *moment = rt_frame_get_moment (lane->frame);
  g_autoptr (GString) chosen = g_string_new (NULL);

  for (int i = 0; i < moment->n_variables; i++)
    for (int cell = 0; cell < moment->variables[i].n_slots; cell++)
      if (moment->variables[i].slots[cell].is_chosen)
        g_string_append (chosen, moment->variables[i].slots[cell].text);
  g_assert_cmpstr (chosen->str, ==, "102");
  g_assert_cmpint (rt_run_tell_depth (lane->run, lane->frame->depth), ==, 3);
}

TEST_MAIN ({ "/checking/cases-get-verdicts-and-lead-to-the-prune",
             test_cases_get_verdicts_and_lead_to_the_prune },
           { "/checking/a-stored-zero-is-a-choice", test_a_stored_zero_is_a_choice },
           { "/checking/a-right-answer-can-break-a-limit", test_a_right_answer_can_break_a_limit },
           { "/checking/tests-are-kept-and-saved-beside-the-program",
             test_tests_are_kept_and_saved_beside_the_program },
           { "/checking/unreadable-tests-are-never-replaced",
             test_unreadable_tests_are_never_replaced },
           { "/checking/a-hunt-leaves-a-case-and-keeps-the-typed-input",
             test_a_hunt_leaves_a_case_and_keeps_the_typed_input },
           { "/checking/a-new-prune-loses-a-solution", test_a_new_prune_loses_a_solution },
           { "/checking/a-program-is-set-against-retrace", test_a_program_is_set_against_retrace })
