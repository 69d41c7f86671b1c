/* Runs each program with a print on every marked line, and holds it to the engine's steps. */
#include "puzzles/frontier.h"
#include "support.h"

static char *
run (const char *const *command)
{
  g_autoptr (GError) error = NULL;
  char *output = NULL;
  int status = 0;

  g_spawn_sync (NULL, (char **) command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output, NULL,
                &status, &error);
  g_assert_no_error (error);
  g_assert_cmpint (status, ==, 0);
  return output;
}

static char *
run_program (RtSourceCode *listing, RtLanguage language)
{
  g_autofree char *source = scratch_path (language == RT_LANGUAGE_C ? "search.c" : "search.py");
  g_autofree char *program = scratch_path ("search");

  for (RtEventType type = RT_EVENT_PLACE; type < RT_EVENT_DEQUEUE; type++) {
    g_autofree char *line =
        listing->line_of[type] > 0 ? listing->lines->pdata[listing->line_of[type]] : NULL;

    if (line != NULL)
      listing->lines->pdata[listing->line_of[type]] =
          g_strdup_printf ("%*s%s(\"%s\"); %s", (int) strspn (line, " "), "",
                           language == RT_LANGUAGE_C ? "puts" : "print", rt_event_get_name (type),
                           line + strspn (line, " "));
  }

  g_autofree char *text = rt_source_code_to_string (listing);

  g_assert_true (g_file_set_contents (source, text, -1, NULL));
  if (language == RT_LANGUAGE_PYTHON)
    return run ((const char *[]){ "/usr/bin/python3", source, NULL });
  g_free (
      run ((const char *[]){ "cc", "-std=c99", "-Wall", "-Werror", "-o", program, source, NULL }));
  return run ((const char *[]){ program, NULL });
}

/* Without the spaces and the line ends, which differ by kind. */
static void
append_bare (GString *text, const char *more)
{
  for (; *more != '\0'; more++)
    if (!g_ascii_isspace (*more))
      g_string_append_c (text, *more);
}

static void
check (const RtPuzzle *puzzle, RtMethod method)
{
  g_autoptr (RtEngine) engine = rt_puzzle_new_engine (puzzle, &method);
  g_autoptr (GPtrArray) solutions = solve_by_engine (puzzle, method.strategy, method.order);
  g_autoptr (RtRun) run = rt_puzzle_run_new (puzzle, &method);
  g_autoptr (RtSourceCode) prose = run->class->new_code (run, RT_LANGUAGE_PSEUDOCODE);
  g_autoptr (GString) expected = g_string_new (NULL);

  while (rt_engine_advance (engine, 1) == 1) {
    RtEventType type = engine->position->event.type;

    g_assert_cmpint (prose->line_of[type], >, 0);
    g_string_append (expected, type != RT_EVENT_DEQUEUE ? rt_event_get_name (type) : "");
    if (type == RT_EVENT_SOLUTION)
      append_bare (expected, solutions->pdata[engine->position->counters.solutions - 1]);
  }
  for (RtLanguage language = RT_LANGUAGE_PYTHON; language < RT_N_LANGUAGES; language++) {
    g_autoptr (RtSourceCode) listing = run->class->new_code (run, language);
    g_autofree char *output = run_program (listing, language);
    g_autoptr (GString) actual = g_string_new (NULL);

    append_bare (actual, output);
    /* Under propagation, the C passes over what the engine never tries. */
    if (method.strategy == RT_STRATEGY_PROPAGATE)
      g_string_replace (actual, "prune", "", 0);
    g_assert_cmpstr (actual->str, ==, expected->str);
  }
}

static void
test_programs (void)
{
  static const struct {
    const char *spec;
    RtStrategy first, last;
  } cases[] = {
    { "sudoku:.34678912672195348198342567859761423426853791713924856961537284287419635345286.7.",
      RT_STRATEGY_BRUTE, RT_STRATEGY_PLAIN },
    { "sudoku:53.......6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
      RT_STRATEGY_FEWEST, RT_STRATEGY_PROPAGATE },
    { "sudoku:size=4:diagonal=yes:regions=1112122233443344:cages=3@0+1", RT_STRATEGY_PLAIN,
      RT_STRATEGY_PLAIN },
    { "sudoku:1...............:diagonal=yes:cages=7@2+3,6@8+9+12", RT_STRATEGY_FEWEST,
      RT_STRATEGY_PROPAGATE },
    { "queens:5:fixed=0,0,3", RT_STRATEGY_BRUTE, RT_STRATEGY_PROPAGATE },
    { "sequences:M=3:values=2,5,5,8", RT_STRATEGY_BRUTE, RT_STRATEGY_PLAIN },
    { "sequences:M=3:ordered=no:repeats=yes:values=0,5,5,8", RT_STRATEGY_PLAIN, RT_STRATEGY_PLAIN },
    { "passwords:4", RT_STRATEGY_BRUTE, RT_STRATEGY_PLAIN },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (RtPuzzle) puzzle = parse (cases[i].spec);

    for (RtStrategy strategy = cases[i].first; strategy <= cases[i].last; strategy++)
      for (RtOrder order = 0; order < RT_N_ORDERS; order++)
        check (puzzle, (RtMethod){ strategy, order, (i + strategy + order) % 2 == 1 });
  }
}

static void
test_stack_and_queue (void)
{
  g_autoptr (RtPuzzle) puzzle = parse ("queens:4");
  g_autoptr (RtEngine) deep = new_engine ("queens:4", RT_STRATEGY_PLAIN, RT_ORDER_DEPTH_FIRST);
  g_autoptr (RtEngine) broad = new_engine ("queens:4", RT_STRATEGY_PLAIN, RT_ORDER_BREADTH_FIRST);

  rt_engine_advance (deep, 5);
  rt_engine_advance (broad, 9);

  g_autoptr (RtFrame) frame = rt_frame_new (deep->problem, deep->position);

  g_autofree char *stack = rt_describe_stack (puzzle, frame, 10);
  g_autofree char *queue = rt_describe_queue (puzzle, broad, 10);

  g_assert_cmpstr (stack, ==,
                   "solve(depth=2) row 3 ← 1\nsolve(depth=1) row 2 ← 3\nsolve(depth=0) row 1 ← 1");
  g_assert_cmpstr (queue, ==, "2\n3\n4\n1 3\n1 4");
}

TEST_MAIN ({ "/listing/programs-take-the-engines-steps", test_programs },
           { "/listing/stack-and-queue", test_stack_and_queue })
