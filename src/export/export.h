/* Writes an export to an output, and commits it. */
#pragma once

#include "base/output.h"
#include "export/pages.h"

gboolean rt_export (const RtExportOptions *options, RtOutput *output, const RtWork *work,
                    GError **error);
