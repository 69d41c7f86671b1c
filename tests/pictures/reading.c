/* Pictures that the tests draw are read back as the puzzles that they were drawn from. */
#include "photograph.h"
#include "scanning.h"
#include "support.h"

#include <cairo-pdf.h>

static void
test_screenshots (void)
{
  static const Look looks[] = {
    { SANS " Bold", .cell = 24, .is_borderless = TRUE },
    { SERIF, .cell = 36, .has_tints = TRUE, .has_pencil_marks = TRUE, .has_clutter = TRUE },
    { SANS, .cell = 36, .is_dark = TRUE, .has_tints = TRUE, .has_pencil_marks = TRUE },
    /* The keypad's edge could pass for the grid's. */
    { SANS " Bold", .cell = 29, .is_dark = TRUE, .has_clutter = TRUE, .is_borderless = TRUE },
    { SANS " Bold", .cell = 47, .is_dark = TRUE, .has_clutter = TRUE },
  };
  g_autoptr (GRand) rand = new_rand ();

  for (guint i = 0; i < G_N_ELEMENTS (looks); i++) {
    RtGrid grid = make_puzzle (9, rand);
    g_autoptr (RtScan) scan = scan_screenshot (&grid, &looks[i], rand);

    assert_same (scan, &grid);
    g_assert_cmpint (scan->n_solutions, ==, 1);
    for (int k = 0; k < 4; k++) {
      g_assert_cmpfloat_with_epsilon (scan->corners[k].x, (k == 1 || k == 2 ? 11 : 2) / 13.0, 0.01);
      g_assert_cmpfloat_with_epsilon (scan->corners[k].y, (k >= 2 ? 11 : 2) / 13.0, 0.01);
    }
  }
}

/* The last tag claims a mirror image. */
static void
test_photographs (void)
{
  static const int tags[] = { 1, 6, 1, 2 };
  g_autoptr (GRand) rand = new_rand ();

  for (int turns = 0; turns < 4; turns++) {
    RtGrid grid = make_puzzle (9, rand);
    g_autoptr (cairo_surface_t) page =
        draw_screenshot (&grid, &(Look){ SANS, .cell = 36, .has_clutter = TRUE }, rand);
    g_autoptr (GBytes) file =
        photograph (page, (Camera){ 480, 400, turns, tags[turns], 0.0017 }, rand);
    g_autoptr (RtScan) scan = scan_one (file);

    assert_same (scan, &grid);
    if (turns == 2) {
      g_autoptr (RtScan) straight = scan_one (scan->straightened);

      assert_digits (straight, &grid);
      g_assert_cmpfloat (scan->corners[0].x + scan->corners[0].y, >, 1.3);
      g_assert_cmpfloat (straight->corners[0].x + straight->corners[0].y, <, 0.03);
    }
  }
}

/* As a hand casts on pale print under a lamp. Its edge, which is as soft as a stroke is wide,
 * crosses the clues of r1c5 and r5c4. */
static void
test_hard_shadow (void)
{
  g_autoptr (GRand) rand = new_rand ();
  RtGrid grid = RT_CLASSIC_GRID;

  g_assert_true (rt_grid_set_line (&grid, EASY, NULL));

  g_autoptr (cairo_surface_t) page = draw_screenshot (&grid, &plain, rand);
  g_autoptr (cairo_t) cr = cairo_create (page);

  cairo_set_source_rgba (cr, 1, 1, 1, 0.65);
  cairo_paint (cr);
  cairo_scale (cr, plain.cell, plain.cell);

  cairo_pattern_t *shadow = cairo_pattern_create_linear (7.2, 0, 7.7, 0.125);

  cairo_pattern_add_color_stop_rgba (shadow, 0, 0, 0, 0, 0.7);
  cairo_pattern_add_color_stop_rgba (shadow, 1, 0, 0, 0, 0);
  cairo_set_source (cr, shadow);
  cairo_pattern_destroy (shadow);
  cairo_paint (cr);

  g_autoptr (GBytes) file = encode_png (page);
  g_autoptr (RtScan) scan = scan_one (file);

  assert_same (scan, &grid);
}

static void
test_sizes (void)
{
  g_autoptr (GRand) rand = new_rand ();
  RtGrid grids[] = { random_grid (2, 2, 8, 0), random_grid (2, 3, 18, 0),
                     random_grid (4, 3, 70, 0) };

  grids[0].symbols = RT_SYMBOLS_LETTERS;
  grids[2].symbols = RT_SYMBOLS_NUMBERS;
  for (guint i = 0; i < G_N_ELEMENTS (grids); i++) {
    g_autoptr (RtScan) scan = scan_screenshot (&grids[i], &plain, rand);

    assert_same (scan, &grids[i]);
  }

  RtGrid hexadecimal = random_grid (4, 4, 100, 0);
  g_autoptr (RtScan) scan =
      scan_screenshot (&hexadecimal, &(Look){ SANS, .cell = 28, .starts_from_zero = TRUE }, rand);

  assert_digits (scan, &hexadecimal);
  g_assert_cmpint (scan->grid.symbols, ==, RT_SYMBOLS_FROM_ZERO);
}

static void
test_exports (void)
{
  static const char *const cases[][3] = { { EASY, "dark", "360" },
                                          { "......2..1.34...", "transparent", "180" } };
  g_autofree char *input = scratch_path ("puzzle.txt");
  g_autofree char *output = scratch_path ("puzzle.png");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_assert_true (g_file_set_contents (input, cases[i][0], -1, NULL));

    g_autoptr (GSubprocess) cli =
        g_subprocess_new (0, NULL, g_getenv ("RETRACE_CLI"), "export", input, "-o", output,
                          "--view=puzzle", "--style", cases[i][1], "--size", cases[i][2], NULL);
    char *bytes;
    gsize length;

    g_assert_true (g_subprocess_wait_check (cli, NULL, NULL));
    g_assert_true (g_file_get_contents (output, &bytes, &length, NULL));

    g_autoptr (GBytes) file = g_bytes_new_take (bytes, length);
    g_autoptr (RtScan) scan = scan_one (file);
    g_autofree char *line = rt_grid_to_line (&scan->grid);

    g_assert_cmpstr (line, ==, cases[i][0]);
    g_assert_cmpuint (scan->doubts->len, ==, 0);
  }
}

/* The first page has a small grid before two large ones, and only the fourth of five has another.
 * Cairo leaks when it embeds the usual font. */
static void
test_pdf (void)
{
  g_autoptr (GRand) rand = new_rand ();
  RtGrid grids[] = { make_puzzle (9, rand), make_puzzle (6, rand), make_puzzle (9, rand),
                     make_puzzle (4, rand) };
  GByteArray *bytes = g_byte_array_new ();
  g_autoptr (cairo_surface_t) pdf =
      cairo_pdf_surface_create_for_stream (append_bytes, bytes, 8000, 260);
  g_autoptr (cairo_t) cr = cairo_create (pdf);

  draw_grid (cr, &grids[0], &(Look){ "DejaVu Sans", .cell = 26 }, 200, 12, rand);
  draw_grid (cr, &grids[1], &(Look){ "DejaVu Sans", .cell = 39 }, 500, 8, rand);
  draw_grid (cr, &grids[2], &(Look){ "DejaVu Sans", .cell = 15 }, 20, 10, rand);
  cairo_show_page (cr);
  cairo_pdf_surface_set_size (pdf, THIN_PAGE, 1);
  cairo_show_page (cr);
  cairo_show_page (cr);
  cairo_pdf_surface_set_size (pdf, 8000, 140);
  draw_grid (cr, &grids[3], &(Look){ "DejaVu Sans", .cell = 30 }, 100, 10, rand);
  cairo_show_page (cr);
  cairo_pdf_surface_set_size (pdf, THIN_PAGE, 1);
  cairo_show_page (cr);
  cairo_surface_finish (pdf);

  g_autoptr (GBytes) file = g_byte_array_free_to_bytes (bytes);
  g_autoptr (GPtrArray) scans = scan_all (file, NULL, NULL);

  g_assert_cmpuint (scans->len, ==, G_N_ELEMENTS (grids));
  for (guint i = 0; i < scans->len; i++) {
    assert_same (scans->pdata[i], &grids[i]);
    g_assert_cmpint (((RtScan *) scans->pdata[i])->page, ==, i == 3 ? 3 : 0);
    g_assert_cmpstr (((RtScan *) scans->pdata[i])->skipped_pages, ==,
                     i == 2   ? "2–3"
                     : i == 3 ? "5"
                              : NULL);
  }
}

static void
test_corners (void)
{
  static const RtPoint rough[] = {
    { 0.855, 0.84 }, { 0.145, 0.16 }, { 0.16, 0.855 }, { 0.84, 0.145 }
  };
  static const RtPoint in_line[] = { { 0.1, 0.1 }, { 0.3, 0.3 }, { 0.6, 0.6 }, { 0.9, 0.9 } };
  g_autoptr (GRand) rand = new_rand ();
  RtGrid grid = make_puzzle (9, rand);
  g_autoptr (GBytes) file = make_screenshot (&grid, &plain, rand);
  g_autoptr (GBytes) shown = rt_scan_show_page (file, 0, NULL, NULL, NULL);
  g_autoptr (RtScan) scan = rt_scan_within (shown, 0, rough, NULL, NULL);
  g_autoptr (GError) error = NULL;

  assert_same (scan, &grid);
  g_assert_cmpfloat_with_epsilon (scan->corners[0].x, 2 / 13.0, 0.005);
  g_assert_null (rt_scan_within (file, 0, in_line, NULL, &error));
  assert_contains (error->message, "no room for a grid");
}

/* Painting in white over every line leaves nothing to find. */
static void
test_corners_without_lines (void)
{
  static const RtPoint corners[] = {
    { 0.154, 0.154 }, { 0.846, 0.154 }, { 0.846, 0.846 }, { 0.154, 0.846 }
  };
  g_autoptr (GRand) rand = new_rand ();
  RtGrid grid = make_puzzle (9, rand);
  g_autoptr (cairo_surface_t) surface = draw_screenshot (&grid, &plain, rand);
  g_autoptr (cairo_t) cr = cairo_create (surface);

  for (int at = 2 * plain.cell - 2; at < 11 * plain.cell; at += plain.cell) {
    cairo_rectangle (cr, at, 0, 4, 13 * plain.cell);
    cairo_rectangle (cr, 0, at, 13 * plain.cell, 4);
  }
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_fill (cr);

  g_autoptr (GBytes) file = encode_png (surface);
  g_autoptr (RtScan) scan = rt_scan_within (file, 0, corners, NULL, NULL);

  g_assert_null (scan_all (file, NULL, NULL));
  assert_same (scan, &grid);
}

TEST_MAIN ({ "/pictures/screenshots-read-back", test_screenshots },
           { "/pictures/photographs-read-back-at-any-turn", test_photographs },
           { "/pictures/a-hard-shadow-is-taken-away", test_hard_shadow },
           { "/pictures/other-sizes-and-symbols-read-back", test_sizes },
           { "/pictures/exports-read-back", test_exports },
           { "/pictures/a-pdf-gives-its-grids-in-order", test_pdf },
           { "/pictures/rough-corners-are-enough", test_corners },
           { "/pictures/corners-stand-in-for-lines", test_corners_without_lines })
