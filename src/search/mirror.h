/* Remembers the measures of a symmetric tree's first half, to answer for its second.
 *
 * The search meets the mirror images of the nodes at one depth in the opposite order, so this is a
 * stack. It must be shown every node at that depth, in order, from wherever it starts. Once it is
 * full it remembers no more, and the rest are measured twice.
 */
#pragma once

#include "search/problem.h"

typedef struct RtMirror RtMirror;

RtMirror *rt_mirror_new (const RtProblem *problem);
void rt_mirror_free (RtMirror *self);

/* Returns FALSE if the node has to be measured. Then tell the result, again in order. */
gboolean rt_mirror_recall (RtMirror *self, const guint8 *path, RtMeasure *measure);
void rt_mirror_remember (RtMirror *self, const guint8 *path, const RtMeasure *measure);

/* Whether a node lies in the second half. */
gboolean rt_mirror_is_image (const RtMirror *self, const guint8 *path);
