#include "app/pages/edit-page-private.h"
#include "app/widgets/controls.h"
#include "puzzles/sudoku/sudoku.h"

static const RtGrid *
get_grid (RtEditPage *self)
{
  return rt_sudoku_get_grid (rt_puzzle_document_get (self->document));
}

/* The nearest doubt after a cell, or before it; or -1. */
static int
find_doubt (RtEditPage *self, int cell, int step)
{
  const RtReview *review = rt_puzzle_document_get_review (self->document);

  return review != NULL ? rt_review_find_doubt (review, get_grid (self), cell, step) : -1;
}

static gboolean
is_doubtful (RtEditPage *self, int cell)
{
  return cell >= 0 && find_doubt (self, cell - 1, 1) == cell;
}

gboolean
rt_edit_page_has_doubts (RtEditPage *self)
{
  return find_doubt (self, -1, 1) >= 0;
}

static void
select_cell (RtEditPage *self, int cell)
{
  rt_board_set_cursor (self->board, cell);
  rt_pen_select (self->pen, cell >= 0);
}

void
rt_edit_page_go_to_doubt (RtEditPage *self, int after)
{
  int next = find_doubt (self, after, 1);

  select_cell (self, next >= 0 ? next : find_doubt (self, -1, 1));
}

void
rt_edit_page_keep_reading (RtEditPage *self, int cell)
{
  if (is_doubtful (self, cell))
    rt_puzzle_document_keep_reading (self->document, cell);
}

gboolean
rt_edit_page_type (RtEditPage *self, guint key)
{
  int cell = rt_pen_get_selected (self->pen);
  gboolean was_doubtful = is_doubtful (self, cell);
  gboolean is_typed = rt_pen_type (self->pen, key, FALSE);

  if (was_doubtful && rt_pen_get_selected (self->pen) > cell)
    rt_edit_page_go_to_doubt (self, cell);
  return is_typed;
}

static void
answer (RtEditPage *self, int cell, int digit)
{
  rt_board_set_cursor (self->board, cell);
  rt_edit_page_write (self, digit);
  rt_edit_page_go_to_doubt (self, cell);
}

/* Past the last doubt, Tab leaves the board as it always does. */
static gboolean
on_key_pressed (RtEditPage *self, guint key, guint code, GdkModifierType modifiers)
{
  int selected = rt_pen_get_selected (self->pen), next = -1;

  if (modifiers & GDK_CONTROL_MASK || self->tool != NULL || rt_edit_page_is_explaining (self))
    return GDK_EVENT_PROPAGATE;
  if ((key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) && is_doubtful (self, selected)) {
    answer (self, selected, get_grid (self)->cells[selected]);
    return GDK_EVENT_STOP;
  }
  if (key == GDK_KEY_Tab || key == GDK_KEY_KP_Tab || key == GDK_KEY_ISO_Left_Tab)
    next = find_doubt (self, selected, modifiers & GDK_SHIFT_MASK ? -1 : 1);
  if (next >= 0)
    select_cell (self, next);
  return next >= 0;
}

static void
keep_all (RtEditPage *self)
{
  rt_puzzle_document_keep_reading (
      self->document, rt_edit_page_has_doubts (self) ? RT_EVERY_CELL : RT_WHOLE_PUZZLE);
  select_cell (self, -1);
}

static void
show_column (RtEditPage *self)
{
  GtkWidget *card = GTK_WIDGET (self->review_card);

  gtk_widget_set_visible (self->review_column,
                          gtk_widget_get_visible (card) &&
                              gtk_widget_get_parent (card) == GTK_WIDGET (self->review_box));
}

void
rt_edit_page_set_roomy (RtEditPage *self, gboolean is_roomy)
{
  g_autoptr (GtkWidget) card = g_object_ref (GTK_WIDGET (self->review_card));
  GtkBox *from = GTK_BOX (gtk_widget_get_parent (card)),
         *to = is_roomy ? self->review_box : self->controls;

  if (from == to)
    return;
  gtk_box_remove (from, card);
  gtk_box_prepend (to, card);
  show_column (self);
}

static void
put_away (RtEditPage *self)
{
  rt_puzzle_document_end_review (self->document);
  rt_edit_page_take_focus (self);
}

void
rt_edit_page_set_up_review (RtEditPage *self, RtWorkspace *workspace)
{
  GtkEventController *keys = rt_widget_add (self->board, gtk_event_controller_key_new ());

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  rt_listen (keys, "key-pressed", on_key_pressed, self);
  rt_review_card_attach (self->review_card, self->board_overlay, self->board);
  rt_listen (self->review_card, "chosen", select_cell, self);
  rt_listen (self->review_card, "answered", answer, self);
  rt_listen (self->review_card, "kept-all", keep_all, self);
  rt_listen (self->review_card, "notify::visible", show_column, self);
  rt_listen (self->review_card, "closed", put_away, self);
  rt_listen (self->review_card, "corners", rt_workspace_adjust_corners, workspace);
}
