#include "search/tree.h"

#include "search/subtree-sizes.h"
#include "search/tree-layout.h"

#include <string.h>

/* How far a row of siblings leans towards its parent, in a tree that is not whole. */
#define LEAN 0.3

struct RtTree {
  RtProblem *problem;
  RtSubtreeSizes *sizes; /* for a large depth-first tree */
  GArray *nodes;
  gboolean is_whole;
  int depth;
  double width;
  guint8 *path; /* scratch */
};

static RtTreeNode *
node_at (const RtTree *self, int number)
{
  return &g_array_index (self->nodes, RtTreeNode, number);
}

static void
reset_to_root (RtTree *self)
{
  RtTreeNode root = {
    .parent = -1, .variable = RT_NO_VARIABLE, .choice = RT_NO_CHOICE, .is_legal = TRUE
  };

  g_array_set_size (self->nodes, 0);
  g_array_append_val (self->nodes, root);
  self->depth = 0;
}

static int
add_child (RtTree *self, int parent, const RtBranch *branch, int choice)
{
  RtTreeNode child = {
    .parent = parent,
    .depth = node_at (self, parent)->depth + 1,
    .variable = branch->variable,
    .choice = choice,
    .is_legal = rt_choices_has (branch->legal, choice),
  };

  g_array_append_val (self->nodes, child);
  self->depth = MAX (self->depth, child.depth);
  return (int) self->nodes->len - 1;
}

/* Adds everything below a node. Returns FALSE if the tree outgrows the limit. */
static gboolean
grow_whole (RtTree *self, int number, gpointer state)
{
  const RtProblem *problem = self->problem;
  RtBranch branch = { RT_NODE_DEAD };

  if (node_at (self, number)->is_legal)
    node_at (self, number)->n_deduced =
        rt_problem_deduce (problem, state, RT_ALL_DEDUCTIONS, &branch);
  node_at (self, number)->is_solution = branch.kind == RT_NODE_SOLVED;

  for (RtChoices left = branch.candidates; left != 0;) {
    g_autofree gpointer child_state = g_memdup2 (state, problem->state_size);
    int choice = rt_choices_pop (&left);
    int child = add_child (self, number, &branch, choice);

    problem->apply (problem, child_state, branch.variable, choice);
    if (self->nodes->len > RT_WHOLE_TREE_LIMIT || !grow_whole (self, child, child_state))
      return FALSE;
  }
  return TRUE;
}

RtTree *
rt_tree_new (RtIndex *index)
{
  RtTree *self = g_new0 (RtTree, 1);
  g_autoptr (RtEngine) engine = rt_index_fork_at_start (index);

  self->problem = rt_problem_ref (engine->problem);
  self->nodes = g_array_new (FALSE, FALSE, sizeof (RtTreeNode));
  self->path = g_malloc0 (self->problem->max_depth + 1);
  self->width = 1;
  reset_to_root (self);
  if (self->problem->recall != NULL)
    return self;

  g_autofree gpointer state = rt_problem_new_state (engine->problem);

  self->is_whole = grow_whole (self, 0, state);

  if (self->is_whole) {
    self->width = rt_tree_lay_out (node_at (self, 0), (int) self->nodes->len);
  } else {
    reset_to_root (self);
    if (engine->position->order == RT_ORDER_DEPTH_FIRST)
      self->sizes = rt_subtree_sizes_new (index);
  }
  return self;
}

void
rt_tree_free (RtTree *self)
{
  g_clear_pointer (&self->sizes, rt_subtree_sizes_free);
  rt_problem_unref (self->problem);
  g_array_unref (self->nodes);
  g_free (self->path);
  g_free (self);
}

/* In a tree that is not whole, each row of siblings stands together in the array. */
static void
lay_out_rows (RtTree *self)
{
  for (int first = 1, end = 1; first < (int) self->nodes->len; first = end) {
    int parent = node_at (self, first)->parent;

    while (end < (int) self->nodes->len && node_at (self, end)->parent == parent)
      end++;
    for (int i = first; i < end; i++)
      node_at (self, i)->x = node_at (self, parent)->x * LEAN + i - (first + end - 1) / 2.0;
    /* Room for the furthest that rows can lean, so that the scale holds still. */
    self->width = MAX (self->width, (end - first - 1) / (1 - LEAN) + 1);
  }
}

/* Adds the children of a node of the path. Returns the one with `chosen`, or -1. */
static int
add_row (RtTree *self, int parent, const RtBranch *branch, int chosen)
{
  int chosen_child = -1;

  for (RtChoices left = branch->candidates; left != 0;) {
    int choice = rt_choices_pop (&left);
    int child = add_child (self, parent, branch, choice);

    if (choice == chosen)
      chosen_child = child;
  }
  return chosen_child;
}

static void
grow_along_path (RtTree *self, const RtFrame *frame)
{
  int number = 0;

  reset_to_root (self);
  for (int depth = 0; depth <= frame->depth; depth++) {
    const RtLevel *level = &frame->levels[depth];

    node_at (self, number)->n_deduced = level->n_deduced;
    node_at (self, number)->is_solution = level->branch.kind == RT_NODE_SOLVED;
    if (level->branch.kind == RT_NODE_OPEN)
      number = add_row (self, number, &level->branch,
                        depth < frame->depth ? frame->path[depth] : RT_NO_CHOICE);
  }
  lay_out_rows (self);
}

static void
recall (RtTree *self, const RtFrame *frame)
{
  g_array_set_size (self->nodes, 0);
  self->is_whole =
      self->problem->list_nodes (self->problem, frame->position->counters.steps, self->nodes);
  self->depth = 0;
  for (int i = 0; i < (int) self->nodes->len; i++)
    self->depth = MAX (self->depth, node_at (self, i)->depth);
  if (self->is_whole)
    self->width = rt_tree_lay_out (node_at (self, 0), (int) self->nodes->len);
  else
    lay_out_rows (self);
}

static void
write_path (const RtTreeNode *nodes, int number, guint8 *path)
{
  for (const RtTreeNode *node = &nodes[number]; node->depth > 0; node = &nodes[node->parent])
    path[node->depth - 1] = node->choice;
}

static gboolean
is_in_queue (const RtPosition *now, const guint8 *path, int depth)
{
  if (now->order != RT_ORDER_BREADTH_FIRST)
    return FALSE;
  return depth == now->depth ? memcmp (path, now->path, depth) > 0 : depth > now->depth;
}

static RtTreeStatus
find_status (const RtTreeNode *node, const guint8 *path, const RtPosition *now)
{
  if (!rt_position_has_tried (now, path, node->depth))
    return RT_TREE_TO_COME;
  if (!node->is_legal)
    return RT_TREE_PRUNED;
  if (rt_position_is_within (now, path, node->depth))
    return node->is_solution && now->untried == 0 ? RT_TREE_SOLUTION : RT_TREE_ON_PATH;
  if (is_in_queue (now, path, node->depth))
    return RT_TREE_QUEUED;
  return node->is_solution ? RT_TREE_SOLUTION : RT_TREE_FINISHED;
}

static gboolean
is_about (const RtFrame *frame, const RtTreeNode *node, const guint8 *path)
{
  if (node->depth != frame->event.depth ||
      memcmp (path, frame->path, MIN (node->depth, frame->depth)) != 0)
    return FALSE;
  return node->depth <= frame->depth || node->choice == frame->event.choice;
}

void
rt_tree_show_frame (RtTree *self, RtFrame *frame)
{
  if (self->problem->recall != NULL) {
    recall (self, frame);
    return;
  }
  if (!self->is_whole)
    grow_along_path (self, frame);
  if (self->sizes != NULL)
    rt_subtree_sizes_set_frame (self->sizes, frame);

  for (int i = 0; i < (int) self->nodes->len; i++) {
    RtTreeNode *node = node_at (self, i);

    write_path (node_at (self, 0), i, self->path);
    node->status = find_status (node, self->path, frame->position);
    node->is_current = is_about (frame, node, self->path);
    node->is_folded = self->sizes != NULL && node->status == RT_TREE_FINISHED;
  }
}

gboolean
rt_tree_measure (RtTree *self, int first_depth, int last_depth, gint64 budget_us)
{
  gint64 deadline = g_get_monotonic_time () + budget_us;
  gboolean complete = TRUE;

  for (int i = 0; i < (int) self->nodes->len; i++) {
    RtTreeNode *node = node_at (self, i);
    RtSubtreeSize size;

    if (!node->is_folded || node->size > 0 || node->depth < first_depth || node->depth > last_depth)
      continue;
    if (!rt_subtree_sizes_get (self->sizes, node->depth - 1, node->choice, deadline, &size)) {
      complete = FALSE;
      continue;
    }
    node->size = size.nodes;
    node->n_solutions = size.solutions;
    if (size.nodes == 1 && size.solutions == 1) {
      node->status = RT_TREE_SOLUTION;
      node->is_folded = FALSE;
    }
  }
  return complete;
}

gboolean
rt_tree_is_whole (const RtTree *self)
{
  return self->is_whole;
}

int
rt_tree_get_n_nodes (const RtTree *self)
{
  return (int) self->nodes->len;
}

const RtTreeNode *
rt_tree_get_node (const RtTree *self, int number)
{
  return node_at (self, number);
}

int
rt_tree_get_depth (const RtTree *self)
{
  return self->depth;
}

double
rt_tree_get_width (const RtTree *self)
{
  return self->width;
}

int
rt_tree_find_neighbour (const RtTree *self, int number, int across, int down)
{
  const RtTreeNode *from = node_at (self, MAX (0, number));
  int best = down < 0 && from->parent >= 0 ? from->parent : MAX (0, number);
  double nearest = G_MAXDOUBLE;

  for (int i = 0; i < (int) self->nodes->len; i++) {
    const RtTreeNode *node = node_at (self, i);
    double distance = down > 0 ? node->status != RT_TREE_ON_PATH : (node->x - from->x) * across;

    if (number < 0 && node->is_current)
      return i;
    if (number >= 0 &&
        (down > 0 ? node->parent == number : node->depth == from->depth && distance > 0) &&
        distance < nearest) {
      nearest = distance;
      best = i;
    }
  }
  return best;
}

RtGoal
rt_tree_aim_at (RtTree *self, int number)
{
  if (self->problem->recall != NULL)
    return (RtGoal){ RT_GOAL_STEP, node_at (self, number)->step };
  write_path (node_at (self, 0), number, self->path);
  return (RtGoal){ RT_GOAL_NODE_TRIED, .path = self->path,
                   .length = node_at (self, number)->depth };
}

RtFrame *
rt_tree_nodes_new_frame (const RtTreeNode *nodes, int number, const RtProblem *problem,
                         int n_deduced)
{
  if (problem->recall != NULL) {
    g_autoptr (RtPosition) at = rt_position_new (RT_ORDER_DEPTH_FIRST, 0);

    at->counters.steps = nodes[number].step;
    return rt_frame_new (problem, at);
  }

  g_autofree guint8 *path = g_malloc0 (nodes[number].depth + 1);

  write_path (nodes, number, path);
  return rt_frame_new_for_node (problem, path, nodes[number].depth, n_deduced);
}
