#include "app/widgets/switch-bar.h"

#include "app/widgets/controls.h"
#include "puzzles/setting.h"

#include <glib/gi18n.h>

struct _RtSwitchBar {
  GtkBox parent_instance;
  RtPuzzleDocument *document;
  const RtPuzzleKind *kind; /* that the buttons are for */
};

G_DEFINE_FINAL_TYPE (RtSwitchBar, rt_switch_bar, GTK_TYPE_BOX)

static const RtSetting *
get_setting (gpointer button)
{
  return g_object_get_data (button, "setting");
}

static gboolean
is_on (RtSwitchBar *self, gpointer button)
{
  g_autofree char *value =
      rt_puzzle_get (rt_puzzle_document_get (self->document), get_setting (button));

  return g_str_equal (value, "yes");
}

static void
on_toggled (RtSwitchBar *self, GtkToggleButton *button)
{
  if (gtk_toggle_button_get_active (button) != is_on (self, button))
    rt_puzzle_document_set_setting (self->document, get_setting (button),
                                    gtk_toggle_button_get_active (button) ? "yes" : "no", NULL);
}

static void
rebuild (RtSwitchBar *self, const RtPuzzleKind *kind)
{
  self->kind = kind;
  rt_box_clear (self);
  for (const RtSetting *setting = kind->settings; setting->name != NULL; setting++) {
    if (kind->editor == NULL || setting->label == NULL || setting->type != RT_SETTING_SWITCH)
      continue;

    GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ (setting->label),
                                      "focus-on-click", FALSE, NULL);

    g_object_set_data (G_OBJECT (button), "setting", (gpointer) setting);
    rt_listen (button, "toggled", on_toggled, self);
    gtk_box_append (GTK_BOX (self), button);
  }
  gtk_widget_set_visible (GTK_WIDGET (self),
                          gtk_widget_get_first_child (GTK_WIDGET (self)) != NULL);
}

void
rt_switch_bar_show (RtSwitchBar *self, RtPuzzleDocument *document)
{
  self->document = document;
  if (rt_puzzle_document_get (document)->kind != self->kind)
    rebuild (self, rt_puzzle_document_get (document)->kind);
  for (GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self)); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), is_on (self, button));
}

static void
rt_switch_bar_class_init (RtSwitchBarClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "switchbar");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
rt_switch_bar_init (RtSwitchBar *self)
{
  gtk_box_set_homogeneous (GTK_BOX (self), TRUE);
}
