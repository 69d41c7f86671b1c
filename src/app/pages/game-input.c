#include "app/compat/accessible.h"
#include "app/pages/game-page-private.h"

#include <glib/gi18n.h>

static void
say (RtGamePage *self, const char *text, RtUndo undo)
{
  rt_feedback_say (rt_workspace_get_feedback (self->workspace), text, undo);
}

static gboolean
play (RtGamePage *self, RtTurnType type, int cell, int number)
{
  RtTurn turn = rt_turn_at (rt_game_page_get_game (self), type, cell, number);

  return rt_puzzle_document_play (self->document, &turn, 1);
}

static RtTurnType
choose_write (RtGamePage *self)
{
  return rt_state_is_on (rt_workspace_get_state (self->workspace), RT_SWITCH_TIDY_MARKS)
             ? RT_TURN_WRITE_TIDILY
             : RT_TURN_WRITE;
}

/* Over a guess with nothing after it, another digit is another guess. */
static gboolean
write_entry (RtGamePage *self, int cell, int digit)
{
  const RtGame *game = rt_game_page_get_game (self);
  const RtGuess *guess = rt_game_find_guess (game, cell);
  gboolean is_alone =
      guess != NULL && guess->n_followers == 0 && guess == rt_game_get_last_guess (game);
  gboolean leaves_followers = guess != NULL && !is_alone;
  const RtTurn turns[] = { rt_turn_at (game, digit != 0 ? choose_write (self) : RT_TURN_ERASE, cell,
                                       digit),
                           rt_turn_at (game, RT_TURN_GUESS, cell, 0) };

  if (!rt_puzzle_document_play (self->document, turns, 1 + (is_alone && digit != 0)))
    return FALSE;
  if (leaves_followers)
    say (self, _ ("The guess is gone, but what followed it stays"), RT_UNDO_EDIT);
  return TRUE;
}

void
rt_game_page_write (RtGamePage *self, int symbol, RtPenFlags flags)
{
  const RtGame *game = rt_game_page_get_game (self);
  int cell = rt_board_get_cursor (self->board);

  if (flags & RT_PEN_AMENDS && self->has_written)
    rt_puzzle_document_undo (self->document);
  self->has_written = FALSE;
  if (game->grid.cells[cell] != 0)
    say (self, _ ("That is a clue, which only Edit changes"), RT_UNDO_NOTHING);
  else if (symbol == 0 || !(flags & RT_PEN_MARKS))
    self->has_written = write_entry (self, cell, symbol);
  else if (game->cells[cell].entry != 0)
    say (self, _ ("Erase the entry to make marks there"), RT_UNDO_NOTHING);
  else
    self->has_written =
        play (self, game->cells[cell].marks & rt_digit_bit (symbol) ? RT_TURN_UNMARK : RT_TURN_MARK,
              cell, symbol);
}

void
rt_game_page_retreat (RtGamePage *self, int cell)
{
  const RtGame *game = rt_game_page_get_game (self);
  g_autofree char *name = rt_grid_name_cell (&game->grid, cell);
  g_autofree char *news =
      g_strdup_printf (_ ("Back at %s, with %s struck off"), name,
                       rt_grid_name_digit (&game->grid, (int) game->cells[cell].entry));

  rt_board_set_cursor (self->board, cell);
  rt_pen_select (self->pen, TRUE);
  if (play (self, RT_TURN_RETREAT, cell, 0))
    say (self, news, RT_UNDO_EDIT);
}

static void
retreat (RtGamePage *self)
{
  rt_game_page_retreat (self, rt_game_get_last_guess (rt_game_page_get_game (self))->cell);
}

static void
guess (RtGamePage *self)
{
  const RtGame *game = rt_game_page_get_game (self);
  int cell = rt_pen_get_selected (self->pen);

  if (cell < 0 || game->cells[cell].entry == 0)
    say (self, _ ("Write a digit first, and then call it a guess"), RT_UNDO_NOTHING);
  else
    play (self, rt_game_find_guess (game, cell) != NULL ? RT_TURN_KEEP : RT_TURN_GUESS, cell, 0);
}

static void
erase (RtGamePage *self)
{
  rt_pen_press (self->pen, 0);
}

static void
fill_marks (RtGamePage *self)
{
  if (play (self, RT_TURN_FILL_MARKS, 0, 0))
    rt_announce (self, _ ("Marks filled in"));
}

static void
clear_marks (RtGamePage *self)
{
  if (play (self, RT_TURN_CLEAR_MARKS, 0, 0))
    say (self, _ ("Marks cleared"), RT_UNDO_EDIT);
}

static void
restart (RtGamePage *self)
{
  if (play (self, RT_TURN_RESTART, 0, (int) (rt_game_page_get_game (self)->milliseconds / 1000)))
    say (self, _ ("Restarted"), RT_UNDO_EDIT);
}

static void
go_back (RtGamePage *self)
{
  rt_game_page_take_focus (self);
  if (rt_coach_go_back (self->coach))
    say (self, _ ("Back at the last right position"), RT_UNDO_EDIT);
}

static void
mend (RtGamePage *self)
{
  rt_game_page_take_focus (self);
  if (rt_coach_mend (self->coach))
    say (self, _ ("Mistakes removed"), RT_UNDO_EDIT);
}

static void
dismiss (RtGamePage *self)
{
  rt_game_page_take_focus (self);
  rt_coach_dismiss (self->coach);
}

/* A row with a key has it with Ctrl. */
static const struct {
  const char *name;
  void (*run) (RtGamePage *self);
  guint key;
} actions[] = {
  { "game.erase", erase },
  { "game.guess", guess },
  { "game.retreat", retreat, GDK_KEY_BackSpace },
  { "game.fill-marks", fill_marks, GDK_KEY_m },
  { "game.clear-marks", clear_marks, GDK_KEY_M },
  { "game.restart", restart, GDK_KEY_r },
  { "game.go-back", go_back },
  { "game.mend", mend },
  { "game.dismiss", dismiss },
};

static void
activate (GtkWidget *widget, const char *name, GVariant *parameter)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions) && RT_GAME_PAGE (widget)->coach != NULL; i++)
    if (g_str_equal (name, actions[i].name))
      actions[i].run (RT_GAME_PAGE (widget));
}

void
rt_game_page_install_actions (GtkWidgetClass *klass)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (klass, actions[i].name, NULL, activate);
}

void
rt_game_page_check (RtGamePage *self)
{
  rt_coach_check (self->coach);
}

/* The card's button may be about to go, and the keyboard must not go with it. */
void
rt_game_page_hint (RtGamePage *self)
{
  rt_coach_hint (self->coach, choose_write (self));
  if (rt_coach_get_advice (self->coach)->type != RT_ADVICE_HINT)
    rt_game_page_take_focus (self);
}

static gboolean
handle_control_key (RtGamePage *self, guint key, guint plain_key, GdkModifierType modifiers)
{
  guint letter = modifiers & GDK_SHIFT_MASK ? gdk_keyval_to_upper (key) : gdk_keyval_to_lower (key);

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    if (letter == actions[i].key)
      return gtk_widget_activate_action (GTK_WIDGET (self), actions[i].name, NULL);
  return g_unichar_isdigit (gdk_keyval_to_unicode (key)) && rt_pen_type (self->pen, key, TRUE);
}

/* Where the digits themselves need Shift, as on a French keyboard, only Ctrl makes a mark. */
gboolean
rt_game_page_handle_key (RtGamePage *self, guint key, guint plain_key, GdkModifierType modifiers)
{
  gboolean is_on_board = gtk_widget_get_focus_child (GTK_WIDGET (self->board)) != NULL;

  if (modifiers & GDK_CONTROL_MASK)
    return handle_control_key (self, key, plain_key, modifiers);
  if (key == GDK_KEY_Escape) {
    if (!rt_pen_close_picker (self->pen) && !rt_coach_dismiss (self->coach))
      rt_pen_put_down (self->pen);
  } else if (key == GDK_KEY_question) {
    guess (self);
  } else if (key == GDK_KEY_space && is_on_board) {
    gtk_toggle_button_set_active (self->pencil, !gtk_toggle_button_get_active (self->pencil));
    rt_announce (self,
                 gtk_toggle_button_get_active (self->pencil) ? _ ("Pencil on") : _ ("Pencil off"));
  } else {
    return key != GDK_KEY_space &&
           ((modifiers & GDK_SHIFT_MASK && rt_pen_type (self->pen, plain_key, TRUE)) ||
            rt_pen_type (self->pen, key, FALSE));
  }
  return TRUE;
}
