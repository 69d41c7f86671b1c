/* What cannot be read for sure, or is no classic Sudoku, does not pass in silence. */
#include "scanning.h"
#include "support.h"

#define REGIONS "111222333111222333114222333144455566444555666447555666777888996777888999778889999"

static void
test_variants (void)
{
  g_autoptr (GRand) rand = new_rand ();
  RtGrid jigsaw = make_puzzle (9, rand), killer = random_grid (3, 3, 77, 0),
         diagonal = RT_CLASSIC_GRID;

  for (int cell = 0; cell < RT_CLASSIC_CELLS; cell++)
    jigsaw.regions[cell] = REGIONS[cell] - '0';
  jigsaw.is_jigsaw = killer.is_killer = diagonal.has_diagonals = TRUE;
  memcpy (diagonal.cells, (guint8[]){ 1, 2, 3, 4, 5, 6, 7, 8, 9 }, 9);

  g_autoptr (RtScan) regions = scan_screenshot (&jigsaw, &plain, rand);
  g_autoptr (RtScan) diagonals = scan_screenshot (&diagonal, &plain, rand);
  g_autoptr (RtScan) cages = scan_screenshot (&killer, &(Look){ SANS, .cell = 40 }, rand);
  g_auto (GStrv) sentences = rt_scan_describe (cages);

  assert_same (regions, &jigsaw);
  assert_same (diagonals, &diagonal);
  assert_digits (cages, &killer);
  assert_contains (sentences[0], "killer Sudoku. Only its digits were read");

  /* Now the regions differ in size. */
  jigsaw.regions[3] = 1;

  g_autoptr (RtScan) flawed = scan_screenshot (&jigsaw, &plain, rand);

  assert_digits (flawed, &jigsaw);
  g_assert_cmpint (flawed->notes, ==, RT_SCAN_JIGSAW);
}

/* Solo's marks reach the edges of a cell. */
static void
test_full_marks (void)
{
  g_autoptr (GRand) rand = new_rand ();
  RtGrid grid = RT_CLASSIC_GRID;

  g_assert_true (rt_grid_set_line (&grid, FIENDISH, NULL));

  g_autoptr (cairo_surface_t) surface = draw_screenshot (&grid, &(Look){ SANS, .cell = 48 }, rand);
  g_autoptr (cairo_t) cr = cairo_create (surface);

  cairo_select_font_face (cr, "DejaVu Sans", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
  cairo_set_font_size (cr, 17);
  cairo_set_source_rgb (cr, 0.5, 0.5, 1);
  for (int cell = 0; cell < RT_CLASSIC_CELLS; cell++)
    for (int mark = 0; mark < 9 && grid.cells[cell] == 0; mark++) {
      int x = (2 + cell % 9) * 48 + 5 + mark % 3 * 16, y = (2 + cell / 9) * 48 + 16 + mark / 3 * 16;

      cairo_move_to (cr, x, y);
      cairo_show_text (cr, (char[]){ (char) ('1' + mark), 0 });
    }

  g_autoptr (GBytes) file = encode_png (surface);
  g_autoptr (RtScan) scan = scan_one (file);

  assert_same (scan, &grid);
}

/* This red is as bright as the green that it lies on. */
static void
test_colour (void)
{
  g_autoptr (GRand) rand = new_rand ();
  RtGrid grid = RT_CLASSIC_GRID;

  g_assert_true (rt_grid_set_line (&grid, EASY, NULL));

  g_autoptr (cairo_surface_t) surface = draw_screenshot (&grid, &plain, rand);
  g_autoptr (cairo_t) cr = cairo_create (surface);

  cairo_scale (cr, plain.cell, plain.cell);
  cairo_set_source_rgb (cr, 0.3, 0.66, 0.3);
  cairo_rectangle (cr, 5.05, 2.05, 0.9, 0.9);
  cairo_fill (cr);
  cairo_set_source_rgb (cr, 1, 0.3, 0.3);
  cairo_rectangle (cr, 5.45, 2.2, 0.1, 0.6);
  cairo_fill (cr);

  g_autoptr (GBytes) file = encode_png (surface);
  g_autoptr (RtScan) scan = scan_one (file);

  g_assert_cmpuint (scan->doubts->len, ==, 1);
  g_assert_cmpint (g_array_index (scan->doubts, RtDoubt, 0).cell, ==, 3);
}

static void
test_misprint (void)
{
  g_autoptr (GRand) rand = new_rand ();
  RtGrid grid = RT_CLASSIC_GRID;

  g_assert_true (rt_grid_set_line (&grid, EASY, NULL));
  grid.cells[1] = 8; /* was 3, and its box has an 8 */

  g_autoptr (RtScan) scan = scan_screenshot (&grid, &plain, rand);

  assert_same (scan, &grid);
  g_assert_cmpint (scan->n_solutions, ==, 0);
  g_assert_cmpuint (scan->doubts->len, ==, 2);
  g_assert_cmpint (g_array_index (scan->doubts, RtDoubt, 0).cell, ==, 1);
  g_assert_cmpint (g_array_index (scan->doubts, RtDoubt, 1).cell, ==, 20);
}

static void
test_hidden_cells (void)
{
  g_autoptr (GRand) rand = new_rand ();
  RtGrid grid = make_puzzle (9, rand);
  g_autoptr (cairo_surface_t) whole = draw_screenshot (&grid, &plain, rand);
  g_autoptr (cairo_surface_t) part = cairo_image_surface_create_for_data (
      cairo_image_surface_get_data (whole), CAIRO_FORMAT_RGB24, 13 * plain.cell,
      10 * plain.cell + 5, cairo_image_surface_get_stride (whole));
  g_autoptr (GBytes) file = encode_png (part);
  g_autoptr (RtScan) scan = scan_one (file);

  g_assert_cmpmem (scan->grid.cells, 72, grid.cells, 72);
  g_assert_cmpint (scan->notes, ==, RT_SCAN_CUT_OFF);
  g_assert_cmpuint (scan->doubts->len, >=, 9);
  g_assert_cmpint (g_array_index (scan->doubts, RtDoubt, scan->doubts->len - 9).cell, ==, 72);
}

/* A puzzle with more painted on it. The painter's unit is a cell, from the grid's corner. */
static RtScan *
scan_painted (const char *line, void (*paint) (cairo_t *cr))
{
  g_autoptr (GRand) rand = new_rand ();
  RtGrid grid = RT_CLASSIC_GRID;

  g_assert_true (rt_grid_set_line (&grid, line, NULL));

  g_autoptr (cairo_surface_t) surface = draw_screenshot (&grid, &(Look){ SANS, .cell = 48 }, rand);
  g_autoptr (cairo_t) cr = cairo_create (surface);

  cairo_scale (cr, 48, 48);
  cairo_translate (cr, 2, 2);
  cairo_select_font_face (cr, "DejaVu Sans", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
  paint (cr);

  g_autoptr (GBytes) file = encode_png (surface);

  return scan_one (file);
}

static void
assert_easy (const RtScan *scan, RtScanNotes notes)
{
  g_autofree char *line = rt_grid_to_line (&scan->grid);

  g_assert_cmpstr (line, ==, EASY);
  g_assert_cmpint (scan->notes, ==, notes);
}

static void
shade (cairo_t *cr)
{
  cairo_set_operator (cr, CAIRO_OPERATOR_MULTIPLY);
  cairo_set_source_rgb (cr, 0.8, 0.8, 0.8);
  cairo_fill (cr);
}

static void
paint_windows (cairo_t *cr)
{
  for (int i = 0; i < 4; i++)
    cairo_rectangle (cr, i & 1 ? 5 : 1, i & 2 ? 5 : 1, 3, 3);
  shade (cr);
}

static void
paint_diagonals (cairo_t *cr)
{
  for (int i = 0; i < 9; i++) {
    cairo_rectangle (cr, i, i, 1, 1);
    cairo_rectangle (cr, 8 - i, i, 1, 1);
  }
  shade (cr);
}

static void
paint_highlight (cairo_t *cr)
{
  cairo_rectangle (cr, 0, 1, 9, 1);
  cairo_rectangle (cr, 5, 0, 1, 9);
  shade (cr);
}

static void
test_shading (void)
{
  g_autoptr (RtScan) windows = scan_painted (EASY, paint_windows);
  g_autoptr (RtScan) diagonals = scan_painted (EASY, paint_diagonals);
  g_autoptr (RtScan) highlight = scan_painted (EASY, paint_highlight);

  assert_easy (windows, RT_SCAN_SHADING);
  assert_easy (diagonals, RT_SCAN_SHADING);
  g_assert_false (diagonals->grid.has_diagonals);
  assert_easy (highlight, 0);
}

/* The solution has 4 there. */
static void
paint_entry (cairo_t *cr)
{
  cairo_set_source_rgb (cr, 0.1, 0.37, 0.82);
  cairo_set_font_size (cr, 0.7);
  cairo_move_to (cr, 2.28, 0.75);
  cairo_show_text (cr, "2");
}

static void
test_entries (void)
{
  g_autoptr (RtScan) scan = scan_painted (EASY, paint_entry);

  assert_easy (scan, RT_SCAN_ENTRIES);
  g_assert_cmpint (scan->game->entries[2], ==, 2);
}

/* The solution has 4 and 5 there. */
static void
paint_grey_entries (cairo_t *cr)
{
  cairo_set_source_rgb (cr, 0.45, 0.45, 0.45);
  cairo_set_font_size (cr, 0.7);
  cairo_move_to (cr, 2.28, 0.75);
  cairo_show_text (cr, "4");
  cairo_move_to (cr, 4.28, 4.75);
  cairo_show_text (cr, "5");
}

static void
test_grey_entries (void)
{
  g_autoptr (RtScan) scan = scan_painted (EASY, paint_grey_entries);
  g_auto (GStrv) sentences = rt_scan_describe (scan);

  g_assert_cmpuint (g_strv_length (sentences), ==, 3);
  assert_contains (sentences[0], "a player’s entries");
  g_assert_cmpstr (sentences[1], ==, "r1c3 was read as 4, but may be blank.");
  g_assert_cmpstr (sentences[2], ==, "r5c5 was read as 5, but may be blank.");
}

/* As GNOME Sudoku shows a game: grey clues, a 4 in r1c3, and this digit in the selected r5c5, where
 * the solution has 5. */
static void
paint_game (cairo_t *cr, const char *selected)
{
  cairo_set_source_rgb (cr, 0.7, 0.8, 0.92);
  cairo_rectangle (cr, 4.02, 4.02, 0.96, 0.96);
  cairo_fill (cr);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_set_font_size (cr, 0.7);
  cairo_move_to (cr, 2.28, 0.75);
  cairo_show_text (cr, "4");
  cairo_move_to (cr, 4.28, 4.75);
  cairo_show_text (cr, selected);
  for (int cell = 0, row = 0; cell < RT_CLASSIC_CELLS; row = ++cell / 9)
    if (EASY[cell] != '.')
      cairo_rectangle (cr, cell % 9, row, 1, 1);
  shade (cr);
}

static void
paint_right_move (cairo_t *cr)
{
  paint_game (cr, "5");
}

static void
paint_wrong_move (cairo_t *cr)
{
  paint_game (cr, "9");
}

static void
test_selected_entry (void)
{
  g_autoptr (RtScan) right = scan_painted (EASY, paint_right_move);
  g_autoptr (RtScan) wrong = scan_painted (EASY, paint_wrong_move);
  g_auto (GStrv) sentences = rt_scan_describe (right);

  g_assert_cmpuint (g_strv_length (sentences), ==, 2);
  g_assert_cmpstr (sentences[1], ==, "r5c5 was read as 5, but may be blank.");
  assert_easy (wrong, RT_SCAN_ENTRIES);
  g_assert_cmpint (wrong->game->entries[2], ==, 4);
  g_assert_cmpint (wrong->game->entries[40], ==, 9);
}

/* The hollows and the tiles of a wooden board. */
static void
paint_tiles (cairo_t *cr)
{
  cairo_set_source_rgb (cr, 0.3, 0.3, 0.3);
  cairo_set_line_width (cr, 0.02);
  for (int row = 0; row < 9; row++)
    for (int column = 0; column < 9; column++)
      cairo_rectangle (cr, column + 0.11, row + 0.11, 0.78, 0.78);
  cairo_stroke (cr);
}

/* Their shadows thicken lines here and there. */
static void
paint_heavy_stubs (cairo_t *cr)
{
  for (int row = 0; row < 9; row++)
    for (int column = 1; column < 9; column++) {
      if (column % 3 != 0 && (row + column) % 2 == 0)
        cairo_rectangle (cr, column - 0.08, row, 0.16, 1);
      if (column % 3 != 0 && (row + column) % 4 == 1)
        cairo_rectangle (cr, row, column - 0.08, 1, 0.16);
    }
  cairo_fill (cr);
}

static void
test_board (void)
{
  g_autoptr (RtScan) tiles = scan_painted (EASY, paint_tiles);
  g_autoptr (RtScan) stubs = scan_painted (EASY, paint_heavy_stubs);

  assert_easy (tiles, 0);
  assert_easy (stubs, 0);
}

/* Over the 8 of r5c4, and over the 1 of r8c5 with its lines. */
static void
paint_covers (cairo_t *cr)
{
  cairo_set_source_rgb (cr, 0.2, 0.2, 0.2);
  cairo_rectangle (cr, 3, 4, 1, 1);
  cairo_fill (cr);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_arc (cr, 4.5, 7.5, 0.6, 0, 2 * G_PI);
  cairo_fill (cr);
}

static void
test_covers (void)
{
  g_autoptr (RtScan) scan = scan_painted (EASY, paint_covers);
  g_auto (GStrv) sentences = rt_scan_describe (scan);
  g_autofree char *said = g_strjoinv (" ", sentences);

  assert_contains (said, "r5c4 ");
  assert_contains (said, "r8c5 ");
}

/* In the blank r1c4. */
static void
paint_smudge (cairo_t *cr)
{
  cairo_pattern_t *blur = cairo_pattern_create_radial (3.5, 0.5, 0, 3.5, 0.5, 0.35);

  cairo_pattern_add_color_stop_rgba (blur, 0, 0, 0, 0, 0.25);
  cairo_pattern_add_color_stop_rgba (blur, 1, 0, 0, 0, 0);
  cairo_set_source (cr, blur);
  cairo_paint (cr);
  cairo_pattern_destroy (blur);
}

static void
test_smudge (void)
{
  g_autoptr (RtScan) scan = scan_painted (EASY, paint_smudge);

  assert_easy (scan, 0);
  g_assert_cmpuint (scan->doubts->len, ==, 1);
  g_assert_cmpint (g_array_index (scan->doubts, RtDoubt, 0).cell, ==, 3);
}

static void
paint_small_digits (cairo_t *cr)
{
  cairo_set_font_size (cr, 0.33);
  for (int cell = 0; cell < RT_CLASSIC_CELLS; cell++) {
    int row = cell / 9;

    cairo_move_to (cr, cell % 9 + 0.4, row + 0.62);
    cairo_show_text (cr, (char[]){ (char) (EASY[cell] == '.' ? ' ' : EASY[cell]), 0 });
  }
}

static void
test_small_digits (void)
{
  g_autofree char *empty = g_strnfill (RT_CLASSIC_CELLS, '.');
  g_autoptr (RtScan) scan = scan_painted (empty, paint_small_digits);

  assert_easy (scan, 0);
  g_assert_cmpuint (scan->doubts->len, ==, 0);
}

/* EASY, beside as many columns of another grid, and then a margin. */
static void
assert_beside (const RtGrid *other, int n_columns, int margin, RtScanNotes notes)
{
  g_autoptr (GRand) rand = new_rand ();
  RtGrid grid = RT_CLASSIC_GRID;
  g_autoptr (cairo_surface_t) surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, 350 + n_columns * plain.cell + margin, 330);
  g_autoptr (cairo_t) cr = cairo_create (surface);

  g_assert_true (rt_grid_set_line (&grid, EASY, NULL));
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  draw_grid (cr, &grid, &plain, 30, 30, rand);
  cairo_rectangle (cr, 0, 0, 350 + n_columns * plain.cell, 330);
  cairo_clip (cr);
  draw_grid (cr, other, &plain, 345, 30, rand);

  g_autoptr (GBytes) file = encode_png (surface);
  g_autoptr (RtScan) scan = scan_one (file);

  assert_easy (scan, notes);
}

/* The letters stand for a crossword. */
static void
test_neighbour (void)
{
  RtGrid other = RT_CLASSIC_GRID;

  g_assert_true (rt_grid_set_line (&other, EASY, NULL));
  assert_beside (&other, 8, 0, RT_SCAN_NEIGHBOUR);
  assert_beside (&other, 5, 200, RT_SCAN_NEIGHBOUR);
  assert_beside (&other, 3, 0, RT_SCAN_NEIGHBOUR);
  other.symbols = RT_SYMBOLS_LETTERS;
  assert_beside (&other, 3, 0, 0);
}

TEST_MAIN ({ "/pictures/shading-that-may-be-a-rule-is-said", test_shading },
           { "/pictures/entries-are-no-clues", test_entries },
           { "/pictures/grey-entries-are-doubtful", test_grey_entries },
           { "/pictures/a-selected-entry-is-no-sure-clue", test_selected_entry },
           { "/pictures/a-smudge-is-doubtful", test_smudge },
           { "/pictures/a-wooden-board-is-no-variant", test_board },
           { "/pictures/covered-cells-are-doubtful", test_covers },
           { "/pictures/small-digits-alone-are-clues", test_small_digits },
           { "/pictures/a-cut-neighbour-is-said", test_neighbour },
           { "/pictures/no-variant-passes-as-a-classic", test_variants },
           { "/pictures/full-marks-are-no-cages", test_full_marks },
           { "/pictures/a-mark-that-grey-hides-is-doubtful", test_colour },
           { "/pictures/a-clear-misprint-stays", test_misprint },
           { "/pictures/cells-outside-the-picture-are-doubtful", test_hidden_cells })
