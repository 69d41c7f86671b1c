#include "model/coach.h"

#include "base/objects.h"

typedef enum {
  ASK_NOTHING,
  ASK_CHECK,
  ASK_HINT,
} Question;

struct _RtCoach {
  GObject parent_instance;
  RtPuzzleDocument *document;
  RtJob *job;
  RtAnswerKey key;
  gboolean has_key;

  Question answered; /* whose answer is on show */
  RtMistakes mistakes;
  RtHint *hint;
  RtHintGrade grade;
  RtAdvice advice;
};

G_DEFINE_FINAL_TYPE (RtCoach, rt_coach, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct {
  Question question;
  RtGame *game;
  RtTurnType write;
  RtAnswerKey key; /* which is found anew unless it is lasting */
  RtMistakes mistakes;
  RtHint *hint;
} Request;

static void
free_request (gpointer data)
{
  Request *request = data;

  rt_game_free (request->game);
  g_clear_pointer (&request->hint, rt_hint_free);
  g_free (request);
}

static gboolean
answer (gpointer data, const RtWork *work, GError **error)
{
  Request *request = data;
  const RtMistakes *mistakes = &request->mistakes;

  if (!request->key.is_lasting)
    rt_answer_key_find (&request->key, request->game, work);
  if (!rt_work_check (work, error))
    return FALSE;
  rt_game_check (request->game, &request->key, &request->mistakes);
  if (request->question == ASK_HINT && request->key.n_solutions > 0 &&
      mistakes->n_wrong + mistakes->n_missing == 0)
    request->hint = rt_hint_find (request->game, &request->key, request->write, work);
  return rt_work_check (work, error);
}

static const RtGame *
get_game (RtCoach *self)
{
  return rt_puzzle_document_get_game (self->document);
}

static void
update (RtCoach *self)
{
  const RtGame *game = get_game (self);

  rt_advice_clear (&self->advice);
  if (rt_game_is_finished (game))
    self->advice = rt_advise_finish (game);
  else if (self->has_key && self->key.n_solutions == 0)
    self->advice = rt_advise_unsolvable ();
  else if (self->hint != NULL)
    self->advice = rt_advise_hint (self->hint, self->grade);
  else if (self->answered == ASK_HINT)
    self->advice = rt_advise_no_hint ();
  else if (self->answered == ASK_CHECK)
    self->advice = rt_advise_check (game, &self->key, &self->mistakes);
  else
    self->advice = rt_advise_progress (game, self->has_key && !self->key.is_lasting);
  g_signal_emit (self, changed_signal, 0);
}

static void
forget_answer (RtCoach *self)
{
  self->answered = ASK_NOTHING;
  self->mistakes = (RtMistakes){ 0 };
  g_clear_pointer (&self->hint, rt_hint_free);
}

static void
on_answered (RtCoach *self, RtJob *job)
{
  Request *request = rt_job_get_data (job);

  if (rt_job_get_error (job) == NULL) {
    forget_answer (self);
    self->key = request->key;
    self->has_key = TRUE;
    self->answered = request->question;
    if (request->question == ASK_CHECK)
      self->mistakes = request->mistakes;
    self->hint = g_steal_pointer (&request->hint);
    self->grade = RT_GRADE_PLACE;
    if (self->hint != NULL)
      rt_puzzle_document_count_hint (self->document);
  }
  update (self);
}

static void
ask (RtCoach *self, Question question, RtTurnType write)
{
  Request request = {
    .question = question, .game = rt_game_copy (get_game (self)), .write = write, .key = self->key
  };

  g_clear_object (&self->job);
  self->job = rt_job_start (answer, g_memdup2 (&request, sizeof request), free_request,
                            G_CALLBACK (on_answered), self);
  g_signal_emit (self, changed_signal, 0);
}

static Question
get_open_question (RtCoach *self)
{
  return rt_job_is_running (self->job) ? ((const Request *) rt_job_get_data (self->job))->question
                                       : ASK_NOTHING;
}

/* A mistake that is made after a Check stays hidden until the next. */
static gboolean
keep_standing_mistakes (RtCoach *self)
{
  RtMistakes *found = &self->mistakes;
  RtMistakes now;

  rt_game_check (get_game (self), &self->key, &now);
  found->n_wrong = found->n_missing = found->n_doubtful = 0;
  for (int cell = 0; cell < get_game (self)->units.n_cells; cell++) {
    found->wrong[cell] = found->wrong[cell] == now.wrong[cell] ? now.wrong[cell] : 0;
    found->missing[cell] = found->missing[cell] == now.missing[cell] ? now.missing[cell] : 0;
    found->n_wrong += found->wrong[cell] != 0;
    found->n_missing += found->missing[cell] != 0;
  }
  return found->n_wrong + found->n_missing > 0;
}

static void
on_played (RtCoach *self)
{
  /* A key that is not lasting was made to fit the position before this turn. */
  if (self->answered != ASK_CHECK || !self->key.is_lasting || !keep_standing_mistakes (self))
    forget_answer (self);
  update (self);
  /* An answer that is under way would be about another position. */
  if (get_open_question (self) != ASK_NOTHING)
    ask (self, ASK_NOTHING, RT_TURN_WRITE);
}

RtCoach *
rt_coach_new (RtPuzzleDocument *document)
{
  g_return_val_if_fail (rt_puzzle_document_get_game (document) != NULL, NULL);

  RtCoach *self = g_object_new (RT_TYPE_COACH, NULL);

  self->document = g_object_ref (document);
  rt_listen (document, "edited", on_played, self);
  ask (self, ASK_NOTHING, RT_TURN_WRITE);
  update (self);
  return self;
}

const RtAdvice *
rt_coach_get_advice (RtCoach *self)
{
  return &self->advice;
}

const RtMistakes *
rt_coach_get_mistakes (RtCoach *self)
{
  return &self->mistakes;
}

RtJob *
rt_coach_get_job (RtCoach *self)
{
  return self->job;
}

void
rt_coach_check (RtCoach *self)
{
  ask (self, ASK_CHECK, RT_TURN_WRITE);
}

void
rt_coach_hint (RtCoach *self, RtTurnType write)
{
  if (self->advice.type == RT_ADVICE_NO_HINT || self->advice.type == RT_ADVICE_MISTAKES) {
    rt_coach_check (self);
  } else if (self->hint == NULL) {
    if (get_open_question (self) != ASK_HINT && self->advice.type != RT_ADVICE_FINISHED)
      ask (self, ASK_HINT, write);
  } else if (self->grade + 1 < RT_N_GRADES) {
    self->grade++;
    update (self);
  } else {
    g_autoptr (GArray) turns = g_array_ref (self->hint->turns);

    rt_puzzle_document_play (self->document, (const RtTurn *) turns->data, turns->len);
  }
}

gboolean
rt_coach_dismiss (RtCoach *self)
{
  if (self->answered == ASK_NOTHING)
    return FALSE;
  forget_answer (self);
  update (self);
  return TRUE;
}

gboolean
rt_coach_go_back (RtCoach *self)
{
  if (self->advice.type != RT_ADVICE_MISTAKES)
    return FALSE;

  RtTurn turn = rt_game_find_way_back (get_game (self), &self->key);

  return rt_puzzle_document_play (self->document, &turn, 1);
}

gboolean
rt_coach_mend (RtCoach *self)
{
  g_autoptr (GArray) turns = rt_game_list_mends (get_game (self), &self->key, &self->mistakes);

  return turns->len > 0 &&
         rt_puzzle_document_play (self->document, (const RtTurn *) turns->data, turns->len);
}

static void
rt_coach_finalize (GObject *object)
{
  RtCoach *self = RT_COACH (object);

  forget_answer (self);
  rt_advice_clear (&self->advice);
  g_object_unref (self->job);
  g_object_unref (self->document);
  G_OBJECT_CLASS (rt_coach_parent_class)->finalize (object);
}

static void
rt_coach_class_init (RtCoachClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rt_coach_finalize;
  changed_signal = rt_signal_new (klass, "changed");
}

static void
rt_coach_init (RtCoach *self)
{
}
