/* The tools that edit groups of cells: choosing one, strokes by pointer or keyboard, and typed
 * numbers. */
#include "app/compat/accessible.h"
#include "app/pages/edit-page-private.h"
#include "app/widgets/controls.h"

#include <glib/gi18n.h>

static void
add_tool_button (RtEditPage *self, const char *title, int index, gboolean is_held)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", title, "focus-on-click", FALSE, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "edit.tool");
  rt_widget_set_held (button, is_held);
  gtk_box_append (GTK_BOX (self->tool_row), button);
}

void
rt_edit_page_offer_tools (RtEditPage *self)
{
  const RtPuzzle *puzzle = rt_puzzle_document_get (self->document);
  const RtTool *tools = puzzle->kind->editor != NULL ? puzzle->kind->editor->tools : NULL;
  const RtTool *held = NULL;
  guint offered = 0;

  for (int i = 0; tools != NULL && tools[i].title != NULL; i++) {
    offered |= (guint) tools[i].applies (puzzle) << i;
    if (&tools[i] == self->tool && tools[i].applies (puzzle))
      held = self->tool;
  }
  self->tool = held;
  if (offered == self->offered_tools && offered != 0)
    return;
  self->offered_tools = offered;
  rt_box_clear (self->tool_row);
  gtk_widget_set_visible (self->tool_row, offered != 0);
  add_tool_button (self, _ ("Clues"), -1, held == NULL);
  for (int i = 0; offered >> i != 0; i++)
    if (offered & 1U << i)
      add_tool_button (self, _ (tools[i].title), i, held == &tools[i]);
}

void
rt_edit_page_choose_tool (RtEditPage *self, int index)
{
  self->tool = index >= 0 && index < 32 && self->offered_tools & 1U << index
                   ? &rt_puzzle_document_get (self->document)->kind->editor->tools[index]
                   : NULL;
  self->offered_tools = 0;
  rt_edit_page_offer_tools (self);
  rt_edit_page_handle_key (self, GDK_KEY_Escape);
  rt_edit_page_take_focus (self);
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
      self->has_selection ? tool->get_number (puzzle, rt_board_get_cursor (self->board)) : 0);
  g_signal_handlers_unblock_by_func (self->number, rt_edit_page_take_number, self);
  gtk_widget_set_sensitive (self->number_list, self->has_selection);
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
  if (self->tool != NULL && self->has_selection)
    set_number (self, gtk_spin_button_get_value_as_int (self->number));
}

void
rt_edit_page_erase_group (RtEditPage *self)
{
  g_autoptr (RtPuzzle) puzzle = rt_puzzle_copy (rt_puzzle_document_get (self->document));

  if (self->tool->erase != NULL && self->has_selection)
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
  self->has_selection = TRUE;
  set_number (self, self->typed);
  rt_edit_page_update (self);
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
  g_array_append_val (self->stroke, cell);
}

static void
end_stroke (RtEditPage *self)
{
  g_autoptr (RtPuzzle) puzzle = rt_edit_page_preview_stroke (self);

  g_array_set_size (self->stroke, 0);
  rt_puzzle_document_set (self->document, puzzle);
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
  for (int i = 0; i <= 32; i++) {
    int cell = rt_board_pick (self->board, rt_point_between (from, self->pointer, i / 32.0));

    if (cell >= 0)
      add_to_stroke (self, cell);
    rt_board_set_cursor (self->board, cell);
  }
  self->has_selection = TRUE;
  self->is_solved = FALSE;
  self->typed = 0;
  rt_edit_page_update (self);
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
  if (self->stroke->len > 0)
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
