/* The header's menus. Each is built as it opens, so it is never out of date and costs nothing at
 * start-up. */
#include "app/dialogs/judge-dialog.h"
#include "app/window-private.h"
#include "files/copy.h"
#include "judge/judge.h"
#include "model/program-examples.h"
#include "puzzles/registry.h"

#include <glib/gi18n.h>

#define MAX_RECENT 10
#define APPLICATION_NAME "Retrace"

/* In a menu's label, an underscore would mark a mnemonic. */
static void
append (GMenu *menu, const char *label, const char *action, const char *target)
{
  g_autoptr (GString) plain = g_string_new (label);

  g_string_replace (plain, "_", "__", 0);

  g_autoptr (GMenuItem) item = g_menu_item_new (plain->str, NULL);

  g_menu_item_set_action_and_target_value (item, action,
                                           target != NULL ? g_variant_new_string (target) : NULL);
  g_menu_append_item (menu, item);
}

/* The menu keeps the section alive. */
static GMenu *
add_section (GMenu *menu, const char *label)
{
  g_autoptr (GMenu) section = g_menu_new ();

  g_menu_append_section (menu, label, G_MENU_MODEL (section));
  return section;
}

static void
append_example (GMenu *menu, const char *title, const char *spec)
{
  g_autofree char *target = g_strjoin ("\n", spec, title, NULL);

  append (menu, title, "win.example", target);
}

static void
list_puzzle_examples (RtWindow *self, GMenu *menu)
{
  GMenu *section = add_section (menu, NULL);

  for (const RtExample *example = self->kind->examples; example->spec != NULL; example++)
    append_example (section, _ (example->title), example->spec);
  section = add_section (menu, NULL);
  for (const RtJudge *judge = rt_judge_list_examples (self->kind); judge->number != 0; judge++) {
    g_autoptr (RtPuzzle) puzzle = judge->read (judge, judge->sample, NULL);
    g_autofree char *spec = rt_puzzle_format (puzzle);
    g_autofree char *title = rt_judge_describe (judge);

    append_example (section, title, spec);
  }
  section = add_section (menu, NULL);
  append (section, _ ("Generate Sudokus…"), "win.generate", NULL);
  append (section, _ ("Judge Problems"), "win.judge", NULL);
  append (section, _ ("Primer"), "win.primer", NULL);
}

static void
list_program_examples (GMenu *menu)
{
  for (const RtProgramExample *example = rt_program_examples; example->name != NULL; example++)
    append (menu, _ (example->title), "win.program-example", example->name);
}

static void
build_examples (GtkMenuButton *button, gpointer self)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  if (RT_WINDOW (self)->is_programming)
    list_program_examples (menu);
  else
    list_puzzle_examples (self, menu);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
build_methods (GtkMenuButton *button, gpointer data)
{
  RtWindow *self = data;
  const char *strategy_action =
      button == self->rival_button ? "win.second-strategy" : "win.strategy";
  const char *order_action = button == self->rival_button ? "win.second-order" : "win.order";
  g_autoptr (GMenu) menu = g_menu_new ();
  GMenu *section = add_section (menu, NULL);

  for (RtStrategy strategy = 0; strategy < RT_N_STRATEGIES; strategy++)
    if (self->kind->strategies & 1U << strategy)
      append (section, rt_strategy_get_title (strategy), strategy_action,
              rt_strategy_get_name (strategy));
  section = add_section (menu, NULL);
  for (RtOrder order = 0; order < RT_N_ORDERS; order++)
    append (section, rt_order_get_title (order), order_action, rt_order_get_name (order));
  section = add_section (menu, NULL);
  append (section, _ ("Stop at the First Solution"), "win.first-only", NULL);
  append (section, _ ("Compare Two Searches"), "win.compare", NULL);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
append_copy_format (const char *name, const char *title, gpointer menu)
{
  append (menu, title, "win.copy-as", name);
}

static void
build_kinds (GtkMenuButton *button, gpointer self)
{
  g_autoptr (GMenu) kinds = g_menu_new ();

  for (int i = 0; rt_puzzle_kinds[i] != NULL; i++)
    append (kinds, _ (rt_puzzle_kinds[i]->title), "win.kind", rt_puzzle_kinds[i]->name);
  append (add_section (kinds, NULL), _ ("Your Program"), "win.kind", RT_MODE_PROGRAM);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (kinds));
}

static void
build_main (GtkMenuButton *button, gpointer self)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (RT_RESOURCE ("main-menu.ui"));

  rt_list_copy_forms (rt_window_get_puzzle (self), append_copy_format,
                      gtk_builder_get_object (builder, "copy_menu"));
  gtk_menu_button_set_menu_model (button,
                                  G_MENU_MODEL (gtk_builder_get_object (builder, "main_menu")));
}

static int
compare_by_age (gconstpointer first, gconstpointer second)
{
  return g_date_time_compare (gtk_recent_info_get_modified ((GtkRecentInfo *) second),
                              gtk_recent_info_get_modified ((GtkRecentInfo *) first));
}

static void
build_recent (GtkMenuButton *button, gpointer self)
{
  GList *items = g_list_sort (gtk_recent_manager_get_items (gtk_recent_manager_get_default ()),
                              compare_by_age);
  g_autoptr (GMenu) menu = g_menu_new ();
  GMenu *section = add_section (menu, _ ("Recent Files"));

  for (GList *item = items;
       item != NULL && g_menu_model_get_n_items (G_MENU_MODEL (section)) < MAX_RECENT;
       item = item->next)
    if (gtk_recent_info_has_application (item->data, APPLICATION_NAME))
      append (section, gtk_recent_info_get_display_name (item->data), "win.open-uri",
              gtk_recent_info_get_uri (item->data));
  if (g_menu_model_get_n_items (G_MENU_MODEL (section)) == 0)
    append (section, _ ("None Yet"), "win.none", NULL);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
  g_list_free_full (items, (GDestroyNotify) gtk_recent_info_unref);
}

void
rt_window_add_recent (GFile *file, gboolean is_document)
{
  g_autofree char *uri = g_file_get_uri (file);
  GtkRecentData data = { .mime_type = is_document ? "application/x-retrace" : "text/plain",
                         .app_name = APPLICATION_NAME,
                         .app_exec = "retrace %u" };

  gtk_recent_manager_add_full (gtk_recent_manager_get_default (), uri, &data);
}

void
rt_window_attach_menus (RtWindow *self)
{
  const struct {
    GtkMenuButton *button;
    GtkMenuButtonCreatePopupFunc build;
  } menus[] = {
    { self->kind_button, build_kinds },
    { GTK_MENU_BUTTON (gtk_widget_get_last_child (GTK_WIDGET (self->open_button))), build_recent },
    { self->examples_button, build_examples },
    { self->strategy_button, build_methods },
    { self->rival_button, build_methods },
    { self->variables_button, rt_window_list_variables },
    { self->main_button, build_main },
  };

  for (guint i = 0; i < G_N_ELEMENTS (menus); i++)
    gtk_menu_button_set_create_popup_func (menus[i].button, menus[i].build, self, NULL);
}
