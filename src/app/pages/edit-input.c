#include "app/pages/edit-page-private.h"

static const RtEditor *
get_editor (RtEditPage *self)
{
  return rt_puzzle_document_get (self->document)->kind->editor;
}

void
rt_edit_page_write (RtEditPage *self, int symbol)
{
  g_autoptr (RtPuzzle) puzzle = rt_puzzle_copy (rt_puzzle_document_get (self->document));

  self->is_solved = FALSE;
  puzzle->kind->view->edit_cell (puzzle, rt_board_get_cursor (self->board), symbol);
  if (rt_puzzle_document_set (self->document, puzzle))
    return;
  rt_edit_page_keep_reading (self, rt_board_get_cursor (self->board));
  rt_edit_page_update (self);
}

void
rt_edit_page_erase (RtEditPage *self)
{
  if (self->tool != NULL)
    rt_edit_page_erase_group (self);
  else
    rt_pen_press (self->pen, 0);
}

/* The first click on a solution only puts it away. */
void
rt_edit_page_click_cell (RtEditPage *self, RtClick click)
{
  gboolean was_solved = self->is_solved;

  self->typed = 0;
  self->is_solved = FALSE;
  if (get_editor (self) == NULL) {
    if (!was_solved)
      rt_edit_page_write (self, 0);
    rt_pen_select (self->pen, click == RT_CLICK_KEY);
  } else if (self->tool != NULL || was_solved) {
    rt_pen_select (self->pen, TRUE);
  } else {
    rt_pen_click (self->pen, click);
  }
}

gboolean
rt_edit_page_handle_key (RtEditPage *self, guint key)
{
  if (key == GDK_KEY_Escape && rt_pen_close_picker (self->pen))
    return TRUE;
  if (key == GDK_KEY_Escape) {
    rt_explain_panel_close (self->explain_panel);
    self->typed = 0;
    self->is_solved = FALSE;
    rt_pen_put_down (self->pen);
    return TRUE;
  }
  if ((key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down) && rt_edit_page_is_explaining (self)) {
    rt_explain_panel_turn (self->explain_panel, key == GDK_KEY_Page_Up ? -1 : 1);
    return TRUE;
  }
  if (key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down)
    return self->is_solved &&
           gtk_widget_activate_action (
               GTK_WIDGET (self), key == GDK_KEY_Page_Up ? "edit.previous" : "edit.next", NULL);
  if (key == GDK_KEY_space && gtk_widget_get_focus_child (GTK_WIDGET (self->board)) == NULL)
    return FALSE;
  if (self->tool != NULL)
    return rt_edit_page_type_number (self, key);
  if (get_editor (self) != NULL)
    return rt_edit_page_type (self, key);
  if (key == GDK_KEY_space)
    rt_edit_page_click_cell (self, RT_CLICK_KEY);
  return key == GDK_KEY_space;
}

void
rt_edit_page_start_over (RtEditPage *self)
{
  rt_board_set_cursor (self->board, 0);
  rt_pen_put_down (self->pen);
  rt_pen_select (self->pen, get_editor (self) != NULL && self->tool == NULL);
}
