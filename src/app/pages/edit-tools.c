/* The tools that edit groups of cells: choosing one, strokes by pointer or keyboard, and typed
 * numbers. */
#include "app/compat/accessible.h"
#include "app/pages/edit-page-private.h"
#include "app/widgets/controls.h"

#include <glib/gi18n.h>
#include <math.h>

static void
add_tool_button (RtEditPage *self, const char *title, int index, gboolean is_held)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", title, "focus-on-click", FALSE, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "edit.tool");
  rt_widget_set_held (button, is_held);
  gtk_box_append (GTK_BOX (self->tool_row), button);
}

static void
show_tools (RtEditPage *self, const RtTool *tools)
{
  rt_box_clear (self->tool_row);
  gtk_widget_set_visible (self->tool_row, self->offered_tools != 0);
  add_tool_button (self, _ ("Clues"), -1, self->tool == NULL);
  for (int i = 0; tools != NULL && tools[i].title != NULL; i++)
    if (self->offered_tools & 1U << i)
      add_tool_button (self, _ (tools[i].title), i, self->tool == &tools[i]);
}

void
rt_edit_page_offer_tools (RtEditPage *self, gboolean is_edit)
{
  const RtPuzzle *puzzle = rt_puzzle_document_get (self->document);
  const RtTool *tools = puzzle->kind->editor != NULL ? puzzle->kind->editor->tools : NULL;
  const RtTool *held = NULL, *taken = NULL;
  guint offered = 0;

  for (int i = 0; tools != NULL && tools[i].title != NULL; i++) {
    if (!tools[i].applies (puzzle))
      continue;
    offered |= 1U << i;
    held = &tools[i] == self->tool ? self->tool : held;
    taken = is_edit && !(self->offered_tools & 1U << i) ? &tools[i] : taken;
  }
  if (offered == self->offered_tools && offered != 0)
    return;
  self->tool = taken != NULL ? taken : held;
  self->offered_tools = offered;
  show_tools (self, tools);
  if (taken != NULL) {
    rt_pen_put_down (self->pen);
    rt_edit_page_take_focus (self);
  }
}

void
rt_edit_page_choose_tool (RtEditPage *self, int index)
{
  if (self->offered_tools == 0)
    return;

  const RtTool *tools = rt_puzzle_document_get (self->document)->kind->editor->tools;

  self->tool = index >= 0 && index < 32 && self->offered_tools & 1U << index ? &tools[index] : NULL;
  show_tools (self, tools);
  rt_edit_page_handle_key (self, GDK_KEY_Escape);
  rt_edit_page_take_focus (self);
}

static gboolean
has_selection (RtEditPage *self)
{
  return rt_pen_get_selected (self->pen) >= 0;
}

void
rt_edit_page_update_number (RtEditPage *self)
{
  const RtPuzzle *puzzle = rt_puzzle_document_get (self->document);
  const RtTool *tool = self->tool;

  gtk_widget_set_visible (self->number_list, tool != NULL);
  if (tool == NULL)
    return;
  g_signal_handlers_block_by_func (self->number, rt_edit_page_take_number, self);
  gtk_spin_button_set_range (self->number, 0, tool->get_most (puzzle));
  gtk_spin_button_set_value (
      self->number,
      has_selection (self) ? tool->get_number (puzzle, rt_board_get_cursor (self->board)) : 0);
  g_signal_handlers_unblock_by_func (self->number, rt_edit_page_take_number, self);
  gtk_widget_set_sensitive (self->number_list, has_selection (self));
  adw_preferences_row_set_title (self->number_row, _ (tool->number_title));
  rt_set_accessible_name (self->number, _ (tool->number_title));
}

static void
set_number (RtEditPage *self, int number)
{
  g_autoptr (RtPuzzle) puzzle = rt_puzzle_copy (rt_puzzle_document_get (self->document));

  self->tool->set_number (puzzle, rt_board_get_cursor (self->board), number);
  rt_puzzle_document_set (self->document, puzzle);
}

void
rt_edit_page_take_number (RtEditPage *self)
{
  if (self->tool != NULL && has_selection (self))
    set_number (self, gtk_spin_button_get_value_as_int (self->number));
}

void
rt_edit_page_erase_group (RtEditPage *self)
{
  g_autoptr (RtPuzzle) puzzle = rt_puzzle_copy (rt_puzzle_document_get (self->document));

  if (has_selection (self))
    self->tool->erase (puzzle, rt_board_get_cursor (self->board));
  rt_puzzle_document_set (self->document, puzzle);
}

/* Digits run on until the number would be too large, or the cursor moves. */
gboolean
rt_edit_page_type_number (RtEditPage *self, guint key)
{
  int most = self->tool->get_most (rt_puzzle_document_get (self->document));
  int digit = g_unichar_digit_value (gdk_keyval_to_unicode (key));

  if (key == GDK_KEY_Delete || key == GDK_KEY_KP_Delete) {
    rt_edit_page_erase_group (self);
    return TRUE;
  }
  if (digit < 0 && key != GDK_KEY_BackSpace)
    return FALSE;
  self->typed = digit < 0                          ? self->typed / 10
                : self->typed * 10 + digit <= most ? self->typed * 10 + digit
                                                   : MIN (digit, most);
  set_number (self, self->typed);
  rt_pen_select (self->pen, TRUE);
  return TRUE;
}

RtPuzzle *
rt_edit_page_preview_stroke (RtEditPage *self)
{
  RtPuzzle *puzzle = rt_puzzle_copy (rt_puzzle_document_get (self->document));

  if (self->tool != NULL && self->stroke->len > 1)
    self->tool->stroke (puzzle, (const int *) self->stroke->data, (int) self->stroke->len);
  return puzzle;
}

static void
add_to_stroke (RtEditPage *self, int cell)
{
  for (guint i = 0; i < self->stroke->len; i++)
    if (g_array_index (self->stroke, int, i) == cell)
      return;
  if ((int) self->stroke->len < self->tool->get_longest (rt_puzzle_document_get (self->document)))
    g_array_append_val (self->stroke, cell);
}

static void
end_stroke (RtEditPage *self)
{
  g_autoptr (RtPuzzle) puzzle = rt_edit_page_preview_stroke (self);

  g_array_set_size (self->stroke, 0);
  rt_puzzle_document_set (self->document, puzzle);
}

/* A hand that cuts a corner, or strays over a line, does not mean the cell that it grazes. */
static int
pick_firmly (RtEditPage *self, RtPoint point)
{
  int cell = rt_board_pick (self->board, point);

  if (cell < 0)
    return cell;

  RtRect area = rt_board_locate (self->board, cell);
  RtPoint centre = rt_rect_get_centre (area);
  double across = fabs (point.x - centre.x) / area.width,
         down = fabs (point.y - centre.y) / area.width;

  return (across + down < 0.75 || self->stroke->len == 0) && fmax (across, down) < 0.44 ? cell : -1;
}

/* A quick hand skips cells, so the way from the last point is filled in. */
static void
on_dragged (RtEditPage *self, double dx, double dy, GtkGestureDrag *drag)
{
  RtPoint start = { 0 };

  if (self->tool == NULL)
    return;
  gtk_gesture_drag_get_start_point (drag, &start.x, &start.y);

  RtPoint from = self->stroke->len > 0 ? self->pointer : start;

  self->pointer = (RtPoint){ start.x + dx, start.y + dy };

  int n_points = 1 + (int) (hypot (self->pointer.x - from.x, self->pointer.y - from.y) / 2);

  for (int i = 0; i <= n_points; i++) {
    int cell = pick_firmly (self, rt_point_between (from, self->pointer, (double) i / n_points));

    if (cell >= 0)
      add_to_stroke (self, cell);
  }
  if (self->stroke->len > 0)
    rt_board_set_cursor (self->board, g_array_index (self->stroke, int, self->stroke->len - 1));
  self->is_solved = FALSE;
  self->typed = 0;
  rt_pen_select (self->pen, TRUE);
}

static gboolean
on_key_pressed (RtEditPage *self, guint key, guint code, GdkModifierType modifiers)
{
  gboolean is_arrow = key >= GDK_KEY_Left && key <= GDK_KEY_Down;

  if (self->tool != NULL && is_arrow && modifiers & GDK_SHIFT_MASK)
    add_to_stroke (self, rt_board_get_cursor (self->board));
  else if (key != GDK_KEY_Shift_L && key != GDK_KEY_Shift_R)
    end_stroke (self);
  return GDK_EVENT_PROPAGATE;
}

static void
on_key_released (RtEditPage *self, guint key)
{
  if (key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R)
    end_stroke (self);
}

void
rt_edit_page_follow_cursor (RtEditPage *self)
{
  if (self->tool != NULL && self->stroke->len > 0)
    add_to_stroke (self, rt_board_get_cursor (self->board));
}

void
rt_edit_page_listen_for_strokes (RtEditPage *self)
{
  GtkGesture *drag = rt_widget_add (self->board, gtk_gesture_drag_new ());
  GtkEventController *keys = rt_widget_add (self->board, gtk_event_controller_key_new ());

  self->stroke = g_array_new (FALSE, FALSE, sizeof (int));
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  rt_listen (keys, "key-pressed", on_key_pressed, self);
  rt_listen (keys, "key-released", on_key_released, self);
  rt_listen (drag, "drag-begin", end_stroke, self);
  rt_listen (drag, "drag-update", on_dragged, self);
  rt_listen (drag, "drag-end", end_stroke, self);
}
