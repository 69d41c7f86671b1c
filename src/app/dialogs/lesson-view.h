/* One lesson of the primer: its text, a figure that can be stepped, and a question about the
 * figure. */
#pragma once

#include "model/lessons.h"

#include <gtk/gtk.h>

#define RT_TYPE_LESSON_VIEW (rt_lesson_view_get_type ())
G_DECLARE_FINAL_TYPE (RtLessonView, rt_lesson_view, RT, LESSON_VIEW, GtkBox)

void rt_lesson_view_show (RtLessonView *self, const RtLesson *lesson);
