/* The window's side of Your Program: watching a recording, and choosing its variables. */
#include "app/compat/accessible.h"
#include "app/window-private.h"
#include "recording/program.h"

#include <glib/gi18n.h>

/* The same looks serve from run to run, for as long as the variables have the same names. */
static void
apply_looks (RtWindow *self)
{
  g_autoptr (GPtrArray) names = rt_program_list_variables (self->recording);

  for (guint i = 0; i < names->len; i++) {
    g_autofree char *key = g_uri_escape_string (names->pdata[i], NULL, FALSE);

    ((RtProgram *) self->recording)->looks[i] =
        *key != '\0'
            ? rt_state_get_int (self->state, "Looks", key, 0, RT_LOOK_QUEENS, RT_LOOK_AUTOMATIC)
            : RT_LOOK_AUTOMATIC;
  }
  rt_player_restyle (self->player, self->recording);
}

void
rt_window_watch_recording (RtWindow *self, const RtPuzzle *recording, const char *name)
{
  RtPlan plan = rt_plan_default (recording);
  RtPuzzle *copy = rt_puzzle_copy (recording);

  rt_puzzle_free (self->recording);
  self->recording = copy;
  rt_take_string (&self->recording_name, g_strdup (name != NULL ? name : _ ("Your Program")));
  rt_window_load_player (self, recording, &plan);
  apply_looks (self);
  rt_window_enter (self, RT_MODE_WATCH);
}

static gboolean
shows_run (RtWindow *self, const RtPuzzle *run)
{
  return self->recording != NULL &&
         rt_program_get_recording (self->recording) == rt_program_get_recording (run);
}

static void
on_run_ended (RtWindow *self)
{
  if (self->recording != NULL)
    apply_looks (self);
  rt_window_update (self);
}

void
rt_window_on_recorded (RtWindow *self)
{
  RtJob *job = rt_program_page_get_job (self->program_page);

  if (!rt_window_is_in (self, RT_MODE_PROGRAM))
    return;
  rt_window_watch_recording (self, rt_program_page_get_recording (self->program_page), NULL);
  rt_player_play (self->player);
  if (rt_job_is_running (job)) {
    rt_job_bar_watch (self->job_bar, job, _ ("Recording"));
    rt_listen (job, "finished", on_run_ended, self);
  }
}

void
rt_window_show_recorded_step (RtWindow *self, const char *step)
{
  const RtPuzzle *latest = rt_program_page_get_recording (rt_window_get_program_page (self));

  if (latest == NULL)
    return;
  if (!shows_run (self, latest))
    rt_window_watch_recording (self, latest, NULL);
  rt_player_seek (self->player, g_ascii_strtoull (step, NULL, 10));
}

void
rt_window_run_on (RtWindow *self, const char *input)
{
  if (!rt_window_is_in (self, RT_MODE_PROGRAM))
    return;
  rt_program_page_set_input (self->program_page, input);
  rt_program_page_run (self->program_page);
}

static void
on_look_chosen (RtWindow *self, GParamSpec *property, GtkDropDown *choice)
{
  g_key_file_set_integer (rt_state_get_keys (self->state), "Looks",
                          gtk_widget_get_name (GTK_WIDGET (choice)),
                          (int) gtk_drop_down_get_selected (choice));
  rt_state_touch (self->state);
  if (self->recording != NULL)
    apply_looks (self);
}

void
rt_window_list_variables (GtkMenuButton *button, gpointer data)
{
  RtWindow *self = data;
  const char *const looks[] = { _ ("If It Changes"), _ ("Hidden"),    _ ("Shown"),
                                _ ("As a Sudoku"),   _ ("As Queens"), NULL };

  if (self->recording == NULL)
    return;

  g_autoptr (GPtrArray) names = rt_program_list_variables (self->recording);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 18, NULL);

  if (names->len == 0)
    gtk_grid_attach (grid, gtk_label_new (_ ("None Yet")), 0, 0, 1, 1);
  for (guint i = 0; i < names->len; i++) {
    g_autofree char *key = g_uri_escape_string (names->pdata[i], NULL, FALSE);
    GtkWidget *choice = gtk_drop_down_new_from_strings (looks);

    g_object_set (choice, "selected", ((RtProgram *) self->recording)->looks[i], "name",
                  *key != '\0' ? key : "-", NULL);
    rt_set_accessible_name (choice, names->pdata[i]);
    rt_listen (choice, "notify::selected", on_look_chosen, self);
    gtk_grid_attach (grid,
                     g_object_new (GTK_TYPE_LABEL, "label", names->pdata[i], "xalign", 0.0F,
                                   "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 18, NULL),
                     0, (int) i, 1, 1);
    gtk_grid_attach (grid, choice, 1, (int) i, 1, 1);
  }
  gtk_menu_button_set_popover (
      button, g_object_new (GTK_TYPE_POPOVER, "child",
                            g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", grid,
                                          "propagate-natural-width", TRUE,
                                          "propagate-natural-height", TRUE, "max-content-height",
                                          480, "hscrollbar-policy", GTK_POLICY_NEVER, NULL),
                            NULL));
}

void
rt_window_load_program (RtWindow *self, const char *source, const char *name)
{
  g_autofree char *news = g_strdup_printf (_ ("Opened “%s”"), name);

  rt_program_page_set_source (rt_window_get_program_page (self), source);
  rt_window_enter (self, RT_MODE_PROGRAM);
  rt_window_toast (self, news, TRUE);
}
