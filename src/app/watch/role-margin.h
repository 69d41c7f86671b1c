/* The margin of a person's code, which shows the lines that were taken for solutions, prunes and
 * cuts. A click on a mark changes that, by way of "win.set-role". */
#pragma once

#include "recording/line-roles.h"

#include <gtksourceview/gtksource.h>

#define RT_TYPE_ROLE_MARGIN (rt_role_margin_get_type ())
G_DECLARE_FINAL_TYPE (RtRoleMargin, rt_role_margin, RT, ROLE_MARGIN, GtkSourceGutterRenderer)

/* Copies the lines, which may be NULL. */
void rt_role_margin_show (RtRoleMargin *self, const RtLineRoles *lines);

/* The same choices as a list, for the keyboard and for screen readers. */
GtkWidget *rt_role_margin_new_popover (RtRoleMargin *self);
