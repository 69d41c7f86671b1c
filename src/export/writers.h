/* The formats that Cairo does not write by itself. */
#pragma once

#include "base/output.h"
#include "export/pages.h"

/* How long the last frame of an animation holds. */
#define RT_HOLD_SECONDS 2

gboolean rt_write_gif (RtPages *pages, RtOutput *output, const RtWork *work, GError **error);
gboolean rt_write_webm (RtPages *pages, RtOutput *output, const RtWork *work, GError **error);
gboolean rt_write_dot (const RtExportOptions *options, RtSink *sink, const RtWork *work,
                       GError **error);
gboolean rt_write_statistics (const RtExportOptions *options, RtSink *sink, const RtWork *work,
                              GError **error);

/* Whether GStreamer's launcher, which encodes WebM, is installed. */
gboolean rt_can_write_webm (void);
