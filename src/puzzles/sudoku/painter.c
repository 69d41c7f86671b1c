/* Paints a Sudoku: tints, then lines, then digits, then what the step points out. */
#include "draw/square-grid.h"
#include "puzzles/sudoku/sudoku.h"

#include <math.h>

#define DIGIT_SIZE 0.58 /* of a cell */
#define MIN_CELL_FOR_MARKS 22

typedef struct {
  const RtScene *scene;
  RtCanvas *canvas;
  const RtPalette *palette;
  const RtGrid *clues;
  RtGrid shown;
  RtUnits units;
  RtSquareGrid grid;
  RtEvent effect;
} Picture;

static RtRect
locate (const Picture *picture, int cell)
{
  return rt_square_grid_get_cell (&picture->grid, cell / picture->units.size,
                                  cell % picture->units.size);
}

static void
tint (const Picture *picture, int cell, RtColor color, double alpha)
{
  rt_canvas_fill_box (picture->canvas, locate (picture, cell), 0, rt_color_fade (color, alpha));
}

static void
tint_unit (const Picture *picture, int cell, RtUnitType type, RtColor color, double alpha)
{
  for (int i = 0; i < picture->units.size; i++)
    tint (picture, picture->units.members[picture->units.of_cell[cell][type]][i], color, alpha);
}

static void
paint_editing_tints (const Picture *picture)
{
  const RtScene *scene = picture->scene;

  for (RtUnitType type = 0; type < RT_N_UNIT_TYPES && scene->selected >= 0; type++)
    tint_unit (picture, scene->selected, type, picture->palette->shade, 1);
  for (int cell = 0; cell < picture->units.n_cells; cell++)
    if (cell == scene->selected ||
        (scene->symbol != 0 && picture->shown.cells[cell] == scene->symbol))
      tint (picture, cell, picture->palette->placed, 0.16);
}

static void
paint_search_tints (const Picture *picture)
{
  const RtScene *scene = picture->scene;
  const RtEvent *effect = &picture->effect;
  RtColor color = rt_palette_get_event_color (picture->palette, effect->type);

  for (int cell = 0; cell < picture->units.n_cells && scene->heat != NULL; cell++)
    if (scene->heat[cell] > 0.02)
      tint (picture, cell, picture->palette->heat, 0.38 * scene->heat[cell]);

  if (effect->type == RT_EVENT_PRUNE)
    tint_unit (picture, effect->variable, scene->frame->refusal.reason, color, 0.07);
  if (effect->type == RT_EVENT_DEDUCE && effect->reason >= RT_SUDOKU_ONLY_PLACE)
    tint_unit (picture, effect->variable, effect->reason - RT_SUDOKU_ONLY_PLACE, color, 0.08);
  if (effect->variable != RT_NO_VARIABLE)
    tint (picture, effect->variable, color, 0.15);
}

static void
trace_lines (const Picture *picture, int across, int down, double thickness)
{
  const RtSquareGrid *grid = &picture->grid;
  double start = rt_square_grid_get_edge (grid, 0);
  double length = rt_square_grid_get_edge (grid, grid->size) - start;
  double half = rt_canvas_snap (picture->canvas, thickness / 2);

  for (int i = 1; i < grid->size; i++) {
    double at = rt_square_grid_get_edge (grid, i) - half;

    if (i % across == 0)
      rt_canvas_trace_box (picture->canvas, (RtRect){ at, start, thickness, length }, 0);
    if (i % down == 0)
      rt_canvas_trace_box (picture->canvas, (RtRect){ start, at, length, thickness }, 0);
  }
}

static void
paint_lines (const Picture *picture)
{
  RtCanvas *canvas = picture->canvas;

  trace_lines (picture, 1, 1, rt_canvas_snap_thickness (canvas, picture->grid.side * 0.0016));
  rt_canvas_fill (canvas, picture->palette->hairline);
  trace_lines (picture, picture->clues->box_width, picture->clues->box_height,
               rt_canvas_snap_thickness (canvas, picture->grid.side * 0.0034));
  rt_canvas_fill (canvas, picture->palette->ink);
  rt_square_grid_paint_frame (&picture->grid);
}

static void
paint_symbol (const Picture *picture, int digit, RtPoint at, RtTextStyle style)
{
  rt_canvas_text (picture->canvas, (char[]){ rt_digit_to_char (digit), '\0' }, at, style);
}

/* A digit that is only partly `present` is faint, and a little above its place. */
static void
paint_digit (const Picture *picture, int cell, int digit, RtColor color, double present)
{
  RtPoint at = rt_rect_get_centre (locate (picture, cell));

  at.y -= (1 - present) * picture->grid.cell * 0.14;
  paint_symbol (picture, digit, at,
                rt_text_centred (picture->grid.cell * DIGIT_SIZE, rt_color_fade (color, present),
                                 picture->clues->cells[cell] != 0));
}

static void
paint_pencil_marks (const Picture *picture, int cell)
{
  RtChoices marks = rt_units_get_candidates (&picture->units, picture->shown.cells, cell);
  RtRect area = rt_rect_inset (locate (picture, cell), picture->grid.cell * 0.08);
  int across = picture->clues->box_width;
  int down = picture->clues->box_height;

  while (marks != 0) {
    int choice = rt_choices_pop (&marks);
    int row = choice / across;
    RtPoint at = { area.x + area.width * (choice % across + 0.5) / across,
                   area.y + area.height * (row + 0.5) / down };

    paint_symbol (
        picture, choice + 1, at,
        rt_text_centred (area.width * 0.78 / MAX (across, down), picture->palette->muted, FALSE));
  }
}

static void
ring (const Picture *picture, int cell, RtColor color, double weight)
{
  rt_canvas_trace_circle (picture->canvas, rt_rect_get_centre (locate (picture, cell)),
                          picture->grid.cell * 0.39);
  rt_canvas_stroke (picture->canvas, color, fmax (1, picture->grid.cell * weight));
}

static void
paint_cell (const Picture *picture, int cell)
{
  const RtScene *scene = picture->scene;
  const guint8 *judged =
      rt_scene_is_failed_leaf (scene) ? picture->shown.cells : picture->clues->cells;
  gboolean is_clue = picture->clues->cells[cell] != 0;
  gboolean is_new = picture->effect.variable == cell;
  RtAssignment assignment = rt_scene_get_assignment (scene, cell);
  RtColor color =
      is_clue ? picture->palette->ink : rt_scene_get_color (scene, picture->palette, assignment);
  gboolean propagates = scene->frame != NULL && scene->strategy == RT_STRATEGY_PROPAGATE;
  RtClash clash;

  if (picture->shown.cells[cell] == 0) {
    if (propagates && !is_new && picture->grid.cell >= MIN_CELL_FOR_MARKS)
      paint_pencil_marks (picture, cell);
    return;
  }
  if (rt_units_find_clash_at (&picture->units, judged, cell, &clash)) {
    color = picture->palette->pruned;
    ring (picture, cell, color, 0.035);
  } else if (propagates && !is_clue && !assignment.deduced) {
    ring (picture, cell, color, 0.025);
  }
  paint_digit (picture, cell, picture->shown.cells[cell], color, is_new ? scene->progress : 1);
}

static void
paint_refusal (const Picture *picture)
{
  const RtEvent *effect = &picture->effect;
  int culprit = picture->scene->frame->refusal.culprit;
  RtColor red = picture->palette->pruned;
  double cell = picture->grid.cell;
  RtPoint from = rt_rect_get_centre (locate (picture, effect->variable));
  RtPoint to = rt_rect_get_centre (locate (picture, culprit));
  double share = cell * 0.39 / hypot (to.x - from.x, to.y - from.y);
  /* The line joins the two rings along their sides, so that it strikes out no digit between. */
  RtPoint aside = { fabs (to.y - from.y) * share,
                    copysign ((to.x - from.x) * share, (from.y - to.y) * (to.x - from.x) + 0.5) };
  RtPoint start = { from.x + aside.x, from.y + aside.y };
  RtPoint end = { to.x + aside.x, to.y + aside.y };

  rt_canvas_line (picture->canvas, start, rt_point_between (start, end, picture->scene->progress),
                  red, fmax (1, cell * 0.03));
  ring (picture, culprit, red, 0.04);
  ring (picture, effect->variable, red, 0.03);
  paint_digit (picture, effect->variable, effect->choice + 1, red, 1);
  rt_canvas_strike (picture->canvas, from, cell * 0.25, red, fmax (1, cell * 0.04));
}

static void
paint_effect (const Picture *picture)
{
  const RtEvent *effect = &picture->effect;

  if (effect->type == RT_EVENT_PRUNE)
    paint_refusal (picture);
  if (effect->type == RT_EVENT_REMOVE)
    paint_digit (picture, effect->variable, effect->choice + 1, picture->palette->muted,
                 1 - 0.65 * picture->scene->progress);
  if (effect->variable == RT_NO_VARIABLE)
    return;

  const RtBranch *next = rt_frame_get_branch (picture->scene->frame);

  if (next->kind == RT_NODE_DEAD && next->variable != RT_NO_VARIABLE)
    rt_square_grid_paint_dead_end (&picture->grid, locate (picture, next->variable));
}

void
rt_sudoku_paint (const RtScene *scene, RtCanvas *canvas, double side)
{
  Picture picture = {
    .scene = scene,
    .canvas = canvas,
    .palette = canvas->palette,
    .clues = rt_sudoku_get_grid (scene->puzzle),
    .shown = rt_sudoku_get_shown (scene),
    .effect = rt_scene_get_effect (scene),
  };

  rt_units_init (&picture.units, picture.clues);
  picture.grid = rt_square_grid (canvas, picture.units.size, side);

  rt_square_grid_paint_paper (&picture.grid);
  if (scene->editing)
    paint_editing_tints (&picture);
  paint_search_tints (&picture);
  paint_lines (&picture);
  for (int cell = 0; cell < picture.units.n_cells; cell++)
    paint_cell (&picture, cell);
  paint_effect (&picture);

  if (scene->followed != RT_NO_VARIABLE)
    rt_square_grid_paint_following (&picture.grid, locate (&picture, scene->followed));
  if (scene->selected >= 0)
    rt_square_grid_paint_selection (&picture.grid, locate (&picture, scene->selected));
}
