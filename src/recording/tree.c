/* The tree of a recording at one step: all of a small one, or else the rows along the path. */
#include "recording/recording-private.h"
#include "search/tree-private.h"

#define MOST_LEVELS 120
#define MOST_UNFOLDED 60 /* children of a finished call */
#define REACH 12         /* siblings on each side of the path */

typedef struct {
  RtRecording *recording;
  guint64 step;
  const RtTree *tree;
  GArray *nodes;
  gboolean is_whole;
} Lister;

static RtTreeNode *
node_at (const Lister *self, int place)
{
  return &g_array_index (self->nodes, RtTreeNode, place);
}

static RtTreeNode
describe_call (const Lister *self, RtTreeNode node, guint32 number)
{
  const RtNode *call = rt_recording_get_node (self->recording, number);

  node.key = number;
  node.is_legal = TRUE;
  node.is_current |= call->end != 0 && call->end_step == self->step;
  if (call->step > self->step)
    return node;
  node.status = call->end == 0 || call->end_step > self->step ? RT_TREE_ON_PATH : RT_TREE_FINISHED;
  node.is_cut = node.status == RT_TREE_FINISHED && call->is_cut;
  if (node.status == RT_TREE_FINISHED && !self->is_whole) {
    node.size = call->last_call - number + 1;
    node.n_solutions = call->n_solutions;
    node.is_folded = node.size > 1 || (node.n_solutions == 0 && !node.is_cut);
    node.status = node.is_folded || node.is_cut ? RT_TREE_FINISHED : RT_TREE_SOLUTION;
    node.is_unfolded = node.is_folded && rt_tree_is_unfolded (self->tree, number);
    node.is_folded &= !node.is_unfolded;
  }
  return node;
}

/* Adds the children of the node at `place`, and their calls' numbers to `numbers`: 0 for a pruned
 * one. */
static void
add_row (const Lister *self, int place, guint32 number, GArray *numbers)
{
  const RtNode *parent = rt_recording_get_node (self->recording, number);
  guint32 offset = parent->start, step = parent->step, n_calls = number;
  gboolean is_on_path = node_at (self, place)->status == RT_TREE_ON_PATH;
  guint first = self->nodes->len, most = node_at (self, place)->is_unfolded ? MOST_UNFOLDED : REACH;

  if (number != 0)
    rt_recording_read (self->recording, &offset);
  for (int n_to_come = 0;
       step < self->recording->now.cursor.step && (self->is_whole || n_to_come < REACH);) {
    RtOp op = rt_recording_read (self->recording, &offset);
    RtTreeNode node = { place, node_at (self, place)->depth + 1,
                        (int) op.line - self->recording->is_trace, (int) op.label };
    guint32 child = op.code == RT_OP_CALL ? ++n_calls : 0;

    node.step = step += rt_op_get_event (op.code) != RT_EVENT_START;
    if (rt_op_returns (op))
      break;
    if (op.code == RT_OP_SOLUTION && step <= self->step)
      node_at (self, place)->status = RT_TREE_SOLUTION;
    node_at (self, place)->n_deduced += op.code == RT_OP_DEDUCE && step <= self->step;
    if (op.code != RT_OP_CALL && op.code != RT_OP_PRUNE && op.code != RT_OP_RECALL)
      continue;

    /* A solution that the search goes on from is part of the path for as long as it does. */
    if (is_on_path && step <= self->step)
      node_at (self, place)->status = RT_TREE_ON_PATH;
    node.is_current = step == self->step;
    node.is_legal = op.code == RT_OP_RECALL;
    node.is_recalled = node.is_legal && step <= self->step;
    node.status = child != 0 || step > self->step ? RT_TREE_TO_COME
                  : node.is_recalled              ? RT_TREE_FINISHED
                                                  : RT_TREE_PRUNED;
    node = child != 0 ? describe_call (self, node, child) : node;
    n_to_come += step > self->step;
    if (!self->is_whole && n_to_come == 0 && self->nodes->len - first > most) {
      g_array_remove_index (self->nodes, first);
      g_array_remove_index (numbers, first);
    }
    g_array_append_val (self->nodes, node);
    g_array_append_val (numbers, child);

    const RtNode *call = rt_recording_get_node (self->recording, child);

    if (child != 0 && call->end == 0)
      break;
    if (child != 0)
      offset = call->end, step = call->end_step, n_calls = call->last_call;
  }
}

static gboolean
is_small (const RtRecording *recording)
{
  return recording->is_closed &&
         recording->now.cursor.n_calls + recording->n_leaves < RT_WHOLE_TREE_LIMIT;
}

/* Returns whether the nodes are the whole tree. */
static gboolean
list_nodes (const RtTree *tree, RtRecording *recording, guint64 step)
{
  GArray *nodes = tree->nodes;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&recording->lock);
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_auto (RtSnapshot) at = { 0 };
  Lister self = { recording, step, tree, nodes, is_small (recording) };

  rt_snapshot_assign (&at, rt_recording_find_snapshot (recording, step));
  while (at.cursor.step < step)
    rt_snapshot_advance (&at, recording);

  /* Of a very deep path, only the lower end is held. */
  guint32 top = at.cursor.node;
  RtTreeNode root = { -1,
                      at.cursor.depth,
                      RT_NO_VARIABLE,
                      .status = RT_TREE_ON_PATH,
                      .is_current = step == 0,
                      .is_legal = TRUE };

  for (; root.depth > 0 && (self.is_whole || at.cursor.depth - root.depth < MOST_LEVELS);
       root.depth--)
    top = rt_recording_get_node (recording, top)->parent;
  if (top == 0 && recording->origin.log != NULL && recording->n_first_calls == 1) {
    guint32 offset = rt_recording_get_node (recording, top = 1)->start;
    RtOp call = rt_recording_read (recording, &offset);

    root = describe_call (&self, (RtTreeNode){ -1, 1, (int) call.line, (int) call.label }, top);
    root.is_current |= step <= rt_recording_get_node (recording, top)->step;
    root.is_folded = root.is_unfolded = FALSE;
  }
  root.step = rt_recording_get_node (recording, top)->step;
  g_array_append_val (nodes, root);
  g_array_append_val (numbers, top);
  for (int place = 0; place < (int) nodes->len; place++) {
    guint32 number = g_array_index (numbers, guint32, place);

    if (place == 0 || (number != 0 && (self.is_whole || node_at (&self, place)->is_unfolded ||
                                       node_at (&self, place)->status == RT_TREE_ON_PATH)))
      add_row (&self, place, number, numbers);
  }
  return self.is_whole;
}

typedef struct {
  RtTree base;
  RtRecording *recording;
} RecordedTree;

static void
show_frame (RtTree *self, RtFrame *frame)
{
  g_array_set_size (self->nodes, 0);
  self->is_whole =
      list_nodes (self, ((RecordedTree *) self)->recording, frame->position->counters.steps);
}

static RtGoal
aim_at (RtTree *self, int number)
{
  return (RtGoal){ .type = RT_GOAL_STEP, .number = rt_tree_node_at (self, number)->step };
}

static void
finalize (RtTree *self)
{
  rt_recording_unref (((RecordedTree *) self)->recording);
}

RtTree *
rt_recording_new_tree (RtRecording *recording)
{
  RtTree base = { .show_frame = show_frame, .aim_at = aim_at, .finalize = finalize };
  RecordedTree *self = rt_tree_new (&base, sizeof (RecordedTree));
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&recording->lock);

  self->base.is_whole = is_small (recording);
  self->recording = rt_recording_ref (recording);
  return &self->base;
}
