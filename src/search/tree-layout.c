#include "search/tree-layout.h"

#include <math.h>

/* How far a row of siblings on the path leans towards its parent. */
#define LEAN 0.3

typedef struct {
  double left, right;
} Span;

typedef struct {
  int *first_child;
  int *next_sibling;
  double *offset; /* from the parent */
} Packing;

/* How far right an outline must move to clear another. */
static double
find_clearance (const GArray *fixed, const GArray *moving)
{
  double shift = 0;

  for (guint i = 0; i < MIN (fixed->len, moving->len); i++)
    shift = MAX (shift,
                 g_array_index (fixed, Span, i).right + 1 - g_array_index (moving, Span, i).left);
  return shift;
}

static void
merge_outline (GArray *outline, const GArray *added, double shift)
{
  for (guint i = 0; i < added->len; i++) {
    Span span = g_array_index (added, Span, i);

    if (i < outline->len)
      g_array_index (outline, Span, i).right = span.right + shift;
    else
      g_array_append_vals (outline, &(Span){ span.left + shift, span.right + shift }, 1);
  }
}

/* Returns the subtree's outline: a span for each level, measured from its root. */
static GArray *
pack (Packing *packing, int node)
{
  g_autoptr (GArray) children = g_array_new (FALSE, FALSE, sizeof (Span));
  GArray *outline = g_array_new (FALSE, FALSE, sizeof (Span));
  double last = 0;

  for (int child = packing->first_child[node]; child != 0; child = packing->next_sibling[child]) {
    g_autoptr (GArray) below = pack (packing, child);

    last = packing->offset[child] = find_clearance (children, below);
    merge_outline (children, below, last);
  }
  for (int child = packing->first_child[node]; child != 0; child = packing->next_sibling[child])
    packing->offset[child] -= last / 2;

  merge_outline (outline, children, -last / 2);
  g_array_prepend_vals (outline, &(Span){ 0, 0 }, 1);
  return outline;
}

static double *
find_offsets (const RtTreeNode *nodes, int n_nodes, gboolean mirrored)
{
  g_autofree int *first_child = g_new0 (int, n_nodes);
  g_autofree int *next_sibling = g_new0 (int, n_nodes);
  Packing packing = { first_child, next_sibling, g_new0 (double, n_nodes) };

  for (int i = 1; i < n_nodes; i++) {
    int child = mirrored ? i : n_nodes - i;

    if (nodes[child].is_hidden)
      continue;
    next_sibling[child] = first_child[nodes[child].parent];
    first_child[nodes[child].parent] = child;
  }
  g_array_unref (pack (&packing, 0));
  return packing.offset;
}

double
rt_tree_lay_out (RtTreeNode *nodes, int n_nodes)
{
  /* Packing from one side crowds small subtrees towards it. The mean of both sides does not. */
  g_autofree double *from_left = find_offsets (nodes, n_nodes, FALSE);
  g_autofree double *from_right = find_offsets (nodes, n_nodes, TRUE);
  Span whole = { 0, 0 };

  nodes[0].x = 0;
  for (int i = 1; i < n_nodes; i++) {
    nodes[i].x = nodes[nodes[i].parent].x + (from_left[i] - from_right[i]) / 2;
    whole = (Span){ MIN (whole.left, nodes[i].x), MAX (whole.right, nodes[i].x) };
  }
  for (int i = 0; i < n_nodes; i++)
    nodes[i].x -= (whole.left + whole.right) / 2;
  return whole.right - whole.left + 1;
}

/* Moves the nodes of a level as little as will keep them a width apart, by pooling those that
 * would overlap. */
static void
spread (RtTreeNode **level, int length)
{
  g_autofree double *sums = g_new (double, length);
  g_autofree int *counts = g_new (int, length);
  int n_pools = 0;

  for (int i = 0; i < length; i++) {
    sums[n_pools] = level[i]->x - i;
    counts[n_pools++] = 1;
    for (; n_pools > 1 &&
           sums[n_pools - 2] / counts[n_pools - 2] > sums[n_pools - 1] / counts[n_pools - 1];
         n_pools--) {
      sums[n_pools - 2] += sums[n_pools - 1];
      counts[n_pools - 2] += counts[n_pools - 1];
    }
  }
  for (int pool = 0, i = 0; pool < n_pools; pool++)
    for (int end = i + counts[pool]; i < MIN (end, length); i++)
      level[i]->x = sums[pool] / counts[pool] + i;
}

/* Returns the room that the row needs if it leans as far as it ever can. */
static double
place_row (RtTreeNode *nodes, int first, int end, GPtrArray *level)
{
  const RtTreeNode *parent = &nodes[nodes[first].parent];
  guint start = level->len;

  for (int i = first; i < end; i++) {
    nodes[i].x = parent->x;
    if (!nodes[i].is_hidden)
      g_ptr_array_add (level, &nodes[i]);
  }
  for (guint i = start; i < level->len; i++)
    ((RtTreeNode *) level->pdata[i])->x =
        parent->x * (parent->is_unfolded ? 1 : LEAN) + i - (start + level->len - 1) / 2.0;
  return (level->len - start - 1.0) / (1 - LEAN) + 1;
}

double
rt_tree_lay_out_rows (RtTreeNode *nodes, int n_nodes)
{
  g_autoptr (GPtrArray) level = g_ptr_array_new ();
  double width = 1;

  for (int first = 1, end = 1; first < n_nodes; first = end) {
    while (end < n_nodes && nodes[end].parent == nodes[first].parent)
      end++;
    width = fmax (width, place_row (nodes, first, end, level));
    if (end < n_nodes && nodes[end].depth == nodes[first].depth)
      continue;
    spread ((RtTreeNode **) level->pdata, (int) level->len);
    g_ptr_array_set_size (level, 0);
  }
  for (int i = 0; i < n_nodes; i++)
    width = fmax (width, 2 * fabs (nodes[i].x) + 1);
  return width;
}
