#include "app/compat/quirks.h"

#include "app/compat/accessible.h"
#include "draw/word-breaks.h"

#include <adwaita.h>
#include <gtksourceview/gtksource.h>

/* GTK 4.22 leaves menu items with no name. */
static gboolean
name_menu_item (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);
  GtkWidget *parent = gtk_widget_get_parent (widget);

  if (GTK_IS_LABEL (widget) && g_str_equal (gtk_widget_get_css_name (parent), "modelbutton") &&
      g_str_equal (gtk_widget_get_css_name (widget), "label"))
    rt_set_accessible_name (parent, gtk_label_get_text (GTK_LABEL (widget)));
  return TRUE;
}

/* Hiding a view in mid-glide makes it jump to its target. If that moves it again, GTK ends the
 * glide a second time, with a critical. Setting the value ends it beforehand. */
static gboolean
halt_scrolling (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  gpointer widget = g_value_get_object (values);

  if (GTK_IS_SCROLLABLE (widget) && GTK_IS_SCROLLED_WINDOW (gtk_widget_get_parent (widget))) {
    GtkAdjustment *across = gtk_scrollable_get_hadjustment (widget);
    GtkAdjustment *down = gtk_scrollable_get_vadjustment (widget);

    gtk_adjustment_set_value (across, gtk_adjustment_get_value (across));
    gtk_adjustment_set_value (down, gtk_adjustment_get_value (down));
  }
  return TRUE;
}

/* A context menu can outlive its surface, and a tooltip that is due then looks for the pointer
 * there, with a critical. GTK keeps the timer's id, so it is stalled and not removed. */
static gboolean
stall_tooltip (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);
  GSource *timer = GTK_IS_POPOVER (widget)
                       ? g_main_context_find_source_by_funcs_user_data (
                             NULL, &g_timeout_funcs, gtk_widget_get_display (widget))
                       : NULL;

  if (timer != NULL && g_strcmp0 (g_source_get_name (timer), "[gtk] tooltip_popup_timeout") == 0)
    g_source_set_ready_time (timer, -1);
  return TRUE;
}

static void
keep_words_whole (GtkLabel *label)
{
  g_autoptr (PangoAttrList) attributes =
      rt_keep_words_whole (gtk_label_get_text (label), gtk_label_get_attributes (label));

  if (attributes != NULL)
    gtk_label_set_attributes (label, attributes);
}

/* For every label that wraps, among them those of GTK's own tooltips and dialogs. */
static gboolean
watch_words (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  gpointer widget = g_value_get_object (values);

  if (GTK_IS_LABEL (widget) && gtk_label_get_wrap (widget)) {
    g_signal_handlers_disconnect_by_func (widget, keep_words_whole, NULL);
    g_signal_connect (widget, "notify::label", G_CALLBACK (keep_words_whole), NULL);
    keep_words_whole (widget);
  }
  return TRUE;
}

static void
hook (const char *signal, GSignalEmissionHook func)
{
  g_autoptr (GTypeClass) klass = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup (signal, GTK_TYPE_WIDGET), 0, func, NULL, NULL);
}

void
rt_mend_quirks (void)
{
  hook ("unmap", halt_scrolling);
  hook ("unrealize", stall_tooltip);
  hook ("realize", watch_words);
  if (gtk_get_minor_version () > 8)
    hook ("map", name_menu_item);
}

void
rt_stack_show (GtkStack *stack, const char *name)
{
  GtkWidget *shown = gtk_stack_get_child_by_name (stack, name);

  gtk_widget_set_visible (shown, TRUE);
  gtk_stack_set_visible_child (stack, shown);
  for (GtkWidget *page = gtk_widget_get_first_child (GTK_WIDGET (stack)); page != NULL;
       page = gtk_widget_get_next_sibling (page))
    gtk_widget_set_visible (page, page == shown);
}

void
rt_window_destroy_with_dialogs (GtkWindow *window)
{
  g_autolist (GObject) all = gtk_window_list_toplevels ();

  for (GList *other = all; other != NULL; other = other->next)
    g_object_ref (other->data);
  for (GList *other = all; other != NULL; other = other->next)
    if (gtk_window_get_transient_for (other->data) == window && ADW_IS_WINDOW (other->data))
      rt_window_destroy_with_dialogs (other->data);
  gtk_window_set_transient_for (window, NULL);
  gtk_window_destroy (window);
}

void
rt_grid_view_replace_model (GtkGridView *grid, GtkSelectionModel *model)
{
  gtk_widget_set_visible (GTK_WIDGET (grid), FALSE);
  gtk_grid_view_set_model (grid, model);
  gtk_widget_set_visible (GTK_WIDGET (grid), TRUE);
}

/* The view is held by its margin's columns, and by the lines that the margin last drew. Drawing the
 * margin with no columns frees those lines. */
static void
empty_margin (GtkSourceView *view)
{
  if (gtk_widget_get_parent (GTK_WIDGET (view)) != NULL)
    return;

  GtkWidget *margin = GTK_WIDGET (gtk_source_view_get_gutter (view, GTK_TEXT_WINDOW_LEFT));
  g_autoptr (GtkSnapshot) unused = gtk_snapshot_new ();

  for (GtkWidget *column; (column = gtk_widget_get_first_child (margin)) != NULL;)
    gtk_source_gutter_remove (GTK_SOURCE_GUTTER (margin), GTK_SOURCE_GUTTER_RENDERER (column));
  GTK_WIDGET_GET_CLASS (margin)->snapshot (margin, unused);
}

void
rt_source_view_end_with_parent (GtkTextView *view)
{
  g_signal_connect (view, "notify::parent", G_CALLBACK (empty_margin), NULL);
}
