/* A search that can be watched: all that the player, the panes and the exporters know.
 *
 * A run has an index of its steps, a tree, source text, and a way to paint and narrate a frame. Its
 * variables and choices are numbers that only the run itself can name. A comparison is any two
 * runs. Only a run's index ever changes, and any thread may use it.
 */
#pragma once

#include "base/geometry.h"
#include "base/sink.h"
#include "search/method.h"
#include "search/source-code.h"
#include "search/tree.h"

/* More steps than this take an engine that cannot leap a quarter of an hour. */
#define RT_ENORMOUS_STEPS 1e11

typedef struct RtRun RtRun;
typedef struct RtCanvas RtCanvas;

/* Everything that the picture of a step depends on. Start from rt_step_scene(). */
typedef struct {
  RtRun *run;
  const RtFrame *frame;
  double progress;   /* of the step's animation, from 0 to 1 */
  const float *heat; /* how often each variable changes, and one spare; in fast play it replaces
                        step effects */
  int followed;      /* a variable to point out, or RT_NO_VARIABLE */
  int selected;      /* a cell, or -1 */
  gboolean is_miniature;
} RtStepScene;

/* Strings and frames that are returned are new. A cell is anything in the picture that can be
 * pointed at. */
typedef struct {
  /* The tree. A goal borrows the path. */
  RtTree *(*new_tree) (const RtRun *self);
  RtFrame *(*new_node_frame) (const RtRun *self, const RtTreeNode *nodes, int number,
                              int n_deduced);
  RtGoal (*aim_at_leaving) (const RtPosition *from, const guint8 *path, int depth);
  char *(*name_variable) (const RtRun *self, int variable);
  char *(*name_choice) (const RtRun *self, int choice);
  int (*tell_depth) (const RtRun *self, int depth); /* may be NULL */

  /* The picture, on a board whose side is 1 where none is given. */
  void (*paint) (const RtStepScene *scene, RtCanvas *canvas, RtRect square);
  char *(*narrate) (const RtStepScene *scene);
  int (*count_cells) (const RtStepScene *scene);
  RtRect (*locate_cell) (const RtStepScene *scene, int cell);
  char *(*describe_cell) (const RtStepScene *scene, int cell);
  int (*get_variable) (const RtRun *self, int cell); /* or RT_NO_VARIABLE */

  /* The code, the line that runs or -1, and up to `limit` lines of the stack or the queue. */
  RtSourceCode *(*new_code) (const RtRun *self, RtLanguage preferred);
  int (*find_line) (const RtSourceCode *code, const RtFrame *frame);
  char *(*describe_frontier) (const RtRun *self, RtTimeline *timeline, int limit);

  /* The run's own members of the JSON that `trace` prints, each after a comma. */
  void (*write_step) (RtRun *self, const RtEngine *engine, RtSink *sink);
  void (*write_totals) (const RtRun *self, const RtPosition *at, RtSink *sink); /* may be NULL */

  /* May be NULL. Guesses the steps of a depth-first search through the whole tree. */
  double (*estimate) (const RtRun *self);

  /* May be NULL if the order is always depth-first. Returns a run through the same tree. */
  RtRun *(*new_depth_first) (const RtRun *self);

  void (*finalize) (RtRun *self);

  gboolean has_miniatures; /* whether the picture can be read at the size of a tree's node */
  int deepest_figure;      /* the depth at which an exported tree folds at the latest */
} RtRunClass;

struct RtRun {
  const RtRunClass *class;
  RtIndex *index;
  RtMethod method;
  char *title;     /* in a comparison, if its method does not name it; set it before it is shared */
  int n_labels;    /* the rows and columns that its board should have numbered, or 0 */
  gsize node_size; /* the bytes that the search holds for a node, or 0 if that is not known */

  gboolean has_cuts;        /* whether its counters tell them */
  gboolean lacks_solutions; /* it has no notion of one, so none is counted */
  gboolean has_own_root;    /* its only node at depth 1 is the root, with none above it */
  gboolean numbers_levels;  /* its variables are lines of a program, which say nothing of a level */
};

/* Allocates a run of `size` bytes that starts with a copy of `base`, and takes its index. */
gpointer rt_run_new (const RtRun *base, gsize size);
RtRun *rt_run_ref (RtRun *self);
void rt_run_unref (RtRun *self);

/* Its title, or else its method. The second says only what tells it from another. */
char *rt_run_describe (const RtRun *self);
char *rt_run_tell_from (const RtRun *self, const RtRun *other);

/* "r1c3 ← 2", as the call stack has it. */
char *rt_run_name_node (const RtRun *self, int variable, int choice);

/* A depth as a person reads it, with the root at 0. */
static inline int
rt_run_tell_depth (const RtRun *self, int depth)
{
  return self->class->tell_depth != NULL ? self->class->tell_depth (self, depth) : depth;
}

gboolean rt_run_has_whole_tree (const RtRun *self);

/* 0 if there is no estimate, as for a breadth-first search, which ends at its cap. */
double rt_run_estimate_steps (const RtRun *self);

/* Returns the estimated steps if they are enormous, and otherwise 0. A search for one solution may
 * end early, so it gets a trial of up to `trial_us` first. */
double rt_run_forecast_enormous (const RtRun *self, gint64 trial_us);

/* Goals for a debugger's commands. Each borrows the frame's path. */
RtGoal rt_run_aim_over (const RtRun *self, const RtFrame *frame);
RtGoal rt_run_aim_out (const RtRun *self, const RtFrame *frame);
RtGoal rt_run_aim_at_solution (const RtRun *self, const RtFrame *frame);
RtGoal rt_run_aim_at_change (const RtRun *self, const RtFrame *frame, int variable);

static inline RtStepScene
rt_step_scene (RtRun *run, const RtFrame *frame)
{
  return (RtStepScene){
    .run = run, .frame = frame, .progress = 1, .followed = RT_NO_VARIABLE, .selected = -1
  };
}

/* Paints in the square of `area`'s width at its corner. */
static inline void
rt_step_scene_paint (const RtStepScene *self, RtCanvas *canvas, RtRect area)
{
  self->run->class->paint (self, canvas, area);
}

/* The sentence that says what happened at the step. */
static inline char *
rt_step_scene_narrate (const RtStepScene *self)
{
  return self->run->class->narrate (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RtRun, rt_run_unref)
