#include "recording/recorded-run.h"

#include "base/words.h"
#include "recording/narration.h"
#include "recording/painter.h"
#include "recording/phrases.h"
#include "recording/recording-private.h"
#include "recording/trace.h"

#include <glib/gi18n.h>

#define MOST_SPOKEN 100    /* slots of a variable */
#define DEEPEST_FIGURE 250 /* a program can recurse far deeper than a picture can show */

typedef struct {
  RtRun base;
  RtRecording *recording;
  RtLooks looks;
} RecordedRun;

gboolean
rt_looks_parse (RtLooks *self, RtRecording *recording, const char *list, GError **error)
{
  static const char *const look_names[] = {
    "automatic", "hidden", "plain", "sudoku", "queens", NULL
  };
  g_autoptr (GPtrArray) names = rt_recording_list_variables (recording);
  g_auto (GStrv) words = rt_split_words (list);

  for (int i = 0; i < RT_MAX_VARIABLES; i++)
    self->of_variable[i] = RT_LOOK_HIDDEN;
  for (int i = 0; words[i] != NULL; i++) {
    g_auto (GStrv) parts = g_strsplit (words[i], ":", 2);
    int variable = rt_find_name ((const char *const *) names->pdata, parts[0], error);
    int look = variable < 0       ? -1
               : parts[1] != NULL ? rt_find_name (look_names, parts[1], error)
                                  : RT_LOOK_PLAIN;

    if (look < 0)
      return FALSE;
    self->of_variable[variable] = look;
  }
  return TRUE;
}

static RtRecording *
get_recording (const RtRun *self)
{
  return ((const RecordedRun *) self)->recording;
}

static RtTree *
new_tree (const RtRun *self)
{
  return rt_recording_new_tree (get_recording (self));
}

static RtFrame *
new_node_frame (const RtRun *self, const RtTreeNode *nodes, int number, int n_deduced)
{
  g_autoptr (RtPosition) at = rt_position_new (RT_ORDER_DEPTH_FIRST, 0);

  at->counters.steps = nodes[number].step;
  return rt_recording_new_frame (get_recording (self), at);
}

static RtGoal
aim_at_leaving (const RtPosition *from, const guint8 *path, int depth)
{
  return (RtGoal){ .type = RT_GOAL_SHALLOWER, .number = from->counters.steps, .length = depth };
}

/* A program's choices are told apart by the line that makes them. */
static char *
name_variable (const RtRun *self, int variable)
{
  return g_strdup_printf (
      rt_recording_summarize (get_recording (self)).is_trace ? "[%d]" : _ ("line %d"), variable);
}

static char *
name_choice (const RtRun *self, int choice)
{
  return g_strdup (rt_phrase_label (rt_recording_get_text (get_recording (self), choice), FALSE));
}

static gboolean
has_own_root (RtSummary summary)
{
  return summary.origin.log != NULL && summary.n_first_calls == 1;
}

/* As the diagnosis counts. A recording that grows may yet get a second first call. */
static int
tell_depth (const RtRun *self, int depth)
{
  return MAX (0, depth - has_own_root (rt_recording_summarize (get_recording (self))));
}

static void
paint (const RtStepScene *scene, RtCanvas *canvas, RtRect square)
{
  cairo_save (canvas->cr);
  rt_paint_moment (scene, &((const RecordedRun *) scene->run)->looks, canvas,
                   rt_canvas_enter_square (canvas, square));
  cairo_restore (canvas->cr);
}

/* A cell for each variable, and one for the output. Only screen readers visit them. */
static int
count_cells (const RtStepScene *scene)
{
  return rt_frame_get_moment (scene->frame)->n_variables + 1;
}

static RtRect
locate_cell (const RtStepScene *scene, int cell)
{
  return (RtRect){ 0, (double) cell / count_cells (scene), 1, 1.0 / count_cells (scene) };
}

static char *
describe_cell (const RtStepScene *scene, int cell)
{
  const RtMoment *moment = rt_frame_get_moment (scene->frame);

  if (cell == moment->n_variables)
    return g_strdup_printf (_ ("Output: %s"), moment->output);

  const RtShown *variable = &moment->variables[cell];
  GString *text = g_string_append (g_string_new (variable->name), " =");

  for (int i = 0; i < MIN (variable->n_slots, MOST_SPOKEN); i++)
    g_string_append_printf (text, "%s %s",
                            i == 0                       ? ""
                            : i % variable->columns == 0 ? ";"
                                                         : ",",
                            variable->slots[i].text);
  return g_string_free (text, FALSE);
}

static int
get_variable (const RtRun *self, int cell)
{
  return RT_NO_VARIABLE;
}

static RtSourceCode *
new_code (const RtRun *self, RtLanguage preferred)
{
  RtOrigin origin = rt_recording_summarize (get_recording (self)).origin;
  const char *source = origin.source;
  g_autofree char **lines =
      g_strsplit (*source != '\0' ? source : _ ("# This search came without its code."), "\n", -1);
  RtSourceCode *code = rt_source_code_new (origin.language);

  for (int i = 0; lines[i] != NULL; i++)
    g_ptr_array_add (code->lines, lines[i]);
  return code;
}

static int
find_line (const RtSourceCode *code, const RtFrame *frame)
{
  int line = rt_frame_get_moment (frame)->line;

  return line <= (int) code->lines->len ? line - 1 : -1;
}

static char *
describe_frontier (const RtRun *self, RtTimeline *timeline, int limit)
{
  const RtFrame *frame = rt_timeline_get_frame (timeline);
  const GPtrArray *stack = rt_frame_get_moment (frame)->stack;
  GString *text = g_string_new (NULL);

  for (int i = 0; i < MIN (limit, (int) stack->len); i++) {
    g_autofree char *call = rt_phrase_call (stack->pdata[i], TRUE);

    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", call);
  }
  return g_string_free (g_string_append (text, frame->depth > limit ? "\n…" : ""), FALSE);
}

static void
write_step (RtRun *self, const RtEngine *engine, RtSink *sink)
{
  rt_recording_write_step (get_recording (self), engine->position, sink);
}

static void
write_totals (const RtRun *self, const RtPosition *at, RtSink *sink)
{
  rt_recording_write_totals (get_recording (self), at, sink);
}

static void
finalize (RtRun *self)
{
  rt_recording_unref (get_recording (self));
}

static const RtRunClass recorded_run_class = {
  .new_tree = new_tree,
  .new_node_frame = new_node_frame,
  .aim_at_leaving = aim_at_leaving,
  .name_variable = name_variable,
  .name_choice = name_choice,
  .tell_depth = tell_depth,
  .paint = paint,
  .narrate = rt_narrate_moment,
  .count_cells = count_cells,
  .locate_cell = locate_cell,
  .describe_cell = describe_cell,
  .get_variable = get_variable,
  .new_code = new_code,
  .find_line = find_line,
  .describe_frontier = describe_frontier,
  .write_step = write_step,
  .write_totals = write_totals,
  .finalize = finalize,
  .deepest_figure = DEEPEST_FIGURE,
};

/* Takes the index. */
static RtRun *
new_run (RtRecording *recording, RtIndex *index, const RtLooks *looks)
{
  RtSummary summary = rt_recording_summarize (recording);
  RtRun base = {
    .class = &recorded_run_class,
    .index = index,
    .method = { .strategy = RT_STRATEGY_PLAIN, .order = RT_ORDER_DEPTH_FIRST },
    .has_cuts = summary.origin.log != NULL,
    .lacks_solutions = !summary.origin.has_solutions,
    .has_own_root = has_own_root (summary),
    .numbers_levels = !summary.is_trace,
  };
  RecordedRun *self = rt_run_new (&base, sizeof (RecordedRun));

  self->recording = rt_recording_ref (recording);
  self->looks = *looks;
  return &self->base;
}

RtRun *
rt_recorded_run_new (RtRecording *recording, const RtLooks *looks)
{
  g_return_val_if_fail (recording != NULL && looks != NULL, NULL);

  return new_run (recording, rt_index_new (rt_recording_new_engine (recording), RT_INDEX_CAPACITY),
                  looks);
}

RtRun *
rt_recorded_run_restyle (const RtRun *self, const RtLooks *looks)
{
  g_return_val_if_fail (self->class == &recorded_run_class, NULL);

  return new_run (get_recording (self), rt_index_ref (self->index), looks);
}

RtRecording *
rt_run_get_recording (const RtRun *self)
{
  return self->class == &recorded_run_class ? get_recording (self) : NULL;
}
