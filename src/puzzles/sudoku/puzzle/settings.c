/* A Sudoku's settings, and its tools for regions and cages. */
#include "puzzles/sudoku/grid/layout.h"
#include "puzzles/sudoku/puzzle/puzzle.h"

#include <glib/gi18n.h>

static const char *const symbol_names[] = { "mixed", "numbers", "letters", NULL };
static const char *const symbol_titles[] = { N_ ("1–9, Then A"), N_ ("Numbers"), N_ ("Letters") };

static RtGrid *
edit (RtPuzzle *puzzle)
{
  return &((RtSudoku *) puzzle)->grid;
}

static char *
format_switch (gboolean is_on)
{
  return g_strdup (is_on ? "yes" : "no");
}

static void
resize (RtGrid *grid, int size)
{
  RtGrid old = *grid;

  if (size == rt_grid_get_size (grid) || !rt_grid_init (grid, size))
    return;
  grid->symbols = old.symbols;
  grid->has_diagonals = old.has_diagonals;
  rt_grid_set_jigsaw (grid, old.is_jigsaw);
  rt_grid_set_killer (grid, old.is_killer);
}

static char *
get_clues (const RtPuzzle *puzzle)
{
  return rt_grid_to_line (rt_sudoku_get_grid (puzzle));
}

static gboolean
set_clues (RtPuzzle *puzzle, const char *text, GError **error)
{
  resize (edit (puzzle), rt_grid_size_for_cells (strlen (text)));
  return rt_grid_set_line (edit (puzzle), text, error);
}

static char *
get_size (const RtPuzzle *puzzle)
{
  return rt_format_plain (rt_sudoku_get_size (puzzle));
}

static gboolean
set_size (RtPuzzle *puzzle, const char *text, GError **error)
{
  resize (edit (puzzle), (int) g_ascii_strtoll (text, NULL, 10));
  return TRUE;
}

static char *
get_tall (const RtPuzzle *puzzle)
{
  return format_switch (rt_sudoku_get_grid (puzzle)->box_height >
                        rt_sudoku_get_grid (puzzle)->box_width);
}

static gboolean
set_tall (RtPuzzle *puzzle, const char *text, GError **error)
{
  RtGrid *grid = edit (puzzle);
  int size = rt_grid_get_size (grid);

  grid->box_width = *text == 'y' ? MIN (grid->box_width, grid->box_height)
                                 : MAX (grid->box_width, grid->box_height);
  grid->box_height = size / grid->box_width;
  return TRUE;
}

static char *
get_symbols (const RtPuzzle *puzzle)
{
  return g_strdup (symbol_names[rt_sudoku_get_grid (puzzle)->symbols]);
}

static gboolean
set_symbols (RtPuzzle *puzzle, const char *text, GError **error)
{
  edit (puzzle)->symbols = rt_find_name (symbol_names, text, error);
  return TRUE;
}

static gboolean
is_jigsaw (const RtPuzzle *puzzle)
{
  return rt_sudoku_get_grid (puzzle)->is_jigsaw;
}

static gboolean
is_killer (const RtPuzzle *puzzle)
{
  return rt_sudoku_get_grid (puzzle)->is_killer;
}

static char *
get_diagonal (const RtPuzzle *puzzle)
{
  return format_switch (rt_sudoku_get_grid (puzzle)->has_diagonals);
}

static char *
get_jigsaw (const RtPuzzle *puzzle)
{
  return format_switch (is_jigsaw (puzzle));
}

static char *
get_killer (const RtPuzzle *puzzle)
{
  return format_switch (is_killer (puzzle));
}

static gboolean
set_diagonal (RtPuzzle *puzzle, const char *text, GError **error)
{
  edit (puzzle)->has_diagonals = *text == 'y';
  return TRUE;
}

static gboolean
set_jigsaw (RtPuzzle *puzzle, const char *text, GError **error)
{
  rt_grid_set_jigsaw (edit (puzzle), *text == 'y');
  return TRUE;
}

static gboolean
set_killer (RtPuzzle *puzzle, const char *text, GError **error)
{
  rt_grid_set_killer (edit (puzzle), *text == 'y');
  return TRUE;
}

static char *
get_regions (const RtPuzzle *puzzle)
{
  return rt_grid_format_regions (rt_sudoku_get_grid (puzzle));
}

static gboolean
set_regions (RtPuzzle *puzzle, const char *text, GError **error)
{
  return rt_grid_parse_regions (edit (puzzle), text, error);
}

static char *
get_cages (const RtPuzzle *puzzle)
{
  return rt_grid_format_cages (rt_sudoku_get_grid (puzzle));
}

static gboolean
set_cages (RtPuzzle *puzzle, const char *text, GError **error)
{
  return rt_grid_parse_cages (edit (puzzle), text, error);
}

const RtSetting rt_sudoku_settings[] = {
  { .name = "clues", .type = RT_SETTING_TEXT, .get = get_clues, .set = set_clues },
  { .name = "size",
    .label = N_ ("Size"),
    .type = RT_SETTING_CHOICE,
    .get = get_size,
    .set = set_size,
    .storage = RT_STORED_NEVER,
    .choices = rt_grid_sizes,
    .loss = N_ ("The new size starts empty") },
  { .name = "tall-boxes",
    .type = RT_SETTING_SWITCH,
    .get = get_tall,
    .set = set_tall,
    .storage = RT_STORED_IF_USED },
  { .name = "symbols",
    .label = N_ ("Symbols"),
    .type = RT_SETTING_CHOICE,
    .get = get_symbols,
    .set = set_symbols,
    .storage = RT_STORED_IF_USED,
    .choices = symbol_names,
    .choice_titles = symbol_titles },
  { .name = "diagonal",
    .label = N_ ("Diagonal"),
    .type = RT_SETTING_SWITCH,
    .get = get_diagonal,
    .set = set_diagonal,
    .storage = RT_STORED_IF_USED },
  { .name = "jigsaw",
    .label = N_ ("Jigsaw"),
    .type = RT_SETTING_SWITCH,
    .get = get_jigsaw,
    .set = set_jigsaw,
    .storage = RT_STORED_NEVER,
    .loss = N_ ("Regions removed") },
  { .name = "regions",
    .type = RT_SETTING_TEXT,
    .get = get_regions,
    .set = set_regions,
    .storage = RT_STORED_IF_USED },
  { .name = "killer",
    .label = N_ ("Killer"),
    .type = RT_SETTING_SWITCH,
    .get = get_killer,
    .set = set_killer,
    .storage = RT_STORED_IF_USED,
    .loss = N_ ("Cages removed") },
  { .name = "cages",
    .type = RT_SETTING_TEXT,
    .get = get_cages,
    .set = set_cages,
    .storage = RT_STORED_IF_USED },
  { 0 },
};

static int
get_region (const RtPuzzle *puzzle, int cell)
{
  return rt_sudoku_get_grid (puzzle)->regions[cell];
}

static void
set_region (RtPuzzle *puzzle, int cell, int number)
{
  if (number > 0)
    edit (puzzle)->regions[cell] = number;
}

static void
spread_region (RtPuzzle *puzzle, const int *cells, int n_cells)
{
  for (int i = 1; i < n_cells; i++)
    set_region (puzzle, cells[i], get_region (puzzle, cells[0]));
}

static int
get_highest_sum (const RtPuzzle *puzzle)
{
  return rt_sum_at_least (rt_sudoku_get_size (puzzle));
}

static int
get_sum (const RtPuzzle *puzzle, int cell)
{
  return rt_grid_get_sum (rt_sudoku_get_grid (puzzle), cell);
}

static void
set_sum (RtPuzzle *puzzle, int cell, int sum)
{
  RtGrid *grid = edit (puzzle);

  if (grid->cages[cell] != 0)
    grid->sums[grid->cages[cell] - 1] = sum;
  else if (sum > 0)
    rt_grid_add_cage (grid, &cell, 1, sum);
}

static void
draw_cage (RtPuzzle *puzzle, const int *cells, int n_cells)
{
  rt_grid_add_cage (edit (puzzle), cells, n_cells, 0);
}

static void
erase_cage (RtPuzzle *puzzle, int cell)
{
  rt_grid_remove_cage (edit (puzzle), cell);
}

const RtTool rt_sudoku_tools[] = {
  [RT_TOOL_REGIONS] = { .title = N_ ("Regions"),
                        .hint = N_ (
                            "Drag from a region to spread it, or use Shift and the arrows. Typing "
                            "sets a cell’s region."),
                        .number_title = N_ ("Region"),
                        .applies = is_jigsaw,
                        .stroke = spread_region,
                        .get_most = rt_sudoku_get_size,
                        .get_number = get_region,
                        .set_number = set_region },
  [RT_TOOL_CAGES] = { .title = N_ ("Cages"),
                      .hint =
                          N_ ("Drag a cage, or use Shift and the arrows; then type its sum. Delete "
                              "removes it."),
                      .number_title = N_ ("Sum"),
                      .applies = is_killer,
                      .stroke = draw_cage,
                      .get_most = get_highest_sum,
                      .get_number = get_sum,
                      .set_number = set_sum,
                      .erase = erase_cage },
  { 0 },
};
