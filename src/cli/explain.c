/* The explain command: the steps or the diagnosis of each Sudoku, as prose or as JSON. */
#include "cli/cli.h"
#include "puzzles/explanation.h"
#include "puzzles/sudoku/diagnosis.h"
#include "puzzles/sudoku/logic/logic.h"
#include "puzzles/sudoku/sudoku.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

typedef struct {
  RtCall *call;
  gboolean as_json;
  guint64 n_printed;
} Explainer;

/* Returns the new member, which the object owns. */
static JsonArray *
add_array (JsonObject *object, const char *name)
{
  json_object_set_array_member (object, name, json_array_new ());
  return json_object_get_array_member (object, name);
}

static void
add_pair (JsonArray *array, int cell, int digit)
{
  JsonArray *pair = json_array_new ();

  json_array_add_int_element (pair, cell);
  json_array_add_int_element (pair, digit);
  json_array_add_array_element (array, pair);
}

static void
add_steps (JsonObject *answer, const RtGrid *grid, const guint8 *solution, const RtWork *work)
{
  g_autofree RtLogic *logic = rt_logic_new (grid);
  JsonArray *steps = add_array (answer, "steps");
  RtDifficulty hardest = RT_EASY;

  for (const RtMove *move; (move = rt_logic_find (logic, solution, work)) != NULL;
       rt_logic_apply (logic, move)) {
    JsonObject *step = json_object_new ();

    json_object_set_string_member (step, "technique", move->technique->name);

    JsonArray *placed = add_array (step, "place");
    JsonArray *eliminated = add_array (step, "eliminate");

    for (const RtNote *note = move->notes; note < move->notes + move->n_notes; note++)
      if (note->role == RT_NOTE_PLACED || note->role == RT_NOTE_ELIMINATED)
        add_pair (note->role == RT_NOTE_PLACED ? placed : eliminated, note->cell, note->digit);
    json_array_add_object_element (steps, step);
    hardest = MAX (hardest, move->technique->difficulty);
  }
  json_object_set_string_member (answer, "difficulty", rt_difficulty_names[hardest]);
}

static void
add_diagnosis (JsonObject *answer, RtGrid grid, const RtDiagnosis *diagnosis)
{
  JsonArray *evidence = add_array (answer, diagnosis->n_solutions == 0 ? "conflict" : "examples");
  JsonArray *changes = add_array (answer, "changes");

  for (int cell = 0; cell < rt_grid_count_cells (&grid); cell++)
    if (diagnosis->conflict[cell] != 0)
      json_array_add_int_element (evidence, cell);
  for (int i = 0; i < diagnosis->n_solutions; i++) {
    memcpy (grid.cells, diagnosis->solutions[i], sizeof grid.cells);

    g_autofree char *line = rt_grid_to_line (&grid);

    json_array_add_string_element (evidence, line);
  }
  for (guint i = 0; i < diagnosis->mends->len; i++)
    add_pair (changes, g_array_index (diagnosis->mends, RtMend, i).cell,
              g_array_index (diagnosis->mends, RtMend, i).digit);
}

/* Both return whether there is a solution. */
static gboolean
append_json (GString *text, const RtGrid *grid, const RtWork *work)
{
  g_autoptr (RtDiagnosis) diagnosis = rt_diagnose (grid, work);
  g_autoptr (JsonObject) answer = json_object_new ();
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), answer);

  json_object_set_int_member (answer, "solutions", diagnosis->n_solutions);
  if (diagnosis->n_solutions == 1)
    add_steps (answer, grid, diagnosis->solutions[0], work);
  else
    add_diagnosis (answer, *grid, diagnosis);

  g_autofree char *line = json_to_string (root, FALSE);

  g_string_append_printf (text, "%s\n", line);
  return diagnosis->n_solutions > 0;
}

static gboolean
append_prose (GString *text, const RtGrid *grid, const RtWork *work)
{
  g_autoptr (RtPuzzle) puzzle = rt_sudoku_new (grid);
  g_autoptr (RtExplanation) explanation = rt_puzzle_explain (puzzle, G_MAXUINT, work, NULL);

  g_string_append_printf (text, "%s\n", explanation->verdict);
  for (guint i = 0; i < explanation->remarks->len; i++) {
    const RtRemark *remark = explanation->remarks->pdata[i];

    if (explanation->is_stepwise)
      g_string_append_printf (text, "%3u. %s: ", i + 1, remark->title);
    g_string_append_printf (text, "%s\n", remark->proof != NULL ? remark->proof : remark->sentence);
    for (guint j = 0; j < remark->offers->len && !explanation->is_stepwise; j++)
      g_string_append_printf (text, "  - %s\n",
                              ((const RtOffer *) remark->offers->pdata[j])->label);
  }
  /* These only steer the window's line breaks. */
  g_string_replace (text, "\u00a0", " ", 0);
  g_string_replace (text, "\u2060", "", 0);
  return explanation->is_solvable;
}

static gboolean
explain_entry (const RtEntry *entry, gpointer data)
{
  Explainer *self = data;
  RtCall *call = self->call;
  RtGrid grid = rt_entry_get_grid (entry);
  g_autoptr (GString) text = g_string_new (self->n_printed++ > 0 && !self->as_json ? "\n" : "");

  if (entry->problem != NULL) {
    rt_complain (call->words[1], entry->problem);
    g_string_append (text, self->as_json ? "{\"invalid\":true}\n" : "invalid\n");
    call->status = RT_EXIT_BAD_INPUT;
  } else if (!(self->as_json ? append_json : append_prose) (text, &grid, &call->work)) {
    call->status = MAX (call->status, RT_EXIT_NO_SOLUTION);
  }
  rt_sink_print (call->out, text->str);
  rt_sink_flush (call->out);
  return !call->out->closed;
}

static gboolean
run (RtCall *call, GError **error)
{
  Explainer self = { .call = call };
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &self.as_json, N_ ("Print an object for each puzzle") },
    G_OPTION_ENTRY_NULL,
  };

  return rt_call_parse (call, entries, NULL, 0, 1, error) &&
         rt_read_sudokus (call->words[1], explain_entry, NULL, &self, error);
}

const RtCommand rt_explain_command = {
  .name = "explain",
  .operands = "[FILE]",
  .summary = N_ ("Solve a Sudoku as a person would, or say why nobody can"),
  .example = "retrace-cli explain puzzle.txt",
  .run = run,
};
