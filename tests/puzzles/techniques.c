/* With RETRACE_DATA, this runs Bernhard Hobiger's HoDoKu regression library and the published sets.
 */
#include "puzzles/sudoku/generator.h"
#include "puzzles/sudoku/kernel/kernel.h"
#include "support.h"

static const struct {
  const char *code;
  RtTechnique technique;
} codes[] = {
  { "0000", RT_NAKED_SINGLE },     { "0002", RT_HIDDEN_SINGLE }, { "0003", RT_NAKED_SINGLE },
  { "0100", RT_POINTING },         { "0101", RT_CLAIMING },      { "0110", RT_NAKED_PAIR },
  { "0111", RT_NAKED_TRIPLE },     { "0200", RT_NAKED_PAIR },    { "0201", RT_NAKED_TRIPLE },
  { "0202", RT_NAKED_QUAD },       { "0210", RT_HIDDEN_PAIR },   { "0211", RT_HIDDEN_TRIPLE },
  { "0212", RT_HIDDEN_QUAD },      { "0300", RT_X_WING },        { "0301", RT_SWORDFISH },
  { "0302", RT_JELLYFISH },        { "0400", RT_SKYSCRAPER },    { "0500", RT_SIMPLE_COLOURING },
  { "0501", RT_SIMPLE_COLOURING }, { "0800", RT_XY_WING },       { "0801", RT_XYZ_WING },
  { "0803", RT_W_WING },
};

static GStrv
read_lines (const char *name)
{
  g_autofree char *path = g_build_filename (g_getenv ("RETRACE_DATA"), name, NULL);
  g_autofree char *text = read_file (path);

  return g_strsplit_set (text, "\r\n", -1);
}

/* Candidates are written as a digit, a row and a column. */
static void
read_candidates (const char *text, guint32 *digits)
{
  g_auto (GStrv) words = rt_split_words (text);

  for (int i = 0; words[i] != NULL; i++)
    digits[(words[i][1] - '1') * 9 + words[i][2] - '1'] |= rt_digit_bit (words[i][0] - '0');
}

static gboolean
concludes (const RtMove *move, gpointer expected)
{
  guint32 found[RT_CLASSIC_CELLS] = { 0 };

  for (int i = 0; i < move->n_notes; i++)
    if (move->notes[i].role <= RT_NOTE_ELIMINATED)
      found[move->notes[i].cell] |= rt_digit_bit (move->notes[i].digit);
  return memcmp (found, expected, sizeof found) == 0;
}

static void
check_case (GStrv fields, RtTechnique technique)
{
  g_autoptr (GString) line = g_string_new (fields[3]);
  guint32 deleted[RT_CLASSIC_CELLS] = { 0 }, expected[RT_CLASSIC_CELLS] = { 0 };
  RtGrid grid = RT_CLASSIC_GRID;

  g_string_replace (line, "+", "", 0);
  g_assert_true (rt_grid_set_line (&grid, line->str, NULL));
  read_candidates (fields[4], deleted);
  read_candidates (fields[5], expected);
  read_candidates (fields[6], expected);

  g_autofree RtLogic *logic = rt_logic_new (&grid);
  gboolean must_fail = g_str_has_suffix (fields[1], "-x");

  for (int cell = 0; cell < RT_CLASSIC_CELLS; cell++)
    rt_logic_get_marks (logic)->candidates[cell] &= ~deleted[cell];
  if (rt_logic_list (logic, technique, must_fail ? NULL : concludes, expected) == must_fail)
    g_test_fail_printf ("%s in %s", fields[1], line->str);
}

static void
test_library (void)
{
  if (g_getenv ("RETRACE_DATA") == NULL) {
    g_test_skip ("RETRACE_DATA is not set");
    return;
  }

  g_auto (GStrv) lines = read_lines ("hodoku-techniques.txt");
  int n_cases = 0;

  for (int i = 0; lines[i] != NULL; i++) {
    g_auto (GStrv) fields = g_strsplit (lines[i], ":", -1);

    for (guint j = 0; j < G_N_ELEMENTS (codes) && lines[i][0] == ':'; j++) {
      if (g_str_has_prefix (fields[1], codes[j].code) && !g_ascii_isdigit (fields[1][4])) {
        check_case (fields, codes[j].technique);
        n_cases++;
      }
    }
  }
  g_test_message ("%d cases", n_cases);
  g_assert_cmpint (n_cases, >, 400);
}

static gboolean
assert_sound (const RtMove *move, gpointer solution)
{
  for (int i = 0; i < move->n_notes; i++)
    if (move->notes[i].role <= RT_NOTE_ELIMINATED)
      g_assert_cmpint (((guint8 *) solution)[move->notes[i].cell] == move->notes[i].digit, ==,
                       move->notes[i].role == RT_NOTE_PLACED);
  return FALSE;
}

/* If `used` is given, every move that any technique sees along the way is checked too. */
static RtDifficulty
check_solving (const RtGrid *grid, guint32 *used)
{
  g_autofree RtLogic *logic = rt_logic_new (grid);
  RtGrid solution = *grid;
  RtDifficulty hardest = RT_EASY;

  g_assert_cmpuint (rt_grid_solve (grid, 2, &solution, NULL), ==, 1);
  for (;;) {
    const RtMove *move = rt_logic_find (logic, solution.cells, NULL);

    if (move == NULL)
      break;
    assert_sound (move, solution.cells);
    hardest = MAX (hardest, rt_technique_get_difficulty (move->technique));
    rt_logic_apply (logic, move);
    for (RtTechnique other = 0,
                     end = used != NULL && move->technique > RT_NAKED_SINGLE ? RT_DEEP_TRIAL : 0;
         other < end; other++) {
      rt_logic_list (logic, other, assert_sound, solution.cells);
      if (rt_logic_list (logic, other, NULL, NULL)) {
        g_autofree char *sentence = rt_move_describe (move, rt_logic_get_units (logic), grid);

        g_assert_null (strstr (sentence, "(null)"));
        *used |= 1U << other;
      }
    }
  }
  g_assert_cmpmem (rt_logic_get_marks (logic)->cells, rt_grid_count_cells (grid), solution.cells,
                   rt_grid_count_cells (grid));
  return hardest;
}

static gboolean
collect (const RtGrid *grid, gpointer grids)
{
  return g_array_append_vals (grids, grid, 1) != NULL;
}

static void
test_generated (void)
{
  guint32 used = 0;

  for (int i = 0; i < 3 * RT_N_DIFFICULTIES; i++) {
    RtRecipe recipe = { (int[]){ 6, 9, 12 }[i % 3], i / 3, RT_SYMMETRY_NONE, g_test_rand_int () };
    g_autoptr (GArray) grids = g_array_new (FALSE, FALSE, sizeof (RtGrid));

    g_assert_true (
        rt_generate (&recipe, recipe.size == 9 ? 20 : 2, collect, grids, &(RtWork){ 0 }, NULL));
    for (guint j = 0; j < grids->len; j++)
      g_assert_cmpint (check_solving (&g_array_index (grids, RtGrid, j), &used), ==,
                       recipe.difficulty);
  }
  for (const RtExample *example = rt_sudoku_kind.examples; example->spec != NULL; example++) {
    g_autoptr (RtPuzzle) puzzle = parse (example->spec);

    if (rt_grid_is_variant (rt_sudoku_get_grid (puzzle)))
      check_solving (rt_sudoku_get_grid (puzzle), &used);
  }
  g_assert_cmphex (used, ==, (1U << RT_DEEP_TRIAL) - 1);
}

/* Pass -m thorough for every puzzle, which takes minutes. */
static void
test_published (void)
{
  static const char *const sets[] = { "euler-96", "typical-10k", "17-clue",
                                      "top1465",  "hardest-375", "hardest-11-plus" };

  if (g_getenv ("RETRACE_DATA") == NULL) {
    g_test_skip ("RETRACE_DATA is not set");
    return;
  }
  for (guint set = 0; set < G_N_ELEMENTS (sets); set++) {
    g_autofree char *name = g_strdup_printf ("puzzles/%s.txt", sets[set]);
    g_auto (GStrv) lines = read_lines (name);
    RtGrid grid = RT_CLASSIC_GRID;

    for (int i = 0; lines[i] != NULL && (i < 50 || g_test_thorough ()); i++) {
      g_assert_true (*lines[i] == '\0' || rt_grid_set_line (&grid, lines[i], NULL));
      check_solving (&grid, NULL);
    }
  }
}

TEST_MAIN ({ "/techniques/find-the-steps-of-the-hodoku-library", test_library },
           { "/techniques/no-move-removes-a-true-digit", test_generated },
           { "/techniques/solve-the-published-sets", test_published })
