/* What is said at the end of a search, and the primer's questions. */
#include "desk.h"
#include "model/ending.h"
#include "model/lessons.h"

static RtEnding *
find_ending (const char *spec, RtMethod method)
{
  g_autoptr (RtRun) run = new_indexed_run (spec, method);
  g_autoptr (RtTimeline) timeline = rt_timeline_new (run->index);
  g_autoptr (RtPosition) end = rt_timeline_dup_known (timeline, G_MAXUINT64, NULL);
  RtEnding *ending = rt_ending_new (run, end);

  while (!rt_ending_is_complete (ending))
    g_main_context_iteration (NULL, TRUE);
  return ending;
}

/* Eight queens have 2,057 nodes with the root, and the full tree has 8 + 8² + … + 8⁸. */
static void
test_eight_queens (void)
{
  g_autoptr (RtEnding) ending =
      find_ending ("queens:8", (RtMethod){ .strategy = RT_STRATEGY_PLAIN });
  guint64 first = 0;

  assert_contains (rt_ending_get_insight (ending, RT_INSIGHT_SAVING)->sentence,
                   "19,173,960 placements. Pruning left 2,056");
  rt_ending_turn_to (ending, 84);
  while (!rt_ending_is_complete (ending))
    g_main_context_iteration (NULL, TRUE);

  GPtrArray *page = rt_ending_get_page (ending, &first);
  const RtFrame *last = page->pdata[page->len - 1];

  g_assert_cmpuint (first + page->len, ==, 92);
  g_assert_cmpmem (last->path, last->depth, ((guint8[]){ 7, 3, 0, 2, 5, 1, 6, 4 }), 8);
}

static void
test_brute_force_is_counted_as_it_runs (void)
{
  static const char *const specs[] = { "queens:5", "queens:6:fixed=0,4", "sequences:4:M=3",
                                       "sudoku:12343412214..3.." };

  for (guint i = 0; i < G_N_ELEMENTS (specs); i++) {
    g_autoptr (RtRun) run = new_indexed_run (specs[i], (RtMethod){ .strategy = RT_STRATEGY_BRUTE });

    g_assert_cmpfloat_with_epsilon (rt_puzzle_count_brute_force (rt_puzzle_run_get_puzzle (run)),
                                    (double) rt_index_get_extent (run->index).counters.placed,
                                    0.01);
  }
}

static void
test_a_search_with_no_wrong_guess_says_so (void)
{
  g_autoptr (RtEnding) ending =
      find_ending ("sequences:3:M=3", (RtMethod){ .strategy = RT_STRATEGY_PLAIN });

  g_assert_cmpstr (rt_ending_get_insight (ending, RT_INSIGHT_MISTAKE)->sentence, ==,
                   "No guess was wrong.");
  g_assert_cmpuint (rt_ending_get_insight (ending, RT_INSIGHT_MISTAKE)->step, ==, 0);
}

/* The paths and answers are worked out by hand from each lesson's figure. */
static void
test_first_answers (void)
{
  static const char *const paths[RT_N_LESSONS] = { "112", "12", "13", "", "2" };
  static const int answers[RT_N_LESSONS] = { -1, FALSE, 6, 1, -1 };

  for (int i = 0; i < RT_N_LESSONS; i++) {
    g_autoptr (RtRun) run = rt_lesson_new_run (&rt_lessons[i]);
    g_autoptr (RtFrame) subject =
        rt_lesson_find_subject (&rt_lessons[i], run, rt_lessons[i].first_step);
    g_autoptr (RtDocument) example = rt_lesson_new_example (&rt_lessons[i]);

    g_assert_nonnull (example);
    g_assert_true (rt_run_has_whole_tree (run));
    if (answers[i] >= 0)
      g_assert_cmpint (rt_lesson_get_answer (&rt_lessons[i], subject), ==, answers[i]);
    for (int depth = 0; depth < subject->depth; depth++)
      g_assert_cmpint (subject->path[depth] + '1', ==, paths[i][depth]);
  }
}

TEST_MAIN ({ "/endings/eight-queens", test_eight_queens },
           { "/endings/brute-force-is-counted-as-it-runs", test_brute_force_is_counted_as_it_runs },
           { "/endings/a-search-with-no-wrong-guess-says-so",
             test_a_search_with_no_wrong_guess_says_so },
           { "/lessons/first-answers", test_first_answers })
