#include "search/timeline.h"

#include "search/estimate.h"
#include "support.h"

static const struct {
  const char *spec;
  RtStrategy strategy;
  RtOrder order;
} searches[] = {
  { "queens:7", RT_STRATEGY_PLAIN, RT_ORDER_DEPTH_FIRST },
  { "queens:7", RT_STRATEGY_PROPAGATE, RT_ORDER_DEPTH_FIRST },
  { "queens:7", RT_STRATEGY_FEWEST, RT_ORDER_BREADTH_FIRST },
  { "queens:7", RT_STRATEGY_PROPAGATE, RT_ORDER_BREADTH_FIRST },
  { "sudoku:" FIENDISH, RT_STRATEGY_PROPAGATE, RT_ORDER_DEPTH_FIRST },
  { "sudoku:" EASY, RT_STRATEGY_PLAIN, RT_ORDER_DEPTH_FIRST },
  { "sequences:4:M=4", RT_STRATEGY_BRUTE, RT_ORDER_DEPTH_FIRST },
};

static RtEngine *
start (guint search)
{
  return new_engine (searches[search].spec, searches[search].strategy, searches[search].order);
}

/* The position after every step, taken one at a time. */
static GPtrArray *
record (guint search)
{
  g_autoptr (RtEngine) engine = start (search);
  GPtrArray *positions = g_ptr_array_new_with_free_func (g_free);

  do
    g_ptr_array_add (positions, rt_position_copy (engine->position));
  while (rt_engine_advance (engine, 1) == 1);
  return positions;
}

static RtIndex *
build_index (RtEngine *engine, guint capacity, guint64 n_steps)
{
  RtIndex *index = rt_index_new (engine, capacity);
  g_autoptr (RtEngine) worker = rt_index_fork_at_end (index);

  while (worker->position->counters.steps < n_steps && rt_index_extend (index, worker))
    continue;
  return index;
}

static void
assert_same_position (const RtPosition *actual, const RtPosition *expected)
{
  g_assert_cmpmem (&actual->counters, sizeof (RtCounters), &expected->counters,
                   sizeof (RtCounters));
  g_assert_cmpmem (&actual->event, sizeof (RtEvent), &expected->event, sizeof (RtEvent));
  g_assert_cmpmem (actual->path, actual->depth, expected->path, expected->depth);
  g_assert_cmpmem (actual->nodes_by_depth, actual->max_depth * sizeof (guint64),
                   expected->nodes_by_depth, expected->max_depth * sizeof (guint64));
  g_assert_cmpint (actual->outcome, ==, expected->outcome);
}

static const RtPosition *
reach (RtTimeline *timeline, const RtGoal *goal)
{
  rt_timeline_seek_goal (timeline, goal);
  while (!rt_timeline_pump (timeline, 20))
    continue;
  return rt_timeline_get_position (timeline);
}

/* Leaps are held to a search that takes every step. */
static void
test_leaping_equals_replay (void)
{
  static const struct {
    const char *spec;
    RtMethod method;
  } cases[] = {
    { "queens:11", { .strategy = RT_STRATEGY_PLAIN } },
    { "queens:12:fixed=0,0,5,0,0,0,0,0,2", { .strategy = RT_STRATEGY_PLAIN } },
    { "queens:8", { .strategy = RT_STRATEGY_PLAIN } },
    { "queens:7", { .strategy = RT_STRATEGY_BRUTE } },
    { "queens:16", { .strategy = RT_STRATEGY_PLAIN, .first_only = TRUE } },
  };
  RtWork work = { .n_threads = 3 };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (cases); i++) {
    g_autoptr (RtPuzzle) puzzle = parse (cases[i / 2].spec);
    g_autoptr (RtEngine) walker = rt_puzzle_new_engine (puzzle, &cases[i / 2].method);
    g_autoptr (RtEngine) leaper = rt_engine_fork (walker);

    if (i % 2 == 1)
      rt_engine_share_work (leaper, &work);
    while (rt_engine_is_running (walker)) {
      guint64 n_steps = rt_engine_stride (leaper, 1ULL << g_test_rand_int_range (0, 20));

      g_assert_cmpuint (rt_engine_advance (walker, n_steps), ==, n_steps);
      assert_same_position (leaper->position, walker->position);
    }
  }
}

/* With no leap, a stride is some thousands of moves, each of a row of steps at most. */
static void
test_a_stride_leaps (void)
{
  g_autoptr (RtEngine) engine = new_engine ("queens:13", RT_STRATEGY_PLAIN, RT_ORDER_DEPTH_FIRST);
  RtWork work = { .n_threads = 2 };
  guint64 longest = 0;

  rt_engine_share_work (engine, &work);
  for (int i = 0; i < 10; i++) {
    guint64 n_steps = rt_engine_stride (engine, G_MAXUINT64);

    longest = MAX (longest, n_steps);
  }
  g_assert_cmpuint (longest, >, 200000);
}

/* Fifteen queens are the fewest whose mirror has a middle column below the first row. OEIS A319284
 * gives their nodes, and A000170 their solutions. */
static void
test_a_survey_may_start_anywhere (void)
{
  static const guint64 starts[] = { 0, 1234567 };
  RtWork work = { .n_threads = 2 };

  for (guint i = 0; i < G_N_ELEMENTS (starts); i++) {
    g_autoptr (RtEngine) engine = new_engine ("queens:15", RT_STRATEGY_PLAIN, RT_ORDER_DEPTH_FIRST);

    rt_engine_advance (engine, starts[i]);
    rt_engine_share_work (engine, &work);
    while (rt_engine_is_running (engine))
      rt_engine_stride (engine, g_test_rand_int_range (1, 1 << 26));
    g_assert_cmpuint (engine->position->counters.placed + 1, ==, 171129072);
    g_assert_cmpuint (engine->position->counters.solutions, ==, 2279184);
  }
}

static void
test_seek_equals_linear_replay (void)
{
  static const guint capacities[] = { 2, 3, 17, RT_INDEX_CAPACITY };

  for (guint search = 0; search < G_N_ELEMENTS (searches); search++) {
    g_autoptr (GPtrArray) expected = record (search);

    for (guint i = 0; i < 2 * G_N_ELEMENTS (capacities); i++) {
      g_autoptr (RtIndex) index = build_index (start (search), capacities[i / 2],
                                               i % 2 == 0 ? G_MAXUINT64 : expected->len / 3);
      g_autoptr (RtTimeline) timeline = rt_timeline_new (index);

      for (int seek = 0; seek < 40; seek++) {
        guint step = g_test_rand_int_range (0, (int) expected->len + 20);

        assert_same_position (reach (timeline, &(RtGoal){ RT_GOAL_STEP, step }),
                              expected->pdata[MIN (step, expected->len - 1)]);
      }
    }
  }
}

static gpointer
extend_to_the_end (gpointer index)
{
  g_autoptr (RtEngine) worker = rt_index_fork_at_end (index);

  while (rt_index_extend (index, worker))
    g_thread_yield ();
  rt_index_unref (index);
  return NULL;
}

/* As in the window, where a worker that was dropped may overlap with the next. */
static void
test_index_is_read_while_it_grows (void)
{
  for (guint search = 0; search < G_N_ELEMENTS (searches); search++) {
    g_autoptr (GPtrArray) expected = record (search);
    g_autoptr (RtIndex) index = rt_index_new (start (search), 64);
    g_autoptr (RtTimeline) timeline = rt_timeline_new (index);
    GThread *first = g_thread_new ("first", extend_to_the_end, rt_index_ref (index));
    GThread *second = g_thread_new ("second", extend_to_the_end, rt_index_ref (index));
    RtExtent extent;

    do {
      g_thread_yield ();
      extent = rt_index_get_extent (index);
      g_thread_yield ();
      g_assert_cmpuint (rt_index_get_size (index), >, 0);

      guint step = g_test_rand_int_range (0, (int) extent.counters.steps + 1);
      RtSample samples[8];

      g_thread_yield ();
      g_assert_cmpuint (rt_index_sample (index, expected->len, samples, 8), >=, step > 0);
      g_thread_yield ();
      assert_same_position (reach (timeline, &(RtGoal){ RT_GOAL_STEP, step }),
                            expected->pdata[step]);
      g_thread_yield ();

      g_autoptr (RtEngine) end = rt_index_fork_at_end (index);

      assert_same_position (end->position, expected->pdata[end->position->counters.steps]);
    } while (extent.counters.steps + 1 < expected->len);
    g_thread_join (first);
    g_thread_join (second);
  }
}

static void
test_tracing_never_changes_a_search (void)
{
  for (guint search = 0; search < G_N_ELEMENTS (searches); search++) {
    g_autoptr (RtEngine) untraced = start (search);
    g_autoptr (RtEngine) traced = start (search);

    rt_engine_advance (untraced, G_MAXUINT64);
    while (rt_engine_advance (traced, g_test_rand_int_range (1, 30)) > 0) {
      g_autoptr (RtFrame) frame = rt_frame_new (traced->problem, traced->position);

      if (frame->event.type == RT_EVENT_PRUNE)
        g_assert_cmpint (rt_engine_explain (traced).culprit, ==, frame->refusal.culprit);
    }
    assert_same_position (traced->position, untraced->position);
  }
}

/* Where each of the debugger's commands should stop, by looking at every later step. */
static guint
scan (GPtrArray *positions, guint from, RtEventType type, int depth)
{
  for (guint step = from + 1; step < positions->len; step++) {
    const RtEvent *event = &((const RtPosition *) positions->pdata[step])->event;

    if (event->type == type && (depth < 0 || event->depth == depth))
      return step;
  }
  return positions->len - 1;
}

static void
test_debugger_commands (void)
{
  g_autoptr (GPtrArray) steps = record (0);
  g_autoptr (RtEngine) engine = start (0);
  g_autoptr (RtRun) run = new_run (searches[0].spec, searches[0].strategy, searches[0].order);
  g_autoptr (RtIndex) index = build_index (start (0), 16, G_MAXUINT64);
  g_autoptr (RtTimeline) timeline = rt_timeline_new (index);

  for (guint step = 1; step + 1 < steps->len; step += 7) {
    g_autoptr (RtFrame) frame = rt_frame_new (engine->problem, steps->pdata[step]);
    gboolean is_place = frame->event.type == RT_EVENT_PLACE;
    const RtAssignment *held = &frame->assignments[2];
    const struct {
      RtGoal goal;
      guint step;
    } cases[] = {
      { rt_run_aim_over (run, frame),
        is_place ? scan (steps, step, RT_EVENT_REMOVE, frame->depth) : step + 1 },
      { rt_run_aim_out (run, frame), scan (steps, step, RT_EVENT_REMOVE, frame->depth - is_place) },
      { rt_run_aim_at_solution (run, frame), scan (steps, step, RT_EVENT_SOLUTION, -1) },
      { rt_run_aim_at_change (run, frame, 2),
        scan (steps, step, held->choice == RT_NO_CHOICE ? RT_EVENT_PLACE : RT_EVENT_REMOVE, 3) },
    };

    for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
      reach (timeline, &(RtGoal){ RT_GOAL_STEP, step });
      g_assert_cmpuint (reach (timeline, &cases[i].goal)->counters.steps, ==, cases[i].step);
    }
  }
}

static void
test_index_stays_bounded (void)
{
  g_autoptr (RtIndex) index =
      build_index (new_engine ("queens:16", RT_STRATEGY_PLAIN, RT_ORDER_DEPTH_FIRST), 64, 3000000);

  g_assert_cmpuint (rt_index_get_extent (index).counters.steps, >=, 3000000);
  g_assert_cmpuint (rt_index_get_size (index), <, 30000);
}

static void
test_breadth_first_ends_at_its_cap (void)
{
  g_autoptr (RtEngine) engine = new_engine ("queens:14", RT_STRATEGY_BRUTE, RT_ORDER_BREADTH_FIRST);

  rt_engine_advance (engine, G_MAXUINT64);
  g_assert_cmpint (engine->position->outcome, ==, RT_OUTCOME_CAPPED);
  g_assert_cmpuint (engine->position->counters.placed + 1, ==, RT_BREADTH_FIRST_CAP);
}

/* OEIS A319284 sums to 1,141,190,303 for 16 queens. */
static void
test_estimate_is_near (void)
{
  g_autoptr (RtEngine) large = new_engine ("queens:16", RT_STRATEGY_PLAIN, RT_ORDER_DEPTH_FIRST);
  g_autoptr (RtRun) finite = new_run ("queens:16", RT_STRATEGY_PLAIN, RT_ORDER_DEPTH_FIRST);
  g_autoptr (RtRun) endless = new_run ("queens:30", RT_STRATEGY_PLAIN, RT_ORDER_DEPTH_FIRST);

  g_assert_cmpfloat_with_epsilon (rt_estimate (large->problem, 5000).nodes / 1141190303, 1, 0.15);
  g_assert_cmpfloat (rt_run_forecast_enormous (finite, 0), ==, 0);
  g_assert_cmpfloat (rt_run_forecast_enormous (endless, 0), >, 1e18);
}

TEST_MAIN ({ "/timeline/a-survey-may-start-anywhere", test_a_survey_may_start_anywhere },
           { "/timeline/a-stride-leaps", test_a_stride_leaps },
           { "/timeline/leaping-equals-replay", test_leaping_equals_replay },
           { "/timeline/seek-equals-linear-replay", test_seek_equals_linear_replay },
           { "/timeline/debugger-commands-stop-where-a-scan-does", test_debugger_commands },
           { "/engine/tracing-never-changes-a-search", test_tracing_never_changes_a_search },
           { "/engine/breadth-first-ends-at-its-cap", test_breadth_first_ends_at_its_cap },
           { "/index/stays-bounded", test_index_stays_bounded },
           { "/index/is-read-while-it-grows", test_index_is_read_while_it_grows },
           { "/estimate/is-near-the-published-size", test_estimate_is_near })
