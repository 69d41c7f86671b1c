#include "app/widgets/setting-list.h"

#include "app/compat/accessible.h"
#include "app/widgets/controls.h"
#include "puzzles/editor.h"
#include "puzzles/setting.h"

#include <glib/gi18n.h>

struct _RtSettingList {
  GtkBox parent_instance;
  RtPuzzleDocument *document;
  const RtPuzzleKind *kind; /* that the rows are for */
  GtkWidget *list, *complaint;
  GHashTable *settings; /* by control */
  GtkWidget *changer; /* the control whose change is under way; the list itself for the document */
};

G_DEFINE_FINAL_TYPE (RtSettingList, rt_setting_list, GTK_TYPE_BOX)

static void
complain (RtSettingList *self, const GError *error)
{
  gtk_label_set_text (GTK_LABEL (self->complaint), error != NULL ? error->message : "");
  gtk_widget_set_visible (self->complaint, error != NULL);
}

static void
apply (RtSettingList *self, GtkWidget *control, const char *text)
{

  const RtSetting *setting = g_hash_table_lookup (self->settings, control);
  g_autoptr (GError) error = NULL;

  if (self->changer != NULL)
    return;
  self->changer = control;
  rt_puzzle_document_set_setting (self->document, setting, text, &error);
  self->changer = NULL;
  rt_widget_set_class (control, "error", error != NULL);
  complain (self, error);
}

static void
on_text_changed (RtSettingList *self, GtkEditable *editable)
{
  const char *text = gtk_editable_get_text (editable);

  /* Replacing a number empties the field for a moment. */
  if (*text != '\0' || !GTK_IS_SPIN_BUTTON (editable))
    apply (self, GTK_WIDGET (editable), text);
}

static void
on_switched (RtSettingList *self, GParamSpec *property, GtkSwitch *control)
{
  apply (self, GTK_WIDGET (control), gtk_switch_get_active (control) ? "yes" : "no");
}

static void
on_chosen (RtSettingList *self, GParamSpec *property, AdwComboRow *control)
{
  const RtSetting *setting = g_hash_table_lookup (self->settings, control);

  apply (self, GTK_WIDGET (control), setting->choices[adw_combo_row_get_selected (control)]);
}

/* Good text has been applied as it was typed. Left to itself, a spin button would clamp bad text
 * on losing the focus, and so change the puzzle in the middle of whatever took the focus. */
static int
read_spin (RtSettingList *self, double *value, GtkSpinButton *control)
{
  g_autofree char *text = rt_puzzle_get (rt_puzzle_document_get (self->document),
                                         g_hash_table_lookup (self->settings, control));

  *value = g_ascii_strtod (text, NULL);
  return TRUE;
}

static GtkWidget *
new_choice_row (const RtSetting *setting)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  for (int i = 0; setting->choices[i] != NULL; i++)
    gtk_string_list_append (titles, setting->choice_titles != NULL ? _ (setting->choice_titles[i])
                                                                   : setting->choices[i]);
  return g_object_new (ADW_TYPE_COMBO_ROW, "model", titles, NULL);
}

static GtkWidget *
new_row (RtSettingList *self, const RtSetting *setting)
{
  GtkWidget *row = setting->type == RT_SETTING_TEXT     ? adw_entry_row_new ()
                   : setting->type == RT_SETTING_CHOICE ? new_choice_row (setting)
                                                        : adw_action_row_new ();
  GtkWidget *control = setting->type >= RT_SETTING_TEXT ? row
                       : setting->type == RT_SETTING_SWITCH
                           ? gtk_switch_new ()
                           : gtk_spin_button_new_with_range (setting->min, setting->max, 1);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), _ (setting->label));
  rt_set_accessible_name (control, _ (setting->label));
  if (control != row) {
    gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
    adw_action_row_add_suffix (ADW_ACTION_ROW (row), control);
    adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), control);
  }
  if (GTK_IS_SWITCH (control))
    rt_listen (control, "notify::active", on_switched, self);
  else if (ADW_IS_COMBO_ROW (control))
    rt_listen (control, "notify::selected", on_chosen, self);
  else
    rt_listen (control, "changed", on_text_changed, self);
  if (GTK_IS_SPIN_BUTTON (control))
    rt_listen (control, "input", read_spin, self);
  g_hash_table_insert (self->settings, control, (gpointer) setting);
  return row;
}

/* To the folder, or to the list itself if that is NULL. A kind with a folder has its switches in an
 * RtSwitchBar. */
static void
add_rows (RtSettingList *self, AdwExpanderRow *folder)
{
  for (const RtSetting *setting = self->kind->settings; setting->name != NULL; setting++) {
    if (setting->label == NULL || (folder != NULL && setting->type == RT_SETTING_SWITCH))
      continue;
    if (folder != NULL)
      adw_expander_row_add_row (folder, new_row (self, setting));
    else
      gtk_list_box_append (GTK_LIST_BOX (self->list), new_row (self, setting));
  }
}

static void update (RtSettingList *self);

/* The rows of a folder are made when it is first opened. */
static void
on_unfolded (RtSettingList *self, GParamSpec *property, AdwExpanderRow *folder)
{
  if (g_hash_table_size (self->settings) > 0)
    return;
  add_rows (self, folder);
  update (self);
}

static void
rebuild (RtSettingList *self, const RtPuzzleKind *kind)
{
  GHashTableIter iter;

  /* One that has the focus outlives its row, and would speak once more as it lost it. */
  g_hash_table_iter_init (&iter, self->settings);
  for (gpointer control; g_hash_table_iter_next (&iter, &control, NULL);)
    g_signal_handlers_disconnect_by_data (control, self);
  self->kind = kind;
  while (gtk_widget_get_first_child (self->list) != NULL)
    gtk_list_box_remove (GTK_LIST_BOX (self->list), gtk_widget_get_first_child (self->list));
  g_hash_table_remove_all (self->settings);

  if (kind->editor != NULL) {
    GtkWidget *folder =
        g_object_new (ADW_TYPE_EXPANDER_ROW, "title", _ (kind->editor->settings_title), NULL);

    gtk_list_box_append (GTK_LIST_BOX (self->list), folder);
    rt_listen (folder, "notify::expanded", on_unfolded, self);
  } else {
    add_rows (self, NULL);
  }
  gtk_widget_set_visible (GTK_WIDGET (self), gtk_widget_get_first_child (self->list) != NULL);
}

static void
show_value (GtkWidget *control, const RtSetting *setting, const char *value)
{
  gtk_widget_remove_css_class (control, "error");
  if (GTK_IS_SWITCH (control))
    gtk_switch_set_active (GTK_SWITCH (control), g_str_equal (value, "yes"));
  else if (ADW_IS_COMBO_ROW (control))
    adw_combo_row_set_selected (ADW_COMBO_ROW (control),
                                rt_find_name (setting->choices, value, NULL));
  else if (GTK_IS_SPIN_BUTTON (control))
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (control), g_ascii_strtod (value, NULL));
  else
    gtk_editable_set_text (GTK_EDITABLE (control), value);
}

static void
update (RtSettingList *self)
{
  const RtPuzzle *puzzle = rt_puzzle_document_get (self->document);
  GtkWidget *changer = self->changer;
  GHashTableIter iter;
  gpointer control, setting;

  self->changer = GTK_WIDGET (self);
  if (puzzle->kind != self->kind)
    rebuild (self, puzzle->kind);
  for (g_hash_table_iter_init (&iter, self->settings);
       g_hash_table_iter_next (&iter, &control, &setting);) {
    g_autofree char *value = rt_puzzle_get (puzzle, setting);

    if (control != changer)
      show_value (control, setting, value);
  }
  complain (self, NULL);
  self->changer = changer;
}

void
rt_setting_list_show (RtSettingList *self, RtPuzzleDocument *document)
{
  self->document = document;
  update (self);
}

static void
rt_setting_list_finalize (GObject *object)
{
  g_hash_table_unref (RT_SETTING_LIST (object)->settings);
  G_OBJECT_CLASS (rt_setting_list_parent_class)->finalize (object);
}

static void
rt_setting_list_class_init (RtSettingListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rt_setting_list_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, RT_RESOURCE ("setting-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, RtSettingList, list);
  gtk_widget_class_bind_template_child (widget_class, RtSettingList, complaint);
}

static void
rt_setting_list_init (RtSettingList *self)
{
  self->settings = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
}
