/* Shows what an export will look like, or why there can be none. Emits "changed". */
#pragma once

#include "export/options.h"

#include <gtk/gtk.h>

#define RT_TYPE_PREVIEW (rt_preview_get_type ())
G_DECLARE_FINAL_TYPE (RtPreview, rt_preview, RT, PREVIEW, GtkBox)

void rt_preview_show (RtPreview *self, const RtExportOptions *options);
void rt_preview_show_problem (RtPreview *self, const char *message);
gboolean rt_preview_has_problem (RtPreview *self);
int rt_preview_get_page (RtPreview *self);
