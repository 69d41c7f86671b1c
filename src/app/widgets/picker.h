/* The small keypad that opens beside a cell. It lies over the page and grabs nothing, so a click
 * elsewhere still does what it would have done. Emits "pressed" with a symbol, or 0 to erase. */
#pragma once

#include "app/widgets/board.h"
#include "app/widgets/keypad.h"

#define RT_TYPE_PICKER (rt_picker_get_type ())
G_DECLARE_FINAL_TYPE (RtPicker, rt_picker, RT, PICKER, GtkBox)

/* Adds it to the overlay, closed. It follows the board's cursor. */
RtPicker *rt_picker_new (GtkOverlay *overlay, RtBoard *board, gboolean has_pencil);

/* With the pencil, the keys of the marks that the cell has are held. */
void rt_picker_show (RtPicker *self, const RtPuzzle *puzzle, RtChoices marks);

void rt_picker_open (RtPicker *self, gboolean with_pencil, gboolean takes_focus);
gboolean rt_picker_close (RtPicker *self); /* returns whether it was open */
gboolean rt_picker_has_pencil_down (RtPicker *self);
