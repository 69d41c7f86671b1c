#include "app/pages/game-page-private.h"
#include "app/widgets/controls.h"
#include "puzzles/sudoku/game/game-view.h"

#include <glib/gi18n.h>

#define FINISH_MS 1400

G_DEFINE_FINAL_TYPE (RtGamePage, rt_game_page, ADW_TYPE_BIN)

static void
update_board (RtGamePage *self)
{
  const RtGame *game = rt_game_page_get_game (self);
  g_autoptr (RtPuzzle) position = rt_game_dup_puzzle (game);
  g_autoptr (GBytes) writing = rt_game_dup_handwriting (game, rt_coach_get_mistakes (self->coach));
  RtScene scene = rt_scene (rt_puzzle_document_get (self->document));

  scene.handwriting = writing;
  scene.figure = rt_coach_get_advice (self->coach)->figure;
  scene.editing = scene.figure == NULL;
  scene.selected = rt_pen_get_selected (self->pen);
  scene.symbol = scene.editing ? rt_pen_find_symbol (self->pen, position) : 0;
  scene.progress = adw_animation_get_value (self->finish);
  rt_board_show (self->board, &scene);

  int cursor = rt_board_get_cursor (self->board);

  rt_pen_show (self->pen, position, game->grid.cells[cursor] != 0,
               game->cells[cursor].entry == 0 ? game->cells[cursor].marks : 0);
}

static const char *
choose_help (RtGamePage *self)
{
  if (rt_pen_is_digit_first (self->pen))
    return _ ("Pick a digit, then click its cells. A right click makes a pencil mark.");
  if (gtk_toggle_button_get_active (self->pencil))
    return _ ("Digits now make pencil marks. Space puts the pencil down.");
  return _ (
      "Click a cell, then pick or type its digit. A right click or Shift makes a pencil mark.");
}

static void
update (RtGamePage *self)
{
  if (self->coach == NULL)
    return;

  const RtGame *game = rt_game_page_get_game (self);
  GtkWidget *widget = GTK_WIDGET (self);
  int selected = rt_pen_get_selected (self->pen);

  update_board (self);
  rt_advice_card_show (self->card, self->coach);
  rt_game_clock_show (self->clock, self->document,
                      !rt_state_is_on (rt_workspace_get_state (self->workspace), RT_SWITCH_TIMER));
  rt_guess_tree_show (self->tree, game);
  gtk_widget_set_visible (self->tree_card, game->guesses->len > 0);
  gtk_label_set_text (self->help, self->advised != RT_ADVICE_FINISHED ? choose_help (self) : "");
  rt_widget_set_held (self->erase_button, rt_pen_holds_eraser (self->pen));
  rt_widget_set_held (self->guess_button,
                      selected >= 0 && rt_game_find_guess (game, selected) != NULL);
  gtk_widget_action_set_enabled (widget, "game.retreat", rt_game_get_last_guess (game) != NULL);
}

static void
on_advised (RtGamePage *self)
{
  RtAdviceType before = self->advised;

  self->advised = rt_coach_get_advice (self->coach)->type;
  if (self->advised != before && self->advised != RT_ADVICE_PROGRESS) {
    rt_pen_close_picker (self->pen);
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  }
  if (self->advised != before && self->advised == RT_ADVICE_FINISHED) {
    rt_pen_put_down (self->pen);
    adw_animation_play (self->finish);
  }
  update (self);
}

static void
on_finish_moved (double value, gpointer self)
{
  if (RT_GAME_PAGE (self)->coach != NULL)
    update_board (self);
}

static void
on_pencil_toggled (RtGamePage *self)
{
  rt_pen_set_pencil (self->pen, gtk_toggle_button_get_active (self->pencil));
}

static void
on_cell_clicked (RtGamePage *self, RtClick click)
{
  rt_pen_click (self->pen, click);
}

static void
on_cursor_moved (RtGamePage *self)
{
  rt_pen_select (self->pen, TRUE);
}

GtkWidget *
rt_game_page_new (RtWorkspace *workspace)
{
  RtGamePage *self = g_object_new (RT_TYPE_GAME_PAGE, NULL);

  self->workspace = g_object_ref (workspace);
  self->pen = rt_pen_new (RT_PEN_FOR_GAME, workspace, self->board, self->keypad, self->overlay);
  rt_listen (self->pen, "wrote", rt_game_page_write, self);
  rt_listen (self->pen, "changed", update, self);
  rt_listen (rt_workspace_get_state (workspace), "changed", update, self);
  return GTK_WIDGET (self);
}

void
rt_game_page_set_document (RtGamePage *self, RtPuzzleDocument *document)
{
  g_return_if_fail (RT_IS_GAME_PAGE (self));

  g_clear_object (&self->coach);
  if (document == NULL)
    return;
  if (g_set_object (&self->document, document))
    rt_pen_put_down (self->pen);
  self->coach = rt_coach_new (document);
  self->advised = rt_coach_get_advice (self->coach)->type;
  rt_board_label (self->board, rt_game_page_get_game (self)->units.size);
  rt_listen (self->coach, "changed", on_advised, self);
  update (self);
}

void
rt_game_page_take_focus (RtGamePage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

static void
rt_game_page_dispose (GObject *object)
{
  RtGamePage *self = RT_GAME_PAGE (object);

  g_clear_object (&self->coach);
  g_clear_object (&self->finish);
  g_clear_object (&self->pen);
  G_OBJECT_CLASS (rt_game_page_parent_class)->dispose (object);
  g_clear_object (&self->document);
  g_clear_object (&self->workspace);
}

static void
rt_game_page_class_init (RtGamePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rt_game_page_dispose;
  g_type_ensure (RT_TYPE_ADVICE_CARD);
  g_type_ensure (RT_TYPE_BOARD);
  g_type_ensure (RT_TYPE_GAME_CLOCK);
  g_type_ensure (RT_TYPE_GUESS_TREE);
  g_type_ensure (RT_TYPE_KEYPAD);
  gtk_widget_class_set_template_from_resource (widget_class, RT_RESOURCE ("game-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, RtGamePage, overlay);
  gtk_widget_class_bind_template_child (widget_class, RtGamePage, board);
  gtk_widget_class_bind_template_child (widget_class, RtGamePage, keypad);
  gtk_widget_class_bind_template_child (widget_class, RtGamePage, card);
  gtk_widget_class_bind_template_child (widget_class, RtGamePage, clock);
  gtk_widget_class_bind_template_child (widget_class, RtGamePage, tree);
  gtk_widget_class_bind_template_child (widget_class, RtGamePage, scroller);
  gtk_widget_class_bind_template_child (widget_class, RtGamePage, tree_card);
  gtk_widget_class_bind_template_child (widget_class, RtGamePage, erase_button);
  gtk_widget_class_bind_template_child (widget_class, RtGamePage, guess_button);
  gtk_widget_class_bind_template_child (widget_class, RtGamePage, pencil);
  gtk_widget_class_bind_template_child (widget_class, RtGamePage, help);
  gtk_widget_class_bind_template_callback (widget_class, on_cell_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_cursor_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_pencil_toggled);
  gtk_widget_class_bind_template_callback (widget_class, rt_game_page_retreat);
  rt_game_page_install_actions (widget_class);
}

static void
rt_game_page_init (RtGamePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  rt_board_make_interactive (self->board);
  self->finish =
      adw_timed_animation_new (GTK_WIDGET (self), 0, 1, FINISH_MS,
                               adw_callback_animation_target_new (on_finish_moved, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->finish), ADW_LINEAR);
}
