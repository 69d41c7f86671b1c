/* Pages through a puzzle's explanation, and offers its changes. Emits "changed". */
#pragma once

#include "model/puzzle-document.h"

#include <adwaita.h>

#define RT_TYPE_EXPLAIN_PANEL (rt_explain_panel_get_type ())
G_DECLARE_FINAL_TYPE (RtExplainPanel, rt_explain_panel, RT, EXPLAIN_PANEL, GtkBox)

void rt_explain_panel_open (RtExplainPanel *self, RtPuzzleDocument *document);
void rt_explain_panel_close (RtExplainPanel *self);
gboolean rt_explain_panel_is_open (RtExplainPanel *self);

void rt_explain_panel_turn (RtExplainPanel *self, int direction);

/* Of the remark on show, or NULL. */
GBytes *rt_explain_panel_get_figure (RtExplainPanel *self);
