#include "app/widgets/picker.h"

#include "app/compat/accessible.h"
#include "app/widgets/controls.h"

#define GAP 4

struct _RtPicker {
  GtkBox parent_instance;
  RtKeypad *keypad;
  GtkToggleButton *pencil;
  RtBoard *board;
  RtChoices marks;
};

G_DEFINE_FINAL_TYPE (RtPicker, rt_picker, GTK_TYPE_BOX)

/* Along one axis: after the cell, or before it where the board ends too soon. */
static int
place_beside (double start, double end, int length, double board_end, int room)
{
  double place = end + GAP + length <= board_end || start - GAP - length < 0 ? end + GAP
                                                                             : start - GAP - length;

  return MAX (0, MIN ((int) place, room - length));
}

/* At a corner of the cell. It then hides neither the row nor the column, and takes no click that is
 * meant for a neighbour in them. */
static gboolean
place (RtPicker *self, GtkWidget *child, GdkRectangle *place, GtkWidget *overlay)
{
  graphene_rect_t board;
  GtkRequisition size;
  RtRect cell = rt_board_locate (self->board, rt_board_get_cursor (self->board));

  if (!gtk_widget_compute_bounds (GTK_WIDGET (self->board), overlay, &board))
    return FALSE;
  gtk_widget_get_preferred_size (child, NULL, &size);
  cell.x += board.origin.x;
  cell.y += board.origin.y;
  *place = (GdkRectangle){
    .x = place_beside (cell.x, cell.x + cell.width, size.width, board.origin.x + board.size.width,
                       gtk_widget_get_width (overlay)),
    .y = place_beside (cell.y, cell.y + cell.height, size.height,
                       board.origin.y + board.size.height, gtk_widget_get_height (overlay)),
    .width = size.width,
    .height = size.height,
  };
  return TRUE;
}

/* A click on a cell is for whoever opened the picker to deal with. */
static void
on_page_pressed (RtPicker *self, int n_presses, double x, double y)
{
  GtkWidget *overlay = gtk_widget_get_parent (GTK_WIDGET (self));
  GtkWidget *target = gtk_widget_pick (overlay, x, y, GTK_PICK_INSENSITIVE);
  graphene_point_t at = GRAPHENE_POINT_INIT ((float) x, (float) y), on_board;

  if (target == NULL || gtk_widget_get_ancestor (target, RT_TYPE_PICKER) != NULL)
    return;
  if (!gtk_widget_compute_point (overlay, GTK_WIDGET (self->board), &at, &on_board) ||
      rt_board_pick (self->board, (RtPoint){ on_board.x, on_board.y }) < 0)
    rt_picker_close (self);
}

static void
hold_marks (RtPicker *self)
{
  rt_widget_set_class (self->keypad, "pencil", rt_picker_has_pencil_down (self));
  rt_keypad_hold (self->keypad, rt_picker_has_pencil_down (self) ? self->marks : 0);
}

static void
on_pressed (RtPicker *self, int symbol)
{
  g_signal_emit_by_name (self, "pressed", symbol);
}

static void
erase (RtPicker *self)
{
  on_pressed (self, 0);
}

RtPicker *
rt_picker_new (GtkOverlay *overlay, RtBoard *board, gboolean has_pencil)
{
  RtPicker *self = g_object_new (RT_TYPE_PICKER, NULL);
  GtkGesture *click = rt_widget_add (overlay, gtk_gesture_click_new ());

  self->board = board;
  gtk_widget_set_visible (GTK_WIDGET (self->pencil), has_pencil);
  gtk_overlay_add_overlay (overlay, GTK_WIDGET (self));
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (click), GTK_PHASE_CAPTURE);
  rt_listen (click, "pressed", on_page_pressed, self);
  rt_listen (overlay, "get-child-position", place, self);
  rt_name_by_tooltips (self);
  return self;
}

void
rt_picker_show (RtPicker *self, const RtPuzzle *puzzle, RtChoices marks)
{
  self->marks = marks;
  rt_keypad_show (self->keypad, puzzle);
  hold_marks (self);
}

void
rt_picker_open (RtPicker *self, gboolean with_pencil, gboolean takes_focus)
{
  gtk_toggle_button_set_active (self->pencil, with_pencil);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gtk_widget_queue_resize (GTK_WIDGET (self));
  if (takes_focus)
    rt_keypad_take_focus (self->keypad);
}

gboolean
rt_picker_close (RtPicker *self)
{
  gboolean was_open = gtk_widget_get_visible (GTK_WIDGET (self));

  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->board));
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  return was_open;
}

gboolean
rt_picker_has_pencil_down (RtPicker *self)
{
  return gtk_toggle_button_get_active (self->pencil);
}

static void
rt_picker_class_init (RtPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  rt_signal_new_with (klass, "pressed", 1, G_TYPE_INT);
  g_type_ensure (RT_TYPE_KEYPAD);
  gtk_widget_class_set_css_name (widget_class, "picker");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, RT_RESOURCE ("picker.ui"));
  gtk_widget_class_bind_template_child (widget_class, RtPicker, keypad);
  gtk_widget_class_bind_template_child (widget_class, RtPicker, pencil);
  gtk_widget_class_bind_template_callback (widget_class, on_pressed);
  gtk_widget_class_bind_template_callback (widget_class, hold_marks);
  gtk_widget_class_bind_template_callback (widget_class, erase);
  gtk_widget_class_bind_template_callback (widget_class, rt_picker_close);
}

static void
rt_picker_init (RtPicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  rt_keypad_keep_square (self->keypad);
}
