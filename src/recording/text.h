/* Recordings as text: their own format, which the tracer writes too, and the JSON lines of `trace`.
 */
#pragma once

#include "base/output.h"
#include "base/text-source.h"
#include "recording/recording.h"
#include "search/method.h"

#define RT_RECORDING_HEADING "[Retrace Recording]"
#define RT_RECORDING_EXTENSION ".recording"

/* Whether a text that starts so is of either kind. */
gboolean rt_text_is_recording (const char *start);
/* Fills a new recording, and closes it whatever happens. */
gboolean rt_recording_load (RtRecording *self, RtTextSource *source, GError **error);

/* Writes and commits the output. The recording must be closed. */
gboolean rt_recording_save (RtRecording *self, RtOutput *output, GError **error);

/* Reads a line after the heading and the version. The numbers of its texts are looked up in
 * `texts`, an array of guint32 that starts with a 0. Sets `op`, to a code of 0 for a text. */
gboolean rt_recording_parse_line (RtRecording *self, GArray *texts, const char *line, RtOp *op,
                                  GError **error);

/* json.c */
gboolean rt_recording_read_json (RtRecording *self, RtTextSource *source, GError **error);
void rt_recording_print_json (RtRecording *self, const RtPosition *position, RtSink *sink);
