/* Recordings and traces. Whatever opens must be fit to play to its end. */
#include "draw/canvas.h"
#include "fuzz.h"
#include "recording/formats/text.h"
#include "recording/recorded-run.h"
#include "search/tree.h"

int
LLVMFuzzerTestOneInput (const guint8 *bytes, gsize length)
{
  g_autoptr (GInputStream) stream =
      g_memory_input_stream_new_from_data (bytes, (gssize) length, NULL);
  g_autoptr (RtTextSource) source = rt_text_source_new (stream, NULL, NULL, NULL);
  g_autoptr (RtRecording) recording = rt_recording_new ();

  if (!rt_recording_load (recording, source, NULL))
    return 0;

  g_autoptr (RtRun) run = rt_recorded_run_new (recording, &(RtLooks){ 0 });
  g_autoptr (RtTimeline) timeline = rt_timeline_new (run->index);
  g_autoptr (RtTree) tree = run->class->new_tree (run);
  g_autoptr (RtCanvas) canvas = rt_canvas_new ();
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_A8, 1, 1);
  cairo_t *cr = cairo_create (image);

  rt_canvas_begin (canvas, cr, &rt_palette_light, 1);
  for (guint64 step = 0; step <= rt_recording_summarize (recording).n_steps; step += 1 + step / 2) {
    rt_timeline_seek (timeline, step);
    rt_timeline_pump (timeline, G_MAXINT);

    RtLooks looks;

    for (int i = 0; i < RT_MAX_VARIABLES; i++)
      looks.of_variable[i] = RT_LOOK_PLAIN + step % 3;

    g_autoptr (RtRun) styled = rt_recorded_run_restyle (run, &looks);
    RtStepScene scene = rt_step_scene (styled, rt_timeline_get_frame (timeline));

    rt_tree_show_frame (tree, rt_timeline_get_frame (timeline));
    rt_step_scene_paint (&scene, canvas, (RtRect){ 0, 0, 60, 60 });
    g_free (rt_step_scene_narrate (&scene));
  }
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  return 0;
}
