/* The one dialog for every export. It stays open if a write fails, so no choice is lost. Emits
 * "exported" with the news when it has done its work. */
#pragma once

#include "export/options.h"
#include "model/state.h"

#include <adwaita.h>

#define RT_TYPE_EXPORT_DIALOG (rt_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (RtExportDialog, rt_export_dialog, RT, EXPORT_DIALOG, AdwWindow)

/* `stem` is the file name to suggest, without an extension. Unless it `keeps_view`, the dialog
 * opens on the view that was last chosen in its place. */
RtExportDialog *rt_export_dialog_present (GtkWindow *parent, const RtExportOptions *start,
                                          gboolean keeps_view, RtState *state, const char *stem);
