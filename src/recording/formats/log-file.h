/* Version 2 of a recording's file: a person's corrections, and the chunks of a log
 * (docs/formats.md). */
#pragma once

#include "base/output.h"
#include "base/text-source.h"
#include "recording/facts/log.h"
#include "recording/line-roles.h"

#define RT_RECORDING_HEADING "[Retrace Recording]"
#define RT_LOG_VERSION 2

/* Reads what follows the version. */
gboolean rt_log_load (RtLog *self, RtLineRoles *corrections, RtTextSource *source, GError **error);

/* Writes and commits the output. The log must be closed, and the corrections may be NULL. */
gboolean rt_log_save (RtLog *self, const RtLineRoles *corrections, RtOutput *output,
                      GError **error);
