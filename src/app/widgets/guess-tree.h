/* A person's guesses as a search tree that grows to the right. Emits "chosen" with the cell of an
 * open guess that is clicked. */
#pragma once

#include "puzzles/sudoku/game/game.h"

#include <gtk/gtk.h>

#define RT_TYPE_GUESS_TREE (rt_guess_tree_get_type ())
G_DECLARE_FINAL_TYPE (RtGuessTree, rt_guess_tree, RT, GUESS_TREE, GtkGrid)

void rt_guess_tree_show (RtGuessTree *self, const RtGame *game);
