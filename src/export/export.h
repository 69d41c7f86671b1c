/* Writes an export to a file, whole or not at all. */
#pragma once

#include "export/pages.h"

gboolean rt_export (const RtExportOptions *options, const char *path, const RtWork *work,
                    GError **error);
