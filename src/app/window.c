#include "app/compat/accessible.h"
#include "app/dialogs/shortcuts.h"
#include "app/window-private.h"
#include "puzzles/registry.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (RtWindow, rt_window, ADW_TYPE_APPLICATION_WINDOW)

gboolean
rt_window_is_in (RtWindow *self, const char *mode)
{
  return g_strcmp0 (gtk_stack_get_visible_child_name (self->pages), mode) == 0;
}

static void
update_title (RtWindow *self)
{
  const RtPuzzle *puzzle = rt_window_get_shown (self);
  gboolean is_collection = rt_window_is_in (self, RT_MODE_COLLECTION);
  gboolean is_program = rt_window_is_in (self, RT_MODE_PROGRAM);
  const char *name = is_collection             ? self->collection_name
                     : is_program              ? _ ("Your Program")
                     : self->recording != NULL ? self->recording_name
                     : self->name != NULL      ? self->name
                                               : _ (puzzle->kind->title);
  g_autofree char *spec = rt_puzzle_format (rt_window_get_puzzle (self));
  g_autofree char *title = g_strconcat (rt_window_shows_puzzle (self) && self->path != NULL &&
                                                g_strcmp0 (spec, self->saved_spec) != 0
                                            ? "• "
                                            : "",
                                        name, NULL);
  g_autofree char *subtitle = is_collection ? g_strdup (_ ("Collection"))
                              : is_program  ? g_strdup ("")
                                            : puzzle->kind->view->summarize (puzzle);
  g_autofree char *window_title = g_strdup_printf (_ ("%s – Retrace"), name);

  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, subtitle);
  gtk_window_set_title (GTK_WINDOW (self), window_title);
}

void
rt_window_update (RtWindow *self)
{
  update_title (self);
  rt_window_update_header (self);
  rt_window_update_actions (self);
  rt_window_update_plan_actions (self);
  rt_state_touch (self->state);
}

void
rt_window_focus_page (RtWindow *self)
{
  if (rt_window_is_in (self, RT_MODE_EDIT))
    rt_edit_page_take_focus (self->edit_page);
  else if (rt_window_is_in (self, RT_MODE_WATCH))
    rt_watch_page_take_focus (self->watch_page);
  else if (rt_window_is_in (self, RT_MODE_PROGRAM))
    rt_program_page_take_focus (self->program_page);
  else
    rt_collection_page_take_focus (self->collection_page);
}

void
rt_window_enter (RtWindow *self, const char *mode)
{
  gboolean is_new = !rt_window_is_in (self, mode);

  if (g_str_equal (mode, RT_MODE_PROGRAM))
    rt_window_get_program_page (self);
  rt_stack_show (self->pages, mode);
  rt_stack_show (self->controls, rt_window_is_in (self, RT_MODE_PROGRAM) ? RT_MODE_EDIT : mode);
  if (!rt_window_is_in (self, RT_MODE_WATCH)) {
    rt_player_unload (self->player);
    g_clear_pointer (&self->recording, rt_puzzle_free);
  }
  if (self->is_programming ? rt_window_shows_puzzle (self)
                           : rt_window_is_in (self, RT_MODE_PROGRAM)) {
    self->is_programming = !self->is_programming;
    rt_program_page_stop (self->program_page);
  }
  if (is_new)
    rt_window_dismiss_toast (self);
  rt_window_focus_page (self);
  rt_window_update (self);
}

void
rt_window_edit (RtWindow *self)
{
  rt_window_enter (self, self->is_programming ? RT_MODE_PROGRAM : RT_MODE_EDIT);
}

void
rt_window_take_errand (RtWindow *self, RtJob *job, const char *title)
{
  g_clear_object (&self->errand);
  self->errand = job;
  rt_job_bar_watch (self->job_bar, job, title);
}

static void
on_draft_changed (RtWindow *self)
{
  const RtPuzzle *puzzle = rt_window_get_puzzle (self);

  /* Its Undo would now take back something else. */
  if (self->toast != NULL && adw_toast_get_action_name (self->toast) != NULL)
    rt_window_dismiss_toast (self);
  if (puzzle->kind != self->kind) {
    self->kind = puzzle->kind;
    self->plan = rt_plan_default (puzzle);
  }
  rt_window_shelve (self);
  if (!rt_window_is_in (self, RT_MODE_EDIT))
    rt_window_enter (self, RT_MODE_EDIT);
  rt_window_update (self);
}

void
rt_window_replace (RtWindow *self, const RtPuzzle *puzzle, const char *name, const char *news)
{
  rt_window_set_file (self, NULL, NULL, NULL);
  rt_take_string (&self->name, g_strdup (name));

  gboolean has_changed = rt_draft_set (self->draft, puzzle);

  rt_window_enter (self, RT_MODE_EDIT);
  if (has_changed && news != NULL)
    rt_window_toast (self, news, TRUE);
}

void
rt_window_load_puzzle (RtWindow *self, const RtPuzzle *puzzle, const char *name)
{
  g_autofree char *news = g_strdup_printf (_ ("Opened “%s”"), name);

  rt_window_replace (self, puzzle, name, news);
}

void
rt_window_demonstrate (RtWindow *self, const RtPuzzle *puzzle, const char *name, const RtPlan *plan,
                       double speed)
{
  rt_window_load_puzzle (self, puzzle, name);
  self->plan = *plan;
  rt_player_set_speed (self->player, speed);
  rt_window_watch (self);
  rt_player_play (self->player);
}

RtPuzzleFile *
rt_window_make_document (RtWindow *self)
{
  RtPuzzleFile *document = rt_puzzle_file_new (rt_window_get_puzzle (self));

  document->plan = self->plan;
  document->is_watching = rt_window_is_in (self, RT_MODE_WATCH) && self->recording == NULL;
  document->step = document->is_watching ? rt_player_get_step (self->player) : 0;
  return document;
}

/* The document's puzzle must be the draft already. */
void
rt_window_show_document (RtWindow *self, const RtPuzzleFile *document)
{
  self->plan = document->plan;
  if (document->is_watching) {
    rt_window_watch (self);
    rt_player_seek (self->player, document->step);
  } else {
    rt_window_enter (self, RT_MODE_EDIT);
  }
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
  if (key == GDK_KEY_Escape && rt_window_action_is_on (self, "present")) {
    g_action_group_activate_action (G_ACTION_GROUP (self), "present", NULL);
    return GDK_EVENT_STOP;
  }
  if (is_typing (self) || rt_window_is_in (self, RT_MODE_EDIT) ||
      rt_window_is_in (self, RT_MODE_PROGRAM))
    return GDK_EVENT_PROPAGATE;
  if (key != GDK_KEY_Escape)
    return rt_window_is_in (self, RT_MODE_WATCH) &&
           rt_watch_page_handle_key (self->watch_page, rt_key_to_latin (key), modifiers);
  rt_window_edit (self);
  return GDK_EVENT_STOP;
}

static gboolean
on_key_last (RtWindow *self, guint key, guint code, GdkModifierType modifiers)
{
  return rt_window_is_in (self, RT_MODE_EDIT) && !is_typing (self) &&
         !(modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) &&
         rt_edit_page_handle_key (self->edit_page, rt_key_to_latin (key));
}

RtWindow *
rt_window_new (GtkApplication *application, RtState *state)
{
  RtWindow *self = g_object_new (RT_TYPE_WINDOW, "application", application, NULL);
  const RtPuzzleFile *document = rt_state_get_document (state);
  const RtExample *example = &rt_puzzle_kinds[0]->examples[0];
  g_autoptr (RtPuzzle) puzzle =
      document != NULL ? rt_puzzle_copy (document->puzzle) : rt_puzzle_parse (example->spec, NULL);

  self->state = state;
  self->name = document == NULL ? g_strdup (_ (example->title)) : NULL;
  self->draft = rt_draft_new (puzzle);
  rt_edit_page_set_draft (self->edit_page, self->draft);
  rt_listen (self->draft, "changed", on_draft_changed, self);
  on_draft_changed (self);
  rt_window_enter (self, RT_MODE_EDIT);
  rt_window_restore (self);
  return self;
}

/* A dialog that is in the middle of a click outlives its parent, and GTK 4.8 then reads that. */
static void
destroy_with_dialogs (GtkWindow *window)
{
  g_autolist (GObject) all = gtk_window_list_toplevels ();

  for (GList *other = all; other != NULL; other = other->next)
    g_object_ref (other->data);
  for (GList *other = all; other != NULL; other = other->next)
    if (gtk_window_get_transient_for (other->data) == window && ADW_IS_WINDOW (other->data))
      destroy_with_dialogs (other->data);
  gtk_window_set_transient_for (window, NULL);
  gtk_window_destroy (window);
}

void
rt_window_quit (RtWindow *self)
{
  rt_state_close (self->state, TRUE);
  destroy_with_dialogs (GTK_WINDOW (self));
}

/* The last window to be closed is the one that comes back. */
static gboolean
rt_window_close_request (GtkWindow *window)
{
  rt_state_close (RT_WINDOW (window)->state,
                  gtk_application_get_windows (gtk_window_get_application (window))->next == NULL);
  return GTK_WINDOW_CLASS (rt_window_parent_class)->close_request (window);
}

static void
rt_window_dispose (GObject *object)
{
  RtWindow *self = RT_WINDOW (object);

  rt_player_unload (self->player);
  g_clear_object (&self->errand);
  g_clear_object (&self->reader);
  g_clear_object (&self->saver);
  g_clear_handle_id (&self->glance_timer, g_source_remove);
  g_clear_weak_pointer (&self->toast);
  G_OBJECT_CLASS (rt_window_parent_class)->dispose (object);
}

static void
rt_window_finalize (GObject *object)
{
  RtWindow *self = RT_WINDOW (object);

  g_object_unref (self->state);
  g_object_unref (self->draft);
  g_object_unref (self->player);
  g_clear_object (&self->collection_file);
  g_free (self->name);
  g_free (self->path);
  g_free (self->stamp);
  g_free (self->saved_spec);
  g_free (self->collection_name);
  g_free (self->recording_name);
  rt_puzzle_free (self->recording);
  G_OBJECT_CLASS (rt_window_parent_class)->finalize (object);
}

static void
rt_window_class_init (RtWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rt_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = rt_window_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = rt_window_close_request;
  g_type_ensure (RT_TYPE_ADAPTIVE);
  g_type_ensure (RT_TYPE_EDIT_PAGE);
  g_type_ensure (RT_TYPE_JOB_BAR);
  g_type_ensure (RT_TYPE_NOTICE);
  gtk_widget_class_set_template_from_resource (widget_class, RT_RESOURCE ("window.ui"));
  gtk_widget_class_bind_template_child (widget_class, RtWindow, adaptive);
  gtk_widget_class_bind_template_child (widget_class, RtWindow, header);
  gtk_widget_class_bind_template_child (widget_class, RtWindow, title);
  gtk_widget_class_bind_template_child (widget_class, RtWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, RtWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, RtWindow, controls);
  gtk_widget_class_bind_template_child (widget_class, RtWindow, edit_page);
  gtk_widget_class_bind_template_child (widget_class, RtWindow, job_bar);
  gtk_widget_class_bind_template_child (widget_class, RtWindow, kind_button);
  gtk_widget_class_bind_template_child (widget_class, RtWindow, examples_button);
  gtk_widget_class_bind_template_child (widget_class, RtWindow, strategy_button);
  gtk_widget_class_bind_template_child (widget_class, RtWindow, rival_button);
  gtk_widget_class_bind_template_child (widget_class, RtWindow, open_button);
  gtk_widget_class_bind_template_child (widget_class, RtWindow, collection_button);
  gtk_widget_class_bind_template_child (widget_class, RtWindow, main_button);
  gtk_widget_class_bind_template_child (widget_class, RtWindow, notice);
  gtk_widget_class_bind_template_child (widget_class, RtWindow, notice_bin);
  gtk_widget_class_bind_template_child (widget_class, RtWindow, variables_button);
  gtk_widget_class_bind_template_child (widget_class, RtWindow, compare_button);
  gtk_widget_class_bind_template_callback (widget_class, rt_window_update);
}

static void
rt_window_init (RtWindow *self)
{
  GtkEventController *first = rt_widget_add (self, gtk_event_controller_key_new ());

  gtk_widget_init_template (GTK_WIDGET (self));
  self->player = rt_player_new ();
  gtk_event_controller_set_propagation_phase (first, GTK_PHASE_CAPTURE);
  rt_listen (first, "key-pressed", on_key_first, self);
  rt_listen (rt_widget_add (self, gtk_event_controller_key_new ()), "key-pressed", on_key_last,
             self);
  rt_window_add_actions (self);
  rt_window_add_layout_actions (self);
  rt_window_add_plan_actions (self);
  rt_window_attach_menus (self);
  rt_window_accept_drops (self);
  rt_name_by_tooltips (self);
}
