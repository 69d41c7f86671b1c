/* Recordings and traces. Whatever opens must be fit to play to its end. */
#include "fuzz.h"
#include "recording/program.h"
#include "recording/text.h"
#include "search/tree.h"

int
LLVMFuzzerTestOneInput (const guint8 *bytes, gsize length)
{
  g_autoptr (GInputStream) stream =
      g_memory_input_stream_new_from_data (bytes, (gssize) length, NULL);
  g_autoptr (RtTextSource) source = rt_text_source_new (stream, NULL, NULL, NULL);
  g_autoptr (RtRecording) recording = rt_recording_load (source, NULL);

  if (recording == NULL)
    return 0;

  g_autoptr (RtPuzzle) puzzle = rt_program_new (recording);
  g_autoptr (RtIndex) index = rt_index_new (rt_recording_new_engine (recording), RT_INDEX_CAPACITY);
  g_autoptr (RtTimeline) timeline = rt_timeline_new (index);
  g_autoptr (RtTree) tree = rt_tree_new (index);
  g_autoptr (RtCanvas) canvas = rt_canvas_new ();
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_A8, 1, 1);
  cairo_t *cr = cairo_create (image);

  rt_canvas_begin (canvas, cr, &rt_palette_light, 1);
  for (guint64 step = 0; step <= rt_recording_summarize (recording).n_steps; step += 1 + step / 2) {
    rt_timeline_seek (timeline, step);
    rt_timeline_pump (timeline, G_MAXINT);

    RtScene scene =
        rt_scene_for_frame (puzzle, RT_STRATEGY_PLAIN, rt_timeline_get_frame (timeline));

    memset (((RtProgram *) puzzle)->looks, (int) (RT_LOOK_PLAIN + step % 3), RT_MAX_VARIABLES);
    rt_tree_show_frame (tree, rt_timeline_get_frame (timeline));
    rt_scene_paint (&scene, canvas, (RtRect){ 0, 0, 60, 60 });
    g_free (rt_scene_narrate (&scene));
  }
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  return 0;
}
