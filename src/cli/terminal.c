/* Messages and the progress bar, on standard error. */
#include "cli/cli.h"

#include <glib/gi18n.h>
#include <stdio.h>

#define PAUSE_US 200000 /* before the bar first shows, and between its updates */
#define BAR_WIDTH 30
#define ERASE_LINE "\r\033[K"

static struct {
  GMutex lock;
  gint64 started, drawn;
  gboolean is_showing;
} bar;

void
rt_complain (const char *path, const char *message)
{
  g_autofree char *name = path != NULL ? g_filename_display_name (path) : NULL;

  rt_hide_progress ();
  fprintf (stderr, "retrace-cli: %s%s%s\n", name != NULL ? name : "", name != NULL ? ": " : "",
           message);
}

void
rt_show_progress (double fraction, gpointer data)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&bar.lock);
  gint64 now = g_get_monotonic_time ();

  if (bar.started == 0)
    bar.started = bar.drawn = now;
  if (now - bar.drawn < PAUSE_US)
    return;
  bar.drawn = now;
  bar.is_showing = TRUE;

  g_autofree char *done = g_strnfill ((gsize) (BAR_WIDTH * CLAMP (fraction, 0, 1)), '#');
  g_autofree char *left =
      rt_format_time_left (fraction, (double) (now - bar.started) / G_USEC_PER_SEC);

  fprintf (stderr, ERASE_LINE "[%-*s] %s", BAR_WIDTH, done, left);
}

void
rt_hide_progress (void)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&bar.lock);

  if (bar.is_showing)
    fputs (ERASE_LINE, stderr);
  bar.is_showing = FALSE;
}
