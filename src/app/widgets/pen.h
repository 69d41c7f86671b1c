/* Turns the clicks on a board, its keypad, its picker and typing into symbols for the cell at the
 * board's cursor. Editing and a game each have one.
 *
 * Whether the cell or the digit comes first is the person's choice, which the window's state holds.
 * Emits "wrote" (symbol, RtPenFlags), with 0 to erase, and "changed".
 */
#pragma once

#include "app/widgets/board.h"
#include "app/widgets/keypad.h"
#include "model/workspace.h"

typedef enum {
  RT_PEN_MARKS = 1 << 0,
  RT_PEN_AMENDS = 1 << 1, /* the last symbol was only the start of this one, as 1 is of 12 */
} RtPenFlags;

typedef enum {
  RT_PEN_FOR_CLUES, /* typing moves on, so that a puzzle can be typed straight through */
  RT_PEN_FOR_GAME,  /* there is a pencil too */
} RtPenUse;

#define RT_TYPE_PEN (rt_pen_get_type ())
G_DECLARE_FINAL_TYPE (RtPen, rt_pen, RT, PEN, GObject)

/* The picker opens in the overlay. The widgets must outlive the pen. */
RtPen *rt_pen_new (RtPenUse use, RtWorkspace *workspace, RtBoard *board, RtKeypad *keypad,
                   GtkOverlay *overlay);

/* What the board shows. The last two are about the cell at the cursor. */
void rt_pen_show (RtPen *self, const RtPuzzle *puzzle, gboolean is_locked, RtChoices marks);

void rt_pen_click (RtPen *self, RtClick click);
void rt_pen_press (RtPen *self, int symbol);

/* Returns whether it had a use for the key. */
gboolean rt_pen_type (RtPen *self, guint key, gboolean as_mark);

/* Selects the cell at the cursor, or none. */
void rt_pen_select (RtPen *self, gboolean has_selection);
int rt_pen_get_selected (RtPen *self); /* or -1 */

/* Lets go of the selection, and of the digit that is held. */
void rt_pen_put_down (RtPen *self);
gboolean rt_pen_close_picker (RtPen *self); /* returns whether it was open */

gboolean rt_pen_is_digit_first (RtPen *self);
gboolean rt_pen_holds_eraser (RtPen *self);
void rt_pen_set_pencil (RtPen *self, gboolean is_pencil);

/* The symbol to point out wherever it stands in `puzzle`, or 0. */
int rt_pen_find_symbol (RtPen *self, const RtPuzzle *puzzle);
