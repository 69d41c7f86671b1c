#include "model/mapper.h"

#include "base/job.h"
#include "base/numbers.h"
#include "base/objects.h"

#include <glib/gi18n.h>

/* While the view keeps moving, a map that takes longer than this is given up for the next. */
#define RESTART_MS 30
#define GROWTH_MS 400 /* between the maps of a search that is being indexed */

/* In columns. Samples then come straight from the checkpoints over twice the range of zoom. */
#define SLACK 2

typedef struct {
  guint64 first_step, last_step;
  int n_columns;
} Range;

struct _RtMapper {
  GObject parent_instance;
  RtRun *run;
  Range wanted, started;
  guint timer;
  RtJob *mapper, *pointer;
  RtMap *detail, *whole;
  RtPointing pointing;
};

G_DEFINE_FINAL_TYPE (RtMapper, rt_mapper, G_TYPE_OBJECT)

static guint mapped_signal, pointed_signal;

typedef struct {
  RtRun *run;
  Range range;
  gboolean is_whole;
  RtMap *map;

  guint64 step;
  int depth, shift;
  RtPointing pointing;
} Request;

static void
free_request (gpointer data)
{
  Request *request = data;

  rt_run_unref (request->run);
  g_clear_pointer (&request->map, rt_map_unref);
  g_clear_pointer (&request->pointing.frame, rt_frame_unref);
  g_free (request);
}

static RtJob *
start (RtMapper *self, Request *request, RtJobFunc func, GCallback on_finished)
{
  request->run = rt_run_ref (self->run);
  return rt_job_start (func, g_memdup2 (request, sizeof *request), free_request, on_finished, self);
}

static gboolean
make_map (gpointer data, const RtWork *work, GError **error)
{
  Request *request = data;
  const Range *range = &request->range;

  request->map =
      rt_map_new (request->run, range->first_step, range->last_step, range->n_columns, SLACK, work);
  return rt_work_check (work, error);
}

static gboolean
is_same_range (const Range *range, const Range *other)
{
  return range->first_step == other->first_step && range->last_step == other->last_step &&
         range->n_columns == other->n_columns;
}

static void
replace (RtMap **place, RtMap *map)
{
  g_clear_pointer (place, rt_map_unref);
  *place = rt_map_ref (map);
}

static void schedule (RtMapper *self);

static void
on_mapped (RtMapper *self, RtJob *job)
{
  const Request *request = rt_job_get_data (job);

  if (request->map == NULL)
    return;
  replace (&self->detail, request->map);
  if (request->is_whole)
    replace (&self->whole, request->map);
  schedule (self);
  g_signal_emit (self, mapped_signal, 0);
}

static void
start_mapping (RtMapper *self)
{
  guint64 n_indexed = rt_index_get_extent (self->run->index).counters.steps;
  Request request = {
    .range = self->wanted,
    .is_whole =
        self->wanted.first_step == 0 &&
        (self->whole == NULL || self->wanted.last_step >= MIN (self->whole->last_step, n_indexed)),
  };

  self->started = self->wanted;
  g_clear_object (&self->mapper);
  self->mapper = start (self, &request, make_map, G_CALLBACK (on_mapped));
}

static gboolean
only_grows (RtMapper *self)
{
  return self->whole != NULL && self->wanted.first_step == 0 && self->started.first_step == 0 &&
         self->wanted.last_step > self->started.last_step &&
         rt_index_get_extent (self->run->index).outcome == RT_OUTCOME_RUNNING;
}

/* A search that only grows is mapped to the end each time, or it might never be mapped at all. */
static void
on_timeout (gpointer data)
{
  RtMapper *self = data;

  self->timer = 0;
  if (!is_same_range (&self->wanted, &self->started) &&
      !(rt_job_is_running (self->mapper) && (self->whole == NULL || only_grows (self))))
    start_mapping (self);
}

static void
schedule (RtMapper *self)
{
  if (self->timer == 0 && !is_same_range (&self->wanted, &self->started))
    self->timer = g_timeout_add_once (only_grows (self) ? GROWTH_MS : RESTART_MS, on_timeout, self);
}

void
rt_mapper_want (RtMapper *self, guint64 first_step, guint64 last_step, int n_columns)
{
  self->wanted =
      (Range){ .first_step = first_step, .last_step = last_step, .n_columns = n_columns };
  schedule (self);
}

RtMap *
rt_mapper_get_detail (RtMapper *self)
{
  return self->detail;
}

RtMap *
rt_mapper_get_whole (RtMapper *self)
{
  return self->whole;
}

static gboolean
look_up (gpointer data, const RtWork *work, GError **error)
{
  Request *request = data;
  RtPointing *found = &request->pointing;
  g_autoptr (RtTimeline) timeline = rt_timeline_new (request->run->index);
  g_autoptr (RtPosition) end = rt_timeline_dup_known (timeline, G_MAXUINT64, work);
  g_autoptr (RtPosition) at = rt_timeline_dup_known (timeline, request->step, work);
  int depth = MIN (request->depth, end->max_depth);

  if (at->order != RT_ORDER_DEPTH_FIRST) {
    found->frame = rt_frame_ref (rt_timeline_get_frame (timeline));
    found->cost = (RtNodeCost){ .id.depth = MAX (1, at->depth), .first_step = at->counters.steps };
  } else if (depth > 0 && end->nodes_by_depth[depth] > 0) {
    gint64 number = (gint64) at->nodes_by_depth[depth] + request->shift;
    RtNodeId id = { .depth = depth,
                    .number = CLAMP (number, 1, (gint64) end->nodes_by_depth[depth]) };

    rt_node_cost_find (&found->cost, timeline, id, end, &found->frame, work);
  }
  return rt_work_check (work, error);
}

static void
on_looked_up (RtMapper *self, RtJob *job)
{
  RtPointing *found = &((Request *) rt_job_get_data (job))->pointing;

  g_clear_pointer (&self->pointing.frame, rt_frame_unref);
  self->pointing = (RtPointing){ .cost = found->cost, .frame = g_steal_pointer (&found->frame) };
  g_signal_emit (self, pointed_signal, 0);
}

void
rt_mapper_point (RtMapper *self, guint64 step, int depth, int shift)
{
  g_clear_object (&self->pointer);
  if (depth > 0) {
    self->pointer = start (self, &(Request){ .step = step, .depth = depth, .shift = shift },
                           look_up, G_CALLBACK (on_looked_up));
  } else if (self->pointing.frame != NULL) {
    g_clear_pointer (&self->pointing.frame, rt_frame_unref);
    g_signal_emit (self, pointed_signal, 0);
  }
}

const RtPointing *
rt_mapper_get_pointing (RtMapper *self)
{
  return self->pointing.frame != NULL ? &self->pointing : NULL;
}

static void
append_count (GString *text, const char *format, guint64 count)
{
  g_autofree char *number = rt_format_count (count);

  g_string_append_c (text, '\n');
  g_string_append_printf (text, format, number);
}

char *
rt_pointing_describe (const RtPointing *self, const RtRun *run)
{
  const RtNodeCost *cost = &self->cost;
  const RtPosition *at = self->frame->position;

  if (at->order != RT_ORDER_DEPTH_FIRST) {
    g_autofree char *step = rt_format_step (cost->first_step, 0);
    GString *text = g_string_new (step);

    append_count (text, _ ("Depth %s"), at->depth);
    append_count (text, _ ("%s in the queue"), at->counters.frontier);
    return g_string_free (text, FALSE);
  }

  guint64 n_steps = rt_node_cost_get_steps (cost);
  g_autofree char *name = rt_run_name_node (run, cost->variable, cost->choice);
  g_autofree char *share =
      rt_format_share (n_steps, (double) rt_index_get_extent (run->index).counters.steps);
  GString *text = g_string_new (name);

  append_count (text, ngettext ("%s step", "%s steps", rt_plural (n_steps)), n_steps);
  g_string_append_printf (text, " · %s", share);
  append_count (text, ngettext ("%s node", "%s nodes", rt_plural (cost->n_nodes)), cost->n_nodes);
  append_count (text, ngettext ("%s solution", "%s solutions", rt_plural (cost->n_solutions)),
                cost->n_solutions);
  if (cost->is_open && rt_index_get_extent (run->index).outcome == RT_OUTCOME_RUNNING)
    g_string_append_printf (text, "\n%s", _ ("So far; it is still being searched"));
  return g_string_free (text, FALSE);
}

RtMapper *
rt_mapper_new (RtRun *run)
{
  RtMapper *self = g_object_new (RT_TYPE_MAPPER, NULL);

  self->run = rt_run_ref (run);
  return self;
}

static void
rt_mapper_finalize (GObject *object)
{
  RtMapper *self = RT_MAPPER (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_object (&self->mapper);
  g_clear_object (&self->pointer);
  g_clear_pointer (&self->detail, rt_map_unref);
  g_clear_pointer (&self->whole, rt_map_unref);
  g_clear_pointer (&self->pointing.frame, rt_frame_unref);
  rt_run_unref (self->run);
  G_OBJECT_CLASS (rt_mapper_parent_class)->finalize (object);
}

static void
rt_mapper_class_init (RtMapperClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rt_mapper_finalize;
  mapped_signal = rt_signal_new (klass, "mapped");
  pointed_signal = rt_signal_new (klass, "pointed");
}

static void
rt_mapper_init (RtMapper *self)
{
}
