#include "app/compat/quirks.h"
#include "app/pages/edit-page-private.h"
#include "app/widgets/controls.h"
#include "puzzles/sudoku/sudoku.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (RtEditPage, rt_edit_page, ADW_TYPE_BIN)

static gboolean
shows_gallery (RtEditPage *self)
{
  return self->is_solved && gtk_widget_get_visible (GTK_WIDGET (self->gallery_button)) &&
         gtk_toggle_button_get_active (self->gallery_button);
}

static guint
get_page_length (RtEditPage *self)
{
  return shows_gallery (self) ? RT_GALLERY_PAGE : 1;
}

static guint
get_page_start (RtEditPage *self)
{
  return self->solution / get_page_length (self) * get_page_length (self);
}

static char *
describe_page (RtEditPage *self)
{
  const RtTally *tally = rt_answers_get_tally (self->answers);
  guint first = get_page_start (self) + 1;
  guint last = MIN (first - 1 + get_page_length (self), rt_answers_get_n_found (self->answers));
  g_autofree char *total = tally != NULL ? rt_format_count (tally->total) : NULL;

  if (last < first)
    return g_strdup (rt_answers_is_complete (self->answers) ? _ ("There is no solution")
                                                            : _ ("Solving…"));
  if (tally != NULL && tally->total == 1)
    return g_strdup (_ ("The only solution"));
  if (last > first)
    return tally != NULL ? g_strdup_printf (_ ("Solutions %u to %u of %s"), first, last, total)
                         : g_strdup_printf (_ ("Solutions %u to %u of many"), first, last);
  return tally != NULL ? g_strdup_printf (_ ("Solution %u of %s"), first, total)
                       : g_strdup_printf (_ ("Solution %u of several"), first);
}

static void
update_board (RtEditPage *self)
{
  g_autoptr (RtPuzzle) puzzle = rt_edit_page_preview_stroke (self);
  RtScene scene = rt_scene (puzzle);
  const RtEditor *editor = puzzle->kind->editor;
  const RtReview *review = rt_puzzle_document_get_review (self->document);
  g_autoptr (GBytes) doubts =
      review != NULL ? rt_review_dup_marks (review, rt_sudoku_get_grid (puzzle)) : NULL;

  scene.doubts = doubts;
  scene.figure = rt_explain_panel_get_figure (self->explain_panel);
  scene.editing = !self->is_solved && scene.figure == NULL;
  scene.tool = scene.editing ? self->tool : NULL;
  scene.selected = rt_pen_get_selected (self->pen);
  if (self->is_solved) {
    scene.solution = rt_answers_get_solution (self->answers, self->solution);
    scene.unsolvable =
        rt_answers_get_n_found (self->answers) == 0 && rt_answers_is_complete (self->answers);
  } else if (editor != NULL && scene.editing && scene.tool == NULL) {
    scene.symbol = rt_pen_find_symbol (self->pen, puzzle);
  }
  rt_board_label (self->board, editor != NULL ? editor->count_symbols (puzzle) : 0);
  rt_board_show (self->board, &scene);
  rt_review_card_show (self->review_card, review, &scene);
  if (editor != NULL)
    rt_pen_show (self->pen, puzzle, FALSE, 0);
}

static const char *
choose_help (RtEditPage *self, const RtPuzzle *puzzle)
{
  if (rt_edit_page_is_explaining (self))
    return "";
  if (self->tool != NULL)
    return _ (self->tool->hint);
  if (rt_edit_page_has_doubts (self))
    return _ ("Tab goes to the next doubtful cell. Enter keeps its digit, and typing changes it.");
  if (puzzle->kind->editor != NULL && rt_pen_is_digit_first (self->pen))
    return _ ("Pick a digit, then click its cells. A second click erases it.");
  return _ (puzzle->kind->view->hint);
}

static void
fill_gallery (RtEditPage *self, guint n_found)
{
  guint first = get_page_start (self);

  rt_gallery_lay_out (self->gallery, first, n_found, "edit.show-solution");
  for (guint i = first; i < MIN (n_found, first + RT_GALLERY_PAGE); i++) {
    RtScene scene = rt_scene (rt_answers_get_puzzle (self->answers));

    scene.solution = rt_answers_get_solution (self->answers, i);
    scene.is_miniature = TRUE;
    rt_board_show (rt_gallery_get_board (self->gallery, i - first), &scene);
  }
}

void
rt_edit_page_update (RtEditPage *self)
{
  const RtPuzzle *puzzle = rt_puzzle_document_get (self->document);
  guint n_found = rt_answers_get_n_found (self->answers);
  GtkWidget *widget = GTK_WIDGET (self);

  update_board (self);
  gtk_widget_set_visible (GTK_WIDGET (self->gallery_button),
                          puzzle->kind->view->has_gallery && n_found > 1);
  if (shows_gallery (self))
    fill_gallery (self, n_found);
  rt_stack_show (self->stage, shows_gallery (self) ? "gallery" : "board");
  rt_stack_show (self->footer, self->is_solved ? "pager" : "hint");
  rt_stack_show (self->panels, rt_edit_page_is_explaining (self) ? "explanation" : "controls");
  gtk_label_set_text (self->hint, choose_help (self, puzzle));
  rt_label_take_text (self->page_label, describe_page (self));
  gtk_widget_action_set_enabled (widget, "edit.previous", get_page_start (self) > 0);
  gtk_widget_action_set_enabled (widget, "edit.next",
                                 get_page_start (self) + get_page_length (self) <
                                     n_found + !rt_answers_is_complete (self->answers));

  gtk_widget_set_visible (self->game_button, rt_puzzle_document_has_games (self->document));
  gtk_widget_set_visible (self->erase_button, puzzle->kind->editor != NULL);
  rt_widget_set_held (self->erase_button, rt_pen_holds_eraser (self->pen));
  gtk_widget_set_visible (self->pad, puzzle->kind->editor != NULL && self->tool == NULL);
  rt_edit_page_update_number (self);
}

/* One solution more than the page needs says whether there is a next page. */
static void
turn_to (RtEditPage *self, guint solution)
{
  self->solution = solution;
  rt_answers_fetch (self->answers, get_page_start (self) + get_page_length (self) + 1);
  rt_edit_page_update (self);
}

static void
on_answers_changed (RtEditPage *self)
{
  RtJob *job = rt_answers_get_job (self->answers);

  rt_status_card_show (self->status, self->answers);
  if (!rt_job_is_running (job) && rt_job_get_error (job) != NULL)
    self->is_solved &= self->solution < rt_answers_get_n_found (self->answers);
  if (self->is_solved && !rt_job_is_running (job) && rt_job_get_error (job) == NULL)
    turn_to (self, self->solution);
  else
    rt_edit_page_update (self);
}

static void
show_puzzle (RtEditPage *self, gboolean is_edit)
{
  const RtPuzzle *puzzle = rt_puzzle_document_get (self->document);
  gboolean is_another_kind =
      self->answers == NULL || rt_answers_get_puzzle (self->answers)->kind != puzzle->kind;

  g_clear_object (&self->answers);
  self->answers = rt_answers_new (puzzle);
  self->is_solved = FALSE;
  self->solution = 0;
  g_array_set_size (self->stroke, 0);
  rt_switch_bar_show (self->switches, self->document);
  rt_setting_list_show (self->settings, self->document);
  rt_edit_page_offer_tools (self, is_edit);
  rt_explain_panel_close (self->explain_panel);
  rt_pen_close_picker (self->pen);
  if (is_another_kind)
    rt_pen_put_down (self->pen);
  rt_listen (self->answers, "changed", on_answers_changed, self);
  on_answers_changed (self);
}

/* A turn of a game leaves the puzzle as it is, and so does keeping a reading. */
static void
on_edited (RtEditPage *self)
{
  if (!rt_puzzle_equal (rt_puzzle_document_get (self->document),
                        rt_answers_get_puzzle (self->answers)))
    show_puzzle (self, TRUE);
  else if (gtk_widget_get_visible (GTK_WIDGET (self->review_card)) ||
           rt_puzzle_document_get_review (self->document) != NULL)
    rt_edit_page_update (self);
}

static void
on_cursor_moved (RtEditPage *self)
{
  self->typed = 0;
  rt_edit_page_follow_cursor (self);
  rt_pen_select (self->pen, TRUE);
}

static void
on_gallery_toggled (RtEditPage *self)
{
  turn_to (self, self->solution);
}

void
rt_edit_page_set_workspace (RtEditPage *self, RtWorkspace *workspace)
{
  g_return_if_fail (RT_IS_EDIT_PAGE (self) && self->pen == NULL);

  self->pen = rt_pen_new (RT_PEN_FOR_CLUES, workspace, self->board, self->keypad, self->overlay);
  rt_listen (self->pen, "wrote", rt_edit_page_write, self);
  rt_listen (self->pen, "changed", rt_edit_page_update, self);
  rt_edit_page_set_up_review (self, workspace);
}

void
rt_edit_page_set_document (RtEditPage *self, RtPuzzleDocument *document)
{
  g_return_if_fail (RT_IS_EDIT_PAGE (self) && RT_IS_PUZZLE_DOCUMENT (document));

  if (document == self->document)
    return;
  if (self->document != NULL)
    g_signal_handlers_disconnect_by_data (self->document, self);
  g_set_object (&self->document, document);
  rt_listen (document, "edited", on_edited, self);

  show_puzzle (self, FALSE);
  if (rt_puzzle_document_get_review (document) != NULL)
    rt_edit_page_go_to_doubt (self, -1);
}

void
rt_edit_page_solve (RtEditPage *self)
{
  rt_explain_panel_close (self->explain_panel);
  self->is_solved = TRUE;
  rt_pen_put_down (self->pen);
  turn_to (self, 0);
}

void
rt_edit_page_explain (RtEditPage *self)
{
  self->is_solved = FALSE;
  rt_pen_put_down (self->pen);
  rt_edit_page_take_focus (self);
  rt_explain_panel_open (self->explain_panel, self->document);
}

gboolean
rt_edit_page_is_explaining (RtEditPage *self)
{
  return rt_explain_panel_is_open (self->explain_panel);
}

int
rt_edit_page_get_solution (RtEditPage *self)
{
  return self->is_solved ? (int) self->solution : -1;
}

static void
activate (GtkWidget *widget, const char *name, GVariant *parameter)
{
  RtEditPage *self = RT_EDIT_PAGE (widget);

  if (g_str_equal (name, "edit.erase")) {
    rt_edit_page_erase (self);
  } else if (g_str_equal (name, "edit.tool")) {
    rt_edit_page_choose_tool (self, g_variant_get_int32 (parameter));
  } else if (g_str_equal (name, "edit.count")) {
    rt_answers_count (self->answers);
  } else if (g_str_equal (name, "edit.show-solution")) {
    self->solution = g_variant_get_uint32 (parameter);
    gtk_toggle_button_set_active (self->gallery_button, FALSE);
  } else if (g_str_equal (name, "edit.hide-solution")) {
    rt_edit_page_handle_key (self, GDK_KEY_Escape);
  } else {
    turn_to (self, g_str_equal (name, "edit.next")
                       ? get_page_start (self) + get_page_length (self)
                       : get_page_start (self) - get_page_length (self));
  }
}

void
rt_edit_page_take_focus (RtEditPage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

static void
rt_edit_page_dispose (GObject *object)
{
  RtEditPage *self = RT_EDIT_PAGE (object);

  g_clear_object (&self->answers);
  g_clear_object (&self->pen);
  G_OBJECT_CLASS (rt_edit_page_parent_class)->dispose (object);
  g_clear_object (&self->document);
  g_clear_pointer (&self->stroke, g_array_unref);
}

static void
rt_edit_page_class_init (RtEditPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rt_edit_page_dispose;
  g_type_ensure (RT_TYPE_BOARD);
  g_type_ensure (RT_TYPE_EXPLAIN_PANEL);
  g_type_ensure (RT_TYPE_GALLERY);
  g_type_ensure (RT_TYPE_KEYPAD);
  g_type_ensure (RT_TYPE_REVIEW_CARD);
  g_type_ensure (RT_TYPE_SETTING_LIST);
  g_type_ensure (RT_TYPE_STATUS_CARD);
  g_type_ensure (RT_TYPE_SWITCH_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, RT_RESOURCE ("edit-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, RtEditPage, overlay);
  gtk_widget_class_bind_template_child (widget_class, RtEditPage, board);
  gtk_widget_class_bind_template_child (widget_class, RtEditPage, board_overlay);
  gtk_widget_class_bind_template_child (widget_class, RtEditPage, review_card);
  gtk_widget_class_bind_template_child (widget_class, RtEditPage, review_column);
  gtk_widget_class_bind_template_child (widget_class, RtEditPage, review_box);
  gtk_widget_class_bind_template_child (widget_class, RtEditPage, controls);
  gtk_widget_class_bind_template_child (widget_class, RtEditPage, switches);
  gtk_widget_class_bind_template_child (widget_class, RtEditPage, pad);
  gtk_widget_class_bind_template_child (widget_class, RtEditPage, game_button);
  gtk_widget_class_bind_template_child (widget_class, RtEditPage, gallery);
  gtk_widget_class_bind_template_child (widget_class, RtEditPage, keypad);
  gtk_widget_class_bind_template_child (widget_class, RtEditPage, settings);
  gtk_widget_class_bind_template_child (widget_class, RtEditPage, status);
  gtk_widget_class_bind_template_child (widget_class, RtEditPage, stage);
  gtk_widget_class_bind_template_child (widget_class, RtEditPage, footer);
  gtk_widget_class_bind_template_child (widget_class, RtEditPage, hint);
  gtk_widget_class_bind_template_child (widget_class, RtEditPage, page_label);
  gtk_widget_class_bind_template_child (widget_class, RtEditPage, erase_button);
  gtk_widget_class_bind_template_child (widget_class, RtEditPage, gallery_button);
  gtk_widget_class_bind_template_child (widget_class, RtEditPage, explain_panel);
  gtk_widget_class_bind_template_child (widget_class, RtEditPage, panels);
  gtk_widget_class_bind_template_child (widget_class, RtEditPage, tool_row);
  gtk_widget_class_bind_template_child (widget_class, RtEditPage, number_list);
  gtk_widget_class_bind_template_child (widget_class, RtEditPage, number_row);
  gtk_widget_class_bind_template_child (widget_class, RtEditPage, number);
  gtk_widget_class_bind_template_callback (widget_class, on_cursor_moved);
  gtk_widget_class_bind_template_callback (widget_class, rt_edit_page_update);
  gtk_widget_class_bind_template_callback (widget_class, rt_edit_page_take_number);
  gtk_widget_class_bind_template_callback (widget_class, on_gallery_toggled);
  gtk_widget_class_bind_template_callback (widget_class, rt_edit_page_click_cell);
  gtk_widget_class_install_action (widget_class, "edit.erase", NULL, activate);
  gtk_widget_class_install_action (widget_class, "edit.tool", "i", activate);
  gtk_widget_class_install_action (widget_class, "edit.count", NULL, activate);
  gtk_widget_class_install_action (widget_class, "edit.show-solution", "u", activate);
  gtk_widget_class_install_action (widget_class, "edit.hide-solution", NULL, activate);
  gtk_widget_class_install_action (widget_class, "edit.previous", NULL, activate);
  gtk_widget_class_install_action (widget_class, "edit.next", NULL, activate);
}

static void
rt_edit_page_init (RtEditPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  rt_board_make_interactive (self->board);
  rt_edit_page_listen_for_strokes (self);
}
