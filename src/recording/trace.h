/* A recording's own members of the JSON that `trace` prints, each after a comma. */
#pragma once

#include "recording/recording.h"
#include "search/position.h"

void rt_recording_write_step (RtRecording *self, const RtPosition *position, RtSink *sink);
void rt_recording_write_totals (RtRecording *self, const RtPosition *position, RtSink *sink);
