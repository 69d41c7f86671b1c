/* Five ideas behind backtracking, each with a search to watch. */
#pragma once

#include "app/window.h"

#define RT_TYPE_PRIMER (rt_primer_get_type ())
G_DECLARE_FINAL_TYPE (RtPrimer, rt_primer, RT, PRIMER, AdwWindow)

void rt_primer_present (RtWindow *window);
