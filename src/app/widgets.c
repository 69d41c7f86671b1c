#include "app/widgets.h"

#include <glib/gi18n.h>

const RtPalette *
rt_get_palette (void)
{
  static RtPalette palette;

  palette = adw_style_manager_get_dark (adw_style_manager_get_default ()) ? rt_palette_dark
                                                                          : rt_palette_light;
  if (adw_style_manager_get_high_contrast (adw_style_manager_get_default ()))
    palette = rt_palette_sharpen (palette);
  return &palette;
}

double
rt_widget_get_font_size (GtkWidget *widget)
{
  PangoContext *context = gtk_widget_get_pango_context (widget);
  const PangoFontDescription *font = pango_context_get_font_description (context);
  double size = pango_units_to_double (pango_font_description_get_size (font));

  return pango_font_description_get_size_is_absolute (font)
             ? size
             : size * pango_cairo_context_get_resolution (context) / 72;
}

void
rt_widget_follow_palette (GtkWidget *widget)
{
  rt_listen (adw_style_manager_get_default (), "notify", gtk_widget_queue_draw, widget);
}

RtCanvas *
rt_widget_begin_painting (GtkWidget *widget, GtkSnapshot *snapshot)
{
  static RtCanvas *canvas; /* one for the main thread, so that widgets share laid-out text */
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget));

  if (canvas == NULL)
    canvas = rt_canvas_new ();
  rt_canvas_begin (canvas, gtk_snapshot_append_cairo (snapshot, &bounds), rt_get_palette (),
                   1.0 / gtk_widget_get_scale_factor (widget));
  return canvas;
}

void
rt_widget_end_painting (RtCanvas *canvas)
{
  g_clear_pointer (&canvas->cr, cairo_destroy);
}

GdkTexture *
rt_texture_new_for_image (cairo_surface_t *image)
{
  int height = cairo_image_surface_get_height (image);
  gsize stride = cairo_image_surface_get_stride (image);
  g_autoptr (GBytes) bytes = g_bytes_new_with_free_func (
      cairo_image_surface_get_data (image), stride * height, (GDestroyNotify) cairo_surface_destroy,
      cairo_surface_reference (image));

  return gdk_memory_texture_new (cairo_image_surface_get_width (image), height, GDK_MEMORY_DEFAULT,
                                 bytes, stride);
}

void
rt_set_accessible_name (gpointer widget, const char *name)
{
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  /* It is the button inside these that takes the focus. */
  if (GTK_IS_MENU_BUTTON (widget) || GTK_IS_DROP_DOWN (widget))
    rt_set_accessible_name (gtk_widget_get_first_child (widget), name);
}

void
rt_name_by_tooltips (gpointer root)
{
  const char *tooltip = gtk_widget_get_tooltip_text (root);

  if (tooltip != NULL && !(GTK_IS_BUTTON (root) && gtk_button_get_label (root) != NULL))
    rt_set_accessible_name (root, tooltip);
  for (GtkWidget *child = gtk_widget_get_first_child (root); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    rt_name_by_tooltips (child);
}

static gboolean
name_if_menu_item (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);
  GtkWidget *parent = gtk_widget_get_parent (widget);

  if (GTK_IS_LABEL (widget) && g_str_equal (gtk_widget_get_css_name (parent), "modelbutton") &&
      g_str_equal (gtk_widget_get_css_name (widget), "label"))
    rt_set_accessible_name (parent, gtk_label_get_text (GTK_LABEL (widget)));
  return TRUE;
}

void
rt_name_menu_items (void)
{
  g_autoptr (GTypeClass) klass = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, name_if_menu_item, NULL,
                              NULL);
}

void
rt_label_take_text (GtkLabel *label, char *text)
{
  if (g_strcmp0 (gtk_label_get_text (label), text) != 0)
    gtk_label_set_text (label, text);
  g_free (text);
}

void
rt_alert (gpointer widget, const char *heading, const char *body)
{
  GtkWidget *dialog =
      adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (widget)), heading, body);

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  gtk_window_present (GTK_WINDOW (dialog));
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
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    rt_alert (widget, _ ("Could Not Save"), error->message);
  return error == NULL;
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
rt_box_clear (gpointer box)
{
  while (gtk_widget_get_first_child (box) != NULL)
    gtk_box_remove (box, gtk_widget_get_first_child (box));
}

/* Before GTK 4.14 there is no call for it, but screen readers do speak a change in the description
 * of whatever has the focus. */
void
rt_announce (gpointer widget, const char *text)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (focus == NULL)
    return;
#if GTK_CHECK_VERSION(4, 14, 0)
  gtk_accessible_announce (GTK_ACCESSIBLE (root), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
#else
  static GtkWidget *speaker; /* weak */

  if (speaker != NULL && speaker != focus)
    gtk_accessible_reset_property (GTK_ACCESSIBLE (speaker), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
  g_set_weak_pointer (&speaker, focus);
  gtk_accessible_update_property (GTK_ACCESSIBLE (focus), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                  -1);
#endif
}

static void
set_up_label (GtkListItemFactory *factory, GtkListItem *item, const PangoEllipsizeMode *mode)
{
  gtk_list_item_set_child (
      item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize", *mode, "max-width-chars",
                          *mode != PANGO_ELLIPSIZE_NONE ? 12 : -1, "hexpand", TRUE, NULL));
}

static void
bind_label (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

GtkListItemFactory *
rt_label_factory_new (PangoEllipsizeMode mode)
{
  static const PangoEllipsizeMode modes[] = { PANGO_ELLIPSIZE_NONE, PANGO_ELLIPSIZE_END };
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_label),
                    (gpointer) &modes[mode != PANGO_ELLIPSIZE_NONE]);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_label), NULL);
  return factory;
}

void
rt_drop_down_let_shrink (GtkDropDown *drop_down)
{
  g_autoptr (GtkListItemFactory) brief = rt_label_factory_new (PANGO_ELLIPSIZE_END);
  g_autoptr (GtkListItemFactory) whole = rt_label_factory_new (PANGO_ELLIPSIZE_NONE);

  g_object_set (drop_down, "factory", brief, "list-factory", whole, NULL);
}
