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

gboolean
rt_check_saved (gpointer widget, const GError *error)
{
  if (error != NULL && !rt_error_is_cancellation (error))
    rt_alert (widget, _ ("Could Not Save"), error->message);
  return error == NULL;
}
