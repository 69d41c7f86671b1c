/* Makes the maps of one run in a worker, and looks up the node that is pointed at. Emits "mapped"
 * and "pointed". */
#pragma once

#include "search/map.h"

#include <glib-object.h>

/* Depth-first, a node with its cost. Breadth-first, only the frame, the depth and the first step
 * are set. */
typedef struct {
  RtNodeCost cost;
  RtFrame *frame;
} RtPointing;

#define RT_TYPE_MAPPER (rt_mapper_get_type ())
G_DECLARE_FINAL_TYPE (RtMapper, rt_mapper, RT, MAPPER, GObject)

RtMapper *rt_mapper_new (RtRun *run);

/* Asks for a map of these steps, which must be indexed. It may be called on every frame. */
void rt_mapper_want (RtMapper *self, guint64 first_step, guint64 last_step, int n_columns);

/* The latest map, and the latest that started at step 0 and reached all that was indexed. Each is
 * NULL until there is one. */
RtMap *rt_mapper_get_detail (RtMapper *self);
RtMap *rt_mapper_get_whole (RtMapper *self);

/* Looks up the last node that was placed at a depth by a step, or one `shift` nodes along from it.
 * A depth of 0 points at nothing. */
void rt_mapper_point (RtMapper *self, guint64 step, int depth, int shift);
const RtPointing *rt_mapper_get_pointing (RtMapper *self); /* or NULL */

/* Its name, then a line for each thing that is known of it. */
char *rt_pointing_describe (const RtPointing *self, const RtRun *run);
