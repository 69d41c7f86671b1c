/* Printed sheets: puzzles with their answers at the end, or a gallery of one puzzle's solutions. */
#include "export/pages-private.h"

#include <glib/gi18n.h>
#include <math.h>

/* In points. */
#define MARGIN 42.0
#define FOOTER 14.0

typedef struct {
  int across, down;
} Layout;

static const Layout answer_layout = { 3, 4 };

typedef struct {
  RtPages base;
  Layout layout;
  int n_items;
  int n_front_pages; /* before the answers */
  GArray *gallery;   /* of solutions, or NULL */
} Sheet;

static int
count_places (Layout layout)
{
  return layout.across * layout.down;
}

static int
count_pages (int n_items, Layout layout)
{
  return (n_items + count_places (layout) - 1) / count_places (layout);
}

static void
paint_item (const Sheet *self, RtCanvas *canvas, int item, gboolean is_answer, RtRect place,
            const RtWork *work)
{
  const GPtrArray *puzzles = self->base.options->puzzles;
  RtScene scene = rt_scene (puzzles->pdata[self->gallery != NULL ? 0 : item]);
  g_autoptr (GArray) solutions = is_answer ? rt_puzzle_solve (scene.puzzle, 0, 2, work) : NULL;
  double size = CLAMP (place.width * 0.055, 6, 12);
  double side = fmin (place.width * 0.9, place.height * 0.94 - size * 1.7);
  RtRect board = { place.x + (place.width - side) / 2,
                   place.y + (place.height - side + size * 1.7) / 2, side, side };
  const char *format = !is_answer || solutions->len == 1 ? "%d"
                       : solutions->len == 0             ? _ ("%d · no solution")
                                                         : _ ("%d · one of several");
  g_autofree char *label = g_strdup_printf (format, item + 1);

  scene.is_miniature = self->gallery != NULL;
  if (self->gallery != NULL)
    scene.solution = rt_solution_at (self->gallery, item);
  else if (is_answer && solutions->len > 0)
    scene.solution = rt_solution_at (solutions, 0);
  rt_scene_paint (&scene, canvas, board);
  rt_canvas_text (canvas, label, (RtPoint){ board.x, board.y - size * 0.85 },
                  (RtTextStyle){ .size = size, .color = canvas->palette->muted, .bold = TRUE });
}

static void
paint (RtPages *pages, RtCanvas *canvas, int page, const RtWork *work)
{
  const Sheet *self = (const Sheet *) pages;
  gboolean is_answer = page >= self->n_front_pages;
  Layout layout =
      is_answer && self->n_items > count_places (self->layout) ? answer_layout : self->layout;
  int first = (is_answer ? page - self->n_front_pages : page) * count_places (layout);
  const char *heading = is_answer ? _ ("Answers") : pages->options->title;
  double top = MARGIN + (heading != NULL ? 30 : 0);
  RtPoint pitch = { (pages->width - 2 * MARGIN) / layout.across,
                    (pages->height - top - MARGIN - FOOTER) / layout.down };
  g_autofree char *number = g_strdup_printf ("%d / %d", page + 1, pages->n_pages);

  if (heading != NULL)
    rt_canvas_paragraph (canvas, heading,
                         (RtRect){ MARGIN, MARGIN - 12, pages->width - 2 * MARGIN, 40 },
                         rt_text_centred (18, canvas->palette->ink, TRUE));
  for (int i = 0; i < count_places (layout) && first + i < self->n_items; i++) {
    int row = i / layout.across;

    paint_item (
        self, canvas, first + i, is_answer,
        (RtRect){ MARGIN + pitch.x * (i % layout.across), top + pitch.y * row, pitch.x, pitch.y },
        work);
  }
  if (pages->n_pages > 1)
    rt_canvas_text (canvas, number, (RtPoint){ pages->width / 2, pages->height - MARGIN },
                    rt_text_centred (9, canvas->palette->muted, FALSE));
}

static void
finalize (RtPages *pages)
{
  g_clear_pointer (&((Sheet *) pages)->gallery, g_array_unref);
}

/* The roomiest layout that takes everything on one page, up to the most that stay legible. */
static Layout
choose_layout (int per_page, int n_items, gboolean is_gallery)
{
  static const Layout layouts[] = { { 1, 1 }, { 1, 2 }, { 2, 2 }, { 2, 3 },
                                    { 3, 4 }, { 5, 8 }, { 8, 12 } };
  int wanted = per_page != 0 ? per_page : is_gallery ? n_items : MIN (n_items, 6);
  guint i = 0;

  while (i + 1 < G_N_ELEMENTS (layouts) && count_places (layouts[i]) < wanted)
    i++;
  return layouts[i];
}

RtPages *
rt_sheet_new (const RtExportOptions *options, const RtWork *work, GError **error)
{
  RtPoint paper = rt_paper_get_size (options->paper);
  const RtPuzzle *puzzle = rt_export_options_get_puzzle (options);
  RtPages base = { paint, finalize, NULL, paper.x, paper.y, RT_PAPER_PIXELS };
  g_autoptr (RtPages) pages = rt_pages_alloc (&base, sizeof (Sheet), options);
  Sheet *self = (Sheet *) pages;

  if (puzzle->kind->view->has_gallery)
    self->gallery = rt_puzzle_solve (puzzle, 0, RT_MAX_SHEET_ITEMS + 1, work);
  self->n_items = (int) (self->gallery != NULL ? self->gallery->len : options->puzzles->len);
  if (!rt_work_check (work, error))
    return NULL;
  if (self->n_items == 0 || self->n_items > RT_MAX_SHEET_ITEMS) {
    if (self->n_items == 0)
      rt_fail (error, RT_ERROR_NO_SOLUTION, _ ("This puzzle has no solution"));
    else
      rt_fail (error, RT_ERROR_LIMIT, _ ("There are more boards than a sheet’s limit of %d"),
               RT_MAX_SHEET_ITEMS);
    return NULL;
  }

  self->layout = choose_layout (options->per_page, self->n_items, self->gallery != NULL);
  pages->n_pages = self->n_front_pages = count_pages (self->n_items, self->layout);
  if (self->gallery == NULL)
    pages->n_pages += count_pages (self->n_items, answer_layout);
  return g_steal_pointer (&pages);
}
