/* However a picture was saved, all of it is read, or what was left out is said. */
#include "scanning.h"
#include "support.h"

#include <cairo-pdf.h>

#define SIDE 140 /* of a picture that holds a grid of four by four */
#define N_PAGES 4

static const char *const lines[N_PAGES] = { "12..3..2.1.34..1", "2.1.1..33.4..3.1",
                                            "34..1..4.3.12..3", "4.3.3..11.2..1.3" };

/* Cairo leaks when it embeds the usual font. */
static void
draw_page (cairo_t *cr, int page, gboolean is_dark)
{
  g_autoptr (GRand) rand = new_rand ();
  RtGrid grid;

  g_assert_true (rt_grid_init (&grid, 4) && rt_grid_set_line (&grid, lines[page], NULL));
  draw_grid (cr, &grid, &(Look){ "DejaVu Sans", .cell = 30, .is_dark = is_dark }, 10, 10, rand);
}

static void
assert_page (const RtScan *scan, int page, RtScanNotes notes)
{
  g_autofree char *line = rt_grid_to_line (&scan->grid);

  g_assert_cmpstr (line, ==, lines[page]);
  g_assert_cmpint (scan->notes, ==, notes);
}

/* A panel and a diagonal in the colour of the missing paper cover more than they do. */
static GBytes *
draw_on_nothing (gboolean is_dark)
{
  g_autoptr (cairo_surface_t) surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 2 * SIDE, SIDE + 40);
  g_autoptr (cairo_t) cr = cairo_create (surface);

  draw_page (cr, 0, is_dark);
  cairo_set_source_rgb (cr, !is_dark, !is_dark, !is_dark);
  cairo_rectangle (cr, 0, SIDE, SIDE, 40);
  cairo_fill (cr);
  cairo_move_to (cr, SIDE, 0);
  cairo_line_to (cr, 2 * SIDE, SIDE);
  cairo_stroke (cr);
  return encode_png (surface);
}

static void
test_transparency (void)
{
  for (gboolean is_dark = FALSE; is_dark <= TRUE; is_dark++) {
    g_autoptr (GBytes) file = draw_on_nothing (is_dark);
    g_autoptr (RtScan) scan = scan_one (file);

    assert_page (scan, 0, 0);
  }
}

/* The chunk that announces two frames follows the header. */
static void
test_animation (void)
{
  static const char chunk[] = "\0\0\0\010acTL\0\0\0\2\0\0\0\0\xf3\x8d\x93\x70";
  g_autoptr (GBytes) still = draw_on_nothing (FALSE);
  GString *bytes =
      g_string_new_len (g_bytes_get_data (still, NULL), (gssize) g_bytes_get_size (still));
  g_autoptr (GBytes) file =
      g_string_free_to_bytes (g_string_insert_len (bytes, 33, chunk, sizeof chunk - 1));
  g_autoptr (RtScan) scan = scan_one (file);

  assert_page (scan, 0, RT_SCAN_ANIMATED);
}

static void
append_number (GByteArray *bytes, guint32 number, int length)
{
  while (length-- > 0)
    g_byte_array_append (bytes, &(guint8){ number >> 8 * length }, 1);
}

/* A directory, and then its pixels, in which ink counts upwards. */
static void
append_tiff_page (GByteArray *bytes, int page, gboolean is_thumbnail)
{
  g_autoptr (cairo_surface_t) surface = cairo_image_surface_create (CAIRO_FORMAT_A8, SIDE, SIDE);
  g_autoptr (cairo_t) cr = cairo_create (surface);
  guint32 pixels = bytes->len + 2 + 7 * 12 + 4;
  const guint32 tags[7][2] = {
    { 254, is_thumbnail }, { 256, SIDE },       { 257, SIDE }, { 258, 8 }, { 262, 0 },
    { 273, pixels },       { 279, SIDE * SIDE }
  };

  append_number (bytes, G_N_ELEMENTS (tags), 2);
  for (guint i = 0; i < G_N_ELEMENTS (tags); i++) {
    append_number (bytes, tags[i][0], 2);
    append_number (bytes, 4, 2);
    append_number (bytes, 1, 4);
    append_number (bytes, tags[i][1], 4);
  }
  append_number (bytes, page + 1 < N_PAGES ? pixels + SIDE * SIDE : 0, 4);
  draw_page (cr, page, FALSE);
  cairo_surface_flush (surface);
  g_byte_array_append (bytes, cairo_image_surface_get_data (surface), SIDE * SIDE);
}

static void
test_tiff (void)
{
  GByteArray *bytes =
      g_byte_array_append (g_byte_array_new (), (const guint8 *) "MM\0*\0\0\0\10", 8);

  for (int page = 0; page < N_PAGES; page++)
    append_tiff_page (bytes, page, page == 1);

  g_autoptr (GBytes) file = g_byte_array_free_to_bytes (bytes);
  g_autoptr (GBytes) half = g_bytes_new_from_bytes (file, 0, g_bytes_get_size (file) / 2);
  g_autoptr (GPtrArray) scans = scan_all (file, NULL, NULL);
  g_autoptr (RtScan) first = scan_one (half);

  g_assert_cmpuint (scans->len, ==, 3);
  assert_page (scans->pdata[0], 0, 0);
  assert_page (scans->pdata[1], 2, 0);
  assert_page (scans->pdata[2], 3, 0);
  assert_page (first, 0, RT_SCAN_LOST_PAGES);
}

/* Its pages are so wide that they are rendered at their own size, and it has no object streams. */
static GByteArray *
draw_pdf (int n_pages)
{
  GByteArray *bytes = g_byte_array_new ();
  g_autoptr (cairo_surface_t) pdf =
      cairo_pdf_surface_create_for_stream (append_bytes, bytes, 8000, SIDE);
  g_autoptr (cairo_t) cr = cairo_create (pdf);

  cairo_pdf_surface_restrict_to_version (pdf, CAIRO_PDF_VERSION_1_4);
  for (int page = 0; page < n_pages; page++) {
    draw_page (cr, page, FALSE);
    cairo_show_page (cr);
  }
  cairo_surface_finish (pdf);
  return bytes;
}

static void
log_progress (double fraction, gpointer log)
{
  g_string_append_printf (log, "page %.0f, ", fraction * N_PAGES);
}

static gboolean
log_until_second (RtScan *scan, gpointer log)
{
  assert_page (scan, scan->page, 0);
  g_string_append_printf (log, "grid %u, ", scan->number);
  return scan->number < 2;
}

/* A grid waits only for the next, and the last page is never read. */
static void
test_streaming (void)
{
  g_autoptr (GBytes) file = g_byte_array_free_to_bytes (draw_pdf (N_PAGES));
  g_autoptr (GString) log = g_string_new (NULL);

  g_assert_true (rt_scan_each (file, log_until_second, log,
                               &(RtWork){ .report = log_progress, .data = log }, NULL));
  g_assert_cmpstr (log->str, ==, "page 1, grid 1, page 2, grid 2, page 3, ");
}

static void
test_damaged_page (void)
{
  static const char start[] = "<< /Type /Page ";
  GByteArray *bytes = draw_pdf (2);
  char *first = memmem (bytes->data, bytes->len, start, strlen (start));

  g_assert_nonnull (first);
  memset (first, 'x', strlen (start));

  g_autoptr (GBytes) file = g_byte_array_free_to_bytes (bytes);
  g_autoptr (RtScan) scan = scan_one (file);

  assert_page (scan, 1, RT_SCAN_LOST_PAGES);
  g_assert_null (scan->skipped_pages);
}

TEST_MAIN ({ "/saving/dark-and-light-digits-show-on-nothing", test_transparency },
           { "/saving/further-frames-are-said", test_animation },
           { "/saving/a-tiff-gives-all-of-its-pages", test_tiff },
           { "/saving/a-pdf-streams-and-stops-at-enough", test_streaming },
           { "/saving/a-damaged-page-is-skipped-and-said", test_damaged_page })
