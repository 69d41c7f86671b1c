/* The sizes of the finished subtrees beside the current path of a depth-first search.
 *
 * A subtree's size is the difference between the counters at two placements. A timeline of its
 * own goes to find those, and they are kept for as long as their parent stays on the path.
 */
#pragma once

#include "search/timeline.h"

typedef struct RtSubtreeSizes RtSubtreeSizes;

typedef struct {
  guint64 nodes;
  guint64 solutions;
} RtSubtreeSize;

RtSubtreeSizes *rt_subtree_sizes_new (RtIndex *index);
void rt_subtree_sizes_free (RtSubtreeSizes *self);

void rt_subtree_sizes_set_frame (RtSubtreeSizes *self, RtFrame *frame);

/* Measures the finished subtree under `choice` of the path's node at `depth`. Returns FALSE if
 * the monotonic clock reached `deadline` first; a later call carries on. */
gboolean rt_subtree_sizes_get (RtSubtreeSizes *self, int depth, int choice, gint64 deadline,
                               RtSubtreeSize *size);
