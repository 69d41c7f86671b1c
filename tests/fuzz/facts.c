/* The facts within a recording, which its checksums would keep the other target from. */
#include "fuzz.h"
#include "recording/meaning/analyser.h"

int
LLVMFuzzerTestOneInput (const guint8 *bytes, gsize length)
{
  g_autoptr (GByteArray) facts = g_byte_array_append (g_byte_array_new (), bytes, length);
  g_autoptr (RtLog) log = rt_log_new ();
  g_autoptr (RtLineRoles) corrections = rt_line_roles_new ();
  g_autoptr (RtRecording) recording = rt_recording_new ();

  rt_line_roles_ensure (corrections, (int) length % 32 + 1)->role = length / 32 % RT_N_ROLES;
  rt_log_add (log, facts, NULL);
  rt_log_close (log);
  rt_analyse (log, corrections, recording, NULL);
  g_assert_true (rt_recording_summarize (recording).is_closed);
  rt_fuzz_watch (recording);
  return 0;
}
