#include "cli/cli.h"
#include "puzzles/sudoku/formats/writer.h"
#include "puzzles/sudoku/generator.h"

#include <glib/gi18n.h>

static gboolean
print_puzzle (const RtGrid *grid, gpointer data)
{
  RtSink *out = data;

  rt_text_formats->write (grid, out);
  if (!rt_grid_is_classic (grid))
    rt_sink_flush (out);
  return !out->closed;
}

static gboolean
run (RtCall *call, GError **error)
{
  g_autofree char *size = NULL;
  g_autofree char *difficulty = NULL;
  g_autofree char *symmetry = NULL;
  g_autofree char *number_text = NULL;
  g_autofree char *seed = NULL;
  g_autofree char *threads = NULL;
  const GOptionEntry entries[] = {
    { "size", 0, 0, G_OPTION_ARG_STRING, &size, N_ ("Cells along a side (default: 9)"),
      "4|6|8|9|12|16|25" },
    { "difficulty", 0, 0, G_OPTION_ARG_STRING, &difficulty,
      N_ ("By the hardest technique needed (default: any)"), "easy|medium|hard|expert" },
    { "symmetry", 0, 0, G_OPTION_ARG_STRING, &symmetry,
      N_ ("none (default), half-turn, quarter-turn, mirror or diagonal"), "NAME" },
    { "number", 0, 0, G_OPTION_ARG_STRING, &number_text, N_ ("How many (default: 1)"), "N" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed,
      N_ ("The same seed gives the same puzzles (default: random)"), "N" },
    RT_THREADS_ENTRY (&threads),
    G_OPTION_ENTRY_NULL,
  };
  RtRecipe recipe = { RT_CLASSIC_SIZE, RT_ANY_DIFFICULTY, RT_SYMMETRY_NONE, g_random_int () };
  guint64 number = 1;

  if (!rt_call_parse (call, entries, NULL, 0, 0, error) ||
      !rt_call_set_threads (call, threads, error) ||
      (size != NULL && rt_find_name (rt_grid_sizes, size, error) < 0) ||
      !rt_parse_name (difficulty, rt_difficulty_names, &recipe.difficulty, error) ||
      !rt_parse_name (symmetry, rt_symmetry_names, &recipe.symmetry, error) ||
      !rt_parse_option (number_text, "--number", 0, G_MAXINT64, &number, error) ||
      !rt_parse_option (seed, "--seed", 0, G_MAXINT64, &recipe.seed, error))
    return FALSE;
  if (size != NULL)
    recipe.size = (int) g_ascii_strtoll (size, NULL, 10);
  return rt_generate (&recipe, number, print_puzzle, call->out, &call->work, error);
}

const RtCommand rt_generate_command = {
  "generate",
  "",
  N_ ("Make Sudokus with exactly one solution"),
  "retrace-cli generate --difficulty hard --number 6 --seed 1",
  run,
};
