/* Paints a puzzle or a run's step as a square, as large as fits.
 *
 * An interactive board lays an empty, focusable widget over each cell, so that the keyboard and
 * screen readers can reach it. It emits "cell-clicked" with an RtClick, and "cursor-moved", and can
 * be dragged out of the window as a picture.
 */
#pragma once

#include "puzzles/view.h"

#include <gtk/gtk.h>

typedef enum {
  RT_CLICK_PRIMARY,
  RT_CLICK_SECONDARY, /* or a long press */
  RT_CLICK_KEY,
} RtClick;

#define RT_TYPE_BOARD (rt_board_get_type ())
G_DECLARE_FINAL_TYPE (RtBoard, rt_board, RT, BOARD, GtkWidget)

GtkWidget *rt_board_new_thumbnail (int side);
void rt_board_make_interactive (RtBoard *self);

/* Numbers so many rows and columns in a margin, or none if that is 0. */
void rt_board_label (RtBoard *self, int size);

/* Copies whatever the scene points to. */
void rt_board_show (RtBoard *self, const RtScene *scene);
void rt_board_show_step (RtBoard *self, const RtStepScene *step);

/* Paints what is on show as it would be exported. Returns FALSE while a tool is held. */
gboolean rt_board_paint_plain (RtBoard *self, RtCanvas *canvas, RtRect square);

/* The cell that has the keyboard, or would have it. */
int rt_board_get_cursor (RtBoard *self);
void rt_board_set_cursor (RtBoard *self, int cell);

/* The cell under a point of the widget, or -1. */
int rt_board_pick (RtBoard *self, RtPoint point);

/* Where a cell is in the widget. */
RtRect rt_board_locate (RtBoard *self, int cell);
