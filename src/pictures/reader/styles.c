#include "pictures/reader/styles.h"

#include "pictures/reader/pyramid.h"
#include "pictures/reader/statistics.h"

#include <math.h>

#define TINT 10.0F         /* the least step between two papers, in levels of 255 */
#define OTHER_HUE 35       /* the least gap between the hues of two inks */
#define PALER 0.2F         /* the least gap between the strengths of two inks */
#define STROKE 0.85F       /* of the greatest contrast in a cell, for a pixel to be pure ink */
#define MOST_HIGHLIGHTED 2 /* digits with one tint */
#define N_SAMPLES 32       /* along each side of a cell */

/* Gaps that are enough for a doubt. */
#define UNLIKE_HUE 28
#define UNLIKE_STRENGTH 0.13F
#define HAIRLINE 25 /* the dilution of one */

typedef struct {
  float grey, red, blue; /* the last two are excesses over green */
} Colour;

typedef struct {
  Colour paper, ink;
  Colour mean;
  gboolean is_uneven; /* as on the edge of a shadow, which then passes for the ink */
} Style;

/* Makes `mean` that of `count` colours, of which this is the last. */
static void
blend (Colour *mean, Colour colour, float count)
{
  mean->grey += (colour.grey - mean->grey) / count;
  mean->red += (colour.red - mean->red) / count;
  mean->blue += (colour.blue - mean->blue) / count;
}

/* The greater difference in grey between two opposite corners of a cell's samples. */
static float
compare_corners (const Colour *samples)
{
  const Colour *bottom = samples + (gsize) (N_SAMPLES - 1) * N_SAMPLES;

  return MAX (fabsf (samples[0].grey - bottom[N_SAMPLES - 1].grey),
              fabsf (samples[N_SAMPLES - 1].grey - bottom[0].grey));
}

/* The paper is the cell's middle grey, and the ink is what lies furthest from that. */
static Style
measure_style (const guint8 *corner, gsize stride, gsize pitch)
{
  Colour samples[N_SAMPLES * N_SAMPLES];
  int counts[256] = { 0 }, middle = 0, n_samples = G_N_ELEMENTS (samples);
  float contrast = 0, n_paper = 0, n_ink = 0;
  Style style = { 0 };

  for (gsize i = 0; i < (gsize) n_samples; i++) {
    gsize x = pitch / 6 + i % N_SAMPLES * pitch * 2 / 3 / N_SAMPLES;
    gsize y = pitch / 6 + i / N_SAMPLES * pitch * 2 / 3 / N_SAMPLES;
    const guint8 *pixel = corner + y * stride + x * 3;
    int grey = rt_find_brightness (pixel);

    samples[i] =
        (Colour){ (float) grey, (float) (pixel[0] - pixel[1]), (float) (pixel[2] - pixel[1]) };
    counts[grey]++;
  }
  for (int n_darker = counts[0]; n_darker < n_samples / 2;)
    n_darker += counts[++middle];
  for (int i = 0; i < n_samples; i++)
    contrast = MAX (contrast, fabsf (samples[i].grey - (float) middle));
  for (int i = 0; i < n_samples; i++) {
    float distance = fabsf (samples[i].grey - (float) middle);

    if (distance < TINT)
      blend (&style.paper, samples[i], ++n_paper);
    if (distance >= STROKE * contrast)
      blend (&style.ink, samples[i], ++n_ink);
    blend (&style.mean, samples[i], (float) i + 1);
  }
  style.is_uneven = compare_corners (samples) > contrast / 2;
  return style;
}

static float
compare_hues (Colour a, Colour b)
{
  return hypotf (a.red - b.red, a.blue - b.blue);
}

static gboolean
have_one_tint (const Style *a, const Style *b)
{
  return fabsf (a->paper.grey - b->paper.grey) < TINT &&
         compare_hues (a->paper, b->paper) < 2 * TINT;
}

static int
find_region (const RtGrid *grid, int cell)
{
  return grid->is_jigsaw ? grid->regions[cell] : rt_grid_get_box (grid, cell);
}

static gboolean
is_clue (const RtSighting *sighting, int cell)
{
  return sighting->scan.grid.cells[cell] != 0 && !sighting->is_entry[cell];
}

/* The shading of a rule looks the same after a half turn, which a shadow and a highlight do not.
 * Tints that follow the regions or the clues are ornaments. */
static gboolean
has_shading (const Style *styles, const RtSighting *sighting)
{
  const RtGrid *grid = &sighting->scan.grid;
  int size = rt_grid_get_size (grid), last = size * size - 1;
  int n_steps = 0, n_mirrored = 0, n_at_clues = 0;

  for (int cell = 0; cell <= last; cell++)
    for (int down = 0; down < 2; down++) {
      int next = cell + (down ? size : 1);

      if (next > last || (!down && next % size == 0) ||
          find_region (grid, cell) != find_region (grid, next) ||
          have_one_tint (&styles[cell], &styles[next]))
        continue;
      n_steps++;
      n_at_clues += is_clue (sighting, cell) != is_clue (sighting, next);
      n_mirrored += !have_one_tint (&styles[last - cell], &styles[last - next]) &&
                    (styles[cell].paper.grey < styles[next].paper.grey) ==
                        (styles[last - cell].paper.grey < styles[last - next].paper.grey);
    }
  return n_steps >= size && n_mirrored >= 0.85 * n_steps && n_at_clues < 0.85 * n_steps;
}

/* Uneven light spreads a measure of one ink, but leaves no gap in it. Finds the digits that lie
 * above the first gap that has enough clues below it. Returns how many they are. */
static int
find_beyond_gap (const float *measures, float gap, const RtGrid *grid, guint8 *is_entry)
{
  float sorted[RT_GRID_MAX_CELLS], most = G_MAXFLOAT;
  int n_cells = rt_grid_count_cells (grid), n_digits = 0, n_found = 0;

  for (int cell = 0; cell < n_cells; cell++)
    if (grid->cells[cell] != 0)
      sorted[n_digits++] = measures[cell];
  qsort (sorted, n_digits, sizeof (float), rt_compare_floats);
  for (int i = n_digits - 1; i >= n_cells / 5; i--)
    if (sorted[i] - sorted[i - 1] > gap)
      most = sorted[i - 1];
  for (int cell = 0; cell < n_cells; cell++)
    n_found += is_entry[cell] = grid->cells[cell] != 0 && measures[cell] > most;
  return n_found;
}

/* How many times further from the paper the ink is than the cell's mean. */
static float
measure_dilution (const Style *style)
{
  return fabsf (style->ink.grey - style->paper.grey) /
         MAX (fabsf (style->mean.grey - style->paper.grey), 1);
}

/* From 0 for black or white ink to 1 for none. */
static float
measure_weakness (const Style *style)
{
  float ink = style->ink.grey, paper = style->paper.grey;

  return 1 - fabsf (ink - paper) / MAX (ink < paper ? paper : 255 - paper, 1);
}

static int
find_coloured_digits (const Style *styles, const RtGrid *grid, guint8 *is_entry)
{
  float hues[RT_GRID_MAX_CELLS];

  /* A thin stroke takes on the tint of its paper, or the coloured fringes of a screen's text. Both
   * cancel out of what the digit adds to the cell's mean. */
  for (int cell = 0; cell < rt_grid_count_cells (grid); cell++) {
    const Style *style = &styles[cell];

    hues[cell] = MIN (compare_hues (style->ink, (Colour){ 0 }),
                      measure_dilution (style) * compare_hues (style->mean, style->paper));
  }
  return find_beyond_gap (hues, OTHER_HUE, grid, is_entry);
}

static int
count_with_tint (const Style *styles, const RtGrid *grid, const Style *tint, gboolean are_blank)
{
  int count = 0;

  for (int cell = 0; cell < rt_grid_count_cells (grid); cell++)
    count += (grid->cells[cell] == 0) == are_blank && have_one_tint (tint, &styles[cell]);
  return count;
}

/* Some programs tint the cells of the clues, and leave those of entries as the blanks are. The
 * selected cell has a third tint, which hides what it holds. */
static void
read_tints (const Style *styles, RtSighting *sighting)
{
  const RtGrid *grid = &sighting->scan.grid;
  int n_cells = rt_grid_count_cells (grid), n_tinted = 0;
  guint8 is_plain[RT_GRID_MAX_CELLS] = { 0 };

  for (int cell = 0; cell < n_cells; cell++)
    if (grid->cells[cell] != 0) {
      is_plain[cell] = count_with_tint (styles, grid, &styles[cell], TRUE) > 0;
      n_tinted += !is_plain[cell];
    }
  if (n_tinted < n_cells / 5 || rt_grid_count (grid, 0) == 0)
    return;
  for (int cell = 0; cell < n_cells; cell++)
    sighting->is_highlighted[cell] =
        grid->cells[cell] != 0 && !is_plain[cell] &&
        count_with_tint (styles, grid, &styles[cell], FALSE) <= MOST_HIGHLIGHTED;
  if (memchr (is_plain, TRUE, n_cells) != NULL)
    memcpy (sighting->is_entry, is_plain, n_cells);
}

/* One or two may only be faded, or lie at the edge of a shadow. */
static void
find_pale_digits (const Style *styles, const RtGrid *grid, guint8 *is_entry)
{
  float weaknesses[RT_GRID_MAX_CELLS];

  for (int cell = 0; cell < rt_grid_count_cells (grid); cell++)
    weaknesses[cell] = measure_weakness (&styles[cell]);
  if (find_beyond_gap (weaknesses, PALER, grid, is_entry) <= 2)
    memset (is_entry, FALSE, rt_grid_count_cells (grid));
}

/* A program may highlight all of one digit, and at a small size each glyph has its own weight. */
static gboolean
follows_digits (const guint8 *is_entry, const RtGrid *grid)
{
  guint32 digits[2] = { 0 };
  int n_entries = 0;

  for (int cell = 0; cell < rt_grid_count_cells (grid); cell++) {
    digits[is_entry[cell]] |= 1U << grid->cells[cell];
    n_entries += is_entry[cell];
  }
  return (digits[FALSE] & digits[TRUE]) == 0 && n_entries > __builtin_popcount (digits[TRUE]);
}

/* A few coloured digits may only mark a clash, so tints go before those. */
static void
find_entries (const Style *styles, RtSighting *sighting)
{
  const RtGrid *grid = &sighting->scan.grid;
  int n_coloured = find_coloured_digits (styles, grid, sighting->is_entry);

  if (n_coloured < rt_grid_get_size (grid))
    read_tints (styles, sighting);
  if (memchr (sighting->is_entry, TRUE, sizeof sighting->is_entry) == NULL)
    find_pale_digits (styles, grid, sighting->is_entry);
  if (follows_digits (sighting->is_entry, grid))
    memset (sighting->is_entry, FALSE, sizeof sighting->is_entry);
}

/* The ink's colour as the cell's mean shows it, which the fringes of a screen's text do not sway.
 */
static Colour
infer_ink (const Style *style)
{
  float dilution = measure_dilution (style);

  return (Colour){ .red = style->paper.red + dilution * (style->mean.red - style->paper.red),
                   .blue = style->paper.blue + dilution * (style->mean.blue - style->paper.blue) };
}

/* One ink looks different on another tint, and a hairline never shows it pure. A selected cell may
 * have its colours the other way round. */
static gboolean
may_have_one_ink (const Style *a, const Style *b)
{
  gboolean is_vague = compare_hues (a->paper, b->paper) > 2 * TINT ||
                      MIN (measure_dilution (a), measure_dilution (b)) > HAIRLINE;
  float leeway = is_vague ? 2.5F : 1;

  if ((a->ink.grey < a->paper.grey) != (b->ink.grey < b->paper.grey))
    return TRUE;
  return fabsf (measure_weakness (a) - measure_weakness (b)) < leeway * UNLIKE_STRENGTH &&
         MIN (compare_hues (a->ink, b->ink), compare_hues (infer_ink (a), infer_ink (b))) <
             leeway * UNLIKE_HUE;
}

/* An ink is usual if a good part of the clues have it. Finds the clues that are like none such. */
static void
find_odd_inks (const Style *styles, RtSighting *sighting)
{
  const RtGrid *grid = &sighting->scan.grid;
  int clues[RT_GRID_MAX_CELLS], n_clues = 0;

  for (int cell = 0; cell < rt_grid_count_cells (grid); cell++)
    if (is_clue (sighting, cell) && !styles[cell].is_uneven) {
      clues[n_clues++] = cell;
      sighting->has_odd_ink[cell] = TRUE;
    }
  for (int i = 0; i < n_clues; i++) {
    int alike[RT_GRID_MAX_CELLS], n_alike = 0;

    for (int k = 0; k < n_clues; k++)
      if (may_have_one_ink (&styles[clues[i]], &styles[clues[k]]))
        alike[n_alike++] = clues[k];
    for (int k = 0; k < n_alike && n_alike > n_clues / 3; k++)
      sighting->has_odd_ink[alike[k]] = FALSE;
  }
}

void
rt_read_styles (RtSighting *sighting, GdkPixbuf *straightened)
{
  const RtGrid *grid = &sighting->scan.grid;
  gsize size = rt_grid_get_size (grid), pitch = gdk_pixbuf_get_width (straightened) / size;
  gsize stride = gdk_pixbuf_get_rowstride (straightened);
  Style styles[RT_GRID_MAX_CELLS] = { 0 };

  for (gsize cell = 0; cell < size * size; cell++)
    styles[cell] = measure_style (gdk_pixbuf_read_pixels (straightened) +
                                      cell / size * pitch * stride + cell % size * pitch * 3,
                                  stride, pitch);
  find_entries (styles, sighting);
  sighting->has_shading = has_shading (styles, sighting);
  find_odd_inks (styles, sighting);
  if (follows_digits (sighting->has_odd_ink, grid))
    memset (sighting->has_odd_ink, FALSE, sizeof sighting->has_odd_ink);
}
