/* One board: the puzzle, a game's position, a solution, or a step with its caption. */
#include "export/pages-private.h"
#include "export/replay.h"

#include <glib/gi18n.h>

typedef struct {
  RtPages base;
  RtScene scene; /* of a puzzle, unless there is a replay */
  GArray *solutions;
  RtReplay *replay;
  RtStepScene step;
} Still;

static void
paint (RtPages *pages, RtCanvas *canvas, int page, const RtWork *work)
{
  Still *self = (Still *) pages;
  double top = RT_PAGE_MARGIN + rt_pages_get_title_height (pages->options);
  RtRect board = { RT_PAGE_MARGIN, top, RT_BOARD_SIDE, RT_BOARD_SIDE };

  rt_pages_paint_title (pages, canvas);
  if (self->replay != NULL)
    rt_step_scene_paint (&self->step, canvas, board);
  else
    rt_scene_paint (&self->scene, canvas, board);
  if (pages->options->view == RT_VIEW_STEP && pages->options->panes & 1 << RT_PANE_CAPTION) {
    g_autofree char *heading = rt_format_step (self->step.frame->position->counters.steps, 0);
    g_autofree char *sentence = rt_step_scene_narrate (&self->step);

    rt_paint_caption (
        canvas, (RtRect){ RT_PAGE_MARGIN, top + RT_BOARD_SIDE, RT_BOARD_SIDE, RT_CAPTION_HEIGHT },
        heading, sentence);
  }
}

static void
finalize (RtPages *pages)
{
  Still *self = (Still *) pages;

  g_clear_pointer (&self->solutions, g_array_unref);
  g_clear_pointer (&self->replay, rt_replay_free);
}

static gboolean
find_solution (Still *self, const RtWork *work, GError **error)
{
  guint64 number = self->base.options->solution;

  self->solutions = rt_puzzle_solve (self->scene.puzzle, number, 1, work);
  if (!rt_work_check (work, error))
    return FALSE;
  if (self->solutions->len == 0)
    return rt_fail (error, RT_ERROR_NO_SOLUTION, "%s",
                    number == 0 ? _ ("This puzzle has no solution")
                                : _ ("This puzzle has fewer solutions than that"));
  self->scene.solution = rt_solution_at (self->solutions, 0);
  return TRUE;
}

static gboolean
find_step (Still *self, const RtWork *work, GError **error)
{
  const RtExportOptions *options = self->base.options;

  self->replay = rt_replay_new (options->runs[0], options->step, work, error);
  if (self->replay == NULL || !rt_replay_check_step (self->replay, options->step, error))
    return FALSE;
  self->step = rt_replay_seek (self->replay, options->step, work);
  if (options->panes & 1 << RT_PANE_CAPTION)
    self->base.height += RT_CAPTION_HEIGHT - RT_PAGE_MARGIN / 2;
  return rt_work_check (work, error);
}

/* With no puzzle, the first step of the run stands for one. A run with no solution shows its last.
 */
static gboolean
find_in_run (Still *self, const RtWork *work, GError **error)
{
  const RtExportOptions *options = self->base.options;
  gboolean wants_solution = options->view == RT_VIEW_SOLUTION;

  self->replay = rt_replay_new (options->runs[0], wants_solution ? RT_LAST_STEP : 1, work, error);
  if (self->replay == NULL)
    return FALSE;
  self->step = rt_replay_seek (
      self->replay,
      rt_replay_seek_goal (self->replay, &(RtGoal){ RT_GOAL_SOLUTION, options->solution + 1 }, work)
          ->counters.steps,
      work);

  return rt_work_check (work, error);
}

RtPages *
rt_still_new (const RtExportOptions *options, const RtWork *work, GError **error)
{
  double side = RT_BOARD_SIDE + 2 * RT_PAGE_MARGIN;
  RtPages base = {
    paint, finalize, NULL, side, side + rt_pages_get_title_height (options), 1080, 1
  };
  g_autoptr (RtPages) pages = rt_pages_alloc (&base, sizeof (Still), options);
  Still *self = (Still *) pages;

  self->scene = rt_scene (rt_export_options_get_puzzle (options));
  if (options->view == RT_VIEW_POSITION)
    self->scene.handwriting = pages->options->handwriting;
  if (self->scene.puzzle == NULL && options->view != RT_VIEW_STEP)
    return find_in_run (self, work, error) ? g_steal_pointer (&pages) : NULL;
  if ((options->view == RT_VIEW_SOLUTION && !find_solution (self, work, error)) ||
      (options->view == RT_VIEW_STEP && !find_step (self, work, error)))
    return NULL;
  return g_steal_pointer (&pages);
}
