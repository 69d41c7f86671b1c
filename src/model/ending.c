#include "model/ending.h"

#include "base/job.h"
#include "base/objects.h"
#include "puzzles/puzzle-run.h"
#include "search/node-cost.h"

#include <glib/gi18n.h>
#include <math.h>

#define PATIENCE 6000 /* nodes, in looking for the costliest wrong guess */
#define RIVAL_US 3000000

struct _RtEnding {
  GObject parent_instance;
  RtRun *run;
  RtPosition *end;
  RtInsight insights[RT_N_INSIGHTS];
  RtJob *finders[RT_N_INSIGHTS], *pager;
  GPtrArray *page;
  guint64 first;
};

G_DEFINE_FINAL_TYPE (RtEnding, rt_ending, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct {
  RtRun *run;
  RtPosition *end;
  const RtPuzzle *puzzle; /* the run's own, or NULL */

  RtInsightType type;
  RtInsight insight;
  guint64 first;
  GPtrArray *page;
} Request;

static void
free_request (gpointer data)
{
  Request *request = data;

  rt_run_unref (request->run);
  rt_position_free (request->end);
  g_free (request->insight.sentence);
  g_clear_pointer (&request->page, g_ptr_array_unref);
  g_free (request);
}

static void
find_saving (Request *request)
{
  const RtCounters *counters = &request->end->counters;

  if (request->puzzle == NULL || request->run->method.strategy == RT_STRATEGY_BRUTE ||
      request->end->outcome == RT_OUTCOME_CAPPED)
    return;

  double n_nodes = rt_puzzle_count_brute_force (request->puzzle);
  guint64 n_made = counters->placed + counters->deduced;
  g_autofree char *brute = n_nodes < 1e9 ? rt_format_count ((RtCount) n_nodes)
                                         : rt_format_roughly (fmin (n_nodes, 1e300));
  g_autofree char *made = rt_format_count (n_made);
  g_autofree char *share = rt_format_share (n_made, n_nodes);

  if (n_nodes <= (double) n_made)
    request->insight.sentence =
        g_strdup (_ ("Pruning saved nothing here: brute force makes no more placements."));
  else if (n_nodes > 1e300)
    request->insight.sentence = g_strdup_printf (
        _ ("Brute force’s tree has more than %s placements. This search made %s."), brute, made);
  else if (n_nodes >= 1e9)
    request->insight.sentence = g_strdup_printf (
        _ ("Brute force’s tree has roughly %s placements. This search made %s."), brute, made);
  else if (request->end->outcome == RT_OUTCOME_FOUND)
    request->insight.sentence = g_strdup_printf (
        _ ("Brute force could need up to %s placements. This search made %s."), brute, made);
  else
    request->insight.sentence = g_strdup_printf (
        _ ("Brute force makes %s placements. Pruning left %s, or %s of them."), brute, made, share);
}

static void
find_mistake (Request *request, const RtWork *work)
{
  g_autoptr (RtTimeline) timeline = rt_timeline_new (request->run->index);
  const RtPosition *end = request->end;
  RtNodeCost worst = { 0 };

  /* A program that reports no solution may just not have said where they are. */
  if (end->order != RT_ORDER_DEPTH_FIRST ||
      (request->puzzle == NULL && end->counters.solutions == 0))
    return;

  gboolean is_sure = rt_node_cost_find_worst (&worst, timeline, end, 0, PATIENCE, work);

  if (worst.id.depth == 0) {
    request->insight.sentence =
        is_sure && end->counters.solutions > 0 ? g_strdup (_ ("No guess was wrong.")) : NULL;
    return;
  }

  g_autofree char *name = rt_run_name_node (request->run, worst.variable, worst.choice);
  g_autofree char *steps = rt_format_count (rt_node_cost_get_steps (&worst));
  g_autofree char *share =
      rt_format_share (rt_node_cost_get_steps (&worst), (double) end->counters.steps);

  request->insight.step = worst.first_step;
  request->insight.sentence = g_strdup_printf (
      is_sure ? _ ("The costliest wrong guess was %s. It took %s steps, or %s of all.")
              : _ ("Of the guesses near the root, the costliest wrong one was %s. It took %s "
                   "steps, or %s of all."),
      name, steps, share);
}

static void
find_rival (Request *request, const RtWork *work)
{
  if (request->puzzle == NULL)
    return;

  RtMethod rival = request->run->method;
  RtStrategy contrasting = rt_plan_default (request->puzzle).methods[1].strategy;

  if (rival.order == RT_ORDER_DEPTH_FIRST)
    rival.strategy = rival.strategy != contrasting ? contrasting : RT_STRATEGY_PLAIN;
  rival.order = RT_ORDER_DEPTH_FIRST;

  g_autoptr (RtEngine) engine = rt_puzzle_new_engine (request->puzzle, &rival);
  gint64 deadline = g_get_monotonic_time () + RIVAL_US;

  while (rt_engine_is_running (engine) && !rt_work_is_cancelled (work) &&
         g_get_monotonic_time () < deadline)
    rt_engine_stride (engine, G_MAXUINT64);

  guint64 n_steps = engine->position->counters.steps;
  g_autofree char *name = rt_method_describe (&rival);
  g_autofree char *steps = rt_format_count (n_steps);

  request->insight.method = rival;
  request->insight.sentence = g_strdup_printf (
      rt_engine_is_running (engine)
          ? _ ("%s was still searching after %s steps.")
          : ngettext ("%s needs %s step.", "%s needs %s steps.", rt_plural (n_steps)),
      name, steps);
}

static gboolean
find_insight (gpointer data, const RtWork *work, GError **error)
{
  Request *request = data;

  if (request->type == RT_INSIGHT_SAVING)
    find_saving (request);
  else
    (request->type == RT_INSIGHT_MISTAKE ? find_mistake : find_rival) (request, work);
  return rt_work_check (work, error);
}

static gboolean
find_page (gpointer data, const RtWork *work, GError **error)
{
  Request *request = data;
  g_autoptr (RtTimeline) timeline = rt_timeline_new (request->run->index);
  guint64 last = MIN (request->first + RT_SOLUTIONS_PER_PAGE, request->end->counters.solutions);

  request->page = g_ptr_array_new_with_free_func ((GDestroyNotify) rt_frame_unref);
  for (guint64 number = request->first + 1;
       number <= last && rt_timeline_reach (timeline, &(RtGoal){ RT_GOAL_SOLUTION, number }, work);
       number++)
    g_ptr_array_add (request->page, rt_frame_ref (rt_timeline_get_frame (timeline)));
  return rt_work_check (work, error);
}

static void
on_found (RtEnding *self, RtJob *job)
{
  Request *request = rt_job_get_data (job);

  if (request->page != NULL) {
    g_ptr_array_unref (self->page);
    self->page = g_steal_pointer (&request->page);
    self->first = request->first;
  } else {
    self->insights[request->type] = request->insight;
    request->insight.sentence = NULL;
  }
  g_signal_emit (self, changed_signal, 0);
}

static RtJob *
start (RtEnding *self, RtJobFunc func, Request request)
{
  request.run = rt_run_ref (self->run);
  request.end = rt_position_copy (self->end);
  request.puzzle = rt_puzzle_run_get_puzzle (self->run);
  return rt_job_start (func, g_memdup2 (&request, sizeof request), free_request,
                       G_CALLBACK (on_found), self);
}

/* Whether the last step hides the solutions, as it does when everything has been taken back. */
static gboolean
has_gallery (RtEnding *self)
{
  return self->run->class->has_miniatures && self->end->outcome != RT_OUTCOME_FOUND &&
         self->end->counters.solutions > 0;
}

RtEnding *
rt_ending_new (RtRun *run, const RtPosition *end)
{
  g_return_val_if_fail (end->outcome != RT_OUTCOME_RUNNING, NULL);

  RtEnding *self = g_object_new (RT_TYPE_ENDING, NULL);

  self->run = rt_run_ref (run);
  self->end = rt_position_copy (end);
  self->page = g_ptr_array_new ();
  if (has_gallery (self))
    rt_ending_turn_to (self, 0);
  for (RtInsightType type = 0; type < RT_N_INSIGHTS; type++)
    self->finders[type] = start (self, find_insight, (Request){ .type = type });
  return self;
}

RtRun *
rt_ending_get_run (RtEnding *self)
{
  return self->run;
}

char *
rt_describe_end (const RtRun *run, const RtPosition *end)
{
  const RtCounters *counters = &end->counters;
  g_autofree char *steps = rt_format_count (counters->steps);
  g_autofree char *solutions = rt_format_count (counters->solutions);

  if (end->outcome == RT_OUTCOME_CAPPED)
    return g_strdup_printf (_ ("Out of room after step %s"), steps);
  if (end->outcome == RT_OUTCOME_FOUND)
    return g_strdup_printf (_ ("Solved at step %s"), steps);
  if (counters->solutions == 0)
    return g_strdup_printf (rt_puzzle_run_get_puzzle (run) != NULL
                                ? _ ("No solution by the last step, %s")
                                : _ ("Ended at step %s"),
                            steps);
  return g_strdup_printf (ngettext ("%s solution in %s steps", "%s solutions in %s steps",
                                    rt_plural (counters->solutions)),
                          solutions, steps);
}

char *
rt_ending_dup_headline (RtEnding *self)
{
  return rt_describe_end (self->run, self->end);
}

const RtInsight *
rt_ending_get_insight (RtEnding *self, RtInsightType type)
{
  return &self->insights[type];
}

gboolean
rt_ending_is_complete (RtEnding *self)
{
  gboolean is_complete = !rt_job_is_running (self->pager);

  for (RtInsightType type = 0; type < RT_N_INSIGHTS; type++)
    is_complete &= !rt_job_is_running (self->finders[type]);
  return is_complete;
}

gboolean
rt_ending_has_insights (RtEnding *self)
{
  return rt_puzzle_run_get_puzzle (self->run) != NULL ||
         self->insights[RT_INSIGHT_MISTAKE].step > 0;
}

guint64
rt_ending_count_solutions (RtEnding *self)
{
  return self->end->counters.solutions;
}

GPtrArray *
rt_ending_get_page (RtEnding *self, guint64 *first)
{
  *first = self->first;
  return self->page;
}

void
rt_ending_turn_to (RtEnding *self, guint64 first)
{
  g_return_if_fail (first < self->end->counters.solutions);

  g_clear_object (&self->pager);
  self->pager = start (self, find_page, (Request){ .first = first });
}

static void
rt_ending_finalize (GObject *object)
{
  RtEnding *self = RT_ENDING (object);

  for (RtInsightType type = 0; type < RT_N_INSIGHTS; type++) {
    g_clear_object (&self->finders[type]);
    g_free (self->insights[type].sentence);
  }
  g_clear_object (&self->pager);
  g_ptr_array_unref (self->page);
  rt_position_free (self->end);
  rt_run_unref (self->run);
  G_OBJECT_CLASS (rt_ending_parent_class)->finalize (object);
}

static void
rt_ending_class_init (RtEndingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rt_ending_finalize;
  changed_signal = rt_signal_new (klass, "changed");
}

static void
rt_ending_init (RtEnding *self)
{
}
