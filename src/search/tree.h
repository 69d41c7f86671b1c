/* The part of a search tree that is worth drawing at one step.
 *
 * A small tree is held whole. Of a large one, only the current path is held, with the siblings of
 * each of its nodes; finished subtrees fold until they are unfolded, and their sizes are worked out
 * on demand from the checkpoints.
 */
#pragma once

#include "search/timeline.h"

/* A tree is held whole if it has at most this many nodes, counting pruned candidates. */
#define RT_WHOLE_TREE_LIMIT 1000

typedef enum {
  RT_TREE_TO_COME,
  RT_TREE_ON_PATH,
  RT_TREE_PRUNED,
  RT_TREE_FINISHED,
  RT_TREE_QUEUED,
  RT_TREE_SOLUTION,
} RtTreeStatus;

typedef struct {
  int parent; /* an earlier node, or -1 at the root */
  int depth;
  int variable;
  int choice;
  int n_deduced;
  guint64 step; /* that tries it; or 0 if that is not known */
  double x;     /* in node widths from the middle */

  RtTreeStatus status;
  gboolean is_current; /* the step on show is about this node */
  gboolean is_folded, is_unfolded;
  gboolean is_cut, is_recalled; /* of a finished call */
  gboolean is_hidden;           /* a pruned one, which then has its parent's x */
  guint64 size;                 /* nodes in a folded subtree, or 0 while that is not known */
  guint64 n_solutions;

  gboolean is_legal;
  gboolean is_solution;
  guint64 key; /* the same in every frame, and no other node's */
} RtTreeNode;

typedef struct RtTree RtTree;

void rt_tree_free (RtTree *self);

void rt_tree_show_frame (RtTree *self, RtFrame *frame);

/* Both take effect with the next frame that is shown. Until it is told otherwise, a tree hides the
 * pruned candidates if it is whole and they would crowd it. */
void rt_tree_toggle_fold (RtTree *self, int number);
void rt_tree_hide_pruned (RtTree *self, gboolean hides);
gboolean rt_tree_hides_pruned (const RtTree *self);

/* Works out the sizes of the folded subtrees between two depths, for about budget_us at most.
 * Returns TRUE once all of them are known. */
gboolean rt_tree_measure (RtTree *self, int first_depth, int last_depth, gint64 budget_us);

gboolean rt_tree_is_whole (const RtTree *self);
int rt_tree_get_n_nodes (const RtTree *self);
const RtTreeNode *rt_tree_get_node (const RtTree *self, int number);
int rt_tree_get_depth (const RtTree *self);    /* of the deepest node held */
double rt_tree_get_width (const RtTree *self); /* in node widths */

/* The node's parent, its child, or the next node on its level; or else the node itself. From -1, it
 * is the node that the step is about. */
int rt_tree_find_neighbour (const RtTree *self, int number, int across, int down);

/* The step that tries a node. The goal lasts until the tree changes. */
RtGoal rt_tree_aim_at (RtTree *self, int number);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RtTree, rt_tree_free)
