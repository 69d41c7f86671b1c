/* The timeline and the kernels, with no window. */
#include "draw/profile-picture.h"
#include "export/pages.h"
#include "puzzles/sudoku/kernel/kernel.h"
#include "report.h"
#include "search/map.h"
#include "search/problem-tree.h"
#include "search/timeline.h"
#include "support.h"

#include <sys/resource.h>

#define N_SEEKS 300

/* The board, the tree and the timeline, as they lie in a window of 1280 by 800. */
static void
measure_painting (const char *spec, RtIndex *index)
{
  g_autoptr (RtPuzzle) puzzle = parse (spec);
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 1280, 800);
  g_autoptr (cairo_t) cr = cairo_create (image);
  g_autoptr (RtCanvas) canvas = rt_canvas_new ();
  g_autoptr (RtTimeline) timeline = rt_timeline_new (index);
  g_autoptr (RtTree) tree = rt_problem_tree_new (index);
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  RtTreeViewport viewport = rt_tree_viewport (660, 330);
  RtMethod method = rt_puzzle_get_default_method (puzzle);
  g_autoptr (RtRun) run = rt_puzzle_run_new (puzzle, &method);
  guint64 span = rt_index_get_extent (index).counters.steps;

  for (guint64 i = 0; i < N_SEEKS; i++) {
    rt_timeline_seek (timeline, span / N_SEEKS * i);
    rt_timeline_pump (timeline, G_USEC_PER_SEC);

    RtScene scene =
        rt_scene_for_frame (puzzle, RT_STRATEGY_PLAIN, rt_timeline_get_frame (timeline));

    rt_tree_show_frame (tree, rt_timeline_get_frame (timeline));
    rt_tree_viewport_follow (&viewport, tree, rt_tree_find_neighbour (tree, -1, 0, 0));
    rt_tree_viewport_measure (&viewport, tree, G_USEC_PER_SEC);

    double time = now_ms ();

    rt_canvas_begin (canvas, cr, &rt_palette_light, 1);
    rt_canvas_fill_box (canvas, (RtRect){ 0, 0, 1280, 800 }, 0, rt_palette_light.paper);
    rt_paint_tree (canvas, tree, &viewport, run, -1);
    rt_scene_paint (&scene, canvas, (RtRect){ 700, 60, 560, 560 });
    rt_paint_profile (canvas, index, (RtRect){ 20, 690, 1240, 48 }, span, span / N_SEEKS * i,
                      rt_palette_light.placed);
    time = now_ms () - time;
    g_array_append_val (times, time);
  }
  report ("  painting board, tree and timeline, 99th percentile", percentile (times, 0.99), "ms");
}

/* From the whole search down to single steps, a third at a time, as wide as in a window of 1280. */
static void
measure_maps (const char *spec, RtIndex *index)
{
  g_autoptr (RtRun) own = new_run (spec, RT_STRATEGY_PLAIN, RT_ORDER_DEPTH_FIRST);
  RtRun run = { .class = own->class, .index = index, .method = own->method };
  guint64 span = rt_index_get_extent (index).counters.steps;
  double slowest = 0;

  for (guint64 length = span; length > 0; length /= 3) {
    guint64 first = (guint64) (g_test_rand_double () * (double) (span - length));
    double start = now_ms ();
    g_autoptr (RtMap) map = rt_map_new (&run, first, first + length, 620, 2, &(RtWork){ 0 });

    slowest = MAX (slowest, now_ms () - start);
  }
  report ("  a map at any zoom, slowest", slowest, "ms");
}

static double
get_peak_mb (void)
{
  struct rusage usage = { 0 };

  getrusage (RUSAGE_SELF, &usage);
  return (double) usage.ru_maxrss / 1000;
}

static void
measure_timeline (const char *title, const char *spec)
{
  g_autoptr (RtIndex) index =
      rt_index_new (new_engine (spec, RT_STRATEGY_PLAIN, RT_ORDER_DEPTH_FIRST), RT_INDEX_CAPACITY);
  g_autoptr (RtEngine) worker = rt_index_fork_at_end (index);
  g_autoptr (RtTimeline) timeline = rt_timeline_new (index);
  g_autoptr (GArray) seeks = g_array_new (FALSE, FALSE, sizeof (double));
  double start = now_ms ();
  gsize largest = 0;
  RtWork work = { 0 };

  rt_engine_share_work (worker, &work);
  while (rt_index_extend (index, worker))
    largest = MAX (largest, rt_index_get_size (index));

  RtCounters totals = worker->position->counters;

  g_print ("%s: %" G_GUINT64_FORMAT " nodes, %" G_GUINT64_FORMAT " steps\n", title,
           totals.placed + 1, totals.steps);
  report ("  the whole timeline", (now_ms () - start) / 1000, "s");
  for (int i = 0; i < N_SEEKS; i++) {
    double time = now_ms ();

    rt_timeline_seek (timeline, (guint64) (g_test_rand_double () * (double) totals.steps));
    while (!rt_timeline_pump (timeline, 5000))
      continue;
    rt_timeline_get_frame (timeline);
    time = now_ms () - time;
    g_array_append_val (seeks, time);
  }
  report ("  seek to a random step, 99th percentile", percentile (seeks, 0.99), "ms");
  report ("  seek to a random step, slowest", percentile (seeks, 1), "ms");
  report ("  checkpoints at their largest", (double) largest / 1e6, "MB");
  report ("  the process at its largest", get_peak_mb (), "MB");
  measure_maps (spec, index);
  measure_painting (spec, index);
}

static void
measure_awkward (void)
{
  static const char *const lines[] = {
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........",
    ".....6....59.....82....8....45........3........6..3.54...325..6..................",
    "..1......2..........3......4.......5..5...6..6......4...71.3...8..........9.2....",
  };
  double slowest = 0;

  for (guint i = 0; i < 3000 * G_N_ELEMENTS (lines); i++) {
    RtGrid grid = RT_CLASSIC_GRID;

    rt_grid_set_line (&grid, lines[i % G_N_ELEMENTS (lines)], NULL);
    grid = shuffle_grid (&grid);

    double start = now_ms ();

    rt_grid_solve (&grid, 2, NULL, NULL);
    slowest = MAX (slowest, now_ms () - start);
  }
  report ("Heavy-tailed Sudokus under 9,000 random symmetries, slowest", slowest, "ms");
}

static gpointer
cancel_soon (gpointer cancellable)
{
  double *when = g_new (double, 1);

  g_usleep (200000);
  *when = now_ms ();
  g_cancellable_cancel (cancellable);
  return when;
}

static gboolean
go_on (const guint8 *choices, gpointer data)
{
  return TRUE;
}

static void
measure_cancel (void)
{
  static const char *const specs[] = { "queens:20", "queens:32", "queens:32", "sequences:32:M=24",
                                       ("sudoku:" EASY) };
  double slowest = 0;

  for (guint i = 0; i < G_N_ELEMENTS (specs); i++) {
    g_autoptr (RtPuzzle) puzzle = parse (specs[i]);
    g_autoptr (GCancellable) cancellable = g_cancellable_new ();
    GThread *canceller = g_thread_new ("cancel", cancel_soon, cancellable);

    puzzle->kind->clear (puzzle);
    if (i < 2)
      puzzle->kind->count (puzzle, &(RtWork){ cancellable });
    else
      puzzle->kind->enumerate (puzzle, go_on, NULL, &(RtWork){ cancellable });

    double ended = now_ms ();
    g_autofree double *when = g_thread_join (canceller);

    slowest = MAX (slowest, ended - *when);
  }
  report ("Time for a kernel to stop after Cancel, slowest", slowest, "ms");
}

int
main (int argc, char **argv)
{
  if (g_strcmp0 (argv[1], "billion") == 0) {
    g_test_init (&argc, &argv, NULL);
    measure_timeline ("16 queens", "queens:16");
    measure_timeline ("18 queens", "queens:18");
    return 0;
  }
  g_test_init (&argc, &argv, NULL);
  measure_timeline ("The Sudoku that defeats backtracking", "sudoku:" ANTI_BRUTE);
  measure_awkward ();
  measure_cancel ();
  return 0;
}
