#include "app/dialogs/messages.h"

#include "base/job.h"

#include <glib/gi18n.h>

void
rt_alert (gpointer widget, const char *heading, const char *body)
{
  GtkWidget *dialog =
      adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (widget)), heading, body);

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  gtk_window_present (GTK_WINDOW (dialog));
}

AdwMessageDialog *
rt_ask (gpointer widget, const char *heading, const char *body, const char *accept)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (widget)), heading, body));

  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "accept", accept, NULL);
  adw_message_dialog_set_default_response (dialog, "accept");
  gtk_window_present (GTK_WINDOW (dialog));
  return dialog;
}

void
rt_toast (gpointer widget, const char *text)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));

  while (gtk_window_get_transient_for (window) != NULL)
    window = gtk_window_get_transient_for (window);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.toast", "s", text);
}

gboolean
rt_report_saving (gpointer widget, const GError *error, const char *success)
{
  if (error == NULL)
    rt_toast (widget, success);
  else if (!rt_error_is_cancellation (error))
    rt_alert (widget, _ ("Could Not Save"), error->message);
  return error == NULL;
}
