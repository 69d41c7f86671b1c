/* An explanation, with a page for each remark; or, given a step, that one alone. */
#include "draw/square-grid.h"
#include "export/pages-private.h"
#include "puzzles/editor.h"
#include "puzzles/explanation.h"

#include <glib/gi18n.h>

#define CAPTION_HEIGHT 120.0

typedef struct {
  RtPages base;
  RtExplanation *explanation;
  guint first;
} Walkthrough;

/* A page has no buttons, so it spells out the leading offers. */
static char *
describe (const RtRemark *remark)
{
  GString *text = g_string_new (remark->sentence);

  for (guint i = 0; i < MIN (remark->offers->len, RT_LEADING_OFFERS); i++)
    g_string_append_printf (text, "%s%s", i == 0 ? "\n" : " · ",
                            ((const RtOffer *) remark->offers->pdata[i])->label);
  return g_string_free (text, FALSE);
}

static void
paint (RtPages *pages, RtCanvas *canvas, int page, const RtWork *work)
{
  const Walkthrough *self = (const Walkthrough *) pages;
  const RtRemark *remark = self->explanation->remarks->pdata[self->first + page];
  RtScene scene = rt_scene (rt_export_options_get_puzzle (pages->options));
  double top = RT_PAGE_MARGIN + rt_pages_get_title_height (pages->options);
  g_autofree char *heading =
      self->explanation->is_stepwise
          ? g_strdup_printf ("%u · %s", self->first + page + 1, remark->title)
          : g_strdup (remark->title);
  g_autofree char *sentence = describe (remark);
  RtRect board = { RT_PAGE_MARGIN, top, RT_BOARD_SIDE, RT_BOARD_SIDE };

  scene.figure = remark->figure;
  rt_pages_paint_title (pages, canvas);
  rt_scene_paint (&scene, canvas, board);
  rt_paint_grid_labels (canvas, board, scene.puzzle->kind->editor->count_symbols (scene.puzzle),
                        RT_PAGE_MARGIN * 0.8);
  rt_paint_caption (
      canvas, (RtRect){ RT_PAGE_MARGIN, top + RT_BOARD_SIDE, RT_BOARD_SIDE, RT_CAPTION_HEIGHT },
      heading, NULL);
  rt_canvas_paragraph (
      canvas, sentence,
      (RtRect){ RT_PAGE_MARGIN, top + RT_BOARD_SIDE + 38, RT_BOARD_SIDE, CAPTION_HEIGHT - 38 },
      rt_text_centred (16, canvas->palette->ink, FALSE));
}

static void
finalize (RtPages *pages)
{
  g_clear_pointer (&((Walkthrough *) pages)->explanation, rt_explanation_free);
}

RtPages *
rt_walkthrough_new (const RtExportOptions *options, const RtWork *work, GError **error)
{
  double side = RT_BOARD_SIDE + 2 * RT_PAGE_MARGIN;
  RtPages base = { paint,
                   finalize,
                   NULL,
                   side,
                   side + CAPTION_HEIGHT - RT_PAGE_MARGIN / 2 + rt_pages_get_title_height (options),
                   1080,
                   1 };
  g_autoptr (RtPages) pages = rt_pages_alloc (&base, sizeof (Walkthrough), options);
  Walkthrough *self = (Walkthrough *) pages;
  guint limit = (guint) CLAMP (options->step, 1, G_MAXUINT);

  self->explanation =
      rt_puzzle_explain (rt_export_options_get_puzzle (options), limit, work, error);
  if (self->explanation == NULL)
    return NULL;
  if (options->step == RT_LAST_STEP) {
    pages->n_pages = (int) self->explanation->remarks->len;
  } else if (options->step == self->explanation->remarks->len) {
    self->first = limit - 1;
  } else {
    rt_fail (error, RT_ERROR_INVALID, _ ("The explanation has no step %llu"),
             (unsigned long long) options->step);
    return NULL;
  }
  return g_steal_pointer (&pages);
}
