/* Prints an export's pages through GTK's print dialog. */
#pragma once

#include "export/options.h"
#include "model/feedback.h"

#include <gtk/gtk.h>

/* The pages are prepared in a job, which `feedback` shows, and the dialog follows. */
void rt_print (GtkWindow *window, const RtExportOptions *options, RtFeedback *feedback);
