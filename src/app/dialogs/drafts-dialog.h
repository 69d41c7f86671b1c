/* Lists every unsaved document, to open or to discard. Emits "chosen" with the one to open. */
#pragma once

#include "model/session.h"

#include <adwaita.h>

#define RT_TYPE_DRAFTS_DIALOG (rt_drafts_dialog_get_type ())
G_DECLARE_FINAL_TYPE (RtDraftsDialog, rt_drafts_dialog, RT, DRAFTS_DIALOG, AdwWindow)

RtDraftsDialog *rt_drafts_dialog_present (GtkWindow *parent, RtSession *session);

/* What tells one draft from another of the same name: "9 × 9 · 31 clues · 14:05". */
char *rt_describe_draft (RtDocument *document);
