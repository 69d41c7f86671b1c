/* The techniques, on the positions and puzzles in samples/. With RETRACE_DATA, also on Bernhard
 * Hobiger's HoDoKu regression library and on the published sets. */
#include "puzzles/sudoku/generator.h"
#include "puzzles/sudoku/kernel/kernel.h"
#include "support.h"

static const struct {
  const char *codes, *technique;
} hodoku_codes[] = {
  { .codes = "0000 0003", .technique = "naked single" },
  { .codes = "0002", .technique = "hidden single" },
  { .codes = "0100", .technique = "pointing" },
  { .codes = "0101", .technique = "claiming" },
  { .codes = "0110 0200", .technique = "naked pair" },
  { .codes = "0111 0201", .technique = "naked triple" },
  { .codes = "0202", .technique = "naked quad" },
  { .codes = "0210", .technique = "hidden pair" },
  { .codes = "0211", .technique = "hidden triple" },
  { .codes = "0212", .technique = "hidden quad" },
  { .codes = "0300", .technique = "x-wing" },
  { .codes = "0301", .technique = "swordfish" },
  { .codes = "0302", .technique = "jellyfish" },
  { .codes = "0400", .technique = "skyscraper" },
  { .codes = "0500 0501", .technique = "simple colouring" },
  { .codes = "0800", .technique = "xy-wing" },
  { .codes = "0801", .technique = "xyz-wing" },
  { .codes = "0803", .technique = "w-wing" },
};

static GStrv
read_lines (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *text = read_file (path);

  return g_strsplit_set (text, "\r\n", -1);
}

static const char *
get_samples (void)
{
  return g_test_get_filename (G_TEST_DIST, "puzzles", "samples", NULL);
}

static const RtTechnique *
find_technique (const char *name)
{
  for (int i = 0; rt_techniques[i] != NULL; i++)
    if (g_str_equal (rt_techniques[i]->name, name))
      return rt_techniques[i];
  g_error ("There is no technique called %s", name);
}

static int
compare_strings (gconstpointer one, gconstpointer other)
{
  return strcmp (*(char *const *) one, *(char *const *) other);
}

/* Sorts the strings, and leaves out those that come again. */
static char *
join_sorted (GPtrArray *strings, const char *separator)
{
  GString *text = g_string_new (NULL);

  g_ptr_array_sort (strings, compare_strings);
  for (guint i = 0; i < strings->len; i++)
    if (i == 0 || !g_str_equal (strings->pdata[i], strings->pdata[i - 1]))
      g_string_append_printf (text, "%s%s", i > 0 ? separator : "", (char *) strings->pdata[i]);
  return g_string_free (text, FALSE);
}

typedef struct {
  const RtGrid *grid;
  const RtUnits *units;
  GPtrArray *moves; /* as techniques.tsv writes them */
} MoveList;

static gboolean
list_move (const RtMove *move, gpointer data)
{
  MoveList *list = data;
  g_autoptr (GPtrArray) changes = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *sentence = rt_move_describe (move, list->units, list->grid);

  g_assert_null (strstr (sentence, "(null)"));
  for (const RtNote *note = move->notes; note < move->notes + move->n_notes; note++) {
    g_autofree char *cell = rt_grid_name_cell (list->grid, note->cell);

    if (note->role != RT_NOTE_PLACED && note->role != RT_NOTE_ELIMINATED)
      continue;
    assert_contains (sentence, cell);
    g_ptr_array_add (
        changes,
        g_strdup_printf ("%s%c%d", cell, note->role == RT_NOTE_PLACED ? '=' : '-', note->digit));
  }
  g_ptr_array_add (list->moves, join_sorted (changes, " "));
  return FALSE;
}

/* The technique must offer each of the expected moves, and no other. */
static void
check_fixture (const char *technique, const char *line, const char *crossed_out,
               const char *expected)
{
  g_autofree char *spec = g_strconcat ("sudoku:", line, NULL);
  g_autoptr (RtPuzzle) puzzle = parse (spec);
  const RtGrid *grid = rt_sudoku_get_grid (puzzle);
  g_autofree RtLogic *logic = rt_logic_new (grid);
  g_auto (GStrv) words = rt_split_words (crossed_out);
  g_autoptr (GPtrArray) moves = g_ptr_array_new_with_free_func (g_free);
  MoveList list = { .grid = grid, .units = rt_logic_get_units (logic), .moves = moves };
  RtGrid solution = *grid;

  for (int i = 0; words[i] != NULL; i++)
    rt_logic_get_marks (logic)
        ->candidates[(words[i][1] - '1') * list.units->size + words[i][3] - '1'] &=
        ~rt_digit_bit (words[i][5] - '0');
  g_assert_cmpuint (rt_grid_solve (grid, 2, &solution, NULL), ==, 1);
  g_assert_nonnull (rt_logic_find (logic, solution.cells, NULL));
  rt_logic_list (logic, find_technique (technique), list_move, &list);

  g_autofree char *found = join_sorted (moves, " | ");

  if (!g_str_equal (found, expected)) {
    g_test_message ("%s in %s gives “%s”, not “%s”", technique, line, found, expected);
    g_test_fail ();
  }
}

static void
test_each_has_a_fixture (void)
{
  g_auto (GStrv) lines = read_lines (get_samples (), "techniques.tsv");

  for (int i = 0; rt_techniques[i] != NULL; i++) {
    g_autofree char *start = g_strconcat (rt_techniques[i]->name, "\t", NULL);
    gboolean has_fixture = FALSE;

    for (int j = 0; lines[j] != NULL; j++)
      has_fixture |= g_str_has_prefix (lines[j], start) && !g_str_has_suffix (lines[j], "\t");
    if (!has_fixture)
      g_test_fail_printf ("%s has no fixture", rt_techniques[i]->name);
  }
}

/* rt_logic_run() stops at the first technique that is too difficult. */
static void
test_order (void)
{
  for (int i = 1; rt_techniques[i] != NULL; i++)
    g_assert_cmpint (rt_techniques[i - 1]->difficulty, <=, rt_techniques[i]->difficulty);
}

/* HoDoKu writes a candidate as a digit, a row and a column. */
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
check_hodoku_case (GStrv fields, const RtTechnique *technique)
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
check_hodoku_library (const char *folder)
{
  g_auto (GStrv) lines = read_lines (folder, "hodoku-techniques.txt");
  int n_cases = 0;

  for (int i = 0; lines[i] != NULL; i++) {
    g_auto (GStrv) fields = g_strsplit (lines[i], ":", -1);

    for (guint j = 0; j < G_N_ELEMENTS (hodoku_codes) && lines[i][0] == ':'; j++) {
      g_autofree char *code = g_strndup (fields[1], strspn (fields[1], "0123456789"));

      if (strlen (code) == 4 && strstr (hodoku_codes[j].codes, code) != NULL) {
        check_hodoku_case (fields, find_technique (hodoku_codes[j].technique));
        n_cases++;
      }
    }
  }
  g_test_message ("%d cases from HoDoKu", n_cases);
  g_assert_cmpint (n_cases, >, 400);
}

static void
test_exact_moves (void)
{
  g_auto (GStrv) lines = read_lines (get_samples (), "techniques.tsv");
  const char *published = g_getenv ("RETRACE_DATA");

  for (int i = 0; lines[i] != NULL; i++) {
    g_auto (GStrv) fields = g_strsplit (lines[i], "\t", -1);

    if (lines[i][0] == '#' || lines[i][0] == '\0')
      continue;
    g_assert_cmpuint (g_strv_length (fields), ==, 4);
    check_fixture (fields[0], fields[1], fields[2], fields[3]);
  }
  if (published != NULL)
    check_hodoku_library (published);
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

/* Returns a bit for each technique that has a move. */
static guint32
check_every_move (RtLogic *logic, guint8 *solution)
{
  guint32 used = 0;

  for (int i = 0; rt_techniques[i] != NULL; i++) {
    rt_logic_list (logic, rt_techniques[i], assert_sound, solution);
    used |= (guint32) rt_logic_list (logic, rt_techniques[i], NULL, NULL) << i;
  }
  return used;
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

    g_autofree char *sentence = rt_move_describe (move, rt_logic_get_units (logic), grid);

    g_assert_null (strstr (sentence, "(null)"));
    assert_sound (move, solution.cells);
    hardest = MAX (hardest, move->technique->difficulty);
    rt_logic_apply (logic, move);
    if (used != NULL && move->technique->difficulty > RT_EASY &&
        rt_logic_get_marks (logic)->n_blanks > 0)
      *used |= check_every_move (logic, solution.cells);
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
    RtRecipe recipe = { .size = (int[]){ 6, 9, 12 }[i % 3],
                        .difficulty = i / 3,
                        .seed = g_test_rand_int () };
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
  for (int i = 0; rt_techniques[i] != NULL; i++)
    g_assert_true (used & 1U << i);
}

/* Pass -m thorough for every puzzle of a published set, which takes minutes. */
static void
check_set (const char *folder, const char *set)
{
  g_autofree char *name = g_strdup_printf ("puzzles/%s.txt", set);
  g_auto (GStrv) lines = read_lines (folder, name);
  RtGrid grid = RT_CLASSIC_GRID;

  g_assert_nonnull (lines[0]);
  for (int i = 0; lines[i] != NULL && (i < 50 || g_test_thorough ()); i++) {
    g_assert_true (*lines[i] == '\0' || rt_grid_set_line (&grid, lines[i], NULL));
    check_solving (&grid, NULL);
  }
}

static void
test_sets (void)
{
  static const char *const sets[] = { "euler-96", "typical-10k", "17-clue",
                                      "top1465",  "hardest-375", "hardest-11-plus" };
  const char *published = g_getenv ("RETRACE_DATA");

  check_set (get_samples (), "typical");
  check_set (get_samples (), "hardest");
  for (guint i = 0; i < G_N_ELEMENTS (sets) && published != NULL; i++)
    check_set (published, sets[i]);
}

TEST_MAIN ({ "/techniques/each-has-a-fixture", test_each_has_a_fixture },
           { "/techniques/each-finds-exactly-its-moves", test_exact_moves },
           { "/techniques/are-tried-from-the-easiest-up", test_order },
           { "/techniques/no-move-removes-a-true-digit", test_generated },
           { "/techniques/solve-whole-sets", test_sets })
