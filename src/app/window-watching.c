/* Choosing the searches to watch, and the warning before a hopeless one. */
#include "app/dialogs/messages.h"
#include "app/window-private.h"
#include "search/estimate.h"

#include <glib/gi18n.h>

#define PATIENCE_US 150000

static const char *const strategy_actions[RT_MAX_LANES] = { "strategy", "second-strategy" };
static const char *const order_actions[RT_MAX_LANES] = { "order", "second-order" };

void
rt_window_watch (RtWindow *self)
{
  g_clear_pointer (&self->recording, rt_puzzle_free);
  rt_window_load_player (self, rt_window_get_puzzle (self), &self->plan);
  rt_window_enter (self, RT_MODE_WATCH);
}

static void
watch_and_play (RtWindow *self)
{
  rt_window_watch (self);
  rt_player_play (self->player);
}

static void
change_plan (GSimpleAction *action, GVariant *value, gpointer data)
{
  RtWindow *self = data;
  const char *name = g_action_get_name (G_ACTION (action));
  RtMethod *methods = self->plan.methods;
  RtStrategy strategy = RT_STRATEGY_PLAIN;

  for (int lane = 0; lane < RT_MAX_LANES; lane++) {
    if (g_str_equal (name, strategy_actions[lane]) &&
        rt_strategy_parse (g_variant_get_string (value, NULL), &strategy, NULL) &&
        rt_puzzle_check_strategy (rt_window_get_puzzle (self), strategy, NULL))
      methods[lane].strategy = strategy;
    if (g_str_equal (name, order_actions[lane]))
      rt_order_parse (g_variant_get_string (value, NULL), &methods[lane].order, NULL);
    if (g_str_equal (name, "first-only"))
      methods[lane].first_only = g_variant_get_boolean (value);
  }
  if (g_str_equal (name, "compare")) {
    self->plan.n_lanes = 1 + g_variant_get_boolean (value);
    methods[1].first_only = methods[0].first_only;
    if (memcmp (&methods[0], &methods[1], sizeof (RtMethod)) == 0)
      methods[1].strategy = RT_STRATEGY_PLAIN;
  }

  if (!rt_window_is_in (self, RT_MODE_WATCH) || self->recording != NULL)
    rt_window_update (self);
  else if (rt_player_is_moving (self->player))
    watch_and_play (self);
  else
    rt_window_watch (self);
}

void
rt_window_add_plan_actions (RtWindow *self)
{
  const GActionEntry entries[] = {
    { strategy_actions[0], NULL, "s", "''", change_plan },
    { strategy_actions[1], NULL, "s", "''", change_plan },
    { order_actions[0], NULL, "s", "''", change_plan },
    { order_actions[1], NULL, "s", "''", change_plan },
    { "first-only", NULL, NULL, "false", change_plan },
    { "compare", NULL, NULL, "false", change_plan },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}

void
rt_window_update_plan_actions (RtWindow *self)
{
  for (int lane = 0; lane < RT_MAX_LANES; lane++) {
    const RtMethod *method = &self->plan.methods[lane];

    g_simple_action_set_state (rt_window_get_action (self, strategy_actions[lane]),
                               g_variant_new_string (rt_strategy_get_name (method->strategy)));
    g_simple_action_set_state (rt_window_get_action (self, order_actions[lane]),
                               g_variant_new_string (rt_order_get_name (method->order)));
  }
  g_simple_action_set_state (rt_window_get_action (self, "first-only"),
                             g_variant_new_boolean (self->plan.methods[0].first_only));
  g_simple_action_set_state (rt_window_get_action (self, "compare"),
                             g_variant_new_boolean (self->plan.n_lanes > 1));
}

typedef struct {
  RtPuzzleFile *document;
  gboolean is_solvable;
  double enormous_steps;
} Forecast;

static void
free_forecast (gpointer data)
{
  rt_puzzle_file_free (((Forecast *) data)->document);
  g_free (data);
}

static gboolean
make_forecast (gpointer data, const RtWork *work, GError **error)
{
  Forecast *forecast = data;
  const RtPuzzleFile *document = forecast->document;
  g_autoptr (GArray) solutions = rt_puzzle_solve (document->puzzle, 0, 1, work);

  forecast->is_solvable = solutions->len > 0;
  for (int lane = 0; lane < document->plan.n_lanes && forecast->enormous_steps == 0; lane++) {
    g_autoptr (RtEngine) engine =
        rt_puzzle_new_engine (document->puzzle, &document->plan.methods[lane]);

    forecast->enormous_steps = rt_forecast_enormous (engine, PATIENCE_US);
  }
  return rt_work_check (work, error);
}

static void
warn (RtWindow *self, const char *heading, const char *body)
{
  rt_listen (rt_ask (self, heading, body, _ ("_Watch Anyway")), "response::accept", watch_and_play,
             self);
}

static void
on_forecast (RtWindow *self, RtJob *job)
{
  const Forecast *forecast = rt_job_get_data (job);
  const RtPuzzle *puzzle = rt_window_get_puzzle (self);

  if (rt_job_get_error (job) != NULL || !rt_window_is_in (self, RT_MODE_EDIT) ||
      !rt_puzzle_equal (puzzle, forecast->document->puzzle))
    return;

  g_autofree char *obstacle =
      forecast->is_solvable ? NULL : puzzle->kind->view->find_obstacle (puzzle);
  g_autofree char *steps = rt_format_roughly (forecast->enormous_steps);
  g_autofree char *size =
      forecast->enormous_steps > 0
          ? g_strdup_printf (_ ("Random probes put its tree at about %s steps, so it may never "
                                "finish. You can still watch it begin."),
                             steps)
          : NULL;
  g_autofree char *body = g_strjoin (
      " ",
      obstacle != NULL
          ? obstacle
          : _ ("The puzzle has no solution, so the search will try everything and fail."),
      size, NULL);

  if (!forecast->is_solvable)
    warn (self, _ ("This Search Cannot Succeed"), body);
  else if (size != NULL)
    warn (self, _ ("This Search Is Enormous"), size);
  else
    watch_and_play (self);
}

void
rt_window_ask_to_watch (RtWindow *self)
{
  Forecast *forecast = g_new0 (Forecast, 1);

  forecast->document = rt_window_make_document (self);
  rt_window_take_errand (
      self, rt_job_start (make_forecast, forecast, free_forecast, G_CALLBACK (on_forecast), self),
      _ ("Sizing up the search"));
}
