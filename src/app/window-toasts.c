/* One toast at a time: the newest takes the place of the last. */
#include "app/window-private.h"

#include <glib/gi18n.h>

/* libadwaita 1.2 reads freed memory if a toast is dismissed while it slides in, so there it does
 * not slide in. */
static void
add_toast (RtWindow *self, AdwToast *toast)
{
  GtkSettings *settings = gtk_widget_get_settings (GTK_WIDGET (self));
  gboolean must_skip =
      adw_get_minor_version () < 4 && adw_get_enable_animations (GTK_WIDGET (self));

  if (must_skip)
    g_object_set (settings, "gtk-enable-animations", FALSE, NULL);
  adw_toast_overlay_add_toast (self->toasts, toast);
  if (must_skip)
    gtk_settings_reset_property (settings, "gtk-enable-animations");
}

/* A toast outlives its dismissal while it slides away, and must not be dismissed twice. */
static void
forget_toast (RtWindow *self, AdwToast *toast)
{
  if (self->toast == toast)
    g_clear_weak_pointer (&self->toast);
}

void
rt_window_dismiss_toast (RtWindow *self)
{
  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
}

void
rt_window_toast (RtWindow *self, const char *text, gboolean offers_undo)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);
  AdwToast *toast = adw_toast_new (markup);

  rt_window_dismiss_toast (self);
  if (offers_undo) {
    adw_toast_set_button_label (toast, _ ("_Undo"));
    adw_toast_set_action_name (toast, "win.undo");
  }
  g_set_weak_pointer (&self->toast, toast);
  rt_listen (toast, "dismissed", forget_toast, self);
  add_toast (self, toast);
}
