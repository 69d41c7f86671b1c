/* Loads the player with the runs of what is on show. */
#include "model/workspace-private.h"

/* The step changes all the time in play, and is not worth so many writes. */
#define PLAY_INTERVAL_US 5000000

static void
note_step (RtWorkspace *self)
{
  guint64 step = rt_player_get_step (self->player);
  gint64 now = g_get_monotonic_time ();

  if (!RT_IS_PUZZLE_DOCUMENT (self->watched))
    return;
  rt_puzzle_document_set_step (RT_PUZZLE_DOCUMENT (self->watched), TRUE, step);
  if (rt_player_is_moving (self->player) ? now - self->noted_time < PLAY_INTERVAL_US
                                         : step == self->noted_step)
    return;
  self->noted_step = step;
  self->noted_time = now;
  rt_document_emit_changed (self->watched);
}

/* A state that names no speed is automatic, and so is one that names 0. */
static void
remember_speed (RtWorkspace *self)
{
  rt_state_set_int (
      self->state, "Window", "speed",
      rt_player_is_automatic (self->player) ? 0 : (int) rt_player_get_speed (self->player));
}

static void
stop_program (RtWorkspace *self)
{
  if (rt_workspace_get_program (self) != NULL)
    rt_program_document_stop (rt_workspace_get_program (self));
}

void
rt_workspace_set_up_player (RtWorkspace *self)
{
  int speed = rt_state_get_int (self->state, "Window", "speed", 0, G_MAXINT, 0);

  if (speed > 0)
    rt_player_set_speed (self->player, speed);
  rt_listen (self->player, "notify::speed", remember_speed, self);
  rt_listen (self->player, "frame", note_step, self);
  rt_listen (self->player, "changed", note_step, self);
  rt_listen (self->player, "contrasted", rt_workspace_emit_changed, self);
  rt_listen (self->player, "stopped", stop_program, self);
}

static void load (RtWorkspace *self, RtDocument *document, guint64 step);

void
rt_workspace_reload (RtWorkspace *self, guint64 step)
{
  load (self, self->watched, step);
  rt_workspace_emit_changed (self);
}

static void
apply_looks (RtWorkspace *self)
{
  if (self->rival.name != NULL) {
    rt_workspace_reload (self, rt_player_get_step (self->player));
    return;
  }

  RtLooks looks =
      rt_recording_document_get_looks (RT_RECORDING_DOCUMENT (self->watched), self->state);
  g_autoptr (RtRun) run =
      rt_recorded_run_restyle (rt_player_get_lane (self->player, 0)->run, &looks);

  rt_player_restyle (self->player, run);
}

void
rt_workspace_set_look (RtWorkspace *self, const char *variable, RtLook look)
{
  rt_remember_look (self->state, variable, look);
  if (RT_IS_RECORDING_DOCUMENT (self->watched))
    apply_looks (self);
}

void
rt_workspace_set_role (RtWorkspace *self, int line, RtRole role)
{
  if (RT_IS_RECORDING_DOCUMENT (self->watched))
    rt_recording_document_correct (RT_RECORDING_DOCUMENT (self->watched), line, role);
}

/* Steps are numbered anew, so the place is kept by its call. */
static void
load_again (RtWorkspace *self)
{
  const RtPosition *at = rt_player_get_lane (self->player, 0)->frame->position;
  RtRecording *recording = rt_recording_document_get (RT_RECORDING_DOCUMENT (self->watched));
  gboolean was_moving = rt_player_is_moving (self->player);

  load (self, self->watched,
        at->outcome != RT_OUTCOME_RUNNING
            ? rt_recording_summarize (recording).n_steps
            : rt_recording_find_call (recording, at->counters.placed));
  if (was_moving)
    rt_player_play (self->player);
  rt_workspace_emit_changed (self);
}

void
rt_workspace_stop_watching (RtWorkspace *self)
{
  g_autoptr (RtDocument) watched = g_steal_pointer (&self->watched);

  if (watched == NULL)
    return;
  rt_workspace_drop_rival (self);
  rt_player_unload (self->player);
  if (g_ptr_array_find (self->documents, watched, NULL)) {
    g_signal_handlers_disconnect_by_func (watched, apply_looks, self);
    g_signal_handlers_disconnect_by_func (watched, load_again, self);
  } else {
    g_signal_handlers_disconnect_by_data (watched, self);
  }
  if (RT_IS_PUZZLE_DOCUMENT (watched)) {
    rt_puzzle_document_set_step (RT_PUZZLE_DOCUMENT (watched), FALSE, 0);
    rt_document_emit_changed (watched);
  }
}

static void
load (RtWorkspace *self, RtDocument *document, guint64 step)
{
  RtRun *runs[RT_MAX_LANES] = { NULL };

  RT_DOCUMENT_GET_CLASS (document)->new_runs (document, self->state, runs);
  if (document != self->watched) {
    rt_workspace_stop_watching (self);
    /* More variables may come to light, and a save gives it a name. */
    if (RT_IS_RECORDING_DOCUMENT (document)) {
      rt_listen (document, "loaded", apply_looks, self);
      rt_listen (document, "replaced", load_again, self);
      rt_listen (document, "notify::title", rt_workspace_emit_changed, self);
      rt_listen (document, "notify::summary", rt_workspace_emit_changed, self);
    }
  }
  if (self->rival.name != NULL)
    rt_workspace_add_rival (self, runs);
  rt_player_load (self->player, runs[0], runs[1]);
  g_set_object (&self->watched, document);
  self->noted_step = G_MAXUINT64;
  rt_player_seek (self->player, step);
  for (int lane = 0; lane < RT_MAX_LANES; lane++)
    g_clear_pointer (&runs[lane], rt_run_unref);
}

void
rt_workspace_resume_watching (RtWorkspace *self)
{
  RtDocument *current = rt_workspace_get_current (self);
  guint64 step = 0;

  /* A puzzle may have been left at a step, and anything else with runs is only ever watched. */
  if (RT_IS_PUZZLE_DOCUMENT (current)
          ? rt_puzzle_document_get_step (RT_PUZZLE_DOCUMENT (current), &step)
          : RT_DOCUMENT_GET_CLASS (current)->new_runs != NULL)
    load (self, current, step);
}

void
rt_workspace_play_puzzle (RtWorkspace *self)
{
  if (!RT_IS_PUZZLE_DOCUMENT (rt_workspace_get_current (self)))
    return;
  rt_feedback_withdraw (self->feedback);
  rt_puzzle_document_recall_doubts (RT_PUZZLE_DOCUMENT (rt_workspace_get_current (self)));
  load (self, rt_workspace_get_current (self), 0);
  rt_workspace_emit_switched (self);
  rt_player_play (self->player);
}

void
rt_workspace_set_plan (RtWorkspace *self, const RtPlan *plan)
{
  RtPuzzleDocument *puzzle = rt_workspace_find (self, RT_TYPE_PUZZLE_DOCUMENT);
  gboolean was_moving = rt_player_is_moving (self->player);
  const RtPlan *before = rt_puzzle_document_get_plan (puzzle);
  gboolean keeps_first = before->n_lanes != plan->n_lanes &&
                         memcmp (before->methods, plan->methods, sizeof (RtMethod)) == 0;

  rt_puzzle_document_set_plan (puzzle, plan);
  if (self->watched != RT_DOCUMENT (puzzle))
    return;
  if (keeps_first && plan->n_lanes == 1) {
    rt_player_drop_second (self->player);
    rt_workspace_emit_changed (self);
    return;
  }
  load (self, self->watched, keeps_first ? rt_player_get_step (self->player) : 0);
  if (was_moving)
    rt_player_play (self->player);
  rt_workspace_emit_changed (self);
}

void
rt_workspace_demonstrate (RtWorkspace *self, RtDocument *puzzle)
{
  g_return_if_fail (RT_IS_WORKSPACE (self) && RT_IS_PUZZLE_DOCUMENT (puzzle));

  rt_puzzle_document_set_step (RT_PUZZLE_DOCUMENT (puzzle), TRUE, 0);
  rt_workspace_open (self, puzzle, NULL);
  rt_player_set_automatic (self->player, TRUE);
  rt_player_play (self->player);
}

void
rt_workspace_watch (RtWorkspace *self)
{
  g_return_if_fail (RT_IS_WORKSPACE (self));

  if (rt_workspace_get_mode (self) == RT_MODE_PROGRAM)
    rt_program_document_run (rt_workspace_get_program (self));
  else if (rt_workspace_get_mode (self) == RT_MODE_EDIT ||
           rt_workspace_get_mode (self) == RT_MODE_GAME)
    rt_workspace_start_forecast (self, RT_PUZZLE_DOCUMENT (rt_workspace_get_current (self)));
}

void
rt_workspace_show_recorded_step (RtWorkspace *self, guint64 step)
{
  RtProgramDocument *program = rt_workspace_find (self, RT_TYPE_PROGRAM_DOCUMENT);
  RtRecordingDocument *latest =
      program != NULL ? rt_program_document_get_recording (program) : NULL;

  if (latest == NULL)
    return;
  if (self->watched != RT_DOCUMENT (latest)) {
    if (program != rt_workspace_get_program (self))
      rt_workspace_show (self, RT_DOCUMENT (program));
    rt_document_open (RT_DOCUMENT (latest), self->feedback);
    load (self, RT_DOCUMENT (latest), 0);
    rt_workspace_emit_switched (self);
  } else if (self->rival.name != NULL) {
    rt_workspace_compare_with (self, "");
  }
  rt_player_seek (self->player, step);
}

void
rt_workspace_on_recorded (RtWorkspace *self, RtProgramDocument *program)
{
  if (rt_workspace_get_document (self) != RT_DOCUMENT (program))
    return;
  rt_feedback_withdraw (self->feedback);
  rt_workspace_show_recorded_step (self, 0);
  rt_player_play (self->player);
}

void
rt_workspace_on_blamed (RtWorkspace *self, RtProgramDocument *program)
{
  if (self->watched != RT_DOCUMENT (rt_program_document_get_recording (program)))
    return;
  rt_player_pause (self->player);
  rt_player_seek (self->player, rt_program_document_get_report (program)->step);
}

void
rt_workspace_run_on (RtWorkspace *self, const char *input)
{
  if (rt_workspace_get_mode (self) == RT_MODE_PROGRAM)
    rt_program_document_run_to_fault (rt_workspace_get_program (self), input, NULL);
}
