/* Prints the figures of docs/accuracy.md. */
#include "../bench/report.h"
#include "photograph.h"
#include "scanning.h"
#include "tesseract.h"

#include <glib/gstdio.h>
#include <pango/pangocairo.h>
#include <time.h>

#define N_LOOKS 24 /* for each font */
#define N_PHOTOGRAPHS 200

/* The network was trained on none of these. */
static const char *const fonts[] = {
  "Noto Sans CJK KR",
  "Noto Serif CJK KR",
  "Andika",
  "B612",
  "Caladea",
  "Charis SIL",
  "Clear Sans",
  "Gillius ADF",
  "Go",
  "Inter",
  "Karla",
  "JetBrains Mono",
  "Manrope",
  "Play",
  "PT Sans",
  "PT Serif",
  "Roboto Slab",
};

typedef struct {
  int n_pictures, n_right, n_silent, n_with_doubts, n_with_notes, n_changed;
  int n_clues, n_network_hits, n_tesseract_hits;
} Tally;

static char *photos, *misses, *single;
static gboolean with_tesseract;
static int seed = 1;

static const GOptionEntry options[] = {
  { "photos", 0, 0, G_OPTION_ARG_FILENAME, &photos,
    "Photographs, with their puzzles in expected.tsv", "FOLDER" },
  { "tesseract", 0, 0, G_OPTION_ARG_NONE, &with_tesseract, "Give their cells to Tesseract too" },
  { "misses", 0, 0, G_OPTION_ARG_FILENAME, &misses,
    "Keep the pictures that were misread, or got a note", "FOLDER" },
  { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "For the pictures that are drawn", "N" },
  { "time", 0, 0, G_OPTION_ARG_FILENAME, &single, "Only read one file, and say what that took",
    "FILE" },
  { NULL },
};

static GBytes *
load (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  GBytes *bytes = g_file_load_bytes (file, NULL, NULL, &error);

  g_assert_no_error (error);
  return bytes;
}

static void
save (GBytes *bytes, const char *path)
{
  g_assert_true (g_file_set_contents (path, g_bytes_get_data (bytes, NULL),
                                      (gssize) g_bytes_get_size (bytes), NULL));
}

/* The network's hits are counted as they were before the solver changed any. */
static void
count_clues (Tally *tally, const RtScan *scan, const RtGrid *truth)
{
  RtGrid seen = scan->grid;
  gboolean is_changed = FALSE;

  for (guint i = 0; i < scan->doubts->len; i++) {
    const RtDoubt *doubt = &g_array_index (scan->doubts, RtDoubt, i);

    if (doubt->is_changed)
      seen.cells[doubt->cell] = doubt->alternatives[0];
    is_changed |= doubt->is_changed;
  }
  tally->n_changed += is_changed;
  for (int cell = 0; cell < rt_grid_count_cells (truth); cell++) {
    tally->n_clues += truth->cells[cell] != 0;
    tally->n_network_hits += truth->cells[cell] != 0 && seen.cells[cell] == truth->cells[cell];
  }
}

/* The first grid counts. It is right only if it is taken for no variant either. */
static void
try_picture (Tally *tally, const char *name, GBytes *file, const RtGrid *truth, gboolean has_rival)
{
  g_autoptr (GPtrArray) scans = scan_all (file, NULL, NULL);
  const RtScan *scan = scans != NULL ? scans->pdata[0] : NULL;
  gboolean is_right = scan != NULL && (scan->notes & RT_SCAN_INCOMPLETE) == 0 &&
                      memcmp (&scan->grid, truth, sizeof *truth) == 0;

  tally->n_pictures++;
  tally->n_right += is_right;
  if (scan != NULL) {
    tally->n_silent += !is_right && scan->doubts->len == 0;
    tally->n_with_doubts += scan->doubts->len > 0;
    tally->n_with_notes += scan->notes != 0;
    tally->n_tesseract_hits += has_rival ? count_tesseract_hits (scan, truth) : 0;
    count_clues (tally, scan, truth);
  }
  if ((!is_right || scan->notes != 0) && misses != NULL) {
    g_autofree char *path = g_build_filename (misses, name, NULL);

    save (file, path);
  }
}

static void
report_tally (const Tally *tally, const char *what)
{
  g_autofree char *measure =
      g_strdup_printf ("%s: all cells right in %d of %d", what, tally->n_right, tally->n_pictures);

  report (measure, 100.0 * tally->n_right / tally->n_pictures, "%");
  report ("  wrong with no cell marked as doubtful", tally->n_silent, "pictures");
  report ("  with a doubtful cell", tally->n_with_doubts, "pictures");
  report ("  with a note on the whole", tally->n_with_notes, "pictures");
  report ("  with a cell that the solver changed", tally->n_changed, "pictures");
}

static void
measure_photos (void)
{
  g_autofree char *index = g_build_filename (photos, "expected.tsv", NULL);
  g_autoptr (GBytes) text = load (index);
  g_auto (GStrv) fields = g_strsplit_set (g_bytes_get_data (text, NULL), "\t\n", -1);
  Tally tally = { 0 };

  for (char **field = fields; field[0] != NULL && field[1] != NULL; field += 2) {
    g_autofree char *path = g_build_filename (photos, field[0], NULL);
    g_autoptr (GBytes) file = load (path);
    RtGrid truth = RT_CLASSIC_GRID;

    g_assert_true (rt_grid_set_line (&truth, field[1], NULL));
    try_picture (&tally, field[0], file, &truth, with_tesseract);
  }
  report_tally (&tally, "photographs");
  report ("  clues", tally.n_clues, "cells");
  report ("  clues right by the network alone", 100.0 * tally.n_network_hits / tally.n_clues, "%");
  if (with_tesseract)
    report ("  clues right by Tesseract", 100.0 * tally.n_tesseract_hits / tally.n_clues, "%");
}

static void
measure_screenshots (GRand *rand)
{
  Tally tally = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (fonts); i++) {
    if (pango_font_map_get_family (pango_cairo_font_map_get_default (), fonts[i]) == NULL) {
      g_print ("The font %s is not installed, and is left out.\n", fonts[i]);
      continue;
    }
    for (int k = 0; k < N_LOOKS; k++) {
      g_autofree char *font = g_strdup_printf ("%s, %s", fonts[i], k % 3 == 0 ? "Bold" : "");
      g_autofree char *name = g_strdup_printf ("%s-%d.png", fonts[i], k);
      guint32 lots = g_rand_int (rand);
      Look look = { font,
                    .cell = g_rand_int_range (rand, 24, 90),
                    .is_dark = k % 2,
                    .has_tints = !(lots & 1),
                    .has_pencil_marks = !(lots & 2),
                    .has_clutter = !(lots & 4),
                    .is_borderless = !(lots & 56) };
      RtGrid grid = make_puzzle (RT_CLASSIC_SIZE, rand);
      g_autoptr (cairo_surface_t) surface = draw_screenshot (&grid, &look, rand);
      g_autoptr (GBytes) file = encode_png (surface);

      try_picture (&tally, name, file, &grid, FALSE);
    }
  }
  report_tally (&tally, "screenshots in fonts not trained on");
}

static GBytes *
make_photograph (const RtGrid *grid, const char *font, Camera camera, GRand *rand)
{
  Look look = { font, .cell = camera.height / 10, .has_clutter = TRUE };
  g_autoptr (cairo_surface_t) page = draw_screenshot (grid, &look, rand);

  return photograph (page, camera, rand);
}

static void
measure_made_photographs (GRand *rand)
{
  Tally tally = { 0 };

  for (int i = 0; i < N_PHOTOGRAPHS; i++) {
    Camera camera = { 800, 600, i % 4, i / 4 % 8 + 1, g_rand_double_range (rand, 0.001, 0.003) };
    RtGrid grid = make_puzzle (RT_CLASSIC_SIZE, rand);
    g_autoptr (GBytes) file = make_photograph (&grid, fonts[i / 32 % 2], camera, rand);
    g_autofree char *name = g_strdup_printf ("made-%d.jpg", i);

    try_picture (&tally, name, file, &grid, FALSE);
  }
  report_tally (&tally, "made-up photographs");
}

/* The figures are those of the whole process, so they include its start and the module's loading.
 */
static void
measure_single (void)
{
  g_autoptr (GBytes) file = load (single);
  g_autoptr (GPtrArray) scans = scan_all (file, NULL, NULL);
  g_autofree char *status = NULL;

  g_assert_nonnull (scans);
  g_assert_true (g_file_get_contents ("/proc/self/status", &status, NULL, NULL));
  report ("  processor time", (double) clock () / CLOCKS_PER_SEC, "s");
  report ("  peak memory",
          g_ascii_strtod (strstr (status, "VmHWM:") + strlen ("VmHWM:"), NULL) * 1024 / 1e6, "MB");
}

static void
measure_large_photograph (GRand *rand)
{
  RtGrid grid = make_puzzle (RT_CLASSIC_SIZE, rand);
  g_autoptr (GBytes) file =
      make_photograph (&grid, fonts[0], (Camera){ 4000, 3000, 1, 6, 0.0005 }, rand);
  g_autofree char *path = NULL;
  Tally tally = { 0 };

  try_picture (&tally, "large.jpg", file, &grid, FALSE);
  g_print ("a 12-megapixel photograph, read %s\n", tally.n_right ? "right" : "wrong");
  g_close (g_file_open_tmp ("retrace-XXXXXX.jpg", &path, NULL), NULL);
  save (file, path);
  g_assert_true (g_spawn_sync (NULL, (char *[]){ "/proc/self/exe", "--time", path, NULL }, NULL, 0,
                               NULL, NULL, NULL, NULL, NULL, NULL));
  g_remove (path);
}

int
main (int argc, char **argv)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GError) error = NULL;

  g_option_context_add_main_entries (context, options, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error)) {
    g_printerr ("%s\n", error->message);
    return 2;
  }
  if (single != NULL) {
    measure_single ();
    return 0;
  }

  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);

  if (photos != NULL)
    measure_photos ();
  measure_screenshots (rand);
  measure_made_photographs (rand);
  measure_large_photograph (rand);
  return 0;
}
