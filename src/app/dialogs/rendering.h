/* One page of an export as a texture, or its statistics as text, made by a job. */
#pragma once

#include "base/job.h"
#include "export/options.h"

#include <gtk/gtk.h>

typedef struct {
  RtExportOptions *options;
  int page;
  int box; /* the side of a square to fit, or 0 for the export's own size */

  GdkTexture *texture; /* or else */
  GString *text;
  int n_pages, width, height; /* of the export itself */
} RtRendering;

/* The job's data is an RtRendering. A page past the end means the last. */
RtJob *rt_rendering_start (const RtExportOptions *options, int page, int box, GCallback on_finished,
                           gpointer owner);
