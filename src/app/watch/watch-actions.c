#include "app/watch/watch-actions.h"

#include "base/objects.h"

#include <adwaita.h>
#include <math.h>

static void
toggle_play (RtPlayer *player)
{
  if (rt_player_is_moving (player))
    rt_player_pause (player);
  else
    rt_player_play (player);
}

static void
go_to_start (RtPlayer *player)
{
  rt_player_seek (player, 0);
}

static void
step_back (RtPlayer *player)
{
  rt_player_seek (player, MAX (1, rt_player_get_step (player)) - 1);
}

static void
step_forward (RtPlayer *player)
{
  rt_player_seek (player, rt_player_get_step (player) + 1);
}

static void
step_over (RtPlayer *player)
{
  rt_player_leap (player, RT_LEAP_OVER);
}

static void
step_out (RtPlayer *player)
{
  rt_player_leap (player, RT_LEAP_OUT);
}

static void
run_to_solution (RtPlayer *player)
{
  rt_player_leap (player, RT_LEAP_TO_SOLUTION);
}

static void
run_to_change (RtPlayer *player)
{
  rt_player_leap (player, RT_LEAP_TO_CHANGE);
}

/* Along 1, 3, 10, 30 and so on. */
static void
shift_speed (RtPlayer *player, int direction)
{
  int rung = MAX (0, (int) round (2 * log10 (rt_player_get_speed (player))) + direction);
  int exponent = rung / 2;

  rt_player_set_speed (player, pow (10, exponent) * (rung % 2 == 1 ? 3 : 1));
}

static void
speed_up (RtPlayer *player)
{
  /* The automatic speed may be above any that can be fixed. */
  if (rt_player_get_speed (player) < RT_MAX_SPEED)
    shift_speed (player, 1);
}

static void
slow_down (RtPlayer *player)
{
  shift_speed (player, -1);
}

static void
toggle_automatic (RtPlayer *player)
{
  if (rt_player_is_automatic (player))
    shift_speed (player, 0);
  else
    rt_player_set_automatic (player, TRUE);
}

typedef struct {
  const char *name;
  void (*run) (RtPlayer *player);
  const char *keys[3];
} Command;

static const Command commands[] = {
  { "play", toggle_play, { "space" } },
  { "stop", rt_player_stop, { "period" } },
  { "start", go_to_start, { "Home", "KP_Home" } },
  { "end", rt_player_seek_end, { "End", "KP_End" } },
  { "back", step_back, { "Left", "KP_Left" } },
  { "forward", step_forward, { "Right", "KP_Right" } },
  { "over", step_over, { "o" } },
  { "out", step_out, { "u" } },
  { "solution", run_to_solution, { "s" } },
  { "change", run_to_change, { "c" } },
  { "automatic", toggle_automatic, { "a" } },
  { "faster", speed_up, { "plus", "equal", "KP_Add" } },
  { "slower", slow_down, { "minus", "KP_Subtract" } },
};

static void
activate (RtPlayer *player, GVariant *parameter, GAction *action)
{
  for (guint i = 0; i < G_N_ELEMENTS (commands) && rt_player_get_lane (player, 0) != NULL; i++)
    if (g_str_equal (commands[i].name, g_action_get_name (action)))
      commands[i].run (player);
}

static void
enable (GActionMap *actions, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, name)),
                               enabled);
}

static void
update (GActionMap *actions, RtPlayer *player)
{
  gboolean has_subtrees = rt_player_get_lane (player, 0)->run->method.order == RT_ORDER_DEPTH_FIRST;

  enable (actions, "stop", rt_player_is_indexing (player) || rt_player_is_moving (player));
  enable (actions, "over", has_subtrees);
  enable (actions, "out", has_subtrees);
  enable (actions, "change", rt_player_get_followed (player) != RT_NO_VARIABLE);
}

GActionGroup *
rt_watch_actions_new (RtPlayer *player)
{
  GSimpleActionGroup *actions = g_simple_action_group_new ();

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++) {
    g_autoptr (GSimpleAction) action = g_simple_action_new (commands[i].name, NULL);

    rt_listen (action, "activate", activate, player);
    g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (action));
  }
  rt_listen (player, "changed", update, actions);
  return G_ACTION_GROUP (actions);
}

const char *
rt_watch_action_for_key (guint key, GdkModifierType modifiers)
{
  const char *name = gdk_keyval_name (gdk_keyval_to_lower (key));

  for (guint i = 0; i < G_N_ELEMENTS (commands) && name != NULL &&
                    !(modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK));
       i++)
    for (guint j = 0; j < G_N_ELEMENTS (commands[i].keys); j++)
      if (g_strcmp0 (commands[i].keys[j], name) == 0)
        return commands[i].name;
  return NULL;
}

static gboolean
tick (GtkWidget *widget, GdkFrameClock *clock, gpointer player)
{
  return rt_player_tick (player, gdk_frame_clock_get_frame_time (clock),
                         adw_get_enable_animations (widget));
}

static void
on_woken (GtkWidget *widget, RtPlayer *player)
{
  gtk_widget_add_tick_callback (widget, tick, g_object_ref (player), g_object_unref);
}

void
rt_widget_drive_player (GtkWidget *widget, RtPlayer *player)
{
  rt_listen (player, "woken", on_woken, widget);
}
