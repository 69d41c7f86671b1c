/* Solve It Yourself: the board with the person's entries and marks, and the coach beside it. */
#pragma once

#include "model/workspace.h"

#include <adwaita.h>

#define RT_TYPE_GAME_PAGE (rt_game_page_get_type ())
G_DECLARE_FINAL_TYPE (RtGamePage, rt_game_page, RT, GAME_PAGE, AdwBin)

GtkWidget *rt_game_page_new (RtWorkspace *workspace);

/* The document must have a game. It is NULL while the page is not on show, when its clues may
 * change. */
void rt_game_page_set_document (RtGamePage *self, RtPuzzleDocument *document);

void rt_game_page_check (RtGamePage *self);
void rt_game_page_hint (RtGamePage *self);

/* Takes a key that nothing else in the window wanted. `plain_key` is the same without Shift. */
gboolean rt_game_page_handle_key (RtGamePage *self, guint key, guint plain_key,
                                  GdkModifierType modifiers);

void rt_game_page_take_focus (RtGamePage *self);
