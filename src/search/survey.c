#include "search/survey.h"

#include "search/engine-private.h"
#include "search/mirror.h"

#include <stdatomic.h>

/* Batches start small, because the search may be about to end. */
#define FIRST_BATCH 4
#define LARGEST_BATCH 512

struct RtSurvey {
  const RtWork *work;
  RtEngine *scout;
  RtMirror *mirror;
  int batch;

  /* Of each node in the batch. */
  guint8 *paths, *states;
  RtMeasure *measures;
  gboolean is_recalled[LARGEST_BATCH];
  int length, next;
  atomic_int n_claimed;
};

RtSurvey *
rt_survey_new (const RtEngine *engine, const RtWork *work)
{
  RtSurvey *self = g_new0 (RtSurvey, 1);

  self->work = work;
  self->scout = rt_engine_fork (engine);
  self->scout->first_only = FALSE;
  self->mirror = rt_mirror_new (engine->problem);
  self->batch = FIRST_BATCH;
  self->paths = g_malloc_n (LARGEST_BATCH, engine->problem->measure_depth);
  self->states = g_malloc_n (LARGEST_BATCH, engine->problem->state_size);
  self->measures = g_new (RtMeasure, LARGEST_BATCH);
  return self;
}

void
rt_survey_free (RtSurvey *self)
{
  rt_engine_free (self->scout);
  rt_mirror_free (self->mirror);
  g_free (self->paths);
  g_free (self->states);
  g_free (self->measures);
  g_free (self);
}

static guint8 *
get_path (const RtSurvey *self, int place)
{
  return self->paths + (gsize) place * self->scout->problem->measure_depth;
}

static guint8 *
get_state (const RtSurvey *self, int place)
{
  return self->states + (gsize) place * self->scout->problem->state_size;
}

/* The scout walks the top of the tree, and turns back at each node that it lists. A batch keeps to
 * one side of the mirror. */
static void
list_nodes (RtSurvey *self, const RtEngine *engine)
{
  const RtProblem *problem = engine->problem;
  RtPosition *at = self->scout->position;

  rt_engine_restore (self->scout, engine->position);
  self->length = self->next = 0;
  do {
    if (at->depth < problem->measure_depth)
      continue;
    if (rt_mirror_is_image (self->mirror, at->path) !=
        rt_mirror_is_image (self->mirror, engine->position->path))
      break;
    memcpy (get_path (self, self->length), at->path, at->depth);
    memcpy (get_state (self, self->length++), rt_engine_state_at (self->scout, at->depth),
            problem->state_size);
    at->untried = 0;
  } while (self->length < self->batch && rt_engine_advance (self->scout, 1) > 0);
}

static gpointer
measure_nodes (gpointer data)
{
  RtSurvey *self = data;
  const RtProblem *problem = self->scout->problem;

  for (int place; (place = atomic_fetch_add (&self->n_claimed, 1)) < self->length;)
    if (!self->is_recalled[place])
      problem->measure (problem, get_state (self, place), &self->measures[place]);
  return NULL;
}

static void
measure_batch (RtSurvey *self)
{
  int n_recalled = 0;

  for (int place = 0; place < self->length; place++) {
    self->is_recalled[place] =
        rt_mirror_recall (self->mirror, get_path (self, place), &self->measures[place]);
    n_recalled += self->is_recalled[place];
  }
  self->n_claimed = 0;
  if (n_recalled < self->length)
    rt_work_spread (self->work, measure_nodes, self);
  for (int place = 0; place < self->length; place++)
    rt_mirror_remember (self->mirror, get_path (self, place), &self->measures[place]);
}

const RtMeasure *
rt_survey_get (RtSurvey *self, const RtEngine *engine)
{
  const RtPosition *at = engine->position;

  while (self->next < self->length &&
         memcmp (get_path (self, self->next), at->path, at->depth) != 0)
    self->next++;
  if (self->next == self->length) {
    list_nodes (self, engine);
    measure_batch (self);
    self->batch = MIN (2 * self->batch, LARGEST_BATCH);
  }
  return &self->measures[self->next];
}
