/* game-page.c shows things, and game-input.c turns clicks, keys and actions into turns. */
#pragma once

#include "app/pages/game-page.h"
#include "app/widgets/advice-card.h"
#include "app/widgets/game-clock.h"
#include "app/widgets/guess-tree.h"
#include "app/widgets/pen.h"

struct _RtGamePage {
  AdwBin parent_instance;
  GtkOverlay *overlay;
  RtBoard *board;
  RtKeypad *keypad;
  RtAdviceCard *card;
  RtGameClock *clock;
  RtGuessTree *tree;
  GtkScrolledWindow *scroller;
  GtkWidget *tree_card, *erase_button, *guess_button;
  GtkToggleButton *pencil;
  GtkLabel *help;

  RtWorkspace *workspace;
  RtPuzzleDocument *document;
  RtCoach *coach;
  RtPen *pen;
  gboolean has_written; /* whether the pen's last symbol made a turn */
  RtAdviceType advised;
  AdwAnimation *finish;
};

static inline const RtGame *
rt_game_page_get_game (RtGamePage *self)
{
  return rt_puzzle_document_get_game (self->document);
}

void rt_game_page_install_actions (GtkWidgetClass *klass);
void rt_game_page_write (RtGamePage *self, int symbol, RtPenFlags flags);
void rt_game_page_retreat (RtGamePage *self, int cell);
