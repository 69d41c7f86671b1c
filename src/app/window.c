#include "app/compat/accessible.h"
#include "app/compat/quirks.h"
#include "app/dialogs/feedback.h"
#include "app/widgets/keys.h"
#include "app/window-private.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (RtWindow, rt_window, ADW_TYPE_APPLICATION_WINDOW)

/* The children of the two stacks, for each RtMode. A page's name is a style class too. */
static const char *const page_names[] = { "edit-page", "program-page", "watch-page",
                                          "collection-page", "game-page" };
static const char *const control_names[] = { "edit", "edit", "watch", "collection", "game" };

static char *
format_title (RtWindow *self, const char *title, gboolean is_modified, GFile *file)
{
  return g_strconcat (is_modified && file != NULL ? "• " : "", title, NULL);
}

/* A narrow header has room only for icons. */
static void
set_label_or_icon (RtWindow *self, GtkMenuButton *button, const char *label, const char *icon)
{
  gboolean is_narrow = rt_adaptive_is_narrow (self->adaptive);

  if (g_strcmp0 (is_narrow ? icon : label, is_narrow ? gtk_menu_button_get_icon_name (button)
                                                     : gtk_menu_button_get_label (button)) == 0)
    return;
  g_object_set (button, is_narrow ? "icon-name" : "label", is_narrow ? icon : label, NULL);
  rt_name_by_tooltips (button);
}

static void
update_header (RtWindow *self)
{
  RtDocument *editable = rt_workspace_get_editable (self->workspace);
  const RtPlan *plan = rt_puzzle_document_get_plan (rt_window_get_puzzle (self));
  g_autofree char *first = rt_method_describe (&plan->methods[0]);
  g_autofree char *second = rt_method_describe (&plan->methods[1]);
  g_autofree char *title = g_strdup_printf (
      _ ("%s – Retrace"), rt_document_get_title (rt_workspace_get_document (self->workspace)));

  /* GTK 4.8 crashes if a template binds a property of its own root. */
  gtk_window_set_title (GTK_WINDOW (self), title);
  set_label_or_icon (self, self->kind_button,
                     RT_DOCUMENT_GET_CLASS (editable)->get_kind_title (editable),
                     "view-app-grid-symbolic");
  set_label_or_icon (self, self->examples_button, _ ("Examples"),
                     "accessories-dictionary-symbolic");
  set_label_or_icon (self, self->variables_button, _ ("Variables"), "view-list-symbolic");
  set_label_or_icon (self, self->profile_button, _ ("Profile"),
                     "power-profile-performance-symbolic");
  set_label_or_icon (self, self->rival_button, _ ("Compare"), "view-dual-symbolic");
  set_label_or_icon (self, self->strategy_button, first, "emblem-system-symbolic");
  set_label_or_icon (self, self->second_button, second, "view-dual-symbolic");
  gtk_widget_set_visible (GTK_WIDGET (self->new_button),
                          RT_IS_PUZZLE_DOCUMENT (editable) &&
                              !rt_adaptive_is_narrow (self->adaptive));
  adw_button_content_set_label (
      self->watch_back, RT_IS_PUZZLE_DOCUMENT (editable) &&
                                rt_puzzle_document_is_solving (RT_PUZZLE_DOCUMENT (editable))
                            ? _ ("Your Game")
                            : _ ("Edit"));
  gtk_widget_set_visible (self->compare_button,
                          RT_IS_PUZZLE_DOCUMENT (rt_workspace_get_document (self->workspace)) &&
                              !rt_adaptive_is_narrow (self->adaptive));
}

static void
adapt (RtWindow *self)
{
  update_header (self);
  rt_edit_page_set_roomy (self->edit_page, rt_adaptive_is_roomy (self->adaptive));
}

static gpointer
add_page (RtWindow *self, GtkWidget *page, RtMode mode)
{
  gtk_widget_set_visible (page, FALSE);
  gtk_stack_add_named (self->pages, page, page_names[mode]);
  rt_adaptive_adopt (self->adaptive, page);
  rt_name_by_tooltips (page);
  return page;
}

static void
build_page (RtWindow *self, RtMode mode)
{
  if (mode == RT_MODE_WATCH) {
    self->watch_page = add_page (self, rt_watch_page_new (self->workspace), mode);
  } else if (mode == RT_MODE_GAME) {
    self->game_page = add_page (self, rt_game_page_new (self->workspace), mode);
  } else if (mode == RT_MODE_PROGRAM) {
    self->program_page = add_page (self, g_object_new (RT_TYPE_PROGRAM_PAGE, NULL), mode);
  } else {
    self->collection_page = add_page (self, g_object_new (RT_TYPE_COLLECTION_PAGE, NULL), mode);
    rt_listen (self->collection_page, "chosen", rt_workspace_open_entry, self->workspace);
  }
}

void
rt_window_focus_page (RtWindow *self)
{
  switch (rt_window_get_mode (self)) {
  case RT_MODE_EDIT:
    rt_edit_page_take_focus (self->edit_page);
    break;
  case RT_MODE_PROGRAM:
    rt_program_page_take_focus (self->program_page);
    break;
  case RT_MODE_WATCH:
    rt_watch_page_take_focus (self->watch_page);
    break;
  case RT_MODE_GAME:
    rt_game_page_take_focus (self->game_page);
    break;
  case RT_MODE_COLLECTION:
    rt_collection_page_take_focus (self->collection_page);
    break;
  }
}

static void
show_page (RtWindow *self)
{
  RtMode mode = rt_window_get_mode (self);
  RtDocument *document = rt_workspace_get_document (self->workspace);

  if (gtk_stack_get_child_by_name (self->pages, page_names[mode]) == NULL)
    build_page (self, mode);
  rt_edit_page_set_document (self->edit_page, rt_window_get_puzzle (self));
  if (self->game_page != NULL)
    rt_game_page_set_document (self->game_page,
                               mode == RT_MODE_GAME ? RT_PUZZLE_DOCUMENT (document) : NULL);
  if (mode == RT_MODE_PROGRAM)
    rt_program_page_set_document (self->program_page, RT_PROGRAM_DOCUMENT (document));
  else if (mode == RT_MODE_COLLECTION)
    rt_collection_page_set_document (self->collection_page, RT_COLLECTION_DOCUMENT (document));
  gtk_widget_set_css_classes (GTK_WIDGET (self->toasts),
                              (const char *[]){ page_names[mode], NULL });
  rt_stack_show (self->pages, page_names[mode]);
  rt_stack_show (self->controls, control_names[mode]);
  rt_window_focus_page (self);
}

static void
make_room_for_job (RtWindow *self)
{
  rt_widget_set_class (self->pages, "under-job",
                       gtk_widget_get_visible (GTK_WIDGET (self->job_bar)));
}

static gboolean
is_typing (RtWindow *self)
{
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (self));

  return focus != NULL &&
         (GTK_IS_EDITABLE (focus) || gtk_widget_get_native (focus) != GTK_NATIVE (self));
}

/* The player's keys come before those of whichever control has the focus. */
static gboolean
on_key_first (RtWindow *self, guint key, guint code, GdkModifierType modifiers)
{
  RtMode mode = rt_window_get_mode (self);

  if (key == GDK_KEY_Escape && rt_window_is_presenting (self)) {
    g_action_group_activate_action (G_ACTION_GROUP (self), "present", NULL);
    return GDK_EVENT_STOP;
  }
  if (is_typing (self) || (mode != RT_MODE_WATCH && mode != RT_MODE_COLLECTION))
    return GDK_EVENT_PROPAGATE;
  if (key != GDK_KEY_Escape)
    return mode == RT_MODE_WATCH &&
           rt_watch_page_handle_key (self->watch_page, rt_key_to_latin (key), modifiers);
  rt_workspace_edit (self->workspace);
  return GDK_EVENT_STOP;
}

static gboolean
on_key_last (RtWindow *self, guint key, guint code, GdkModifierType modifiers,
             GtkEventControllerKey *keys)
{
  RtMode mode = rt_window_get_mode (self);
  guint plain_key = key;

  if (is_typing (self) || modifiers & GDK_ALT_MASK)
    return GDK_EVENT_PROPAGATE;
  if (mode != RT_MODE_GAME)
    return mode == RT_MODE_EDIT && !(modifiers & GDK_CONTROL_MASK) &&
           rt_edit_page_handle_key (self->edit_page, rt_key_to_latin (key));
  gdk_display_translate_key (gtk_widget_get_display (GTK_WIDGET (self)), code, 0,
                             (int) gtk_event_controller_key_get_group (keys), &plain_key, NULL,
                             NULL, NULL);
  return rt_game_page_handle_key (self->game_page, rt_key_to_latin (key),
                                  rt_key_to_latin (plain_key), modifiers);
}

/* People edit a program elsewhere, and come back here to run it. */
static void
on_active_changed (RtWindow *self)
{
  if (gtk_window_is_active (GTK_WINDOW (self)))
    rt_workspace_check_file (self->workspace);
}

static void
remember_size (RtWindow *self)
{
  RtState *state = rt_window_get_state (self);
  int width = 0, height = 0;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  rt_state_set_int (state, "Window", "width", width);
  rt_state_set_int (state, "Window", "height", height);
  rt_state_set_int (state, "Window", "maximized", gtk_window_is_maximized (GTK_WINDOW (self)));
}

static void
restore_size (RtWindow *self)
{
  RtState *state = rt_window_get_state (self);

  gtk_window_set_default_size (GTK_WINDOW (self),
                               rt_state_get_int (state, "Window", "width", 1, G_MAXINT16, 1280),
                               rt_state_get_int (state, "Window", "height", 1, G_MAXINT16, 800));
  g_object_set (self, "maximized", rt_state_get_int (state, "Window", "maximized", 0, 1, 0), NULL);
  rt_listen (self, "notify::default-width", remember_size, self);
  rt_listen (self, "notify::default-height", remember_size, self);
  rt_listen (self, "notify::maximized", remember_size, self);
}

RtWindow *
rt_window_new (GtkApplication *application, RtSession *session, RtWorkspace *workspace)
{
  g_return_val_if_fail (RT_IS_SESSION (session) && RT_IS_WORKSPACE (workspace), NULL);

  RtWindow *self = g_object_new (RT_TYPE_WINDOW, "application", application, NULL);

  self->session = g_object_ref (session);
  self->workspace = g_object_ref (workspace);
  g_object_notify (G_OBJECT (self), "workspace");

  rt_edit_page_set_workspace (self->edit_page, workspace);
  rt_window_add_actions (self);
  rt_window_add_options (self);
  rt_window_attach_menus (self);
  rt_window_accept_drops (self);
  rt_show_feedback (rt_workspace_get_feedback (workspace), self->toasts, self->job_bar);
  rt_listen (self->job_bar, "notify::visible", make_room_for_job, self);
  rt_notice_set_workspace (self->notice, workspace);

  rt_listen (workspace, "switched", show_page, self);
  rt_listen (workspace, "changed", update_header, self);
  rt_listen (self->adaptive, "changed", adapt, self);
  rt_listen (self, "notify::is-active", on_active_changed, self);
  update_header (self);
  show_page (self);
  restore_size (self);
  gtk_window_present (GTK_WINDOW (self));
  rt_window_focus_page (self);
  return self;
}

void
rt_window_quit (RtWindow *self)
{
  rt_session_close_workspace (self->session, self->workspace, TRUE);
  rt_window_destroy_with_dialogs (GTK_WINDOW (self));
}

/* The last window to be closed is the one that comes back. */
static gboolean
rt_window_close_request (GtkWindow *window)
{
  RtWindow *self = RT_WINDOW (window);

  rt_session_close_workspace (
      self->session, self->workspace,
      gtk_application_get_windows (gtk_window_get_application (window))->next == NULL);
  return GTK_WINDOW_CLASS (rt_window_parent_class)->close_request (window);
}

static void
rt_window_finalize (GObject *object)
{
  g_object_unref (RT_WINDOW (object)->workspace);
  g_object_unref (RT_WINDOW (object)->session);
  G_OBJECT_CLASS (rt_window_parent_class)->finalize (object);
}

static void
rt_window_class_init (RtWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rt_window_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = rt_window_close_request;
  rt_class_install_model (klass, "workspace", RT_TYPE_WORKSPACE,
                          G_STRUCT_OFFSET (RtWindow, workspace));

  rt_register_picture_transfers ();
  g_type_ensure (RT_TYPE_ADAPTIVE);
  g_type_ensure (RT_TYPE_EDIT_PAGE);
  g_type_ensure (RT_TYPE_JOB_BAR);
  g_type_ensure (RT_TYPE_NOTICE);
  gtk_widget_class_set_template_from_resource (widget_class, RT_RESOURCE ("window.ui"));
  gtk_widget_class_bind_template_child (widget_class, RtWindow, adaptive);
  gtk_widget_class_bind_template_child (widget_class, RtWindow, header);
  gtk_widget_class_bind_template_child (widget_class, RtWindow, compare_button);
  gtk_widget_class_bind_template_child (widget_class, RtWindow, kind_button);
  gtk_widget_class_bind_template_child (widget_class, RtWindow, examples_button);
  gtk_widget_class_bind_template_child (widget_class, RtWindow, strategy_button);
  gtk_widget_class_bind_template_child (widget_class, RtWindow, second_button);
  gtk_widget_class_bind_template_child (widget_class, RtWindow, variables_button);
  gtk_widget_class_bind_template_child (widget_class, RtWindow, profile_button);
  gtk_widget_class_bind_template_child (widget_class, RtWindow, rival_button);
  gtk_widget_class_bind_template_child (widget_class, RtWindow, main_button);
  gtk_widget_class_bind_template_child (widget_class, RtWindow, open_button);
  gtk_widget_class_bind_template_child (widget_class, RtWindow, new_button);
  gtk_widget_class_bind_template_child (widget_class, RtWindow, watch_back);
  gtk_widget_class_bind_template_child (widget_class, RtWindow, notice);
  gtk_widget_class_bind_template_child (widget_class, RtWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, RtWindow, job_bar);
  gtk_widget_class_bind_template_child (widget_class, RtWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, RtWindow, controls);
  gtk_widget_class_bind_template_child (widget_class, RtWindow, edit_page);
  gtk_widget_class_bind_template_callback (widget_class, format_title);
}

static void
rt_window_init (RtWindow *self)
{
  GtkEventController *first = rt_widget_add (self, gtk_event_controller_key_new ());

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_event_controller_set_propagation_phase (first, GTK_PHASE_CAPTURE);
  rt_listen (first, "key-pressed", on_key_first, self);
  rt_listen (rt_widget_add (self, gtk_event_controller_key_new ()), "key-pressed", on_key_last,
             self);
  rt_name_by_tooltips (self);
}
