/* Shows the picture that a Sudoku was read from, and asks about its doubtful cells one at a time.
 *
 * Emits "chosen" with a cell to select, "answered" with a cell and its digit, "kept-all" for every
 * doubt or else for the whole, "corners" to have those adjusted, and "closed".
 */
#pragma once

#include "app/widgets/board.h"
#include "model/review.h"

#include <adwaita.h>

#define RT_TYPE_REVIEW_CARD (rt_review_card_get_type ())
G_DECLARE_FINAL_TYPE (RtReviewCard, rt_review_card, RT, REVIEW_CARD, AdwBin)

/* Lets the picture fade in over a board, which is the overlay's child. Call it once. */
void rt_review_card_attach (RtReviewCard *self, GtkOverlay *overlay, RtBoard *board);

/* The scene is that of the board. With no review, the card hides. */
void rt_review_card_show (RtReviewCard *self, const RtReview *review, const RtScene *scene);
