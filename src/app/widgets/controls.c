#include "app/widgets/controls.h"

#include "base/error.h"
#include "base/numbers.h"

/* The id of the property is its offset. */
static void
get_model (GObject *object, guint id, GValue *value, GParamSpec *property)
{
  g_value_set_object (value, G_STRUCT_MEMBER (gpointer, object, id));
}

void
rt_class_install_model (gpointer klass, const char *name, GType type, guint offset)
{
  G_OBJECT_CLASS (klass)->get_property = get_model;
  g_object_class_install_property (klass, offset,
                                   g_param_spec_object (name, NULL, NULL, type, RT_READABLE));
}

void
rt_label_take_text (GtkLabel *label, char *text)
{
  if (g_strcmp0 (gtk_label_get_text (label), text) != 0)
    gtk_label_set_text (label, text);
  g_free (text);
}

gpointer
rt_widget_add (gpointer widget, gpointer controller)
{
  gtk_widget_add_controller (widget, controller);
  return controller;
}

void
rt_widget_set_class (gpointer widget, const char *name, gboolean has_it)
{
  if (has_it)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

void
rt_widget_set_held (gpointer widget, gboolean is_held)
{
  rt_widget_set_class (widget, "suggested-action", is_held);
  gtk_accessible_update_state (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_STATE_PRESSED, is_held, -1);
}

void
rt_box_clear (gpointer box)
{
  while (gtk_widget_get_first_child (box) != NULL)
    gtk_box_remove (box, gtk_widget_get_first_child (box));
}

static void
set_up_whole_label (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item,
                           g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "hexpand", TRUE, NULL));
}

static void
set_up_brief_label (GtkListItemFactory *factory, GtkListItem *item)
{
  set_up_whole_label (factory, item);
  g_object_set (gtk_list_item_get_child (item), "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars",
                12, NULL);
}

static void
bind_label (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

static GtkListItemFactory *
new_factory (GCallback set_up)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", set_up, NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_label), NULL);
  return factory;
}

GtkListItemFactory *
rt_label_factory_new (void)
{
  return new_factory (G_CALLBACK (set_up_brief_label));
}

void
rt_drop_down_let_shrink (GtkDropDown *drop_down)
{
  g_autoptr (GtkListItemFactory) brief = rt_label_factory_new ();
  g_autoptr (GtkListItemFactory) whole = new_factory (G_CALLBACK (set_up_whole_label));

  g_object_set (drop_down, "factory", brief, "list-factory", whole, NULL);
}

gboolean
rt_entry_read_number (gpointer entry, const char *what, gint64 min, gint64 max, guint64 *number,
                      GError **error)
{
  g_autofree char *digits = rt_ungroup_digits (gtk_editable_get_text (entry));
  gboolean is_valid =
      *digits == '\0' || rt_parse_number (digits, what, min, max, (gint64 *) number, error);

  rt_widget_set_class (entry, "error", !is_valid);
  return is_valid;
}

gboolean
rt_entry_row_read_number (gpointer row, gint64 min, gint64 max, guint64 *number, GError **error)
{
  return rt_entry_read_number (row, adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row)), min,
                               max, number, error);
}

void
rt_widget_unparent_children (GtkWidget *widget)
{
  while (gtk_widget_get_first_child (widget) != NULL)
    gtk_widget_unparent (gtk_widget_get_first_child (widget));
}

GtkWidget *
rt_popover_new_scrolling (GtkWidget *child)
{
  GtkWidget *scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", child, "propagate-natural-width", TRUE,
                    "propagate-natural-height", TRUE, "max-content-height", 480,
                    "hscrollbar-policy", GTK_POLICY_NEVER, NULL);

  return g_object_new (GTK_TYPE_POPOVER, "child", scroller, NULL);
}
