#include "model/answers.h"

#include "base/objects.h"
#include "puzzles/explanation.h"

#define FIRST_BATCH 2 /* enough to tell one from several */
#define MOMENT_US 40000

struct _RtAnswers {
  GObject parent_instance;
  RtPuzzle *puzzle;
  GArray *solutions;
  gboolean is_complete;
  RtTally tally;
  gboolean has_tally;
  const char *rating;
  RtJob *job;
};

G_DEFINE_FINAL_TYPE (RtAnswers, rt_answers, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct {
  RtPuzzle *puzzle;
  guint limit; /* of the solutions to fetch, or 0 to count however long it takes */
  GArray *solutions;
  RtTally tally;
  gboolean has_tally;
  const char *rating;
  GCancellable *time_limit;
  gint64 deadline;
} Query;

static void
free_query (gpointer data)
{
  Query *query = data;

  rt_puzzle_free (query->puzzle);
  g_clear_pointer (&query->solutions, g_array_unref);
  g_clear_object (&query->time_limit);
  g_free (query);
}

static void
check_time (double fraction, gpointer data)
{
  Query *query = data;

  if (g_get_monotonic_time () > query->deadline)
    g_cancellable_cancel (query->time_limit);
}

static gboolean
run_query (gpointer data, const RtWork *work, GError **error)
{
  Query *query = data;
  RtWork brief = { query->time_limit, check_time, query, 1 };
  const RtWork *counting = query->limit > 0 ? &brief : work;

  if (query->limit > 0)
    query->solutions = rt_puzzle_solve (query->puzzle, 0, query->limit, work);
  if (query->puzzle->kind->explainer != NULL && query->limit > 0 && query->solutions->len == 1 &&
      !rt_work_is_cancelled (work))
    query->rating = query->puzzle->kind->explainer->rate (query->puzzle);
  if (query->puzzle->kind->count != NULL && query->limit <= FIRST_BATCH &&
      !rt_work_is_cancelled (work)) {
    query->deadline = g_get_monotonic_time () + MOMENT_US;
    query->tally = query->puzzle->kind->count (query->puzzle, counting);
    query->has_tally = !rt_work_is_cancelled (counting);
  }
  return rt_work_check (work, error);
}

static void
on_finished (RtAnswers *self, RtJob *job)
{
  Query *query = rt_job_get_data (job);

  if (rt_job_get_error (job) == NULL && query->solutions != NULL) {
    g_array_unref (self->solutions);
    self->solutions = g_array_ref (query->solutions);
    self->is_complete = self->solutions->len < query->limit;
    self->rating = query->rating;
  }
  if (query->has_tally || (self->is_complete && !self->has_tally)) {
    self->tally = query->has_tally ? query->tally : (RtTally){ self->solutions->len };
    self->has_tally = TRUE;
  }
  g_signal_emit (self, changed_signal, 0);
}

static void
start (RtAnswers *self, guint limit)
{
  Query *query = g_new0 (Query, 1);

  query->puzzle = rt_puzzle_copy (self->puzzle);
  query->limit = limit;
  query->time_limit = g_cancellable_new ();
  g_clear_object (&self->job);
  self->job = rt_job_start (run_query, query, free_query, G_CALLBACK (on_finished), self);
  g_signal_emit (self, changed_signal, 0);
}

RtAnswers *
rt_answers_new (const RtPuzzle *puzzle)
{
  RtAnswers *self = g_object_new (RT_TYPE_ANSWERS, NULL);

  self->puzzle = rt_puzzle_copy (puzzle);
  self->solutions = g_array_new (FALSE, FALSE, 1);
  start (self, FIRST_BATCH);
  return self;
}

const RtPuzzle *
rt_answers_get_puzzle (RtAnswers *self)
{
  return self->puzzle;
}

RtJob *
rt_answers_get_job (RtAnswers *self)
{
  return self->job;
}

guint
rt_answers_get_n_found (RtAnswers *self)
{
  return self->solutions->len;
}

const guint8 *
rt_answers_get_solution (RtAnswers *self, guint number)
{
  return number < self->solutions->len ? rt_solution_at (self->solutions, number) : NULL;
}

gboolean
rt_answers_is_complete (RtAnswers *self)
{
  return self->is_complete || (self->has_tally && self->tally.total == self->solutions->len);
}

const RtTally *
rt_answers_get_tally (RtAnswers *self)
{
  return self->has_tally ? &self->tally : NULL;
}

const char *
rt_answers_get_rating (RtAnswers *self)
{
  return self->rating;
}

/* A kernel cannot pause, so each batch starts afresh and is twice as large. */
void
rt_answers_fetch (RtAnswers *self, guint n_wanted)
{
  if (n_wanted > self->solutions->len && !rt_answers_is_complete (self) &&
      !rt_job_is_running (self->job))
    start (self, 2 * n_wanted + FIRST_BATCH);
}

void
rt_answers_count (RtAnswers *self)
{
  start (self, 0);
}

static void
rt_answers_finalize (GObject *object)
{
  RtAnswers *self = RT_ANSWERS (object);

  g_object_unref (self->job);
  g_array_unref (self->solutions);
  rt_puzzle_free (self->puzzle);
  G_OBJECT_CLASS (rt_answers_parent_class)->finalize (object);
}

static void
rt_answers_class_init (RtAnswersClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rt_answers_finalize;
  changed_signal = rt_signal_new (klass, "changed");
}

static void
rt_answers_init (RtAnswers *self)
{
}
