#include "app/pages/edit-page-private.h"

static const RtEditor *
get_editor (RtEditPage *self)
{
  return rt_puzzle_document_get (self->document)->kind->editor;
}

static int
get_symbol_at_cursor (RtEditPage *self)
{
  return get_editor (self)->get_symbol (rt_puzzle_document_get (self->document),
                                        rt_board_get_cursor (self->board));
}

static void
edit_at_cursor (RtEditPage *self, int symbol)
{
  g_autoptr (RtPuzzle) puzzle = rt_puzzle_copy (rt_puzzle_document_get (self->document));

  puzzle->kind->view->edit_cell (puzzle, rt_board_get_cursor (self->board), symbol);
  rt_puzzle_document_set (self->document, puzzle);
}

void
rt_edit_page_press_symbol (RtEditPage *self, int symbol)
{
  if (self->tool != NULL)
    rt_edit_page_erase_group (self);
  else if (self->has_selection)
    edit_at_cursor (self, symbol);
  else
    self->held = self->held == symbol ? RT_NO_SYMBOL : symbol;
  self->has_selection = self->is_solved = FALSE;
  rt_edit_page_update (self);
}

void
rt_edit_page_click_cell (RtEditPage *self)
{
  self->typed = 0;
  if (get_editor (self) == NULL) {
    if (!self->is_solved)
      edit_at_cursor (self, 0);
    self->has_selection &=
        gtk_window_get_focus_visible (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))));
  } else if (self->held != RT_NO_SYMBOL) {
    edit_at_cursor (self, get_symbol_at_cursor (self) == self->held ? 0 : self->held);
  } else {
    self->has_selection = TRUE;
  }
  self->is_solved = FALSE;
  rt_edit_page_update (self);
}

/* 0 for a blank, or RT_NO_SYMBOL. The name may start with that of the symbol `before`, unless that
 * is 0. */
static int
read_symbol (const RtPuzzle *puzzle, int before, guint key)
{
  gunichar typed = g_unichar_toupper (gdk_keyval_to_unicode (key));
  g_autofree char *start = before > 0 ? puzzle->kind->view->name_choice (puzzle, before - 1) : NULL;
  g_autoptr (GString) text = g_string_append_unichar (g_string_new (start), typed);

  if (before == 0 && typed != 0 && g_utf8_strchr ("0. ", -1, typed) != NULL)
    return 0;
  for (int symbol = 1; symbol <= puzzle->kind->editor->count_symbols (puzzle) && typed != 0;
       symbol++) {
    g_autofree char *name = puzzle->kind->view->name_choice (puzzle, symbol - 1);

    if (g_str_equal (name, text->str))
      return symbol;
  }
  return RT_NO_SYMBOL;
}

/* Typing moves on, so that a whole puzzle can be typed straight through. A 1 that may yet become 12
 * waits for the next key; a space then moves on. */
static gboolean
type (RtEditPage *self, guint key)
{
  int before = self->typed;
  int symbol = read_symbol (rt_puzzle_document_get (self->document), before, key);
  int cursor = rt_board_get_cursor (self->board);

  self->typed = 0;
  if (before > 0 && symbol == RT_NO_SYMBOL &&
      read_symbol (rt_puzzle_document_get (self->document), 0, key) != RT_NO_SYMBOL) {
    rt_board_set_cursor (self->board, cursor + 1);
    rt_edit_page_update (self);
    return key == GDK_KEY_space || type (self, key);
  }

  if (key == GDK_KEY_BackSpace && get_symbol_at_cursor (self) == 0)
    rt_board_set_cursor (self->board, cursor - 1);
  if (symbol == RT_NO_SYMBOL && key != GDK_KEY_BackSpace && key != GDK_KEY_Delete &&
      key != GDK_KEY_KP_Delete)
    return FALSE;

  self->has_selection = TRUE;
  self->held = RT_NO_SYMBOL;
  self->is_solved = FALSE;
  edit_at_cursor (self, MAX (symbol, 0));
  if (symbol > 0 &&
      read_symbol (rt_puzzle_document_get (self->document), symbol, GDK_KEY_0) != RT_NO_SYMBOL)
    self->typed = symbol;
  else if (symbol != RT_NO_SYMBOL)
    rt_board_set_cursor (self->board, cursor + 1);
  rt_edit_page_update (self);
  return TRUE;
}

gboolean
rt_edit_page_handle_key (RtEditPage *self, guint key)
{
  if (key == GDK_KEY_Escape) {
    rt_explain_panel_close (self->explain_panel);
    self->typed = 0;
    self->has_selection = self->is_solved = FALSE;
    self->held = RT_NO_SYMBOL;
    rt_edit_page_update (self);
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
    return type (self, key);
  if (key == GDK_KEY_space)
    rt_edit_page_click_cell (self);
  return key == GDK_KEY_space;
}

void
rt_edit_page_start_over (RtEditPage *self)
{
  rt_board_set_cursor (self->board, 0);
  rt_edit_page_handle_key (self, GDK_KEY_Escape);
}
