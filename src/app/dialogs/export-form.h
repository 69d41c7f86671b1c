/* The choices of the export dialog. Shows only those that the picture has, and emits "changed". */
#pragma once

#include "export/options.h"
#include "model/state.h"

#include <gtk/gtk.h>

#define RT_TYPE_EXPORT_FORM (rt_export_form_get_type ())
G_DECLARE_FINAL_TYPE (RtExportForm, rt_export_form, RT, EXPORT_FORM, GtkBox)

/* Starts from what is on show in the window, and from the choices that the state remembers. */
void rt_export_form_load (RtExportForm *self, const RtExportOptions *start, gboolean keeps_view,
                          RtState *state);

/* Writes the choices over a copy of those options. */
RtExportOptions *rt_export_form_read (RtExportForm *self, GError **error);

/* The boards on a page that were last chosen, for printing. */
int rt_export_form_recall_per_page (RtState *state);
