/* Recordings as text: either version of their own format, and the JSON lines of `trace`. */
#pragma once

#include "recording/formats/log-file.h"
#include "recording/recording.h"

#define RT_RECORDING_EXTENSION ".recording"

/* Whether a line is a step of a trace. The program's own output may stand before it. */
gboolean rt_line_is_event (const char *line, gsize length);

/* Fills a new recording from a text with the heading, or else from a trace, and closes it whatever
 * happens. */
gboolean rt_recording_load (RtRecording *self, RtTextSource *source, const RtWork *work,
                            GError **error);

/* Writes and commits the output. The recording must be closed. One that has no log is written as
 * version 1. */
gboolean rt_recording_save (RtRecording *self, RtOutput *output, GError **error);

/* json.c */
gboolean rt_recording_read_json (RtRecording *self, RtTextSource *source, GError **error);
