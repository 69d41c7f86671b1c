/* The real window at 1280 by 800: bench-window COLLECTION|recording. Needs a display and an empty
 * home. */
#include "app/application.h"
#include "app/watch/map-view.h"
#include "app/window-private.h"
#include "report.h"
#include "support.h"

#include <stdio.h>
#include <time.h>

typedef struct {
  RtWindow *window;
  RtWorkspace *workspace;
  RtPlayer *player;
  GArray *frames; /* the time that each took, from update to the end of painting */
  double frame_start, last_beat, longest_stall;
} Bench;

static double
read_size_mb (const char *key)
{
  g_autofree char *status = read_file ("/proc/self/status");

  return g_ascii_strtod (strstr (status, key) + strlen (key), NULL) / 1000;
}

static void
on_before_paint (Bench *self)
{
  self->frame_start = now_ms ();
}

static void
on_after_paint (Bench *self)
{
  double time = now_ms () - self->frame_start;

  g_array_append_val (self->frames, time);
}

static gboolean
beat (gpointer data)
{
  Bench *self = data;

  self->longest_stall = MAX (self->longest_stall, now_ms () - self->last_beat);
  self->last_beat = now_ms ();
  return G_SOURCE_CONTINUE;
}

static void
spend (Bench *self, guint ms, gboolean with_beat)
{
  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);
  guint heart = with_beat ? g_timeout_add_full (G_PRIORITY_HIGH, 1, beat, self, NULL) : 0;

  g_array_set_size (self->frames, 0);
  self->last_beat = now_ms ();
  self->longest_stall = 0;
  g_timeout_add_once (ms, (GSourceOnceFunc) g_main_loop_quit, loop);
  g_main_loop_run (loop);
  g_clear_handle_id (&heart, g_source_remove);
}

static void
report_frames (Bench *self, const char *title, double seconds)
{
  g_print ("%s\n", title);
  report ("  frames a second", self->frames->len / seconds, "");
  report ("  whole frame, median", percentile (self->frames, 0.5), "ms");
  report ("  whole frame, 99th percentile", percentile (self->frames, 0.99), "ms");
  report ("  longest main-loop stall", self->longest_stall, "ms");
}

static void
play (Bench *self, const char *title, const char *spec, double speed)
{
  g_autoptr (RtPuzzle) puzzle = parse (spec);
  g_autoptr (RtDocument) document = rt_puzzle_document_new_example (puzzle, title);

  rt_workspace_demonstrate (self->workspace, document);
  rt_player_set_speed (rt_workspace_get_player (self->workspace), speed);
  spend (self, 300, FALSE);
  spend (self, 5000, TRUE);
  report_frames (self, title, 5);
}

static void
measure_watching (Bench *self)
{
  play (self, "Sudoku at 30 steps a second, while it is indexed", "sudoku:" ANTI_BRUTE, 30);
  play (self, "Sudoku at 10 million steps a second", "sudoku:" ANTI_BRUTE, RT_MAX_SPEED);
  rt_player_pause (self->player);
  while (!rt_player_is_indexed (self->player))
    spend (self, 100, FALSE);
  spend (self, 3000, FALSE);

  clock_t before = clock ();

  spend (self, 3000, FALSE);
  report ("Processor time in 3 s, paused and indexed",
          (double) (clock () - before) * 1000 / CLOCKS_PER_SEC, "ms");

  double resident = read_size_mb ("VmRSS:");

  play (self, "18 queens at 1,000 steps a second, while it is indexed", "queens:18", 1000);
  play (self, "16 queens at 10 million steps a second", "queens:16", RT_MAX_SPEED);
  report ("  growth of the process", read_size_mb ("VmRSS:") - resident, "MB");
}

static GtkWidget *
find_map (GtkWidget *widget)
{
  GtkWidget *found = RT_IS_MAP_VIEW (widget) && gtk_widget_get_mapped (widget) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_map (child);
  return found;
}

/* In by a billion and out again every six seconds, drifting sideways. */
static gboolean
zoom (GtkWidget *map, GdkFrameClock *clock, gpointer data)
{
  RtSearchViewClass *class = RT_SEARCH_VIEW_GET_CLASS (map);
  gboolean goes_in = gdk_frame_clock_get_frame_counter (clock) % 360 < 180;

  class->zoom (RT_SEARCH_VIEW (map), goes_in ? 1.12 : 1 / 1.12, (RtPoint){ 300, 50 });
  class->pan (RT_SEARCH_VIEW (map), (RtPoint){ 2, 0 });
  return G_SOURCE_CONTINUE;
}

static void
measure_zooming (Bench *self)
{
  GtkWidget *map = find_map (GTK_WIDGET (self->window));
  guint id = gtk_widget_add_tick_callback (map, zoom, NULL, NULL);

  rt_player_pause (self->player);
  spend (self, 6000, TRUE);
  report_frames (self, "Zooming and panning the map of 16 queens", 6);
  gtk_widget_remove_tick_callback (map, id);
}

/* A program that makes 1,111,111 calls. */
static void
measure_recording (Bench *self)
{
  g_autoptr (GArray) seeks = g_array_new (FALSE, FALSE, sizeof (double));
  static const char text[] =
      "path = []\ndef fits(i): return i < 11\ndef go(k):\n if k == 7: return\n"
      " for i in range(12):\n  if fits(i): path.append(i); go(k + 1); path.pop()\ngo(0)\n";
  g_autoptr (GBytes) source = g_bytes_new_static (text, strlen (text));
  g_autoptr (RtDocument) program = rt_program_document_new (source);
  double start = now_ms ();

  rt_workspace_show (self->workspace, program);
  rt_workspace_watch (self->workspace);
  while (rt_workspace_get_mode (self->workspace) != RT_MODE_WATCH)
    g_main_context_iteration (NULL, TRUE);
  report ("A program of 21 million calls: playback starts after", now_ms () - start, "ms");
  while (rt_job_is_running (rt_program_document_get_job (RT_PROGRAM_DOCUMENT (program))) ||
         !rt_player_is_indexed (self->player))
    spend (self, 100, FALSE);
  report ("  recorded after", (now_ms () - start) / 1000, "s");
  for (int i = 0; i < 200; i++) {
    guint64 step = (guint64) (g_random_double () * (double) rt_player_get_span (self->player));

    start = now_ms ();
    rt_player_seek (self->player, step);
    while (rt_lane_get_step (rt_player_get_lane (self->player, 0)) != step)
      g_main_context_iteration (NULL, TRUE);
    g_array_append_vals (seeks, (double[]){ now_ms () - start }, 1);
  }
  report ("  from a seek to its painted frame, slowest of 200", percentile (seeks, 1), "ms");
  report ("  calls with all their detail",
          (double) rt_recording_summarize (
              rt_run_get_recording (rt_player_get_lane (self->player, 0)->run))
                  .n_calls /
              1e6,
          "million");
  report ("  largest size of the process", read_size_mb ("VmHWM:"), "MB");
}

static gboolean
scroll (GtkWidget *grid, GdkFrameClock *clock, gpointer data)
{
  GtkAdjustment *place = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (grid));

  gtk_adjustment_set_value (place, gtk_adjustment_get_value (place) + 30);
  return G_SOURCE_CONTINUE;
}

static void
measure_collection (Bench *self, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  rt_workspace_edit (self->workspace);
  spend (self, 500, FALSE);

  double start = now_ms ();

  rt_workspace_open_file (self->workspace, file);
  while (rt_workspace_get_mode (self->workspace) != RT_MODE_COLLECTION)
    g_main_context_iteration (NULL, TRUE);
  for (g_array_set_size (self->frames, 0); self->frames->len == 0;)
    g_main_context_iteration (NULL, TRUE);
  report ("A million puzzles: first thumbnails", now_ms () - start, "ms");
  while (rt_read_only_document_is_loading (
      RT_READ_ONLY_DOCUMENT (rt_workspace_get_document (self->workspace))))
    spend (self, 100, FALSE);

  GObject *grid = gtk_widget_get_template_child (GTK_WIDGET (self->window->collection_page),
                                                 RT_TYPE_COLLECTION_PAGE, "grid");

  gtk_widget_add_tick_callback (GTK_WIDGET (grid), scroll, NULL, NULL);
  spend (self, 4000, TRUE);
  report_frames (self, "A million puzzles, scrolling", 4);
  report ("  size of the process", read_size_mb ("VmRSS:"), "MB");
}

int
main (int argc, char **argv)
{
  g_autoptr (GApplication) application = rt_application_new ();

  g_return_val_if_fail (argc == 2 && g_application_register (application, NULL, NULL), 1);

  g_autoptr (RtSession) session = rt_session_new (scratch_folder ());
  RtWorkspace *workspace = rt_session_open_workspace (session);
  Bench self = {
    .window = rt_window_new (GTK_APPLICATION (application), session, workspace),
    .workspace = workspace,
    .player = rt_workspace_get_player (workspace),
    .frames = g_array_new (FALSE, FALSE, sizeof (double)),
  };
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (self.window));

  g_signal_connect_swapped (clock, "before-paint", G_CALLBACK (on_before_paint), &self);
  g_signal_connect_data (clock, "after-paint", G_CALLBACK (on_after_paint), &self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  spend (&self, 500, FALSE);
  if (g_str_equal (argv[1], "recording")) {
    measure_recording (&self);
    return 0;
  }
  measure_watching (&self);
  measure_zooming (&self);
  measure_collection (&self, argv[1]);
  return 0;
}
