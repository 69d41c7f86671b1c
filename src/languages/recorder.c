#include "languages/recorder.h"

#include "recording/meaning/analyser.h"

/* Of the log, that are still analysed once the program has been stopped. */
#define LATE_CHUNKS 64

typedef struct {
  RtLog *log;
  const RtLineRoles *corrections;
  RtRecording *recording;
  const RtWork *work;
  GCancellable *halt;
  int n_late;
  gboolean is_final;
} Follower;

static void
on_chunk (double fraction, gpointer data)
{
  Follower *self = data;

  rt_work_report (self->work, fraction);
  if (rt_work_is_cancelled (self->work) && ++self->n_late > LATE_CHUNKS)
    g_cancellable_cancel (self->halt);
}

static gpointer
follow (gpointer data)
{
  Follower *self = data;

  self->is_final = rt_analyse (self->log, self->corrections, self->recording,
                               &(RtWork){ self->halt, on_chunk, self });
  return NULL;
}

RtResult *
rt_program_record (const RtProgram *program, const RtLineRoles *corrections, RtRecording *live,
                   RtRecording **final, const RtWork *work, GError **error)
{
  g_autoptr (RtLog) log = rt_log_new ();
  g_autoptr (GCancellable) halt = g_cancellable_new ();
  Follower follower = { log, corrections, live, work, halt };
  GThread *thread = g_thread_new ("analyser", follow, &follower);
  RtResult *result = rt_program_run (program, log, work, error);

  g_thread_join (thread);
  *final = rt_recording_ref (live);
  if (follower.is_final)
    return result;

  g_autoptr (RtRecording) second = follower.recording = rt_recording_new ();

  follow (&follower);
  if (!g_cancellable_is_cancelled (halt)) {
    rt_recording_unref (*final);
    *final = g_steal_pointer (&second);
  }
  return result;
}
