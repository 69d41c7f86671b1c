/* One toast at a time: the newest takes the place of the last. */
#include "app/window/window-private.h"

#include <glib/gi18n.h>

/* libadwaita reads freed memory if a toast finishes sliding away before it has finished sliding in.
 * So one that is younger than this is reworded instead of replaced, and its dismissal waits. */
#define YOUTH_MS 400

static void
offer_undo (AdwToast *toast, gboolean offers_undo)
{
  adw_toast_set_button_label (toast, offers_undo ? _ ("_Undo") : NULL);
  adw_toast_set_action_name (toast, offers_undo ? "win.undo" : NULL);
}

void
rt_window_dismiss_toast (RtWindow *self)
{
  self->toast_is_stale = TRUE;
  if (self->toast != NULL && self->toast_timer != 0)
    offer_undo (self->toast, FALSE);
  else if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
}

static gboolean
on_toast_grown (gpointer data)
{
  RtWindow *self = data;

  self->toast_timer = 0;
  if (self->toast_is_stale)
    rt_window_dismiss_toast (self);
  return G_SOURCE_REMOVE;
}

/* A toast outlives its dismissal while it slides away, and must not be dismissed twice. */
static void
forget_toast (RtWindow *self, AdwToast *toast)
{
  if (self->toast == toast) {
    g_clear_weak_pointer (&self->toast);
    g_clear_handle_id (&self->toast_timer, g_source_remove);
  }
}

void
rt_window_toast (RtWindow *self, const char *text, gboolean offers_undo)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  rt_window_dismiss_toast (self);
  if (self->toast == NULL) {
    g_set_weak_pointer (&self->toast, adw_toast_new (markup));
    self->toast_timer = g_timeout_add (YOUTH_MS, on_toast_grown, self);
    rt_listen (self->toast, "dismissed", forget_toast, self);
    adw_toast_overlay_add_toast (self->toasts, self->toast);
  }
  adw_toast_set_title (self->toast, markup);
  offer_undo (self->toast, offers_undo);
  self->toast_is_stale = FALSE;
}
