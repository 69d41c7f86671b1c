/* A bar that tells how a program's latest run went, until it is dismissed or replaced. */
#pragma once

#include "model/workspace.h"

#include <adwaita.h>

#define RT_TYPE_NOTICE (rt_notice_get_type ())
G_DECLARE_FINAL_TYPE (RtNotice, rt_notice, RT, NOTICE, AdwBin)

/* Follows whichever program the workspace shows. The workspace must outlive it. */
void rt_notice_set_workspace (RtNotice *self, RtWorkspace *workspace);
