/* Gives its one child only as much height as holds a whole number of lines, so that text
 * which is scrolled by lines is never cut in the middle of one. */
#pragma once

#include <adwaita.h>

#define RT_TYPE_WHOLE_LINES (rt_whole_lines_get_type ())
G_DECLARE_FINAL_TYPE (RtWholeLines, rt_whole_lines, RT, WHOLE_LINES, GtkWidget)

/* `text` is the label or the text view within, whose font sets the height of a line. */
void rt_whole_lines_set_text (RtWholeLines *self, GtkWidget *text);

/* It is 1 until a text view has laid out its first line. */
int rt_whole_lines_get_pitch (RtWholeLines *self);
