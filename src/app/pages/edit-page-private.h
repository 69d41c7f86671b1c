/* edit-page.c shows things; edit-input.c turns clicks and keys into edits; edit-tools.c does so
 * while a tool is held; edit-review.c goes through the doubts of a picture. */
#pragma once

#include "app/pages/edit-page.h"
#include "app/widgets/board.h"
#include "app/widgets/explain-panel.h"
#include "app/widgets/gallery.h"
#include "app/widgets/pen.h"
#include "app/widgets/review-card.h"
#include "app/widgets/setting-list.h"
#include "app/widgets/status-card.h"
#include "app/widgets/switch-bar.h"

struct _RtEditPage {
  AdwBin parent_instance;
  GtkOverlay *overlay, *board_overlay;
  RtBoard *board;
  RtGallery *gallery;
  RtKeypad *keypad;
  RtSwitchBar *switches;
  RtSettingList *settings;
  RtStatusCard *status;
  RtReviewCard *review_card;
  GtkWidget *review_column;
  GtkBox *review_box, *controls; /* the card is in one of these */
  RtExplainPanel *explain_panel;
  GtkStack *stage, *footer, *panels;
  GtkWidget *tool_row, *number_list;
  AdwPreferencesRow *number_row;
  GtkSpinButton *number;
  GtkLabel *hint, *page_label;
  GtkWidget *pad, *erase_button, *game_button;
  GtkToggleButton *gallery_button;

  RtPuzzleDocument *document;
  RtAnswers *answers;
  gboolean is_solved;
  guint solution;

  RtPen *pen;

  const RtTool *tool; /* or NULL */
  guint offered_tools;
  int typed;      /* the number that has been typed so far */
  GArray *stroke; /* cells, which show on the board but are not in the document yet */
  RtPoint pointer;
};

void rt_edit_page_update (RtEditPage *self);
void rt_edit_page_write (RtEditPage *self, int symbol);
void rt_edit_page_erase (RtEditPage *self);
void rt_edit_page_click_cell (RtEditPage *self, RtClick click);

void rt_edit_page_listen_for_strokes (RtEditPage *self);

/* After an edit, a tool that has just begun to apply is taken up. */
void rt_edit_page_offer_tools (RtEditPage *self, gboolean is_edit);

void rt_edit_page_choose_tool (RtEditPage *self, int index); /* or -1 for none */
void rt_edit_page_follow_cursor (RtEditPage *self);
RtPuzzle *rt_edit_page_preview_stroke (RtEditPage *self);
void rt_edit_page_update_number (RtEditPage *self);
void rt_edit_page_take_number (RtEditPage *self);
gboolean rt_edit_page_type_number (RtEditPage *self, guint key);
void rt_edit_page_erase_group (RtEditPage *self);

void rt_edit_page_set_up_review (RtEditPage *self, RtWorkspace *workspace);
gboolean rt_edit_page_has_doubts (RtEditPage *self);
void rt_edit_page_keep_reading (RtEditPage *self, int cell); /* if it is in doubt */

/* Typing moves on to the next cell, but from a doubt to the next doubt. */
gboolean rt_edit_page_type (RtEditPage *self, guint key);

/* Selects the next doubtful cell, or else the first, or else none. */
void rt_edit_page_go_to_doubt (RtEditPage *self, int after);
