#include "cli/cli.h"

#include <glib/gi18n.h>

#define TRIAL_US 200000

typedef struct {
  RtCall *call;
  RtRun *run;
  RtEngine *engine;
} Tracer;

static void
print_field (RtSink *out, const char *before, guint64 number)
{
  rt_sink_print (out, before);
  rt_sink_write_number (out, number);
}

static void
print_event (Tracer *self)
{
  const RtPosition *at = self->engine->position;
  const RtEvent *event = &at->event;
  RtSink *out = self->call->out;

  print_field (out, "{\"step\":", at->counters.steps);
  rt_sink_print (out, ",\"event\":\"");
  rt_sink_print (out, rt_event_get_name (event->type));
  print_field (out, "\",\"depth\":", event->depth);
  self->run->class->write_step (self->run, self->engine, out);
  rt_sink_print (out, "}\n");
}

static void
print_totals (const RtRun *run, const RtPosition *at, RtSink *out)
{
  const RtCounters *counters = &at->counters;
  int deepest = at->max_depth;

  print_field (out, "{\"steps\":", counters->steps);
  if (run->class->write_totals != NULL)
    run->class->write_totals (run, at, out);
  print_field (out, ",\"tried\":", rt_counters_get_tried (counters));
  print_field (out, ",\"placed\":", counters->placed);
  print_field (out, ",\"pruned\":", counters->pruned);
  print_field (out, ",\"deduced\":", counters->deduced);
  print_field (out, ",\"solutions\":", counters->solutions);
  /* Only guesses add depth under propagation, so its tree has no set depth to list up to. */
  while (run->method.strategy == RT_STRATEGY_PROPAGATE && at->nodes_by_depth[deepest] == 0)
    deepest--;
  for (int depth = 0; depth <= deepest; depth++)
    print_field (out, depth == 0 ? ",\"nodes_by_depth\":[" : ",", at->nodes_by_depth[depth]);
  print_field (out, "],\"peak_frontier\":", counters->peak_frontier);
  rt_sink_print (out, ",\"outcome\":\"");
  rt_sink_print (out, rt_outcome_get_name (at->outcome));
  rt_sink_print (out, "\"}\n");
}

static void
pass_over (Tracer *self, guint64 last_step)
{
  const RtCounters *counters = &self->engine->position->counters;

  rt_engine_share_work (self->engine, &self->call->work);
  while (counters->steps < last_step &&
         rt_engine_stride (self->engine, last_step - counters->steps) > 0)
    rt_work_report (&self->call->work,
                    last_step == G_MAXUINT64 ? -1 : (double) counters->steps / (double) last_step);
}

static void
warn_if_enormous (const RtRun *run)
{
  double steps = rt_run_forecast_enormous (run, TRIAL_US);
  g_autofree char *number = rt_format_roughly (steps);
  g_autofree char *warning =
      g_strdup_printf (_ ("This search may take about %s steps; --limit ends it sooner"), number);

  if (steps > 0)
    rt_complain (NULL, warning);
}

static void
trace (Tracer *self, guint64 from, guint64 last_step, gboolean only_totals)
{
  const RtPosition *at = self->engine->position;
  RtSink *out = self->call->out;

  if (last_step == G_MAXUINT64)
    warn_if_enormous (self->run);
  pass_over (self, only_totals ? last_step : from - 1);
  while (at->counters.steps < last_step && !out->closed && rt_engine_advance (self->engine, 1) > 0)
    print_event (self);
  if (only_totals)
    print_totals (self->run, at, out);

  if (at->outcome == RT_OUTCOME_CAPPED) {
    g_autofree char *message = g_strdup_printf (
        _ ("Breadth-first search stopped at its cap of %d nodes"), RT_BREADTH_FIRST_CAP);

    rt_sink_flush (out);
    rt_complain (NULL, message);
  }
}

static gboolean
run (RtCall *call, GError **error)
{
  g_auto (RtSearchArguments) search = { 0 };
  g_autofree char *from_text = NULL;
  g_autofree char *limit_text = NULL;
  gboolean only_totals = FALSE;
  const GOptionEntry entries[] = {
    { "from", 0, 0, G_OPTION_ARG_STRING, &from_text, N_ ("Start at this step, counted from 1"),
      "STEP" },
    { "limit", 0, 0, G_OPTION_ARG_STRING, &limit_text, N_ ("End after N steps from there"), "N" },
    { "stats", 0, 0, G_OPTION_ARG_NONE, &only_totals, N_ ("Print only the totals") },
    G_OPTION_ENTRY_NULL,
  };
  guint64 from = 1;
  guint64 limit = 0;

  if (!rt_call_parse (call, entries, &search, 0, 1, error) ||
      !rt_parse_option (from_text, "--from", 0, G_MAXINT64, &from, error) ||
      !rt_parse_option (limit_text, "--limit", 0, G_MAXINT64, &limit, error))
    return FALSE;

  gboolean has_puzzle = FALSE;
  g_autoptr (RtRun) traced = rt_read_run (call->words[1], &search, &has_puzzle, error);

  if (traced == NULL)
    return FALSE;

  g_autoptr (RtEngine) engine = rt_index_fork_at_start (traced->index);
  const RtPosition *end = engine->position;

  from = MAX (from, 1);
  trace (&(Tracer){ .call = call, .run = traced, .engine = engine }, from,
         limit_text != NULL ? from - 1 + limit : G_MAXUINT64, only_totals);
  if (has_puzzle && end->outcome == RT_OUTCOME_EXHAUSTED && end->counters.solutions == 0)
    call->status = RT_EXIT_NO_SOLUTION;
  return TRUE;
}

const RtCommand rt_trace_command = {
  "trace",
  "PUZZLE",
  N_ ("Print the steps of a search as JSON lines"),
  "retrace-cli trace queens:8 --from 100 --limit 5",
  run,
};
