/* Paints a board of queens. Fixed queens are ink on a tile, and guesses under propagation ringed.
 */
#include "draw/square-grid.h"
#include "puzzles/queens/queens.h"

#include <math.h>

typedef struct {
  const RtScene *scene;
  RtCanvas *canvas;
  const RtPalette *palette;
  RtQueensBoard board;
  RtSquareGrid grid;
  RtEvent effect;
} Picture;

static RtPoint
centre_of (const Picture *picture, int row, int column)
{
  return rt_rect_get_centre (rt_square_grid_get_cell (&picture->grid, row, column));
}

static RtRect
locate_row (const Picture *picture, int row)
{
  RtRect area = rt_square_grid_get_cell (&picture->grid, row, 0);

  area.width = rt_square_grid_get_edge (&picture->grid, picture->board.size) - area.x;
  return area;
}

static void
paint_crown (const Picture *picture, RtPoint at, RtColor color)
{
  static const RtPoint outline[] = {
    { -0.21, 0.17 },  { -0.30, -0.14 }, { -0.165, 0.02 }, { -0.115, -0.23 }, { 0, -0.01 },
    { 0.115, -0.23 }, { 0.165, 0.02 },  { 0.30, -0.14 },  { 0.21, 0.17 },
  };
  RtCanvas *canvas = picture->canvas;
  double unit = picture->grid.cell * (picture->scene->is_miniature ? 1.2 : 1);

  cairo_new_path (canvas->cr);
  for (guint i = 0; i < G_N_ELEMENTS (outline); i++)
    cairo_line_to (canvas->cr, at.x + outline[i].x * unit, at.y + outline[i].y * unit);
  cairo_close_path (canvas->cr);
  for (guint i = 1; i < G_N_ELEMENTS (outline); i += 2)
    rt_canvas_trace_circle (
        canvas, (RtPoint){ at.x + outline[i].x * unit, at.y + (outline[i].y - 0.02) * unit },
        unit * 0.052);
  rt_canvas_trace_box (
      canvas, (RtRect){ at.x - 0.23 * unit, at.y + 0.21 * unit, 0.46 * unit, 0.085 * unit },
      unit * 0.04);
  rt_canvas_fill (canvas, color);
}

static gboolean
is_attacked (const Picture *picture, int row, int column)
{
  if (picture->board.column_of[row] != RT_NO_QUEEN)
    return picture->board.column_of[row] != column;
  return !rt_choices_has (rt_queens_board_get_safe (&picture->board, row), column);
}

static void
paint_squares (const Picture *picture)
{
  int size = picture->board.size;

  rt_square_grid_paint_paper (&picture->grid);
  for (int cell = 0; cell < size * size; cell++)
    if ((cell / size + cell % size) % 2 == 1)
      rt_canvas_trace_box (picture->canvas,
                           rt_square_grid_get_cell (&picture->grid, cell / size, cell % size), 0);
  rt_canvas_fill (picture->canvas, picture->palette->shade);
}

/* In fast play the shading would flicker, so there the rows show how often they change. */
static void
paint_shading (const Picture *picture)
{
  const RtScene *scene = picture->scene;
  int size = picture->board.size;

  for (int row = 0; row < size && scene->heat != NULL; row++)
    rt_canvas_fill_box (picture->canvas, locate_row (picture, row), 0,
                        rt_color_fade (picture->palette->heat, 0.3 * scene->heat[row]));
  if (scene->heat != NULL || scene->is_miniature || picture->board.open_rows == 0)
    return;

  for (int cell = 0; cell < size * size; cell++)
    if (is_attacked (picture, cell / size, cell % size))
      rt_canvas_trace_box (picture->canvas,
                           rt_square_grid_get_cell (&picture->grid, cell / size, cell % size), 0);
  /* One flat grey, so that the chequer pattern shows only where a queen could still go. */
  rt_canvas_set_color (picture->canvas, picture->palette->paper);
  cairo_fill_preserve (picture->canvas->cr);
  rt_canvas_fill (picture->canvas, picture->palette->shadow);
  for (int line = 1; line < size; line++) {
    double at = rt_square_grid_get_edge (&picture->grid, line);
    double thickness = rt_canvas_snap_thickness (picture->canvas, picture->grid.side * 0.0016);

    rt_canvas_trace_box (picture->canvas, (RtRect){ at, 0, thickness, picture->grid.side }, 0);
    rt_canvas_trace_box (picture->canvas, (RtRect){ 0, at, picture->grid.side, thickness }, 0);
  }
  rt_canvas_fill (picture->canvas, picture->palette->shade);

  for (int cell = 0;
       cell < size * size && scene->frame != NULL && scene->strategy == RT_STRATEGY_PROPAGATE;
       cell++)
    if (picture->board.column_of[cell / size] == RT_NO_QUEEN &&
        !is_attacked (picture, cell / size, cell % size))
      rt_canvas_trace_circle (picture->canvas, centre_of (picture, cell / size, cell % size),
                              picture->grid.cell * 0.07);
  rt_canvas_fill (picture->canvas, picture->palette->muted);
}

static void
paint_attack (const Picture *picture, int attacker, RtPoint target, double progress)
{
  RtPoint from = centre_of (picture, attacker, picture->board.column_of[attacker]);
  double unit = picture->grid.cell;
  double gap = unit * 0.44 / hypot (target.x - from.x, target.y - from.y);

  rt_canvas_line (picture->canvas, rt_point_between (from, target, gap),
                  rt_point_between (from, target, gap + (1 - 2 * gap) * progress),
                  picture->palette->pruned, fmax (1, unit * 0.045));
  rt_canvas_trace_circle (picture->canvas, from, unit * 0.44);
  rt_canvas_stroke (picture->canvas, picture->palette->pruned, fmax (1, unit * 0.04));
}

static void
paint_queen (const Picture *picture, int row)
{
  const RtScene *scene = picture->scene;
  int column = picture->board.column_of[row];
  int attacker = rt_queens_board_find_attacker (&picture->board, row, column);
  RtAssignment assignment = rt_scene_get_assignment (scene, row);
  RtColor color = rt_scene_get_color (scene, picture->palette, assignment);
  double present = picture->effect.variable == row ? scene->progress : 1;
  RtPoint at = centre_of (picture, row, column);
  double unit = picture->grid.cell;
  gboolean is_fixed = rt_queens_is_fixed (scene->puzzle, row);

  if (attacker >= 0 && (rt_scene_is_failed_leaf (scene) ||
                        (is_fixed && rt_queens_is_fixed (scene->puzzle, attacker))))
    paint_attack (picture, attacker, at, 1);
  if (is_fixed) {
    rt_canvas_trace_circle (picture->canvas, at, unit * 0.42);
    rt_canvas_fill (picture->canvas, picture->palette->ink);
    color = picture->palette->on_color;
  } else if (scene->frame != NULL && scene->strategy == RT_STRATEGY_PROPAGATE &&
             !assignment.deduced) {
    rt_canvas_trace_circle (picture->canvas, at, unit * 0.44);
    rt_canvas_stroke (picture->canvas, color, fmax (1, unit * 0.025));
  }
  /* A queen that moves on every frame is paler, or the board would flash. */
  if (scene->heat != NULL)
    color = rt_color_fade (color, 1 - 0.4 * scene->heat[row]);
  at.y -= (1 - present) * unit * 0.14;
  paint_crown (picture, at, rt_color_fade (color, present));
}

static void
paint_effect (const Picture *picture)
{
  const RtEvent *effect = &picture->effect;

  if (effect->variable == RT_NO_VARIABLE)
    return;

  const RtFrame *frame = picture->scene->frame;
  const RtBranch *next = rt_frame_get_branch (frame);
  RtPoint at = centre_of (picture, effect->variable, effect->choice);

  if (effect->type == RT_EVENT_PRUNE) {
    paint_attack (picture, frame->refusal.culprit, at, picture->scene->progress);
    paint_crown (picture, at, rt_color_fade (picture->palette->pruned, 0.6));
    rt_canvas_strike (picture->canvas, at, picture->grid.cell * 0.32, picture->palette->pruned,
                      fmax (1, picture->grid.cell * 0.05));
  }
  if (effect->type == RT_EVENT_REMOVE)
    paint_crown (picture, at,
                 rt_color_fade (picture->palette->muted, 1 - 0.65 * picture->scene->progress));
  if (next->kind == RT_NODE_DEAD && next->variable != RT_NO_VARIABLE)
    rt_square_grid_paint_dead_end (&picture->grid, locate_row (picture, next->variable));
}

static void
paint_board (const Picture *picture)
{
  paint_squares (picture);
  paint_shading (picture);
  for (int row = 0; row < picture->board.size; row++)
    if (picture->board.column_of[row] != RT_NO_QUEEN)
      paint_queen (picture, row);
  paint_effect (picture);
  rt_square_grid_paint_frame (&picture->grid);
}

/* On a board of two or three, the first queen forces all the rest, up to a row with no room. */
static void
paint_dead_ends (Picture *picture, double side)
{
  int size = picture->board.size;
  double small = side * 0.47;

  picture->grid = rt_square_grid (picture->canvas, size, rt_canvas_snap (picture->canvas, small));
  for (int first = 0; first < size; first++) {
    double x = first == 2 ? (side - small) / 2 : first * (side - small);
    double y = size == 2 ? (side - small) / 2 : (first == 2) * (side - small);
    int row = 0;

    picture->board = rt_queens_board (size);
    for (RtChoices safe = rt_choice (first); safe != 0;
         safe = rt_queens_board_get_safe (&picture->board, ++row))
      rt_queens_board_place (&picture->board, row, rt_choices_first (safe));

    cairo_save (picture->canvas->cr);
    cairo_translate (picture->canvas->cr, rt_canvas_snap (picture->canvas, x),
                     rt_canvas_snap (picture->canvas, y));
    paint_board (picture);
    rt_square_grid_paint_dead_end (&picture->grid, locate_row (picture, row));
    for (int column = 0; column < size; column++) {
      RtPoint at = centre_of (picture, row, column);

      paint_attack (picture, rt_queens_board_find_attacker (&picture->board, row, column), at, 1);
      rt_canvas_strike (picture->canvas, at, picture->grid.cell * 0.2, picture->palette->pruned,
                        picture->grid.cell * 0.05);
    }
    cairo_restore (picture->canvas->cr);
  }
}

void
rt_queens_paint (const RtScene *scene, RtCanvas *canvas, double side)
{
  int size = rt_queens_get_size (scene->puzzle);
  Picture picture = { scene,
                      canvas,
                      canvas->palette,
                      rt_queens_get_shown (scene),
                      rt_square_grid (canvas, size, side),
                      rt_scene_get_effect (scene) };

  if (rt_queens_shows_dead_ends (scene)) {
    paint_dead_ends (&picture, side);
    return;
  }
  paint_board (&picture);
  if (scene->followed != RT_NO_VARIABLE)
    rt_square_grid_paint_following (&picture.grid, locate_row (&picture, scene->followed));
  if (scene->selected >= 0)
    rt_square_grid_paint_selection (
        &picture.grid,
        rt_square_grid_get_cell (&picture.grid, scene->selected / size, scene->selected % size));
}
