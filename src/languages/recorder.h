/* Runs a program and analyses it at the same time, so that it can be watched as it goes. */
#pragma once

#include "languages/runner.h"
#include "recording/recording.h"

/* Fills `live` and closes it, whatever happens. Sets `final` to a new reference: to that, or to a
 * second analysis if the end of the run told more than its start. Fails as rt_program_run() does.
 */
RtResult *rt_program_record (const RtProgram *program, const RtLineRoles *corrections,
                             RtRecording *live, RtRecording **final, const RtWork *work,
                             GError **error);
