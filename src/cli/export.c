#include "export/export.h"

#include "cli/cli.h"
#include "puzzles/setting.h"
#include "recording/comparing.h"
#include "recording/recorded-run.h"

#include <glib/gi18n.h>

/* The options as they were typed. */
typedef struct {
  char *output, *view, *style, *title, *size, *solution, *step, *from, *to, *panes, *language,
      *length, *compare, *depth, *steps, *per_page, *paper, *variables;
  gboolean slides;
} Arguments;

static void
clear_arguments (Arguments *self)
{
  char *texts[] = { self->output,   self->view,   self->style,    self->title, self->size,
                    self->solution, self->step,   self->from,     self->to,    self->panes,
                    self->language, self->length, self->compare,  self->depth, self->steps,
                    self->per_page, self->paper,  self->variables };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    g_free (texts[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Arguments, clear_arguments)

static gboolean
parse_int (const char *text, const char *option, int min, int max, int *value, GError **error)
{
  guint64 number = *value;
  gboolean is_valid = rt_parse_option (text, option, min, max, &number, error);

  *value = (int) number;
  return is_valid;
}

static gboolean
parse_panes (const char *text, guint *panes, GError **error)
{
  g_auto (GStrv) names = rt_split_words (text);
  RtPane pane = 0;

  *panes = 0;
  for (int i = 0; names[i] != NULL; i++) {
    if (!rt_parse_name (names[i], rt_pane_names, &pane, error))
      return FALSE;
    *panes |= 1U << pane;
  }
  return TRUE;
}

/* STRATEGY, or STRATEGY:ORDER. */
static gboolean
parse_comparison (const char *text, RtPuzzleFile *file, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (*text != '\0' ? text : ":", ":", 2);
  RtMethod *method = &file->plan.methods[1];

  file->plan.n_lanes = 2;
  return rt_strategy_parse (parts[0], &method->strategy, error) &&
         (parts[1] == NULL || rt_order_parse (parts[1], &method->order, error)) &&
         rt_puzzle_check_strategy (file->puzzle, method->strategy, error);
}

static gboolean
apply_arguments (Arguments *given, RtExportOptions *options, GError **error)
{
  options->title =
      given->title != NULL && *given->title != '\0' ? g_steal_pointer (&given->title) : NULL;
  options->panel_steps = g_steal_pointer (&given->steps);
  options->as_slides = given->slides;
  options->is_on_paper = given->paper != NULL && given->size == NULL;
  options->solution = 1;

  gboolean is_valid =
      rt_parse_name (given->style, rt_style_names, &options->style, error) &&
      rt_parse_name (given->paper, rt_paper_names, &options->paper, error) &&
      rt_parse_name (given->language, rt_language_names, &options->language, error) &&
      parse_int (given->size, "--size", RT_MIN_EXPORT_WIDTH, RT_MAX_EXPORT_WIDTH, &options->width,
                 error) &&
      parse_int (given->length, "--length", 1, RT_MAX_SECONDS, &options->seconds, error) &&
      parse_int (given->depth, "--depth", 1, G_MAXINT, &options->fold_depth, error) &&
      parse_int (given->per_page, "--per-page", 1, 6, &options->per_page, error) &&
      rt_parse_option (given->solution, "--solution", 1, G_MAXINT64, &options->solution, error) &&
      rt_parse_option (given->step, "--step", 0, G_MAXINT64, &options->step, error) &&
      rt_parse_option (given->from, "--from", 0, G_MAXINT64, &options->first_step, error) &&
      rt_parse_option (given->to != NULL || options->view == RT_VIEW_MAP ? given->to : given->step,
                       "--to", 0, G_MAXINT64, &options->last_step, error) &&
      (given->panes == NULL || parse_panes (given->panes, &options->panes, error));

  options->solution--;
  return is_valid;
}

/* The first view that the format can hold, unless a step is asked for. */
static RtExportView
choose_view (RtExportFormat format, const Arguments *given)
{
  RtExportView view = given->steps != NULL  ? RT_VIEW_STORYBOARD
                      : given->step != NULL ? RT_VIEW_STEP
                                            : RT_VIEW_SOLUTION;

  while (!rt_view_has_format (view, format))
    view = (view + 1) % RT_N_VIEWS;
  return view;
}

static RtExportOptions *
start_from_puzzles (RtContents *contents, const Arguments *given, RtExportView view, GError **error)
{
  RtPuzzleFile *file = contents->puzzle_file;

  if (given->compare != NULL && !parse_comparison (given->compare, file, error))
    return NULL;

  RtExportOptions *options = rt_export_options_new_for_file (file);

  for (guint i = 1; i < rt_collection_get_length (contents->collection); i++)
    g_ptr_array_add (options->puzzles, rt_collection_dup_puzzle (contents->collection, i));
  if (file->is_watching && view != RT_VIEW_EXPLANATION)
    options->step = file->step;
  return options;
}

static char *
name_operand (const char *operand)
{
  return g_filename_display_basename (operand != NULL ? operand : "-");
}

/* Another recording, or a puzzle for Retrace's own search of it. */
static RtRun *
read_rival (const char *operand, RtRecording *recording, const char *variables, GError **error)
{
  g_autoptr (RtContents) contents = rt_read_puzzle (operand, 1, error);
  RtLooks looks = { 0 };

  if (contents == NULL || contents->puzzle_file != NULL)
    return contents != NULL ? rt_recording_new_rival (recording, contents->puzzle_file->puzzle)
                            : NULL;
  if (variables != NULL && !rt_looks_parse (&looks, contents->recording, variables, error))
    return NULL;

  RtRun *run = rt_recorded_run_new (contents->recording, &looks);

  run->title = name_operand (operand);
  return run;
}

static RtExportOptions *
start_from_recording (RtRecording *recording, const char *operand, const Arguments *given,
                      GError **error)
{
  RtLooks looks = { 0 };

  if (given->variables != NULL && !rt_looks_parse (&looks, recording, given->variables, error))
    return NULL;

  g_autoptr (RtRun) run = rt_recorded_run_new (recording, &looks);
  g_autoptr (RtExportOptions) options = rt_export_options_new_for_run (run);

  if (given->compare != NULL) {
    run->title = name_operand (operand);
    options->n_lanes = 2;
    if ((options->runs[1] = read_rival (given->compare, recording, given->variables, error)) ==
        NULL)
      return NULL;
    options->premise = rt_premise_examine (options->premise, options->runs);
  }
  return g_steal_pointer (&options);
}

static gboolean
export_puzzle (RtCall *call, Arguments *given, const RtSearchArguments *search, GError **error)
{
  int format = rt_format_for_path (given->output, error);
  RtExportView view = choose_view (MAX (format, 0), given);

  if (format < 0 || !rt_parse_name (given->view, rt_view_names, &view, error))
    return FALSE;

  g_autoptr (RtContents) contents =
      rt_read_puzzle (call->words[1], view == RT_VIEW_SHEET ? RT_MAX_SHEET_ITEMS + 1 : 1, error);

  if (contents == NULL || !rt_search_arguments_apply (search, contents, error))
    return FALSE;

  g_autoptr (RtExportOptions) options =
      contents->puzzle_file != NULL
          ? start_from_puzzles (contents, given, view, error)
          : start_from_recording (contents->recording, call->words[1], given, error);

  if (options == NULL)
    return FALSE;
  /* Of the still pictures, only the map has room for two. */
  options->view = contents->puzzle_file == NULL && given->compare != NULL && given->view == NULL &&
                          rt_view_has_format (RT_VIEW_MAP, format)
                      ? RT_VIEW_MAP
                      : view;
  options->format = format;
  if (!apply_arguments (given, options, error))
    return FALSE;

  g_autoptr (RtOutput) output = rt_open_output (given->output, call->words[1], error);

  if (output == NULL || !rt_export (options, output, &call->work, error))
    return FALSE;
  if (contents->puzzle_file == NULL && given->compare != NULL &&
      rt_premise_get_caveat (&options->premise) != NULL)
    rt_complain (NULL, rt_premise_get_caveat (&options->premise));
  return TRUE;
}

static gboolean
run (RtCall *call, GError **error)
{
  g_auto (RtSearchArguments) search = { 0 };
  g_auto (Arguments) given = { 0 };
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &given.output,
      N_ ("The file to write: .png, .svg, .pdf, .gif, .webm, .dot or .csv"), "OUT" },
    { "view", 0, 0, G_OPTION_ARG_STRING, &given.view,
      N_ ("solution, puzzle, step, tree, map, animation, storyboard, sheet, statistics, "
          "explanation or "
          "position"),
      "VIEW" },
    { "size", 0, 0, G_OPTION_ARG_STRING, &given.size, N_ ("The width in pixels"), "WIDTH" },
    { "style", 0, 0, G_OPTION_ARG_STRING, &given.style, N_ ("light, dark, transparent or ink"),
      "STYLE" },
    { "title", 0, 0, G_OPTION_ARG_FILENAME, &given.title, N_ ("A title above the picture"),
      "TEXT" },
    { "solution", 0, 0, G_OPTION_ARG_STRING, &given.solution, N_ ("Which solution to show, from 1"),
      "N" },
    { "step", 0, 0, G_OPTION_ARG_STRING, &given.step, N_ ("The step to show (default: the last)"),
      "STEP" },
    { "from", 0, 0, G_OPTION_ARG_STRING, &given.from,
      N_ ("The first step of an animation, a storyboard or a map"), "STEP" },
    { "to", 0, 0, G_OPTION_ARG_STRING, &given.to, N_ ("The last step to search"), "STEP" },
    { "panes", 0, 0, G_OPTION_ARG_STRING, &given.panes, N_ ("Any of board, tree, code and caption"),
      "LIST" },
    { "language", 0, 0, G_OPTION_ARG_STRING, &given.language,
      N_ ("The code pane’s language: pseudocode, python or c"), "NAME" },
    { "length", 0, 0, G_OPTION_ARG_STRING, &given.length,
      N_ ("The length of an animation, at 25 frames a second"), "SECONDS" },
    { "compare", 0, 0, G_OPTION_ARG_FILENAME, &given.compare,
      N_ ("A second search, for an animation, a map or statistics: STRATEGY[:ORDER], or beside a "
          "recording another one or a puzzle"),
      "OTHER" },
    { "depth", 0, 0, G_OPTION_ARG_STRING, &given.depth, N_ ("Fold a tree below this depth"), "N" },
    { "steps", 0, 0, G_OPTION_ARG_STRING, &given.steps, N_ ("The steps of a storyboard"), "LIST" },
    { "slides", 0, 0, G_OPTION_ARG_NONE, &given.slides,
      N_ ("Give each step of a storyboard a page") },
    { "per-page", 0, 0, G_OPTION_ARG_STRING, &given.per_page, N_ ("Puzzles on a page of a sheet"),
      "1|2|4|6" },
    { "paper", 0, 0, G_OPTION_ARG_STRING, &given.paper, N_ ("The paper of a PDF"), "a4|letter" },
    { "variables", 0, 0, G_OPTION_ARG_STRING, &given.variables,
      N_ ("Those of a recording to show, as in board:sudoku,row:queens,count"), "LIST" },
    G_OPTION_ENTRY_NULL,
  };

  if (!rt_call_parse (call, entries, &search, 0, 1, error))
    return FALSE;
  if (given.output == NULL)
    return rt_fail (error, RT_ERROR_INVALID, _ ("Name the file to write with -o"));
  return export_puzzle (call, &given, &search, error);
}

const RtCommand rt_export_command = {
  "export",
  "PUZZLE",
  N_ ("Write a picture, an animation or a handout"),
  "retrace-cli export queens:4 --view tree -o tree.svg",
  run,
};
