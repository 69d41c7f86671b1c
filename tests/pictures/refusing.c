/* What is no picture, has no Sudoku, is damaged or is too large gets a message that says so. */
#include "base/error.h"
#include "scanning.h"
#include "support.h"

#include <cairo-pdf.h>

/* A GIF of one pixel. */
#define FRAME ",\0\0\0\0\x01\0\x01\0\0\x02\x02\x44\x01\0"
#define ANIMATION "GIF89a\x01\0\x01\0\x80\0\0\0\0\0\xff\xff\xff" FRAME FRAME ";"

static void
assert_refused (GBytes *taken, GQuark domain, int code, const char *words)
{
  g_autoptr (GBytes) file = taken;
  g_autoptr (GError) error = NULL;

  g_assert_null (scan_all (file, NULL, &error));
  g_assert_error (error, domain, code);
  assert_contains (error->message, words);
}

static GBytes *
draw_png (const RtGrid *grid)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_test_rand_int ());
  g_autoptr (cairo_surface_t) surface =
      draw_screenshot (grid, &(Look){ "Cantarell", .cell = 24, .has_clutter = TRUE }, rand);

  return encode_png (surface);
}

static GBytes *
draw_blank_pdf (int n_pages)
{
  GByteArray *bytes = g_byte_array_new ();
  g_autoptr (cairo_surface_t) pdf =
      cairo_pdf_surface_create_for_stream (append_bytes, bytes, THIN_PAGE, 1);

  for (int i = 0; i < n_pages; i++)
    cairo_surface_show_page (pdf);
  cairo_surface_finish (pdf);
  return g_byte_array_free_to_bytes (bytes);
}

/* It runs first, while nothing has been read. */
static void
test_signatures (void)
{
  static const char *const texts[] = { "",
                                       EASY,
                                       "BM.4.12.9.....",
                                       "GIF",
                                       "<html><svg>",
                                       "<?xml version='1.0'?><opensudoku>",
                                       "\xff\xfe.",
                                       "<div><svg></svg><pre>",
                                       "<!DOCTYPE HTML><HTML><svg>",
                                       "<!-- <svg> --><p>" };
  static const char *const pictures[] = { "\x89PNG\r\n\x1a\n",
                                          "\xff\xd8\xff\xe1",
                                          "%PDF-1.7",
                                          "\xef\xbb\xbf\r\n%PDF-1.4",
                                          "RIFF1234WEBPVP8",
                                          "<?xml version='1.0'?>\n<svg>",
                                          "\xef\xbb\xbf\n<!-- a > b -->\n<svg x",
                                          "<!DOCTYPE svg PUBLIC" };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    g_assert_false (rt_is_picture (texts[i], strlen (texts[i])));
  for (guint i = 0; i < G_N_ELEMENTS (pictures); i++)
    g_assert_true (rt_is_picture (pictures[i], strlen (pictures[i])));

  g_autofree char *maps = read_file ("/proc/self/maps");

  g_assert_false (g_regex_match_simple ("liblept|libpoppler|libgdk_pixbuf", maps, 0, 0));
}

static void
test_no_grid (void)
{
  g_autoptr (cairo_surface_t) dot = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 1, 1);
  RtGrid table = RT_CLASSIC_GRID;

  assert_refused (g_bytes_new_static (ANIMATION, sizeof ANIMATION), RT_SCAN_ERROR,
                  RT_SCAN_ERROR_NO_GRID, "first frame");
  assert_refused (encode_png (dot), RT_SCAN_ERROR, RT_SCAN_ERROR_NO_GRID, "No Sudoku");
  assert_refused (draw_png (&table), RT_SCAN_ERROR, RT_SCAN_ERROR_NO_GRID, "No Sudoku");
  for (int cell = 0; cell < RT_CLASSIC_CELLS; cell++)
    table.cells[cell] = g_test_rand_int_range (1, 4);
  assert_refused (draw_png (&table), RT_SCAN_ERROR, RT_SCAN_ERROR_NO_GRID, "No Sudoku");
}

/* Retrace has no such size. Its lower left corner alone would make a Sudoku with one solution. */
static void
test_five_by_five (void)
{
  static const char regions[] = "aaaabcacbbcccdbddddbeeeee", clues[] = "  4 212           433 1  ";
  g_autoptr (cairo_surface_t) surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 288, 288);
  g_autoptr (cairo_t) cr = cairo_create (surface);

  cairo_set_source_rgb (cr, 0.9, 0.9, 0.9);
  cairo_paint (cr);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_select_font_face (cr, "DejaVu Sans", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
  cairo_set_font_size (cr, 24);
  for (int cell = 0; cell < 25; cell++) {
    int column = cell % 5, row = cell / 5, x = 24 + 48 * column, y = 24 + 48 * row;

    cairo_move_to (cr, x + 16, y + 33);
    cairo_show_text (cr, (char[]){ clues[cell], 0 });
    cairo_rectangle (cr, x, y, column == 0 || regions[cell - 1] != regions[cell] ? 4 : 1, 48);
    cairo_rectangle (cr, x, y, 48, row == 0 || regions[cell - 5] != regions[cell] ? 4 : 1);
    cairo_fill (cr);
  }
  cairo_rectangle (cr, 264, 24, 4, 244);
  cairo_rectangle (cr, 24, 264, 244, 4);
  cairo_fill (cr);
  assert_refused (encode_png (surface), RT_SCAN_ERROR, RT_SCAN_ERROR_NO_GRID, "No Sudoku");
}

static void
test_damage (void)
{
  static const char bmp[] =
      "BM\x36\x03\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\x10\0\0\0\x10\0\0\0\x01\0\x18\0"
      "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0pixels";
  static const char progressive[] = "\xff\xd8\xff\xc2\0\x0b\x08\0\x10\0\x10\x01\x01\x11";
  g_autoptr (GBytes) png = draw_png (&RT_CLASSIC_GRID);
  g_autoptr (GBytes) jpeg = rt_scan_show_page (png, 0, NULL, NULL, NULL);

  assert_refused (g_bytes_new_from_bytes (png, 0, 40), RT_ERROR, RT_ERROR_INVALID, "damaged");
  assert_refused (g_bytes_new_from_bytes (png, 0, 100), RT_ERROR, RT_ERROR_INVALID, "too soon");
  assert_refused (g_bytes_new_from_bytes (jpeg, 0, g_bytes_get_size (jpeg) / 2), RT_ERROR,
                  RT_ERROR_INVALID, "ends too soon");
  assert_refused (g_bytes_new_static (bmp, sizeof bmp), RT_ERROR, RT_ERROR_INVALID, "too soon");
  assert_refused (g_bytes_new_static (progressive, sizeof progressive), RT_ERROR, RT_ERROR_INVALID,
                  "too soon");
  assert_refused (g_bytes_new_static ("%PDF-1.4\n", 9), RT_ERROR, RT_ERROR_INVALID,
                  "PDF is damaged");
  assert_refused (g_bytes_new_static (EASY, 81), RT_ERROR, RT_ERROR_INVALID, "cannot decode");
}

/* The JPEG is only a header, so its size was judged with no pixel decoded. */
static void
test_limits (void)
{
  static const char jpeg[] = "\xff\xd8"
                             "\xff\xc0\0\x0b\x08\x1f\x40\x1f\x41\x01\x01\x11\0"
                             "\xff\xda\0\x08\x01\x01\0\0\x3f\0";
  gsize too_many = (gsize) RT_SCAN_MAX_MEGABYTES * 1000 * 1000 + 1;

  assert_refused (g_bytes_new_static (jpeg, sizeof jpeg), RT_ERROR, RT_ERROR_LIMIT,
                  "8001 by 8000 pixels");
  assert_refused (g_bytes_new_take (g_malloc (too_many), too_many), RT_ERROR, RT_ERROR_LIMIT,
                  "100 MB");
  assert_refused (draw_blank_pdf (RT_SCAN_MAX_PAGES + 1), RT_ERROR, RT_ERROR_LIMIT, "201 pages");
}

static void
cancel (double fraction, gpointer cancellable)
{
  g_assert_cmpfloat (fraction, ==, 0.25);
  g_cancellable_cancel (cancellable);
}

static void
test_cancelling (void)
{
  g_autoptr (GBytes) file = draw_blank_pdf (4);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_assert_null (scan_all (file, &(RtWork){ cancellable, cancel, cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

TEST_MAIN ({ "/pictures/telling-one-loads-no-library", test_signatures },
           { "/pictures/no-sudoku-is-said", test_no_grid },
           { "/pictures/no-part-of-a-jigsaw-passes-as-a-whole", test_five_by_five },
           { "/pictures/damage-is-said", test_damage },
           { "/pictures/limits-come-before-decoding", test_limits },
           { "/pictures/reading-can-be-cancelled", test_cancelling })
