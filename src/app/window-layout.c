/* What shows where: the header's buttons, the panes, and the presentation mode. */
#include "app/compat/accessible.h"
#include "app/window-private.h"

#include <glib/gi18n.h>

const char *const rt_pane_actions[] = { "show-board", "show-tree", "show-code", NULL };

/* A narrow header has room only for icons. */
static void
set_face (RtWindow *self, GtkMenuButton *button, const char *label, const char *icon)
{
  gboolean is_narrow = rt_adaptive_is_narrow (self->adaptive);

  if (g_strcmp0 (is_narrow ? icon : label, is_narrow ? gtk_menu_button_get_icon_name (button)
                                                     : gtk_menu_button_get_label (button)) == 0)
    return;
  g_object_set (button, is_narrow ? "icon-name" : "label", is_narrow ? icon : label, NULL);
  rt_name_by_tooltips (button);
}

void
rt_window_update_header (RtWindow *self)
{
  g_autofree char *first = rt_method_describe (&self->plan.methods[0]);
  g_autofree char *second = rt_method_describe (&self->plan.methods[1]);
  gboolean has_methods = self->recording == NULL;

  set_face (self, self->kind_button,
            self->is_programming ? _ ("Your Program") : _ (self->kind->title),
            "view-app-grid-symbolic");
  set_face (self, self->examples_button, _ ("Examples"), "accessories-dictionary-symbolic");
  set_face (self, self->variables_button, _ ("Variables"), "view-list-symbolic");
  set_face (self, self->strategy_button, first, "emblem-system-symbolic");
  set_face (self, self->rival_button, second, "view-dual-symbolic");
  gtk_widget_set_visible (self->collection_button, rt_window_get_collection (self) != NULL);
  gtk_widget_set_visible (self->notice_bin,
                          self->is_programming && !rt_window_is_in (self, RT_MODE_COLLECTION));
  gtk_widget_set_visible (GTK_WIDGET (self->variables_button), !has_methods);
  gtk_widget_set_visible (GTK_WIDGET (self->strategy_button), has_methods);
  gtk_widget_set_visible (self->compare_button,
                          has_methods && !rt_adaptive_is_narrow (self->adaptive));
  gtk_widget_set_visible (GTK_WIDGET (self->rival_button), has_methods && self->plan.n_lanes > 1);
}

void
rt_window_show_panes (RtWindow *self)
{
  guint panes = 0;

  for (int pane = 0; rt_pane_actions[pane] != NULL; pane++)
    panes |= (guint) rt_window_action_is_on (self, rt_pane_actions[pane]) << pane;
  if (self->watch_page != NULL)
    rt_watch_page_show_panes (self->watch_page, panes);
}

static void
change_pane (GSimpleAction *action, GVariant *value, gpointer data)
{
  RtWindow *self = data;

  g_simple_action_set_state (action, value);
  rt_window_show_panes (self);
  rt_state_touch (self->state);
}

static void
change_presenting (GSimpleAction *action, GVariant *value, gpointer data)
{
  RtWindow *self = data;
  gboolean presents = g_variant_get_boolean (value);

  g_simple_action_set_state (action, value);
  g_object_set (self, "fullscreened", presents, NULL);
  gtk_widget_set_visible (self->header, !presents);
  rt_widget_set_class (self, "presenting", presents);
  rt_window_focus_page (self);
  rt_window_dismiss_toast (self);
  if (presents)
    rt_window_toast (self, _ ("Ctrl+1, 2 and 3 choose the panes. F11 ends the presentation"),
                     FALSE);
}

/* The desktop has ways of its own to leave the full screen. */
static void
on_fullscreened (RtWindow *self)
{
  if (!gtk_window_is_fullscreen (GTK_WINDOW (self)) && rt_window_action_is_on (self, "present"))
    g_action_group_activate_action (G_ACTION_GROUP (self), "present", NULL);
}

void
rt_window_add_layout_actions (RtWindow *self)
{
  g_action_map_add_action_entries (
      G_ACTION_MAP (self), &(GActionEntry){ "present", NULL, NULL, "false", change_presenting }, 1,
      self);
  for (int pane = 0; rt_pane_actions[pane] != NULL; pane++)
    g_action_map_add_action_entries (
        G_ACTION_MAP (self),
        &(GActionEntry){ rt_pane_actions[pane], NULL, NULL, "true", change_pane }, 1, self);
  rt_listen (self, "notify::fullscreened", on_fullscreened, self);
}
