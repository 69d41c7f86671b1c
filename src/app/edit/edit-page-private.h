/* edit-page.c shows things; edit-input.c turns clicks and keys into edits. */
#pragma once

#include "app/board.h"
#include "app/edit/edit-page.h"
#include "app/edit/gallery.h"
#include "app/edit/keypad.h"
#include "app/edit/setting-list.h"
#include "app/edit/status-card.h"

#define RT_NO_SYMBOL (-1)

struct _RtEditPage {
  AdwBin parent_instance;
  RtBoard *board;
  RtGallery *gallery;
  RtKeypad *keypad;
  RtSettingList *settings;
  RtStatusCard *status;
  GtkStack *stage, *footer;
  GtkLabel *hint, *page_label;
  GtkWidget *erase_button;
  GtkToggleButton *gallery_button;

  RtDraft *draft;
  RtAnswers *answers;
  gboolean is_solved;
  guint solution;

  /* A key of the pad fills the selected cell. With no selection it is held, and clicks place it. */
  gboolean has_selection;
  int held;
};

void rt_edit_page_update (RtEditPage *self);
void rt_edit_page_press_symbol (RtEditPage *self, int symbol);
void rt_edit_page_click_cell (RtEditPage *self);
