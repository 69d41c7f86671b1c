/* One toast at a time: the newest takes the place of the last. */
#include "app/window/window-private.h"

#include <glib/gi18n.h>

/* A toast that comes while another slides away is slower to slide in, and libadwaita 1.2 reads
 * freed memory if it is dismissed meanwhile. So one on show is reworded, and a new one waits its
 * turn. */
#define SLIDE_MS 400

static gboolean
show_toast (gpointer data)
{
  RtWindow *self = data;

  self->toast_timer = 0;
  if (self->toast != NULL)
    adw_toast_overlay_add_toast (self->toasts, g_object_ref (self->toast));
  return G_SOURCE_REMOVE;
}

static void
on_dismissed (RtWindow *self, AdwToast *toast)
{
  if (self->toast == toast) {
    g_clear_object (&self->toast);
    self->toast_timer = g_timeout_add (SLIDE_MS, show_toast, self);
  }
}

void
rt_window_dismiss_toast (RtWindow *self)
{
  if (self->toast != NULL && self->toast_timer == 0)
    adw_toast_dismiss (self->toast);
  g_clear_object (&self->toast);
}

void
rt_window_toast (RtWindow *self, const char *text, gboolean offers_undo)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  if (self->toast == NULL) {
    self->toast = adw_toast_new (markup);
    rt_listen (self->toast, "dismissed", on_dismissed, self);
  }
  g_object_set (self->toast, "title", markup, "button-label", offers_undo ? _ ("_Undo") : NULL,
                "action-name", offers_undo ? "win.undo" : NULL, NULL);
  if (self->toast_timer == 0)
    show_toast (self);
}
