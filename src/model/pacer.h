/* Keeps the pace of automatic play fitted to one run or two, while their indexes grow. Emits
 * "changed". */
#pragma once

#include "search/pace.h"

#include <glib-object.h>

#define RT_TYPE_PACER (rt_pacer_get_type ())
G_DECLARE_FINAL_TYPE (RtPacer, rt_pacer, RT, PACER, GObject)

/* The second run may be NULL. */
RtPacer *rt_pacer_new (RtRun *first, RtRun *second);

/* Call it whenever an index has grown. */
void rt_pacer_update (RtPacer *self);

/* It walks until the first has been planned. */
const RtPace *rt_pacer_get (RtPacer *self);
