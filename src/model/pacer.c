#include "model/pacer.h"

#include "base/job.h"
#include "base/objects.h"

#define SECONDS 55
#define GROWTH_TO_PLAN_AGAIN 1.25

struct _RtPacer {
  GObject parent_instance;
  GPtrArray *runs;
  RtPace pace;
  RtJob *planner;
};

G_DEFINE_FINAL_TYPE (RtPacer, rt_pacer, G_TYPE_OBJECT)

typedef struct {
  GPtrArray *runs;
  RtPace pace;
} Request;

static void
free_request (gpointer data)
{
  g_ptr_array_unref (((Request *) data)->runs);
  g_free (data);
}

static gboolean
plan (gpointer data, const RtWork *work, GError **error)
{
  Request *request = data;

  rt_pace_plan (&request->pace, (RtRun *const *) request->runs->pdata, (int) request->runs->len,
                SECONDS, work);
  return rt_work_check (work, error);
}

static void
on_planned (RtPacer *self, RtJob *job)
{
  self->pace = ((const Request *) rt_job_get_data (job))->pace;
  rt_pacer_update (self);
  g_signal_emit_by_name (self, "changed");
}

void
rt_pacer_update (RtPacer *self)
{
  Request request = { 0 };
  gboolean is_final = TRUE;

  for (guint i = 0; i < self->runs->len; i++) {
    RtExtent extent = rt_index_get_extent (((RtRun *) self->runs->pdata[i])->index);

    request.pace.last_step = MAX (request.pace.last_step, extent.counters.steps);
    is_final &= extent.outcome != RT_OUTCOME_RUNNING;
  }
  if (rt_job_is_running (self->planner) ||
      (is_final ? request.pace.last_step == self->pace.last_step
                : (double) request.pace.last_step <=
                      GROWTH_TO_PLAN_AGAIN * (double) self->pace.last_step))
    return;
  request.runs = g_ptr_array_ref (self->runs);
  g_clear_object (&self->planner);
  self->planner = rt_job_start (plan, g_memdup2 (&request, sizeof request), free_request,
                                G_CALLBACK (on_planned), self);
}

const RtPace *
rt_pacer_get (RtPacer *self)
{
  return &self->pace;
}

RtPacer *
rt_pacer_new (RtRun *first, RtRun *second)
{
  RtPacer *self = g_object_new (RT_TYPE_PACER, NULL);

  self->runs = g_ptr_array_new_with_free_func ((GDestroyNotify) rt_run_unref);
  g_ptr_array_add (self->runs, rt_run_ref (first));
  if (second != NULL)
    g_ptr_array_add (self->runs, rt_run_ref (second));
  rt_pacer_update (self);
  return self;
}

static void
rt_pacer_finalize (GObject *object)
{
  g_clear_object (&RT_PACER (object)->planner);
  g_ptr_array_unref (RT_PACER (object)->runs);
  G_OBJECT_CLASS (rt_pacer_parent_class)->finalize (object);
}

static void
rt_pacer_class_init (RtPacerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rt_pacer_finalize;
  rt_signal_new (klass, "changed");
}

static void
rt_pacer_init (RtPacer *self)
{
}
