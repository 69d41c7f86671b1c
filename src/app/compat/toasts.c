#include "app/compat/toasts.h"

#include "app/compat/accessible.h"
#include "base/objects.h"

#include <glib/gi18n.h>

#define SHOWN_KEY "rt-shown-toast"

/* A toast outlives its dismissal while it slides away, and must not be dismissed twice. */
static void
forget_toast (GObject *overlay, AdwToast *toast)
{
  if (g_object_get_data (overlay, SHOWN_KEY) == toast)
    g_object_set_data (overlay, SHOWN_KEY, NULL);
}

void
rt_dismiss_toast (AdwToastOverlay *overlay)
{
  AdwToast *toast = g_object_get_data (G_OBJECT (overlay), SHOWN_KEY);

  if (toast != NULL)
    adw_toast_dismiss (toast);
}

/* Before 1.4, libadwaita reads freed memory if a toast is dismissed while it slides in, so there it
 * does not slide in. */
AdwToast *
rt_show_toast (AdwToastOverlay *overlay, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);
  AdwToast *toast = adw_toast_new (markup);
  GtkSettings *settings = gtk_widget_get_settings (GTK_WIDGET (overlay));
  gboolean must_skip =
      adw_get_minor_version () < 4 && adw_get_enable_animations (GTK_WIDGET (overlay));

  rt_dismiss_toast (overlay);
  g_object_set_data (G_OBJECT (overlay), SHOWN_KEY, toast);
  rt_listen (toast, "dismissed", forget_toast, overlay);
  if (must_skip)
    g_object_set (settings, "gtk-enable-animations", FALSE, NULL);
  adw_toast_overlay_add_toast (overlay, toast);
  if (must_skip)
    gtk_settings_reset_property (settings, "gtk-enable-animations");

  /* Its button to close it has no name before 1.3. */
  GtkWidget *button = gtk_widget_get_last_child (gtk_widget_get_last_child (GTK_WIDGET (overlay)));

  if (adw_get_minor_version () < 3 && GTK_IS_BUTTON (button))
    rt_set_accessible_name (button, _ ("Dismiss"));
  return toast;
}
