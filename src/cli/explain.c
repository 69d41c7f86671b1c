#include "cli/cli.h"
#include "puzzles/explanation.h"
#include "puzzles/sudoku/diagnosis.h"
#include "puzzles/sudoku/logic/logic.h"
#include "puzzles/sudoku/sudoku.h"

#include <glib/gi18n.h>

typedef struct {
  RtCall *call;
  gboolean as_json;
  guint64 n_printed;
} Explainer;

static void
append_pairs (GString *text, const RtMove *move, RtNoteRole role)
{
  for (int i = 0; i < move->n_notes; i++)
    if (move->notes[i].role == role)
      g_string_append_printf (text, "%s[%d,%d]", text->str[text->len - 1] == '[' ? "" : ",",
                              move->notes[i].cell, move->notes[i].digit);
}

static void
append_steps (GString *text, const RtGrid *grid, const guint8 *solution, const RtWork *work)
{
  g_autofree RtLogic *logic = rt_logic_new (grid);
  RtDifficulty hardest = RT_EASY;

  g_string_append (text, ",\"steps\":[");
  for (const RtMove *move; (move = rt_logic_find (logic, solution, work)) != NULL;
       rt_logic_apply (logic, move)) {
    g_string_append_printf (text, "%s{\"technique\":\"%s\",\"place\":[",
                            text->str[text->len - 1] == '[' ? "" : ",",
                            rt_technique_get_name (move->technique));
    append_pairs (text, move, RT_NOTE_PLACED);
    g_string_append (text, "],\"eliminate\":[");
    append_pairs (text, move, RT_NOTE_ELIMINATED);
    g_string_append (text, "]}");
    hardest = MAX (hardest, rt_technique_get_difficulty (move->technique));
  }
  g_string_append_printf (text, "],\"difficulty\":\"%s\"", rt_difficulty_names[hardest]);
}

static void
append_diagnosis (GString *text, RtGrid grid, const RtDiagnosis *diagnosis)
{
  g_string_append (text, diagnosis->n_solutions == 0 ? ",\"conflict\":[" : ",\"examples\":[");
  for (int cell = 0; cell < rt_grid_count_cells (&grid); cell++)
    if (diagnosis->conflict[cell] != 0)
      g_string_append_printf (text, "%s%d", text->str[text->len - 1] == '[' ? "" : ",", cell);
  for (int i = 0; i < diagnosis->n_solutions; i++) {
    memcpy (grid.cells, diagnosis->solutions[i], sizeof grid.cells);

    g_autofree char *line = rt_grid_to_line (&grid);

    g_string_append_printf (text, "%s\"%s\"", i > 0 ? "," : "", line);
  }
  g_string_append (text, "],\"changes\":[");
  for (guint i = 0; i < diagnosis->mends->len; i++)
    g_string_append_printf (text, "%s[%d,%d]", i > 0 ? "," : "",
                            g_array_index (diagnosis->mends, RtMend, i).cell,
                            g_array_index (diagnosis->mends, RtMend, i).digit);
  g_string_append (text, "]");
}

/* Both return whether there is a solution. */
static gboolean
append_json (GString *text, const RtGrid *grid, const RtWork *work)
{
  g_autoptr (RtDiagnosis) diagnosis = rt_diagnose (grid, work);

  g_string_append_printf (text, "{\"solutions\":%d", diagnosis->n_solutions);
  if (diagnosis->n_solutions == 1)
    append_steps (text, grid, diagnosis->solutions[0], work);
  else
    append_diagnosis (text, *grid, diagnosis);
  g_string_append (text, "}\n");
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
    g_string_append_printf (text, "%s\n", remark->sentence);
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
  Explainer self = { call };
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &self.as_json, N_ ("Print an object for each puzzle") },
    G_OPTION_ENTRY_NULL,
  };

  return rt_call_parse (call, entries, NULL, 0, 1, error) &&
         rt_read_sudokus (call->words[1], explain_entry, NULL, &self, error);
}

const RtCommand rt_explain_command = {
  "explain",
  "[FILE]",
  N_ ("Solve a Sudoku as a person would, or say why nobody can"),
  "retrace-cli explain puzzle.txt",
  run,
};
