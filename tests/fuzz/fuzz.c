#include "fuzz.h"

#include "puzzles/registry.h"
#include "puzzles/view.h"

static void
store_and_reopen (const RtPuzzle *puzzle)
{
  g_autoptr (RtPuzzleFile) document = rt_puzzle_file_new (puzzle);
  g_autofree char *text = rt_puzzle_file_format (document);
  g_autoptr (RtPuzzleFile) reopened = rt_puzzle_file_parse (text, NULL);
  g_autofree char *spec = rt_puzzle_format (puzzle);
  g_autoptr (RtPuzzle) parsed = rt_puzzle_parse (spec, NULL);

  g_assert_true (reopened != NULL && rt_puzzle_equal (reopened->puzzle, puzzle));
  g_assert_true (parsed != NULL && rt_puzzle_equal (parsed, puzzle));
}

void
rt_fuzz_use (const RtPuzzle *puzzle)
{
  RtMethod method = rt_puzzle_get_default_method (puzzle);
  g_autoptr (RtEngine) engine = rt_puzzle_new_engine (puzzle, &method);

  if (!rt_puzzle_is_recorded (puzzle))
    store_and_reopen (puzzle);
  rt_engine_advance (engine, 200);

  g_autoptr (RtFrame) frame = rt_frame_new (engine->problem, engine->position);
  RtScene scene = rt_scene_for_frame (puzzle, RT_STRATEGY_PLAIN, frame);
  g_autofree char *sentence = rt_scene_narrate (&scene);

  g_assert_true (g_utf8_validate (sentence, -1, NULL));
}

void
rt_fuzz_open (const char *prefix, const guint8 *bytes, size_t length)
{
  g_autoptr (GString) text =
      g_string_append_len (g_string_new (prefix), (const char *) bytes, (gssize) length);
  g_autoptr (GInputStream) stream =
      g_memory_input_stream_new_from_data (text->str, (gssize) text->len, NULL);
  g_autoptr (RtTextSource) source = rt_text_source_new (stream, NULL, NULL, NULL);
  g_autoptr (RtCollection) collection = rt_collection_new ();
  g_autoptr (RtPuzzleFile) document = NULL;
  g_autoptr (GError) error = NULL;

  /* A warning from GLib is a finding too. */
  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  if (rt_open (source, &document, collection, G_MAXUINT, &error))
    g_assert_true (error == NULL &&
                   (document != NULL) != (rt_collection_get_length (collection) > 0));
  else
    g_assert_true (error != NULL && g_utf8_validate (error->message, -1, NULL));

  if (document != NULL)
    rt_fuzz_use (document->puzzle);
  for (guint i = 0; i < MIN (2, rt_collection_get_length (collection)); i++) {
    g_autoptr (RtPuzzle) puzzle = rt_collection_dup_puzzle (collection, i);

    rt_fuzz_use (puzzle);
  }
}
