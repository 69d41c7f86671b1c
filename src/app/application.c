#include "app/application.h"

#include "app/compat/quirks.h"
#include "app/dialogs/preferences.h"
#include "app/dialogs/shortcuts.h"
#include "app/window.h"
#include "base/objects.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

struct _RtApplication {
  AdwApplication parent_instance;
  RtSession *session;
  gboolean wants_restart, was_signalled;
};

G_DEFINE_FINAL_TYPE (RtApplication, rt_application, ADW_TYPE_APPLICATION)

GApplication *
rt_application_new (void)
{
  return g_object_new (RT_TYPE_APPLICATION, "application-id", RT_APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}

/* Shows the first window that is not open. */
static RtWorkspace *
open_window (RtApplication *self)
{
  RtWorkspace *workspace = rt_session_open_workspace (self->session);

  rt_window_new (GTK_APPLICATION (self), self->session, workspace);
  return workspace;
}

static void
new_window (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  open_window (application);
}

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  adw_show_about_window (gtk_application_get_active_window (application), "application-name",
                         "Retrace", "application-icon", RT_APP_ID, "version", RT_VERSION,
                         "comments", _ ("Watch backtracking at work"), "translator-credits",
                         _ ("translator-credits"), NULL);
}

/* The process ends by itself once the last write is done. */
static void
quit (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (application));

  for (GList *window = windows; window != NULL; window = window->next)
    if (RT_IS_WINDOW (window->data))
      rt_window_quit (window->data);
}

static void
restart (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  RT_APPLICATION (application)->wants_restart = TRUE;
  quit (NULL, NULL, application);
}

gboolean
rt_application_wants_restart (RtApplication *self)
{
  return self->wants_restart;
}

static void
show_preferences (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  rt_preferences_present (gtk_application_get_active_window (application));
}

static gboolean
on_unix_signal (gpointer application)
{
  RT_APPLICATION (application)->was_signalled = TRUE;
  quit (NULL, NULL, application);
  return G_SOURCE_REMOVE;
}

/* Whoever sent a signal, such as a session that is ending, cannot be kept waiting. */
static void
on_stranded (RtApplication *self)
{
  self->wants_restart = FALSE;
  if (self->was_signalled)
    g_printerr ("retrace: %s\n", _ ("Some unsaved work could not be written to the disk"));
  else
    open_window (self);
}

static void
rt_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = { { "new-window", new_window },
                                          { "about", show_about },
                                          { "preferences", show_preferences },
                                          { "restart", restart },
                                          { "quit", quit } };
  g_autofree char *folder = g_build_filename (g_get_user_state_dir (), "retrace", NULL);

  G_APPLICATION_CLASS (rt_application_parent_class)->startup (application);
  RT_APPLICATION (application)->session = rt_session_new (folder);
  rt_listen (RT_APPLICATION (application)->session, "stranded", on_stranded, application);
  gtk_window_set_default_icon_name (RT_APP_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  rt_shortcuts_install (GTK_APPLICATION (application));
  rt_preferences_follow_style ();
  rt_mend_quirks ();
  g_unix_signal_add (SIGINT, on_unix_signal, application);
  g_unix_signal_add (SIGTERM, on_unix_signal, application);
}

static void
rt_application_activate (GApplication *application)
{
  GtkApplication *self = GTK_APPLICATION (application);
  RtSession *session = RT_APPLICATION (application)->session;

  if (gtk_application_get_active_window (self) != NULL) {
    gtk_window_present (gtk_application_get_active_window (self));
    return;
  }
  for (RtWorkspace *workspace; (workspace = rt_session_reopen_workspace (session)) != NULL;)
    rt_window_new (self, session, workspace);
  if (gtk_application_get_windows (self) == NULL)
    new_window (NULL, NULL, self);
}

static void
rt_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  for (int i = 0; i < n_files; i++)
    rt_workspace_open_file (open_window (RT_APPLICATION (application)), files[i]);
}

static void
rt_application_shutdown (GApplication *application)
{
  g_clear_object (&RT_APPLICATION (application)->session);
  G_APPLICATION_CLASS (rt_application_parent_class)->shutdown (application);
}

static int
rt_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;
  g_print ("retrace %s\n", RT_VERSION);
  return EXIT_SUCCESS;
}

static void
rt_application_class_init (RtApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = rt_application_startup;
  application_class->shutdown = rt_application_shutdown;
  application_class->activate = rt_application_activate;
  application_class->open = rt_application_open;
  application_class->handle_local_options = rt_application_handle_local_options;
}

static void
rt_application_init (RtApplication *self)
{
  g_application_set_option_context_parameter_string (G_APPLICATION (self), "[FILE…]");
  g_application_add_main_option (G_APPLICATION (self), "version", 0, 0, G_OPTION_ARG_NONE,
                                 _ ("Print the version"), NULL);
}
