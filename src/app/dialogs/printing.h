/* Prints an export's pages through GTK's print dialog. */
#pragma once

#include "base/job.h"
#include "export/options.h"

#include <gtk/gtk.h>

/* Returns the job that prepares the pages; the dialog follows when it has finished. */
RtJob *rt_print (GtkWindow *window, const RtExportOptions *options);
