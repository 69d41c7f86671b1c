#include "app/dialogs/printing.h"

#include "app/dialogs/messages.h"
#include "base/objects.h"
#include "export/pages.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct {
  RtExportOptions *options;
  RtPages *pages;
} Preparation;

static void
free_preparation (gpointer data)
{
  Preparation *preparation = data;

  rt_export_options_free (preparation->options);
  g_clear_pointer (&preparation->pages, rt_pages_free);
  g_free (preparation);
}

static gboolean
prepare (gpointer data, const RtWork *work, GError **error)
{
  Preparation *preparation = data;

  preparation->pages = rt_pages_new (preparation->options, work, error);
  return preparation->pages != NULL;
}

static void
draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, RtPages *pages)
{
  g_autoptr (RtCanvas) canvas = rt_canvas_new ();
  cairo_t *cr = gtk_print_context_get_cairo_context (context);
  double room = gtk_print_context_get_width (context);
  double width = fmin (room, gtk_print_context_get_height (context) * pages->width / pages->height);

  cairo_save (cr);
  cairo_translate (cr, (room - width) / 2, 0);
  rt_pages_paint (pages, canvas, cr, page, width, NULL);
  cairo_restore (cr);
}

static void
on_done (GtkWindow *window, GtkPrintOperationResult result, GtkPrintOperation *operation)
{
  g_autoptr (GError) error = NULL;

  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    gtk_print_operation_get_error (operation, &error);
  if (error != NULL)
    rt_alert (window, _ ("Could Not Print"), error->message);
}

static void
on_prepared (GtkWindow *window, RtJob *job)
{
  RtPages *pages = g_steal_pointer (&((Preparation *) rt_job_get_data (job))->pages);

  if (pages == NULL) {
    if (!rt_error_is_cancellation (rt_job_get_error (job)))
      rt_alert (window, _ ("Could Not Print"), rt_job_get_error (job)->message);
    return;
  }

  g_autoptr (GtkPrintOperation) operation =
      g_object_new (GTK_TYPE_PRINT_OPERATION, "n-pages", pages->n_pages, "unit", GTK_UNIT_POINTS,
                    "allow-async", TRUE, "show-progress", TRUE, "embed-page-setup", TRUE,
                    "job-name", gtk_window_get_title (window), NULL);

  g_object_set_data_full (G_OBJECT (operation), "pages", pages, (GDestroyNotify) rt_pages_free);
  g_signal_connect (operation, "draw-page", G_CALLBACK (draw_page), pages);
  rt_listen (operation, "done", on_done, window);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, window, NULL);
}

void
rt_print (GtkWindow *window, const RtExportOptions *options, RtFeedback *feedback)
{
  Preparation *preparation = g_new0 (Preparation, 1);

  preparation->options = rt_export_options_copy (options);

  RtJob *job =
      rt_job_start (prepare, preparation, free_preparation, G_CALLBACK (on_prepared), window);

  /* It ends with its window, or when the next one starts. */
  g_object_set_data_full (G_OBJECT (window), "rt-print-job", job, g_object_unref);
  rt_feedback_show_job (feedback, job, _ ("Preparing to print"));
}
