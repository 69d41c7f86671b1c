#include "recording/program.h"

#include "puzzles/setting.h"
#include "recording/recording-private.h"

#include <glib/gi18n.h>

#define MOST_SPOKEN 100 /* slots of a variable */

const char *const rt_look_names[] = { "automatic", "hidden", "plain", "sudoku", "queens", NULL };

RtPuzzle *
rt_program_new (RtRecording *recording)
{
  RtProgram *self = g_new0 (RtProgram, 1);

  self->base.kind = &rt_program_kind;
  self->recording = rt_recording_ref (recording);
  return &self->base;
}

GPtrArray *
rt_program_list_variables (const RtPuzzle *self)
{
  RtRecording *recording = rt_program_get_recording (self);
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&recording->lock);
  GPtrArray *names = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (int i = 0; i < recording->n_variables; i++)
    g_ptr_array_add (names, recording->texts->pdata[recording->variables[i].name]);
  return names;
}

gboolean
rt_program_choose (RtPuzzle *self, const char *list, GError **error)
{
  g_autoptr (GPtrArray) names = rt_program_list_variables (self);
  g_auto (GStrv) words = rt_split_words (list);

  memset (((RtProgram *) self)->looks, RT_LOOK_HIDDEN, RT_MAX_VARIABLES);
  for (int i = 0; words[i] != NULL; i++) {
    g_auto (GStrv) parts = g_strsplit (words[i], ":", 2);
    int variable = rt_find_name ((const char *const *) names->pdata, parts[0], error);
    int look = variable < 0       ? -1
               : parts[1] != NULL ? rt_find_name (rt_look_names, parts[1], error)
                                  : RT_LOOK_PLAIN;

    if (look < 0)
      return FALSE;
    ((RtProgram *) self)->looks[variable] = look;
  }
  return TRUE;
}

/* A cell for each variable, and one for the output. Only screen readers visit them. */
static int
count_cells (const RtScene *scene)
{
  return scene->frame != NULL ? rt_frame_get_moment (scene->frame)->n_variables + 1 : 1;
}

static RtRect
locate_cell (const RtScene *scene, int cell)
{
  return (RtRect){ 0, (double) cell / count_cells (scene), 1, 1.0 / count_cells (scene) };
}

static char *
describe_cell (const RtScene *scene, int cell)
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
get_variable (const RtPuzzle *puzzle, int cell)
{
  return RT_NO_VARIABLE;
}

static char *
summarize (const RtPuzzle *puzzle)
{
  RtSummary summary = rt_recording_summarize (rt_program_get_recording (puzzle));
  g_autofree char *number = rt_format_count (summary.n_calls);

  return summary.is_closed
             ? g_strdup_printf (ngettext ("%s call", "%s calls", rt_plural (summary.n_calls)),
                                number)
             : g_strdup (_ ("Recording…"));
}

static char *
narrate_trace (const RtEvent *event, const RtMoment *moment)
{
  const char *format = event->type == RT_EVENT_PLACE    ? _ ("Place %s in variable %d.")
                       : event->type == RT_EVENT_REMOVE ? _ ("Take %s back from variable %d.")
                       : event->type == RT_EVENT_PRUNE  ? _ ("%s cannot go in variable %d.")
                                                        : _ ("%s must go in variable %d.");
  g_autofree char *sentence = g_strdup_printf (format, moment->label, event->variable);

  return event->type == RT_EVENT_PLACE || *moment->text == '\0'
             ? g_steal_pointer (&sentence)
             : g_strdup_printf ("%s (%s)", sentence, moment->text);
}

static char *
narrate (const RtScene *scene)
{
  const RtMoment *moment = rt_frame_get_moment (scene->frame);
  g_autofree char *number = rt_format_count (scene->frame->position->counters.solutions);
  g_autofree char *printed = g_strdelimit (g_strchomp (g_strdup (moment->text)), "\n", ' ');
  g_autofree char *excerpt = rt_excerpt (printed);

  switch (scene->frame->event.type) {
  case RT_EVENT_START:
    return g_strdup (_ ("Nothing has been tried yet."));
  case RT_EVENT_SOLUTION:
    return g_strdup_printf (_ ("This is solution %s."), number);
  case RT_EVENT_PRINT:
    return g_strdup_printf (_ ("The program prints “%s”."), excerpt);
  case RT_EVENT_END:
    return g_strdup (*moment->text != '\0' ? moment->text : _ ("The program has ended."));
  case RT_EVENT_PASS:
    return g_strdup_printf (_ ("%s passes, so the search goes on."), moment->text);
  default:
    break;
  }
  if (moment->is_trace)
    return narrate_trace (&scene->frame->event, moment);
  if (scene->frame->event.type == RT_EVENT_PLACE)
    return g_strdup_printf (_ ("Call %s."), moment->text);
  if (scene->frame->event.type != RT_EVENT_REMOVE)
    return g_strdup_printf (_ ("%s turns this choice down, so it is pruned."), moment->text);
  return *moment->text != '\0' ? g_strdup_printf (_ ("%s returns %s."), moment->call, moment->text)
                               : g_strdup_printf (_ ("%s returns."), moment->call);
}

static char *
describe_stack (const RtScene *scene, int limit)
{
  const GPtrArray *stack = rt_frame_get_moment (scene->frame)->stack;
  GString *text = g_string_new (NULL);

  for (int i = 0; i < MIN (limit, (int) stack->len); i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", (const char *) stack->pdata[i]);
  return g_string_free (g_string_append (text, scene->frame->depth > limit ? "\n…" : ""), FALSE);
}

static char *
name_variable (const RtPuzzle *puzzle, int variable)
{
  return g_strdup_printf (
      rt_recording_summarize (rt_program_get_recording (puzzle)).is_trace ? "[%d]" : _ ("line %d"),
      variable);
}

static char *
name_choice (const RtPuzzle *puzzle, int choice)
{
  return g_strdup (rt_recording_get_text (rt_program_get_recording (puzzle), choice));
}

static int
count_variables (const RtPuzzle *puzzle)
{
  return 1;
}

static RtEngine *
replay (const RtPuzzle *puzzle)
{
  return rt_recording_new_engine (rt_program_get_recording (puzzle));
}

static const char *
get_source (const RtPuzzle *puzzle)
{
  return rt_recording_summarize (rt_program_get_recording (puzzle)).source;
}

static void
hold (const RtPuzzle *puzzle)
{
  rt_recording_ref (rt_program_get_recording (puzzle));
}

static void
release (const RtPuzzle *puzzle)
{
  rt_recording_unref (rt_program_get_recording (puzzle));
}

static const RtPuzzleView view = {
  .paint = rt_program_paint,
  .count_cells = count_cells,
  .locate_cell = locate_cell,
  .describe_cell = describe_cell,
  .get_variable = get_variable,
  .summarize = summarize,
  .narrate = narrate,
  .describe_stack = describe_stack,
  .name_variable = name_variable,
  .name_choice = name_choice,
};

const RtPuzzleKind rt_program_kind = {
  .name = "recording",
  .title = N_ ("Your Program"),
  .size = sizeof (RtProgram),
  .strategies = 1 << RT_STRATEGY_PLAIN,
  .view = &view,
  .count_variables = count_variables,
  .replay = replay,
  .get_source = get_source,
  .hold = hold,
  .release = release,
};
