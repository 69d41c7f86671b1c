/* Five ideas behind backtracking, each with a search to watch. Emits "chosen" with the document of
 * one, and its speed. */
#pragma once

#include <adwaita.h>

#define RT_TYPE_PRIMER (rt_primer_get_type ())
G_DECLARE_FINAL_TYPE (RtPrimer, rt_primer, RT, PRIMER, AdwWindow)

RtPrimer *rt_primer_present (GtkWindow *parent);
