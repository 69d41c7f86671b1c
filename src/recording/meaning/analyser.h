/* Gives a log of facts its meaning, whatever language it came from (docs/recordings.md). */
#pragma once

#include "recording/recording.h"

/* Fills a new recording, and closes it. The corrections may be NULL.
 *
 * It follows a log that is still growing, going by how the program has behaved so far. Returns
 * FALSE if the rest of the run told otherwise, so that the whole log should be analysed again. */
gboolean rt_analyse (RtLog *log, const RtLineRoles *corrections, RtRecording *recording,
                     const RtWork *work);
