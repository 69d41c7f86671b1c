#include "search/problem-tree.h"

#include "search/subtree-sizes.h"
#include "search/tree-private.h"

#include <string.h>

typedef struct {
  RtTree base;
  RtProblem *problem;
  RtSubtreeSizes *sizes; /* for a large depth-first tree */
  guint8 *path;          /* scratch */
} ProblemTree;

static ProblemTree *
get_own (RtTree *self)
{
  return (ProblemTree *) self;
}

static void
reset_to_root (RtTree *self)
{
  RtTreeNode root = {
    .parent = -1, .variable = RT_NO_VARIABLE, .choice = RT_NO_CHOICE, .is_legal = TRUE
  };

  g_array_set_size (self->nodes, 0);
  g_array_append_val (self->nodes, root);
}

/* The finaliser of SplitMix64, so that the keys of different paths do not meet. */
static guint64
mix (guint64 key)
{
  key = (key ^ key >> 30) * 0xbf58476d1ce4e5b9;
  key = (key ^ key >> 27) * 0x94d049bb133111eb;
  return key ^ key >> 31;
}

static int
add_child (RtTree *self, int parent, const RtBranch *branch, int choice)
{
  RtTreeNode child = {
    .parent = parent,
    .depth = rt_tree_node_at (self, parent)->depth + 1,
    .variable = branch->variable,
    .choice = choice,
    .is_legal = rt_choices_has (branch->legal, choice),
    .key = mix (rt_tree_node_at (self, parent)->key + choice + 1),
  };

  g_array_append_val (self->nodes, child);
  return (int) self->nodes->len - 1;
}

/* Adds everything below a node. Returns FALSE if the tree outgrows the limit. */
static gboolean
grow_whole (RtTree *self, int number, gpointer state)
{
  const RtProblem *problem = get_own (self)->problem;
  RtBranch branch = { RT_NODE_DEAD };

  if (rt_tree_node_at (self, number)->is_legal)
    rt_tree_node_at (self, number)->n_deduced =
        rt_problem_deduce (problem, state, RT_ALL_DEDUCTIONS, &branch);
  rt_tree_node_at (self, number)->is_solution = branch.kind == RT_NODE_SOLVED;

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

static void
add_row (RtTree *self, int parent, const RtLevel *level)
{
  rt_tree_node_at (self, parent)->n_deduced = level->n_deduced;
  rt_tree_node_at (self, parent)->is_solution = level->branch.kind == RT_NODE_SOLVED;
  for (RtChoices left = level->branch.kind == RT_NODE_OPEN ? level->branch.candidates : 0;
       left != 0;)
    add_child (self, parent, &level->branch, rt_choices_pop (&left));
}

/* Adds the children of a node that is on the path, or is finished and unfolded. */
static void
grow (RtTree *self, int number, const RtFrame *frame)
{
  ProblemTree *own = get_own (self);
  RtTreeNode *node = rt_tree_node_at (self, number);

  if (node->depth <= frame->depth && memcmp (own->path, frame->path, node->depth) == 0) {
    add_row (self, number, &frame->levels[node->depth]);
  } else if (own->sizes != NULL && rt_tree_is_unfolded (self, node->key) &&
             find_status (node, own->path, frame->position) == RT_TREE_FINISHED) {
    g_autoptr (RtFrame) inside =
        rt_frame_new_for_node (own->problem, own->path, node->depth, RT_ALL_DEDUCTIONS);

    node->is_unfolded = TRUE;
    add_row (self, number, &inside->levels[inside->depth]);
  }
}

static void
show_frame (RtTree *self, RtFrame *frame)
{
  if (!self->is_whole)
    reset_to_root (self);
  for (int i = 0; i < (int) self->nodes->len; i++) {
    write_path (rt_tree_node_at (self, 0), i, get_own (self)->path);
    if (!self->is_whole)
      grow (self, i, frame);

    RtTreeNode *node = rt_tree_node_at (self, i);

    node->status = find_status (node, get_own (self)->path, frame->position);
    node->is_current = is_about (frame, node, get_own (self)->path);
    node->is_folded =
        get_own (self)->sizes != NULL && node->status == RT_TREE_FINISHED && !node->is_unfolded;
  }
}

static gboolean
measure (RtTree *self, int first_depth, int last_depth, gint64 budget_us)
{
  gint64 deadline = g_get_monotonic_time () + budget_us;
  gboolean complete = TRUE;

  for (int i = 0; i < (int) self->nodes->len; i++) {
    RtTreeNode *node = rt_tree_node_at (self, i);

    if (!(node->is_folded || node->is_unfolded) || node->size > 0 || node->depth < first_depth ||
        node->depth > last_depth)
      continue;
    write_path (rt_tree_node_at (self, 0), i, get_own (self)->path);

    const RtSubtreeSize *size = rt_subtree_sizes_get (get_own (self)->sizes, node->key,
                                                      get_own (self)->path, node->depth, deadline);

    complete &= size != NULL;
    if (size == NULL)
      continue;
    node->size = size->nodes;
    node->n_solutions = size->solutions;
    if (size->nodes == 1 && size->solutions == 1) {
      node->status = RT_TREE_SOLUTION;
      node->is_folded = FALSE;
    }
  }
  return complete;
}

static RtGoal
aim_at (RtTree *self, int number)
{

  write_path (rt_tree_node_at (self, 0), number, get_own (self)->path);
  return (RtGoal){ RT_GOAL_NODE_TRIED, .path = get_own (self)->path,
                   .length = rt_tree_node_at (self, number)->depth };
}

RtFrame *
rt_problem_tree_new_frame (const RtTreeNode *nodes, int number, const RtProblem *problem,
                           int n_deduced)
{

  g_autofree guint8 *path = g_malloc0 (nodes[number].depth + 1);

  write_path (nodes, number, path);
  return rt_frame_new_for_node (problem, path, nodes[number].depth, n_deduced);
}

static void
finalize (RtTree *self)
{
  g_clear_pointer (&get_own (self)->sizes, rt_subtree_sizes_free);
  rt_problem_unref (get_own (self)->problem);
  g_free (get_own (self)->path);
}

RtTree *
rt_problem_tree_new (RtIndex *index)
{
  g_autoptr (RtEngine) engine = rt_index_fork_at_start (index);
  g_autofree gpointer state = rt_problem_new_state (engine->problem);
  RtTree base = {
    .show_frame = show_frame, .measure = measure, .aim_at = aim_at, .finalize = finalize
  };
  ProblemTree *own = rt_tree_new (&base, sizeof (ProblemTree));
  RtTree *self = &own->base;

  own->problem = rt_problem_ref (engine->problem);
  own->path = g_malloc0 (own->problem->max_depth + 1);

  reset_to_root (self);
  self->is_whole = grow_whole (self, 0, state);
  if (!self->is_whole && engine->position->order == RT_ORDER_DEPTH_FIRST)
    own->sizes = rt_subtree_sizes_new (index);
  return self;
}
