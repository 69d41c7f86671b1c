#include "recording/comparing.h"

#include "puzzles/puzzle-run.h"
#include "puzzles/sudoku/sudoku.h"
#include "recording/boards.h"
#include "recording/recorded-run.h"
#include "recording/recording-private.h"

#include <glib/gi18n.h>

#define STEPS_SAMPLED 1000

RtPuzzle *
rt_recording_find_puzzle (RtRecording *self)
{
  g_autoptr (RtPosition) at = rt_position_new (RT_ORDER_DEPTH_FIRST, 0);

  at->counters.steps = rt_recording_find_call (self, 2);

  g_autoptr (RtFrame) frame = rt_recording_new_frame (self, at);
  const RtMoment *moment = rt_frame_get_moment (frame);
  RtPuzzle *puzzle = NULL;

  for (int i = 0; i < moment->n_variables && puzzle == NULL; i++)
    puzzle = rt_shown_to_puzzle (&moment->variables[i]);
  return puzzle;
}

RtRun *
rt_recording_new_rival (RtRecording *self, const RtPuzzle *puzzle)
{
  RtMethod method = { RT_STRATEGY_PLAIN, RT_ORDER_DEPTH_FIRST };

  g_mutex_lock (&self->lock);
  const RtNode *last = rt_recording_get_node (self, self->now.cursor.n_calls);
  gboolean stops_at_it = (last->n_solutions > 0) == (last->end_step > 0);

  method.first_only = self->n_solutions == 0 ? rt_puzzle_get_default_method (puzzle).first_only
                                             : self->n_solutions == 1 && stops_at_it;
  g_mutex_unlock (&self->lock);

  RtRun *run = rt_puzzle_run_new (puzzle, &method);

  run->title = g_strdup (_ ("Retrace"));
  return run;
}

static gboolean
has_choice_zero (RtRun *run)
{
  g_autoptr (RtEngine) engine = rt_index_fork_at_start (run->index);
  const RtEvent *event = &engine->position->event;

  for (int i = 0; i < STEPS_SAMPLED && rt_engine_advance (engine, 1) == 1; i++) {
    gboolean is_choice = (event->type == RT_EVENT_PLACE || event->type == RT_EVENT_PRUNE) &&
                         event->depth > run->has_own_root;
    g_autofree char *name = is_choice ? run->class->name_choice (run, event->choice) : NULL;

    if (g_strcmp0 (name, "0") == 0)
      return TRUE;
  }
  return FALSE;
}

/* A recording is closed, and so its output stays where it is. */
static gboolean
have_one_output (RtRecording *first, RtRecording *second)
{
  return first->output.length == second->output.length &&
         (first->output.length == 0 ||
          memcmp (first->output.data, second->output.data, first->output.length) == 0);
}

static gboolean
has_failed (RtRecording *self)
{
  g_autoptr (RtPosition) at = rt_position_new (RT_ORDER_DEPTH_FIRST, 0);

  at->counters.steps = self != NULL ? rt_recording_summarize (self).n_steps : 0;

  g_autoptr (RtFrame) frame = self != NULL ? rt_recording_new_frame (self, at) : NULL;

  return frame != NULL && frame->event.type == RT_EVENT_END &&
         *rt_frame_get_moment (frame)->text != '\0';
}

static gboolean
start_alike (const RtRecording *first, const RtValue *one, const RtRecording *second,
             const RtValue *two)
{
  if (one->cells == NULL || two->cells == NULL)
    return TRUE;
  if (one->cells->len != two->cells->len || one->length != two->length)
    return FALSE;
  for (guint cell = 0; cell < one->cells->len; cell++)
    if (!g_str_equal (rt_recording_peek_text (first, g_array_index (one->cells, guint32, cell)),
                      rt_recording_peek_text (second, g_array_index (two->cells, guint32, cell))))
      return FALSE;
  return TRUE;
}

/* Two versions of a program may set up their working variables differently, so of those only what
 * the search never changes tells. Both recordings are closed. */
static gboolean
start_apart (const RtRecording *first, const RtRecording *second)
{
  gboolean have_one_source =
      *first->origin.source != '\0' && g_str_equal (first->origin.source, second->origin.source);

  for (int i = 0; i < first->n_variables; i++) {
    for (int j = 0; j < second->n_variables; j++) {
      const RtVariable *one = &first->variables[i], *two = &second->variables[j];

      if ((have_one_source ? i == j : !one->changes && !two->changes) &&
          g_str_equal (rt_recording_peek_text (first, one->name),
                       rt_recording_peek_text (second, two->name)) &&
          !start_alike (first, &one->first, second, &two->first))
        return TRUE;
    }
  }
  return FALSE;
}

static RtPuzzle *
find_puzzle (const RtRun *run)
{
  RtRecording *recording = rt_run_get_recording (run);

  return recording != NULL ? rt_recording_find_puzzle (recording)
                           : rt_puzzle_copy (rt_puzzle_run_get_puzzle (run));
}

/* A recording does not show whether its program knows a variant's rules. */
static gboolean
have_same_clues (const RtPuzzle *one, const RtPuzzle *two)
{
  return one->kind == &rt_sudoku_kind && two->kind == &rt_sudoku_kind &&
         memcmp (rt_sudoku_get_grid (one)->cells, rt_sudoku_get_grid (two)->cells,
                 sizeof rt_sudoku_get_grid (one)->cells) == 0;
}

const char *
rt_describe_other_inputs (void)
{
  return _ ("They had different inputs, so they are not matched call by call.");
}

RtPremise
rt_premise_examine (RtPremise known, RtRun *const runs[RT_MAX_LANES])
{
  RtRecording *first = rt_run_get_recording (runs[0]), *second = rt_run_get_recording (runs[1]);

  if (known.obstacle == NULL && (has_failed (first) || has_failed (second)))
    known.obstacle =
        _ ("One of them did not run to its end, so they are not matched call by call.");
  if (known.obstacle != NULL || known.have_one_input)
    return known;

  g_autoptr (RtPuzzle) one = find_puzzle (runs[0]), two = find_puzzle (runs[1]);

  if (one != NULL && two != NULL) {
    known.have_one_input = rt_puzzle_equal (one, two);
    known.obstacle =
        known.have_one_input || have_same_clues (one, two) ? NULL : rt_describe_other_inputs ();
  } else if (first != NULL && second != NULL && start_apart (first, second)) {
    known.obstacle = _ ("They start from different values, so they seem to have had different "
                        "inputs, and are not matched call by call.");
  }
  return known;
}

RtContrast *
rt_contrast_recorded (RtRun *const runs[RT_MAX_LANES], RtPremise premise, const RtWork *work)
{
  RtRecording *first = rt_run_get_recording (runs[0]), *second = rt_run_get_recording (runs[1]);
  RtPairing pairing = { { runs[0], runs[1] }, rt_premise_examine (premise, runs) };

  if (first != NULL && second != NULL) {
    pairing.outputs_differ = !have_one_output (first, second);
  } else {
    int own = first == NULL;

    /* Programs count columns from 0, and Retrace from 1. */
    pairing.shifts[own] = has_choice_zero (runs[own]) && !has_choice_zero (runs[1 - own]);
    pairing.has_no_outputs = pairing.premise.is_right[1 - own] = TRUE;
  }
  return rt_contrast_new (&pairing, work);
}
