#include "app/head-start.h"

#include "app/widgets.h"

static gboolean is_theme_ours;

/* GTK would parse its own theme, only for libadwaita to replace it. A theme that the person has
 * forced stays. */
void
rt_head_start_prepare (void)
{
  is_theme_ours = g_getenv ("GTK_THEME") == NULL && g_setenv ("GTK_THEME", "Empty", TRUE);
}

/* The first SVG costs the loading of its library. */
static void
decode_an_icon (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_autoptr (GdkPixbuf) icon = gdk_pixbuf_new_from_resource_at_scale (
      RT_RESOURCE ("icons/scalable/actions/step-out-symbolic.svg"), 1, 1, FALSE, NULL);

  g_task_return_boolean (task, icon != NULL);
}

/* The theme has a lock for this: GTK too reads it on a thread. */
static void
read_icon_theme (GTask *task, gpointer icons, gpointer data, GCancellable *cancellable)
{
  g_task_return_boolean (task, gtk_icon_theme_has_icon (icons, RT_APP_ID));
}

static void
run_aside (GTaskThreadFunc func, gpointer source)
{
  g_autoptr (GTask) task = g_task_new (source, NULL, NULL, NULL);

  g_task_run_in_thread (task, func);
}

void
rt_head_start (GApplication *application, GApplicationClass *parent_class)
{
  gtk_init ();

  /* This also loads the theme. */
  GtkIconTheme *icons = gtk_icon_theme_get_for_display (gdk_display_get_default ());
  g_auto (GStrv) folders = gtk_icon_theme_get_search_path (icons);

  /* The start-up adds paths, each of which throws away the icons that have been read. So there are
   * none to read until it is over. */
  gtk_icon_theme_set_search_path (icons, (const char *[]){ NULL });
  if (is_theme_ours)
    g_unsetenv ("GTK_THEME");
  run_aside (decode_an_icon, NULL);
  parent_class->startup (application);
  gtk_icon_theme_set_search_path (icons, (const char *const *) folders);
  run_aside (read_icon_theme, icons);
}
