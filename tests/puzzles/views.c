#include "draw/word-breaks.h"
#include "export/pages.h"
#include "puzzles/registry.h"
#include "puzzles/setting.h"
#include "support.h"

static char *
narrate_step (const char *spec, RtStrategy strategy, guint64 step)
{
  g_autoptr (RtPuzzle) puzzle = parse (spec);
  g_autoptr (RtEngine) engine = new_engine (spec, strategy, RT_ORDER_DEPTH_FIRST);

  rt_engine_advance (engine, step);

  g_autoptr (RtFrame) frame = rt_frame_new (engine->problem, engine->position);
  RtScene scene = rt_scene_for_frame (puzzle, strategy, frame);

  return rt_scene_narrate (&scene);
}

static void
test_sentences (void)
{
  static const struct {
    const char *spec;
    RtStrategy strategy;
    guint64 step;
    const char *sentence;
  } cases[] = {
    { "sudoku:" EASY, RT_STRATEGY_PLAIN, 1, "Place 1 in row 1, column 3" },
    { "sudoku:" EASY, RT_STRATEGY_PLAIN, 2, "1 cannot go in row 1, column 4: its row" },
    { "sudoku:" EASY, RT_STRATEGY_PROPAGATE, 1, "5 is the only digit that fits row 5, column 5" },
    { "sudoku:" FIENDISH, RT_STRATEGY_PROPAGATE, 1, "so guess" },
    { "queens:4", RT_STRATEGY_PLAIN, 3,
      "Row 2, column 2 is on a diagonal with the queen in row 1" },
    { "queens:4", RT_STRATEGY_BRUTE, 4, "rows 1 and 2 attack each other" },
    { "queens:3", RT_STRATEGY_PLAIN, 100, "there is no solution" },
    { "sequences:3:M=2", RT_STRATEGY_PLAIN, 2, "1 cannot go in slot 2: that item is in use" },
    { "passwords:3:letters=aebc", RT_STRATEGY_PLAIN, 7, "Solution 1" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *sentence = narrate_step (cases[i].spec, cases[i].strategy, cases[i].step);

    assert_contains (sentence, cases[i].sentence);
  }
}

static char *
checksum_picture (const RtScene *scene, RtCanvas *canvas)
{
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 216, 216);
  g_autoptr (cairo_t) cr = cairo_create (image);

  rt_canvas_begin (canvas, cr, &rt_palette_light, 1);
  rt_scene_paint (scene, canvas, (RtRect){ 0, 0, 216, 216 });
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush (image);
  return g_compute_checksum_for_data (G_CHECKSUM_MD5, cairo_image_surface_get_data (image),
                                      (gsize) 216 * 216 * 4);
}

static void
check_steps (const RtPuzzle *puzzle, RtMethod method, RtCanvas *canvas)
{
  g_autoptr (RtEngine) engine = rt_puzzle_new_engine (puzzle, &method);
  g_autofree char *before = NULL;

  do {
    g_autoptr (RtFrame) frame = rt_frame_new (engine->problem, engine->position);
    RtScene scene = rt_scene_for_frame (puzzle, method.strategy, frame);
    char *picture = checksum_picture (&scene, canvas);
    g_autofree char *sentence = rt_scene_narrate (&scene);

    /* A dequeued board may be the very one that was just queued. */
    if (frame->event.type != RT_EVENT_DEQUEUE)
      g_assert_cmpstr (picture, !=, before);
    g_assert_true (g_str_has_suffix (sentence, "."));
    g_free (before);
    before = picture;
  } while (engine->position->counters.steps < 16 && rt_engine_advance (engine, 1) == 1);
}

static void
test_every_step_shows (void)
{
  g_autoptr (RtCanvas) canvas = rt_canvas_new ();

  for (int i = 0; rt_puzzle_kinds[i] != NULL; i++) {
    for (const RtExample *example = rt_puzzle_kinds[i]->examples; example->spec != NULL;
         example++) {
      g_autoptr (RtPuzzle) puzzle = parse (example->spec);

      for (RtStrategy strategy = 0; strategy < RT_N_STRATEGIES; strategy++)
        if (rt_puzzle_check_strategy (puzzle, strategy, NULL))
          check_steps (puzzle, (RtMethod){ strategy, g_test_rand_int_range (0, RT_N_ORDERS) },
                       canvas);
    }
  }
}

static void
test_examples (void)
{
  for (const RtExample *example = rt_sudoku_kind.examples; example->spec != NULL; example++) {
    g_autoptr (RtPuzzle) puzzle = parse (example->spec);
    g_autoptr (GArray) solutions = rt_puzzle_solve (puzzle, 0, 2, NULL);

    g_assert_cmpuint (solutions->len, ==,
                      g_str_has_prefix (example->title, "Several")
                          ? 2
                          : !g_str_has_prefix (example->title, "One Mistyped"));
  }
}

static void
test_ranges (void)
{
  static const char *const cases[][2] = {
    { "queens:0", "from 1 to 32" },
    { "queens:33", "from 1 to 32" },
    { "queens:4:fixed=5", "from 0 to 4" },
    { "sequences:4:M=25", "from 1 to 24" },
    { "sequences:4:repeats=maybe", "“yes” or “no”" },
    { "passwords:3:letters=abb", "b comes twice" },
    { "sudoku:123", "81 cells, not 3" },
    { "queens:8:size=3", "N, fixed" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (rt_puzzle_parse (cases[i][0], &error));
    assert_contains (error->message, cases[i][1]);
  }
}

static void
test_korean_words (void)
{
  const char *text = "다음 해까지\n“3”번째 실행";
  g_autoptr (PangoAttrList) words = rt_keep_words_whole (text, NULL);
  g_autoptr (GString) marked = g_string_new (NULL);
  PangoLogAttr places[20] = { 0 }; /* Pango adds to what the first one holds */

  pango_get_log_attrs (text, -1, -1, NULL, places, G_N_ELEMENTS (places));
  pango_attr_break (text, (int) strlen (text), words, 0, places, G_N_ELEMENTS (places));
  for (int i = 0; i < g_utf8_strlen (text, -1); i++) {
    g_string_append (marked, places[i].is_line_break ? "|" : "");
    g_string_append_unichar (marked, g_utf8_get_char (g_utf8_offset_to_pointer (text, i)));
  }
  g_assert_cmpstr (marked->str, ==, "다음 |해까지\n|“3”번째 |실행");
  g_assert_null (rt_keep_words_whole ("No Korean here", NULL));
}

TEST_MAIN ({ "/views/korean-breaks-between-words", test_korean_words },
           { "/views/sentences-say-why", test_sentences },
           { "/views/every-step-changes-the-picture", test_every_step_shows },
           { "/puzzles/sudoku-examples-are-what-they-say", test_examples },
           { "/puzzles/a-bad-setting-gives-its-range", test_ranges })
