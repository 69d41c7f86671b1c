/* The sizes of finished subtrees of a depth-first search.
 *
 * A subtree's size is the difference between the counters where it is entered and where it is left.
 * A timeline of its own goes to find those, a little at a time.
 */
#pragma once

#include "search/timeline.h"

typedef struct RtSubtreeSizes RtSubtreeSizes;

typedef struct {
  guint64 key; /* which tells its root from every other node */
  guint64 nodes;
  guint64 solutions;
} RtSubtreeSize;

RtSubtreeSizes *rt_subtree_sizes_new (RtIndex *index);
void rt_subtree_sizes_free (RtSubtreeSizes *self);

/* Of the node at the end of `path`. Returns NULL if the monotonic clock reached `deadline` first; a
 * later call carries on. The result lasts until the next call. */
const RtSubtreeSize *rt_subtree_sizes_get (RtSubtreeSizes *self, guint64 key, const guint8 *path,
                                           int length, gint64 deadline);
