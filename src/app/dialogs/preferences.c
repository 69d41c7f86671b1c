#include "app/dialogs/preferences.h"

#include "app/compat/adaptive.h"
#include "app/widgets/controls.h"
#include "base/installation.h"

#include <glib/gi18n.h>

/* Both keys are enums, whose values are the rows of their lists. */
static const char *const languages[] = { NULL, "en", "ko" };
static int language_at_start;

struct _RtPreferences {
  AdwPreferencesWindow parent_instance;
  AdwComboRow *style, *language;
  GtkWidget *restart_row;
};

G_DEFINE_FINAL_TYPE (RtPreferences, rt_preferences, ADW_TYPE_PREFERENCES_WINDOW)

static GSettings *
get_settings (void)
{
  static GSettings *settings;

  if (settings != NULL)
    return settings;

  g_autofree char *folder = rt_find_schemas ();
  g_autoptr (GSettingsSchemaSource) source =
      folder != NULL ? g_settings_schema_source_new_from_directory (folder, NULL, TRUE, NULL)
                     : NULL;
  g_autoptr (GSettingsSchema) schema =
      source != NULL ? g_settings_schema_source_lookup (source, RT_APP_ID, FALSE) : NULL;

  return settings =
             schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (RT_APP_ID);
}

void
rt_preferences_choose_language (void)
{
  language_at_start = g_settings_get_enum (get_settings (), "language");
  if (languages[language_at_start] != NULL)
    g_setenv ("LANGUAGE", languages[language_at_start], TRUE);
}

static void
apply_style (GSettings *settings)
{
  static const AdwColorScheme schemes[] = { ADW_COLOR_SCHEME_DEFAULT, ADW_COLOR_SCHEME_FORCE_LIGHT,
                                            ADW_COLOR_SCHEME_FORCE_DARK };

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      schemes[g_settings_get_enum (settings, "style")]);
}

void
rt_preferences_follow_style (void)
{
  g_signal_connect (get_settings (), "changed::style", G_CALLBACK (apply_style), NULL);
  apply_style (get_settings ());
}

static void
on_chosen (RtPreferences *self)
{
  int language = (int) adw_combo_row_get_selected (self->language);

  g_settings_set_enum (get_settings (), "style", (int) adw_combo_row_get_selected (self->style));
  g_settings_set_enum (get_settings (), "language", language);
  gtk_widget_set_visible (self->restart_row, language != language_at_start);
}

static void
restart (RtPreferences *self)
{
  g_settings_sync ();
  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "restart", NULL);
}

void
rt_preferences_present (GtkWindow *parent)
{
  rt_present_dialog (g_object_new (RT_TYPE_PREFERENCES, "transient-for", parent, NULL));
}

static void
rt_preferences_class_init (RtPreferencesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, RT_RESOURCE ("preferences.ui"));
  gtk_widget_class_bind_template_child (widget_class, RtPreferences, style);
  gtk_widget_class_bind_template_child (widget_class, RtPreferences, language);
  gtk_widget_class_bind_template_child (widget_class, RtPreferences, restart_row);
  gtk_widget_class_bind_template_callback (widget_class, restart);
}

static void
rt_preferences_init (RtPreferences *self)
{
  /* Each language goes by its own name. */
  g_autoptr (GtkStringList) names =
      gtk_string_list_new ((const char *[]){ _ ("Like the System"), "English", "한국어", NULL });
  int language = g_settings_get_enum (get_settings (), "language");

  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_set (self->language, "model", names, "selected", language, NULL);
  adw_combo_row_set_selected (self->style, g_settings_get_enum (get_settings (), "style"));
  gtk_widget_set_visible (self->restart_row, language != language_at_start);
  rt_listen (self->style, "notify::selected", on_chosen, self);
  rt_listen (self->language, "notify::selected", on_chosen, self);
}
