#include "app/watch/counter-view.h"

#include "app/widgets/controls.h"
#include "base/numbers.h"

#include <glib/gi18n.h>

typedef enum {
  STEPS,
  TRIED,
  PLACED,
  CALLS,
  PRUNED,
  CUT,
  DEDUCED,
  REMOVED,
  QUEUED,
  DEPTH,
  SOLUTIONS,
  PEAK_BOARDS,
  PEAK_MEMORY,
  N_COUNTERS,
} Counter;

static const char *const titles[N_COUNTERS] = {
  N_ ("Steps"),     N_ ("Checks"),           N_ ("Placed"),      N_ ("Calls"),        N_ ("Pruned"),
  N_ ("Cut"),       N_ ("Deduced"),          N_ ("Taken back"),  N_ ("In the queue"), N_ ("Depth"),
  N_ ("Solutions"), N_ ("Most boards held"), N_ ("Peak memory"),
};

struct _RtCounterView {
  AdwBin parent_instance;
  GtkLabel *values[RT_MAX_LANES][N_COUNTERS]; /* NULL where one is not shown */
  gboolean is_table;
};

G_DEFINE_FINAL_TYPE (RtCounterView, rt_counter_view, ADW_TYPE_BIN)

static GtkLabel *
attach (RtCounterView *self, const char *text, const char *style, int column, int row)
{
  gboolean is_title = self->is_table && column == 0;
  float xalign = !self->is_table ? 0.5F : is_title ? 0 : 1;
  GtkWidget *label = g_object_new (
      GTK_TYPE_LABEL, "label", text, "xalign", xalign, "hexpand", !is_title, "ellipsize",
      is_title ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_grid_attach (GTK_GRID (adw_bin_get_child (ADW_BIN (self))), label, column, row, 1, 1);
  return GTK_LABEL (label);
}

static void
add_value (RtCounterView *self, int lane, Counter counter, int column, int row)
{
  self->values[lane][counter] = attach (self, "", "value", column, row);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->values[lane][counter]),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, _ (titles[counter]), -1);
}

static void
build_strip (RtCounterView *self, const RtRun *run)
{
  const Counter of_puzzle[] = {
    TRIED,
    PLACED,
    run->method.strategy == RT_STRATEGY_PROPAGATE ? DEDUCED : PRUNED,
    run->method.order == RT_ORDER_DEPTH_FIRST ? REMOVED : QUEUED,
    DEPTH,
    SOLUTIONS,
  };
  const Counter of_program[] = { CALLS, PRUNED, CUT, DEPTH, SOLUTIONS };
  const Counter *counters = run->has_cuts ? of_program : of_puzzle;
  int n_counters = run->has_cuts ? G_N_ELEMENTS (of_program) : G_N_ELEMENTS (of_puzzle);

  /* The solutions come last. */
  for (int i = 0; i < n_counters - run->lacks_solutions; i++) {
    add_value (self, 0, counters[i], i, 0);
    attach (self, _ (titles[counters[i]]), "name", i, 1);
  }
}

static void
build_table (RtCounterView *self, RtPlayer *player)
{
  static const Counter of_puzzles[] = { STEPS, TRIED, PLACED, SOLUTIONS, PEAK_BOARDS, PEAK_MEMORY };
  static const Counter of_programs[] = { STEPS, CALLS, PRUNED, CUT, SOLUTIONS };
  const RtRun *first = rt_player_get_lane (player, 0)->run,
              *second = rt_player_get_lane (player, 1)->run;
  gboolean has_program = first->node_size == 0 || second->node_size == 0;
  const Counter *counters = has_program ? of_programs : of_puzzles;
  int n_counters = has_program ? (int) G_N_ELEMENTS (of_programs) -
                                     (first->lacks_solutions || second->lacks_solutions)
                               : (int) G_N_ELEMENTS (of_puzzles);

  for (int lane = 0; lane < RT_MAX_LANES; lane++) {
    g_autofree char *name = rt_run_tell_from (rt_player_get_lane (player, lane)->run,
                                              rt_player_get_lane (player, 1 - lane)->run);

    attach (self, name, lane == 0 ? "first-series" : "second-series", lane + 1, 0);
  }
  for (int i = 0; i < n_counters; i++) {
    attach (self, _ (titles[counters[i]]), "dim-label", 0, i + 1);
    for (int lane = 0; lane < RT_MAX_LANES; lane++)
      add_value (self, lane, counters[i], lane + 1, i + 1);
  }
}

static void
on_loaded (RtCounterView *self, RtPlayer *player)
{
  memset (self->values, 0, sizeof self->values);
  adw_bin_set_child (ADW_BIN (self), NULL);
  if (self->is_table != (rt_player_get_lane (player, 1) != NULL))
    return;
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (GTK_TYPE_GRID, "column-homogeneous", !self->is_table,
                                   "row-homogeneous", self->is_table, "column-spacing",
                                   self->is_table ? 6 : 0, NULL));
  if (self->is_table)
    build_table (self, player);
  else
    build_strip (self, rt_player_get_lane (player, 0)->run);
}

static char *
format_value (RtCounterView *self, const RtLane *lane, Counter counter)
{
  const RtCounters *counters = &lane->frame->position->counters;
  const guint64 values[N_COUNTERS] = {
    counters->steps,
    rt_counters_get_tried (counters),
    counters->placed,
    counters->placed,
    counters->pruned,
    counters->cut,
    counters->deduced,
    counters->removed,
    counters->frontier,
    rt_run_tell_depth (lane->run, lane->frame->depth),
    counters->solutions,
    counters->peak_frontier,
    counters->peak_frontier * lane->run->node_size,
  };

  if (counter == PEAK_MEMORY)
    return g_format_size (values[counter]);
  return self->is_table || values[counter] < 100000000 ? rt_format_count (values[counter])
                                                       : rt_format_short (values[counter]);
}

static void
on_frame (RtCounterView *self, RtPlayer *player)
{
  for (int lane = 0; lane < RT_MAX_LANES; lane++)
    for (Counter counter = 0; counter < N_COUNTERS; counter++)
      if (self->values[lane][counter] != NULL)
        rt_label_take_text (self->values[lane][counter],
                            format_value (self, rt_player_get_lane (player, lane), counter));
}

void
rt_counter_view_set_player (RtCounterView *self, RtPlayer *player, int n_lanes)
{
  self->is_table = n_lanes > 1;
  rt_listen (player, "loaded", on_loaded, self);
  rt_listen (player, "frame", on_frame, self);
}

static void
rt_counter_view_class_init (RtCounterViewClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "counters");
}

static void
rt_counter_view_init (RtCounterView *self)
{
}
