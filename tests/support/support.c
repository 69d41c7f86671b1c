#include "support.h"

#include "puzzles/registry.h"

const char *
scratch_folder (void)
{
  return g_get_user_state_dir ();
}

static void
run_in_empty_folder (gconstpointer test)
{
  g_assert_no_errno (g_mkdir_with_parents (scratch_folder (), 0700));
  ((const Test *) test)->func ();
  g_assert_true (g_spawn_sync (NULL, (char *[]){ "rm", "-r", (char *) scratch_folder (), NULL },
                               NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL, NULL));
}

/* GLib's own isolation of folders leaks by design, which LeakSanitizer would report. */
int
run_tests (int argc, char **argv, const Test *tests, gsize n_tests)
{
  g_autofree char *folder = g_dir_make_tmp ("retrace-test-XXXXXX", NULL);

  g_assert_true (g_setenv ("XDG_STATE_HOME", folder, TRUE));
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < n_tests; i++)
    g_test_add_data_func (tests[i].path, &tests[i], run_in_empty_folder);
  return g_test_run ();
}

RtPuzzle *
parse (const char *spec)
{
  g_autoptr (GError) error = NULL;
  RtPuzzle *puzzle = rt_puzzle_parse (spec, &error);

  g_assert_no_error (error);
  return puzzle;
}

RtEngine *
new_engine (const char *spec, RtStrategy strategy, RtOrder order)
{
  g_autoptr (RtPuzzle) puzzle = parse (spec);

  return rt_puzzle_new_engine (puzzle, &(RtMethod){ strategy, order, puzzle->kind->first_only });
}

RtRun *
new_run (const char *spec, RtStrategy strategy, RtOrder order)
{
  g_autoptr (RtPuzzle) puzzle = parse (spec);

  return rt_puzzle_run_new (puzzle, &(RtMethod){ strategy, order, puzzle->kind->first_only });
}

RtTextSource *
new_source (const char *bytes, gsize length)
{
  g_autoptr (GBytes) copy = g_bytes_new (bytes, length);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (copy);

  return rt_text_source_new (stream, NULL, NULL, NULL);
}

char *
scratch_path (const char *name)
{
  return g_build_filename (scratch_folder (), name, NULL);
}

char *
read_file (const char *path)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static void
shuffle (int *order, int length)
{
  for (int i = 0; i < length; i++) {
    int other = g_test_rand_int_range (0, i + 1);

    order[i] = i;
    order[i] = order[other];
    order[other] = i;
  }
}

/* Lines keep together in their groups. */
static void
shuffle_lines (int *order, int size, int group)
{
  int groups[RT_GRID_MAX_SIZE] = { 0 };

  shuffle (groups, size / group);
  for (int first = 0; first < size; first += group) {
    shuffle (order + first, group);
    for (int i = 0; i < group; i++)
      order[first + i] += groups[first / group] * group;
  }
}

RtGrid
shuffle_grid (const RtGrid *grid)
{
  int size = rt_grid_get_size (grid);
  int rows[RT_GRID_MAX_SIZE] = { 0 }, columns[RT_GRID_MAX_SIZE] = { 0 },
      digits[RT_GRID_MAX_SIZE] = { 0 };
  gboolean transposes = grid->box_width == grid->box_height && g_test_rand_bit ();
  RtGrid shuffled = *grid;

  shuffle_lines (rows, size, grid->box_height);
  shuffle_lines (columns, size, grid->box_width);
  shuffle (digits, size);
  for (int cell = 0; cell < size * size; cell++) {
    int digit = grid->cells[rows[cell / size] * size + columns[cell % size]];

    shuffled.cells[transposes ? cell % size * size + cell / size : cell] =
        digit == 0 ? 0 : digits[digit - 1] + 1;
  }
  return shuffled;
}

RtGrid
random_grid (int box_width, int box_height, int n_blanks, int n_slips)
{
  RtGrid grid = { box_width, box_height };
  int size = box_width * box_height;
  int order[RT_GRID_MAX_CELLS] = { 0 };

  for (int cell = 0; cell < size * size; cell++)
    grid.cells[cell] = size == RT_CLASSIC_SIZE
                           ? EASY_SOLVED[cell] - '0'
                           : (cell / size * box_width + cell / size / box_height + cell) % size + 1;
  shuffle (order, size * size);
  for (int i = 0; i < n_blanks + n_slips; i++)
    grid.cells[order[i]] = i < n_blanks ? 0 : g_test_rand_int_range (1, size + 1);
  return shuffle_grid (&grid);
}

char *
format_solution (const RtPuzzle *puzzle, const guint8 *choices)
{
  GString *line = g_string_new (NULL);

  for (int i = 0; i < puzzle->kind->count_variables (puzzle); i++) {
    g_autofree char *name = puzzle->kind == &rt_sudoku_kind
                                ? rt_format_plain (choices[i] + 1)
                                : puzzle->kind->view->name_choice (puzzle, choices[i]);

    g_string_append_printf (line, "%s%s", i > 0 ? " " : "", name);
  }
  return g_string_free (line, FALSE);
}

/* A frame holds only what the search has placed; a kernel's first solution supplies what was given.
 */
GPtrArray *
solve_by_engine (const RtPuzzle *puzzle, RtStrategy strategy, RtOrder order)
{
  g_autoptr (RtEngine) engine = rt_puzzle_new_engine (puzzle, &(RtMethod){ strategy, order });
  g_autoptr (GArray) known = rt_puzzle_solve (puzzle, 0, 1, NULL);
  GPtrArray *lines = g_ptr_array_new_with_free_func (g_free);

  while (rt_engine_advance (engine, 1) == 1) {
    if (engine->position->event.type != RT_EVENT_SOLUTION)
      continue;

    g_autoptr (RtFrame) frame = rt_frame_new (engine->problem, engine->position);
    guint8 choices[RT_GRID_MAX_CELLS] = { 0 };

    g_assert_cmpuint (known->len, ==, 1);
    for (int i = 0; i < frame->n_variables; i++)
      choices[i] = frame->assignments[i].choice != RT_NO_CHOICE ? frame->assignments[i].choice
                                                                : rt_solution_at (known, 0)[i];
    g_ptr_array_add (lines, format_solution (puzzle, choices));
  }
  g_assert_cmpint (engine->position->outcome, ==, RT_OUTCOME_EXHAUSTED);
  return lines;
}

GPtrArray *
solve_by_kernel (const RtPuzzle *puzzle, guint limit)
{
  g_autoptr (GArray) solutions = rt_puzzle_solve (puzzle, 0, limit, NULL);
  GPtrArray *lines = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < solutions->len; i++)
    g_ptr_array_add (lines, format_solution (puzzle, rt_solution_at (solutions, i)));
  return lines;
}

void
assert_same_lines (GPtrArray *actual, GPtrArray *expected, gboolean in_order)
{
  g_autoptr (GHashTable) missing = g_hash_table_new (g_str_hash, g_str_equal);

  g_assert_cmpuint (actual->len, ==, expected->len);
  for (guint i = 0; i < expected->len; i++)
    g_hash_table_add (missing, expected->pdata[i]);
  for (guint i = 0; i < actual->len; i++) {
    if (in_order)
      g_assert_cmpstr (actual->pdata[i], ==, expected->pdata[i]);
    g_assert_true (g_hash_table_remove (missing, actual->pdata[i]));
  }
}

void
assert_contains (const char *text, const char *part)
{
  if (text == NULL || strstr (text, part) == NULL)
    g_error ("“%s” is not in “%s”", part, text != NULL ? text : "");
}

RtRun *
new_indexed_run (const char *spec, RtMethod method)
{
  g_autoptr (RtPuzzle) puzzle = parse (spec);
  RtRun *run = rt_puzzle_run_new (puzzle, &method);
  g_autoptr (RtEngine) worker = rt_index_fork_at_end (run->index);

  while (rt_index_extend (run->index, worker))
    continue;
  return run;
}
