/* Shows a workspace's feedback in its window, as toasts, a bar of progress and dialogs. */
#pragma once

#include "app/widgets/job-bar.h"
#include "model/document.h"

/* For as long as the widgets live.  */
void rt_show_feedback (RtFeedback *feedback, AdwToastOverlay *toasts, RtJobBar *job_bar);

/* Asks where to save a document, over the window that `widget` is in. */
void rt_ask_to_save_as (gpointer widget, RtDocument *document);
