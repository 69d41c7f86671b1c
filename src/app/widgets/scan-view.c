#include "app/widgets/scan-view.h"

#include "app/widgets/controls.h"
#include "app/widgets/painting.h"
#include "draw/square-grid.h"
#include "puzzles/sudoku/sudoku.h"

#include <math.h>

#define CLOSE_UP_CELLS 1.3
#define RADIUS 6

struct _RtScanView {
  GtkWidget parent_instance;
  GdkTexture *picture;
  RtGrid grid;
  GBytes *doubts;
  int selected, close_up; /* or -1 */
  RtBoard *board;         /* or NULL */
};

G_DEFINE_FINAL_TYPE (RtScanView, rt_scan_view, GTK_TYPE_WIDGET)

void
rt_scan_view_show (RtScanView *self, GdkTexture *picture, const RtScene *scene)
{
  g_return_if_fail (RT_IS_SCAN_VIEW (self) && scene->doubts != NULL);

  g_set_object (&self->picture, picture);
  g_bytes_unref (self->doubts);
  self->doubts = g_bytes_ref (scene->doubts);
  self->grid = *rt_sudoku_get_grid (scene->puzzle);
  self->selected = scene->selected;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
rt_scan_view_close_in (RtScanView *self, int cell)
{
  self->close_up = cell;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
rt_scan_view_cover (RtScanView *self, RtBoard *board)
{
  self->board = board;
}

/* The part of the widget that is painted. */
static RtRect
get_window (RtScanView *self)
{
  double width = gtk_widget_get_width (GTK_WIDGET (self)),
         height = gtk_widget_get_height (GTK_WIDGET (self));

  if (self->board == NULL)
    return rt_rect_around ((RtPoint){ width / 2, height / 2 }, fmin (width, height) / 2);

  RtRect first = rt_board_locate (self->board, 0);
  RtRect last = rt_board_locate (self->board, rt_grid_count_cells (&self->grid) - 1);

  return (RtRect){ .x = first.x,
                   .y = first.y,
                   .width = last.x + last.width - first.x,
                   .height = last.y + last.height - first.y };
}

static RtRect
locate_cell (RtScanView *self, RtRect square, int cell)
{
  int size = rt_grid_get_size (&self->grid), row = cell / size, column = cell % size;
  double side = square.width / size;

  return (RtRect){
    .x = square.x + column * side, .y = square.y + row * side, .width = side, .height = side
  };
}

/* Where the whole picture lies. */
static RtRect
get_square (RtScanView *self)
{
  RtRect window = get_window (self);

  if (self->close_up < 0)
    return window;

  double side = window.width / CLOSE_UP_CELLS * rt_grid_get_size (&self->grid);
  RtPoint middle = rt_rect_get_centre (window);
  RtPoint cell = rt_rect_get_centre (
      locate_cell (self, (RtRect){ .width = side, .height = side }, self->close_up));

  return (RtRect){ .x = CLAMP (middle.x - cell.x, window.x + window.width - side, window.x),
                   .y = CLAMP (middle.y - cell.y, window.y + window.height - side, window.y),
                   .width = side,
                   .height = side };
}

static void
paint_digit (RtScanView *self, RtCanvas *canvas, RtRect area, int digit)
{
  double reach = fmax (6, area.width * 0.17);
  RtPoint centre = { .x = area.x + area.width - reach - 1, .y = area.y + area.height - reach - 1 };

  rt_canvas_fill_box (canvas, rt_rect_around (centre, reach), reach / 2, canvas->palette->placed);
  rt_canvas_text (canvas, rt_grid_name_digit (&self->grid, digit), centre,
                  (RtTextStyle){ .size = reach * 1.6,
                                 .color = canvas->palette->on_color,
                                 .bold = TRUE,
                                 .align = PANGO_ALIGN_CENTER,
                                 .max_width = reach * 1.8 });
}

static void
paint_marks (RtScanView *self, RtCanvas *canvas, RtRect square)
{
  const guint8 *doubts = g_bytes_get_data (self->doubts, NULL);

  for (int cell = 0; cell < rt_grid_count_cells (&self->grid); cell++) {
    RtRect area = locate_cell (self, square, cell);

    if (doubts[cell])
      rt_paint_doubt (canvas, area);
    if (cell == self->selected) {
      rt_canvas_trace_box (canvas, rt_rect_inset (area, 1), 3);
      rt_canvas_stroke (canvas, canvas->palette->placed, fmax (2, area.width * 0.045));
    }
    if (self->board != NULL && self->grid.cells[cell] != 0)
      paint_digit (self, canvas, area, self->grid.cells[cell]);
  }
}

static void
rt_scan_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RtScanView *self = RT_SCAN_VIEW (widget);

  if (self->picture == NULL)
    return;

  RtRect window = get_window (self), square = get_square (self);
  GskRoundedRect clip;

  gsk_rounded_rect_init_from_rect (
      &clip, &GRAPHENE_RECT_INIT (window.x, window.y, window.width, window.height),
      self->board != NULL ? 0 : RADIUS);
  gtk_snapshot_push_rounded_clip (snapshot, &clip);
  /* Regions and cages are traced from it, and so must show through. */
  gtk_snapshot_push_opacity (
      snapshot, self->board != NULL && (self->grid.is_killer || self->grid.is_jigsaw) ? 0.5 : 1);
  gtk_snapshot_append_texture (
      snapshot, self->picture,
      &GRAPHENE_RECT_INIT (square.x, square.y, square.width, square.height));
  gtk_snapshot_pop (snapshot);
  gtk_snapshot_pop (snapshot);

  RtCanvas *canvas = rt_widget_begin_painting (widget, snapshot);

  rt_canvas_trace_box (canvas, rt_rect_inset (window, 0.5), self->board != NULL ? 0 : RADIUS);
  rt_canvas_stroke (canvas, canvas->palette->hairline, 1);
  if (self->close_up < 0)
    paint_marks (self, canvas, square);
  rt_widget_end_painting (canvas);
}

static void
on_released (RtScanView *self, int n_presses, double x, double y)
{
  RtRect square = get_square (self);
  int size = rt_grid_get_size (&self->grid);
  int column = (int) floor ((x - square.x) / square.width * size),
      row = (int) floor ((y - square.y) / square.width * size);

  if (MIN (column, row) >= 0 && MAX (column, row) < size)
    g_signal_emit_by_name (self, "chosen", row * size + column);
}

static void
rt_scan_view_finalize (GObject *object)
{
  g_clear_object (&RT_SCAN_VIEW (object)->picture);
  g_bytes_unref (RT_SCAN_VIEW (object)->doubts);
  G_OBJECT_CLASS (rt_scan_view_parent_class)->finalize (object);
}

static void
rt_scan_view_class_init (RtScanViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rt_scan_view_finalize;
  widget_class->snapshot = rt_scan_view_snapshot;
  gtk_widget_class_set_css_name (widget_class, "scanview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  rt_signal_new_with (klass, "chosen", 1, G_TYPE_INT);
}

static void
rt_scan_view_init (RtScanView *self)
{
  self->close_up = -1;
  rt_widget_follow_palette (GTK_WIDGET (self));
  rt_listen (rt_widget_add (self, gtk_gesture_click_new ()), "released", on_released, self);
}
