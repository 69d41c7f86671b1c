/* Chosen steps as numbered, captioned panels: all on one page, or one a slide. */
#include "base/text-source.h"
#include "export/pages-private.h"
#include "export/replay.h"

#include <glib/gi18n.h>
#include <math.h>

#define DEFAULT_PANELS 6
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

static gboolean
choose_evenly (Storyboard *self, const RtWork *work, GError **error)
{
  const RtExportOptions *options = self->base.options;

  self->replay = rt_replay_new (options->runs[0], options->last_step, work, error);
  if (self->replay == NULL || !rt_replay_check_step (self->replay, options->first_step, error))
    return FALSE;

  guint64 span = self->replay->last_step - options->first_step;

  self->n_panels = (int) MIN (span + 1, DEFAULT_PANELS);
  for (int panel = 0; panel < self->n_panels; panel++)
    self->steps[panel] =
        options->first_step + (guint64) ((RtCount) span * panel / MAX (1, self->n_panels - 1));
  return TRUE;
}

RtPages *
rt_storyboard_new (const RtExportOptions *options, const RtWork *work, GError **error)
{
  RtPages base = { paint, finalize, NULL, SLIDE_WIDTH, SLIDE_HEIGHT, 1920, 1 };
  g_autoptr (RtPages) pages = rt_pages_alloc (&base, sizeof (Storyboard), options);
  Storyboard *self = (Storyboard *) pages;

  if (!(options->panel_steps != NULL ? choose_listed (self, work, error)
                                     : choose_evenly (self, work, error)))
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
