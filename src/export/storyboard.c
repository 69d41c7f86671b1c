/* Chosen steps as numbered, captioned panels: all on one page, or one a slide. */
#include "base/text-source.h"
#include "export/pages-private.h"
#include "export/replay.h"
#include "search/pace.h"

#include <glib/gi18n.h>
#include <math.h>

#define DEFAULT_PANELS 6
#define PACE_SECONDS 60
#define PANEL 340.0
#define CAPTION_HEIGHT 72.0
#define GAP 28.0
#define SLIDE_WIDTH 960.0
#define SLIDE_HEIGHT 540.0

typedef struct {
  RtPages base;
  RtReplay *replay;
  guint64 steps[RT_MAX_PANELS];
  int n_panels, across;
} Storyboard;

static void
paint_panel (Storyboard *self, RtCanvas *canvas, int panel, RtRect board, RtRect caption,
             const RtWork *work)
{
  RtStepScene scene = rt_replay_seek (self->replay, self->steps[panel], work);
  g_autofree char *step = rt_format_step (self->steps[panel], 0);
  g_autofree char *heading = g_strdup_printf ("%d · %s", panel + 1, step);
  g_autofree char *sentence = rt_step_scene_narrate (&scene);

  rt_step_scene_paint (&scene, canvas, board);
  rt_paint_caption (canvas, caption, heading, sentence);
}

static void
paint (RtPages *pages, RtCanvas *canvas, int page, const RtWork *work)
{
  Storyboard *self = (Storyboard *) pages;
  double top = GAP + rt_pages_get_title_height (pages->options);

  rt_pages_paint_title (pages, canvas);
  if (pages->options->as_slides) {
    double side = SLIDE_HEIGHT - top - GAP;

    paint_panel (self, canvas, page, (RtRect){ GAP, top, side, side },
                 (RtRect){ side + 2 * GAP, top + side / 2 - 70, SLIDE_WIDTH - side - 3 * GAP, 120 },
                 work);
    return;
  }
  for (int panel = 0; panel < self->n_panels && !rt_work_is_cancelled (work); panel++) {
    int row = panel / self->across;
    RtRect board = { GAP + (PANEL + GAP) * (panel % self->across),
                     top + (PANEL + CAPTION_HEIGHT + GAP / 2) * row, PANEL, PANEL };

    paint_panel (self, canvas, panel, board,
                 (RtRect){ board.x, board.y + PANEL, PANEL, CAPTION_HEIGHT }, work);
  }
}

static void
finalize (RtPages *pages)
{
  g_clear_pointer (&((Storyboard *) pages)->replay, rt_replay_free);
}

static gboolean
choose_listed (Storyboard *self, const RtWork *work, GError **error)
{
  g_auto (GStrv) words = rt_split_words (self->base.options->panel_steps);
  guint64 latest = 0;

  if (words[0] == NULL || g_strv_length (words) > RT_MAX_PANELS)
    return rt_fail (error, RT_ERROR_LIMIT, _ ("A storyboard has from 1 to %d steps"),
                    RT_MAX_PANELS);
  for (; words[self->n_panels] != NULL; self->n_panels++) {
    gint64 step = 0;

    if (!rt_parse_number (words[self->n_panels], _ ("A step"), 0, G_MAXINT64, &step, error))
      return FALSE;
    self->steps[self->n_panels] = step;
    latest = MAX (latest, (guint64) step);
  }
  self->replay = rt_replay_new (self->base.options->runs[0], latest, work, error);
  return self->replay != NULL && rt_replay_check_step (self->replay, latest, error);
}

static int
compare_steps (gconstpointer first, gconstpointer second)
{
  guint64 one = *(const guint64 *) first, other = *(const guint64 *) second;

  return (one > other) - (one < other);
}

static void
add_panel (Storyboard *self, guint64 step)
{
  for (int panel = 0; panel < self->n_panels; panel++)
    if (self->steps[panel] == step)
      return;
  self->steps[self->n_panels++] = step;
  qsort (self->steps, self->n_panels, sizeof step, compare_steps);
}

/* Halves the longest time between two panels. Returns FALSE if every step has one. */
static gboolean
add_panel_between (Storyboard *self, const RtPace *pace)
{
  int longest = -1;
  double most = -1;

  for (int panel = 0; panel + 1 < self->n_panels; panel++) {
    double seconds = rt_pace_get_seconds_left (pace, self->steps[panel]) -
                     rt_pace_get_seconds_left (pace, self->steps[panel + 1]);

    if (seconds > most && self->steps[panel] + 1 < self->steps[panel + 1]) {
      most = seconds;
      longest = panel;
    }
  }
  if (longest < 0)
    return FALSE;

  guint64 step = rt_pace_advance (pace, (RtPacePoint){ self->steps[longest] }, most / 2).step;

  add_panel (self, CLAMP (step, self->steps[longest] + 1, self->steps[longest + 1] - 1));
  return TRUE;
}

/* A puzzle's whole search ends on an empty board, so its last solution stands in for that. */
static guint64
find_finale (Storyboard *self, const RtWork *work)
{
  guint64 last = self->replay->last_step;
  const RtPosition *at = rt_replay_seek_goal (self->replay, &(RtGoal){ RT_GOAL_STEP, last }, work);

  if (at->outcome != RT_OUTCOME_EXHAUSTED || at->counters.solutions == 0 ||
      !self->replay->run->class->has_miniatures)
    return last;
  at = rt_replay_seek_goal (self->replay, &(RtGoal){ RT_GOAL_SOLUTION, at->counters.solutions },
                            work);
  return at->counters.steps > self->base.options->first_step ? at->counters.steps : last;
}

/* The two ends, the steps that play slows down for, and then those between in its time. */
static gboolean
choose_by_pace (Storyboard *self, const RtWork *work, GError **error)
{
  const RtExportOptions *options = self->base.options;

  self->replay = rt_replay_new (options->runs[0], options->last_step, work, error);
  if (self->replay == NULL || !rt_replay_check_step (self->replay, options->first_step, error))
    return FALSE;

  RtPace pace = { .first_step = options->first_step, .last_step = find_finale (self, work) };

  rt_pace_plan (&pace, options->runs, 1, PACE_SECONDS, work);
  add_panel (self, pace.first_step);
  add_panel (self, pace.last_step);
  for (int i = 0; i < pace.n_landmarks; i++)
    add_panel (self, pace.landmarks[i]);
  while (self->n_panels < DEFAULT_PANELS && add_panel_between (self, &pace))
    continue;
  return rt_work_check (work, error);
}

RtPages *
rt_storyboard_new (const RtExportOptions *options, const RtWork *work, GError **error)
{
  RtPages base = { paint, finalize, NULL, SLIDE_WIDTH, SLIDE_HEIGHT, 1920, 1 };
  g_autoptr (RtPages) pages = rt_pages_alloc (&base, sizeof (Storyboard), options);
  Storyboard *self = (Storyboard *) pages;

  if (!(options->panel_steps != NULL ? choose_listed (self, work, error)
                                     : choose_by_pace (self, work, error)))
    return NULL;

  if (options->as_slides) {
    pages->n_pages = self->n_panels;
  } else {
    self->across = self->n_panels <= 3 ? self->n_panels : (int) ceil (sqrt (self->n_panels));
    pages->width = GAP + (PANEL + GAP) * self->across;
    pages->height =
        GAP + rt_pages_get_title_height (options) +
        (PANEL + CAPTION_HEIGHT + GAP / 2) * ceil ((double) self->n_panels / self->across);
    pages->default_width = (int) (pages->width * 1.5);
  }
  return g_steal_pointer (&pages);
}
