#include "puzzles/puzzle-run.h"

#include "listing/listing.h"
#include "puzzles/editor.h"
#include "puzzles/frontier.h"
#include "puzzles/setting.h"
#include "search/estimate.h"
#include "search/problem-tree.h"

#include <glib/gi18n.h>

#define N_PROBES 2000

typedef struct {
  RtRun base;
  RtPuzzle *puzzle;
  RtProblem *problem;
  char *json_values[RT_MAX_CHOICES]; /* each choice as `trace` prints it, made once */
} PuzzleRun;

static const RtPuzzle *
get_puzzle (const RtRun *self)
{
  return ((const PuzzleRun *) self)->puzzle;
}

static const RtPuzzleView *
get_view (const RtRun *self)
{
  return get_puzzle (self)->kind->view;
}

static RtTree *
new_tree (const RtRun *self)
{
  return rt_problem_tree_new (self->index);
}

static RtFrame *
new_node_frame (const RtRun *self, const RtTreeNode *nodes, int number, int n_deduced)
{
  return rt_problem_tree_new_frame (nodes, number, ((const PuzzleRun *) self)->problem, n_deduced);
}

static RtGoal
aim_at_leaving (const RtPosition *from, const guint8 *path, int depth)
{
  return (RtGoal){ .type = RT_GOAL_NODE_LEFT, .path = path, .length = depth };
}

static char *
name_variable (const RtRun *self, int variable)
{
  return get_view (self)->name_variable (get_puzzle (self), variable);
}

static char *
name_choice (const RtRun *self, int choice)
{
  return get_view (self)->name_choice (get_puzzle (self), choice);
}

/* Returns `scene`, filled in. */
static RtScene *
to_puzzle_scene (const RtStepScene *step, RtScene *scene)
{
  *scene = rt_scene_for_frame (get_puzzle (step->run), step->run->method.strategy, step->frame);
  scene->progress = step->progress;
  scene->heat = step->heat;
  scene->followed = step->followed;
  scene->selected = step->selected;
  scene->is_miniature = step->is_miniature;
  return scene;
}

static void
paint (const RtStepScene *step, RtCanvas *canvas, RtRect square)
{
  rt_scene_paint (to_puzzle_scene (step, &(RtScene){ 0 }), canvas, square);
}

static char *
narrate (const RtStepScene *step)
{
  return rt_scene_narrate (to_puzzle_scene (step, &(RtScene){ 0 }));
}

static int
count_cells (const RtStepScene *step)
{
  return get_view (step->run)->count_cells (to_puzzle_scene (step, &(RtScene){ 0 }));
}

static RtRect
locate_cell (const RtStepScene *step, int cell)
{
  return get_view (step->run)->locate_cell (to_puzzle_scene (step, &(RtScene){ 0 }), cell);
}

static char *
describe_cell (const RtStepScene *step, int cell)
{
  return get_view (step->run)->describe_cell (to_puzzle_scene (step, &(RtScene){ 0 }), cell);
}

static int
get_variable (const RtRun *self, int cell)
{
  return get_view (self)->get_variable != NULL
             ? get_view (self)->get_variable (get_puzzle (self), cell)
             : cell;
}

static void
fill_in_settings (const RtPuzzle *puzzle, GHashTable *values)
{
  for (const RtSetting *setting = puzzle->kind->settings; setting->name != NULL; setting++)
    g_hash_table_insert (values, (char *) setting->name, rt_puzzle_get (puzzle, setting));
}

static RtSourceCode *
new_code (const RtRun *self, RtLanguage language)
{
  const RtPuzzleKind *kind = get_puzzle (self)->kind;
  g_autoptr (GHashTable) values = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  gboolean is_prose = language == RT_LANGUAGE_PSEUDOCODE;

  g_hash_table_insert (values, "variable",
                       g_strdup (is_prose ? _ (kind->variable_word) : kind->variable_word));
  g_hash_table_insert (values, "value",
                       g_strdup (is_prose ? _ (kind->value_word) : kind->value_word));
  (kind->fill_program != NULL ? kind->fill_program : fill_in_settings) (get_puzzle (self), values);
  return rt_listing_new (kind->program, values, &self->method, language);
}

static int
find_line (const RtSourceCode *code, const RtFrame *frame)
{
  return code->line_of[frame->event.type];
}

static char *
describe_frontier (const RtRun *self, RtTimeline *timeline, int limit)
{
  if (self->method.order == RT_ORDER_DEPTH_FIRST)
    return rt_describe_stack (get_puzzle (self), rt_timeline_get_frame (timeline), limit);
  return rt_describe_queue (get_puzzle (self), rt_timeline_get_engine (timeline), limit);
}

static const char *
get_json_value (RtRun *self, int choice)
{
  char **value = &((PuzzleRun *) self)->json_values[choice];

  if (g_once_init_enter (value)) {
    g_autofree char *name = name_choice (self, choice);

    g_once_init_leave (
        value,
        g_strdup_printf (g_ascii_isalpha (*name) ? ",\"value\":\"%s\"" : ",\"value\":%s", name));
  }
  return *value;
}

/* Without a JSON library, because a trace has millions of lines. */
static void
write_step (RtRun *self, const RtEngine *engine, RtSink *sink)
{
  const RtEvent *event = &engine->position->event;

  if (event->variable != RT_NO_VARIABLE) {
    rt_sink_print (sink, ",\"variable\":");
    rt_sink_write_number (sink, event->variable);
    rt_sink_print (sink, get_json_value (self, event->choice));
  }
  if (event->type == RT_EVENT_PRUNE || event->type == RT_EVENT_DEDUCE) {
    int reason = event->type == RT_EVENT_PRUNE ? rt_engine_explain (engine).reason : event->reason;

    rt_sink_print (sink, ",\"reason\":\"");
    rt_sink_print (sink, engine->problem->reasons[reason]);
    rt_sink_print (sink, "\"");
  }
}

static double
estimate (const RtRun *self)
{
  return rt_estimate (((const PuzzleRun *) self)->problem, N_PROBES).steps;
}

static RtRun *
new_depth_first (const RtRun *self)
{
  RtMethod method = self->method;

  method.order = RT_ORDER_DEPTH_FIRST;
  return rt_puzzle_run_new (get_puzzle (self), &method);
}

static void
finalize (RtRun *run)
{
  PuzzleRun *self = (PuzzleRun *) run;

  for (int choice = 0; choice < RT_MAX_CHOICES; choice++)
    g_free (self->json_values[choice]);
  rt_problem_unref (self->problem);
  rt_puzzle_free (self->puzzle);
}

static const RtRunClass puzzle_run_class = {
  .new_tree = new_tree,
  .new_node_frame = new_node_frame,
  .aim_at_leaving = aim_at_leaving,
  .name_variable = name_variable,
  .name_choice = name_choice,
  .paint = paint,
  .narrate = narrate,
  .count_cells = count_cells,
  .locate_cell = locate_cell,
  .describe_cell = describe_cell,
  .get_variable = get_variable,
  .new_code = new_code,
  .find_line = find_line,
  .describe_frontier = describe_frontier,
  .write_step = write_step,
  .estimate = estimate,
  .new_depth_first = new_depth_first,
  .finalize = finalize,
  .has_miniatures = TRUE,
  .deepest_figure = G_MAXINT,
};

RtRun *
rt_puzzle_run_new (const RtPuzzle *puzzle, const RtMethod *method)
{
  g_return_val_if_fail (puzzle != NULL && method != NULL, NULL);

  RtEngine *engine = rt_puzzle_new_engine (puzzle, method);
  RtRun base = {
    .class = &puzzle_run_class,
    .index = rt_index_new (engine, RT_INDEX_CAPACITY),
    .method = *method,
    .n_labels = puzzle->kind->editor != NULL ? puzzle->kind->editor->count_symbols (puzzle)
                : puzzle->kind->view->count_labels != NULL
                    ? puzzle->kind->view->count_labels (puzzle)
                    : 0,
    .node_size = engine->problem->state_size,
  };
  PuzzleRun *self = rt_run_new (&base, sizeof (PuzzleRun));

  self->puzzle = rt_puzzle_copy (puzzle);
  self->problem = rt_problem_ref (engine->problem);
  return &self->base;
}

const RtPuzzle *
rt_puzzle_run_get_puzzle (const RtRun *run)
{
  return run->class == &puzzle_run_class ? ((const PuzzleRun *) run)->puzzle : NULL;
}
