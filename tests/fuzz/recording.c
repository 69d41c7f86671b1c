/* Recordings and traces. Whatever opens must be fit to play to its end. */
#include "fuzz.h"
#include "recording/formats/text.h"

int
LLVMFuzzerTestOneInput (const guint8 *bytes, gsize length)
{
  g_autoptr (GInputStream) stream =
      g_memory_input_stream_new_from_data (bytes, (gssize) length, NULL);
  g_autoptr (RtTextSource) source = rt_text_source_new (stream, NULL, NULL, NULL);
  g_autoptr (RtRecording) recording = rt_recording_new ();

  if (rt_recording_load (recording, source, NULL, NULL))
    rt_fuzz_watch (recording);
  return 0;
}
