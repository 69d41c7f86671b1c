/* A looping GIF, through giflib.
 *
 * libimagequant chooses one set of colours from a sample of the pages. Nothing is dithered, so text
 * stays crisp and what stands still does not flicker. A frame holds only the rectangle that
 * changed, with the rest of that left transparent.
 */
#include "export/writers.h"

#include <gif_lib.h>
#include <glib/gi18n.h>
#include <libimagequant.h>
#include <math.h>

#define N_COLORS 64
#define CLEAR 0 /* the transparent index, which the chosen colours follow */
#define LEAST_ALPHA 8
#define N_SAMPLES 16
#define SAMPLE_WIDTH 480
#define TICKS_PER_SECOND 100

G_DEFINE_AUTOPTR_CLEANUP_FUNC (liq_attr, liq_attr_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (liq_histogram, liq_histogram_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (liq_image, liq_image_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (liq_result, liq_result_destroy)

typedef cairo_rectangle_int_t Area;

typedef struct {
  GifFileType *file;
  liq_attr *settings;
  liq_result *colors;
  guint8 indexes[1 << 24]; /* by RGB, and CLEAR until that colour is first met */
  int width, height;
  gboolean is_see_through; /* so each frame must replace the last one whole */

  guint32 *previous; /* the pixels of the last frame */
  guint8 *pending;   /* what is still to be written of it, until its delay is known */
  Area pending_area;
  int pending_ticks;
} Encoder;

/* GIF has no partial transparency, so a pixel that has some is laid on white. */
static inline guint32
lay_on_white (guint32 pixel)
{
  return (pixel & 0xffffff) + (0xff - (pixel >> 24)) * 0x010101;
}

static void
read_row (liq_color *row, int y, int width, void *pixels)
{
  for (int x = 0; x < width; x++) {
    guint32 rgb = lay_on_white (((const guint32 *) pixels)[y * width + x]);

    row[x] = (liq_color){ .r = rgb >> 16, .g = rgb >> 8, .b = rgb, .a = 0xff };
  }
}

/* The colours that carry a meaning are kept exactly, even if no sample shows them. Samples go from
 * last to first, because a tree stays scrolled to where the page before left it. */
static liq_result *
choose_colors (liq_attr *settings, RtPages *pages, const RtWork *work)
{
  g_autoptr (liq_histogram) histogram = liq_histogram_create (settings);
  RtPalette theme = rt_pages_get_palette (pages);
  const RtColor kept[] = { theme.paper, theme.placed, theme.deduced, theme.pruned, theme.solution };
  liq_result *colors = NULL;

  for (const RtColor *color = kept; color < kept + G_N_ELEMENTS (kept); color++)
    liq_histogram_add_fixed_color (histogram,
                                   (liq_color){ .r = lround (color->red * 0xff),
                                                .g = lround (color->green * 0xff),
                                                .b = lround (color->blue * 0xff),
                                                .a = 0xff },
                                   0);
  for (int i = N_SAMPLES - 1; i >= 0; i--) {
    int page = i * (pages->n_pages - 1) / (N_SAMPLES - 1);
    g_autoptr (cairo_surface_t) sample = rt_pages_render (pages, page, SAMPLE_WIDTH, work, NULL);

    if (sample == NULL)
      return NULL;

    g_autoptr (liq_image) image =
        liq_image_create_custom (settings, read_row, cairo_image_surface_get_data (sample),
                                 SAMPLE_WIDTH, cairo_image_surface_get_height (sample), 0);

    liq_histogram_add_image (histogram, settings, image);
  }
  liq_set_max_colors (settings, N_COLORS - 1);
  return liq_histogram_quantize (histogram, settings, &colors) == LIQ_OK ? colors : NULL;
}

static inline guint8
get_index (Encoder *self, guint32 pixel)
{
  guint8 *index = &self->indexes[lay_on_white (pixel)];

  if (pixel >> 24 < LEAST_ALPHA)
    return CLEAR;
  if (*index == CLEAR) {
    g_autoptr (liq_image) dot = liq_image_create_custom (self->settings, read_row, &pixel, 1, 1, 0);

    liq_write_remapped_image (self->colors, dot, index, 1);
    *index += CLEAR + 1;
  }
  return *index;
}

static Area
find_change (const Encoder *self, const guint32 *pixels)
{
  int left = self->width, right = 0, top = self->height, bottom = 0;

  for (int y = 0; y < self->height; y++) {
    const guint32 *now = pixels + (gsize) y * self->width;
    const guint32 *before = self->previous + (gsize) y * self->width;

    if (memcmp (now, before, self->width * sizeof *now) == 0)
      continue;
    top = MIN (top, y);
    bottom = y + 1;
    for (int x = 0; x < left; x++)
      left = now[x] != before[x] ? x : left;
    for (int x = self->width; x > right; x--)
      right = now[x - 1] != before[x - 1] ? x : right;
  }
  return (Area){ .x = left, .y = top, .width = right - left, .height = bottom - top };
}

static gboolean
write_pending (Encoder *self)
{
  Area area = self->pending_area;
  GraphicsControlBlock control = { .DisposalMode =
                                       self->is_see_through ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT,
                                   .DelayTime = MIN (self->pending_ticks, G_MAXUINT16),
                                   .TransparentColor = CLEAR };
  GifByteType extension[4];

  EGifGCBToExtension (&control, extension);
  return EGifPutExtension (self->file, GRAPHICS_EXT_FUNC_CODE, sizeof extension, extension) &&
         EGifPutImageDesc (self->file, area.x, area.y, area.width, area.height, false, NULL) &&
         EGifPutLine (self->file, self->pending, area.width * area.height);
}

static gboolean
add_frame (Encoder *self, const guint32 *pixels)
{
  gboolean is_first = self->pending_ticks == 0;
  Area area = find_change (self, pixels);
  guint8 *next = self->pending;

  if (area.height <= 0 && !is_first) {
    self->pending_ticks += TICKS_PER_SECOND / RT_FRAMES_PER_SECOND;
    return TRUE;
  }
  if (!is_first && !write_pending (self))
    return FALSE;
  if (is_first || self->is_see_through)
    area = (Area){ .width = self->width, .height = self->height };

  for (int y = area.y; y < area.y + area.height; y++) {
    for (int at = y * self->width + area.x, end = at + area.width; at < end; at++) {
      guint8 index = get_index (self, pixels[at]);

      *next++ =
          !self->is_see_through && index == get_index (self, self->previous[at]) ? CLEAR : index;
      self->previous[at] = pixels[at];
    }
  }
  self->pending_area = area;
  self->pending_ticks = TICKS_PER_SECOND / RT_FRAMES_PER_SECOND;
  return TRUE;
}

static gboolean
write_header (Encoder *self)
{
  static const GifByteType loop_for_ever[] = { 1, 0, 0 };
  const liq_palette *palette = liq_get_palette (self->colors);
  GifColorType colors[N_COLORS] = { 0 };
  ColorMapObject map = { .ColorCount = N_COLORS,
                         .BitsPerPixel = GifBitSize (N_COLORS),
                         .Colors = colors };

  for (guint i = 0; i < palette->count; i++) {
    liq_color color = palette->entries[i];

    colors[CLEAR + 1 + i] = (GifColorType){ .Red = color.r, .Green = color.g, .Blue = color.b };
  }
  EGifSetGifVersion (self->file, true);
  return EGifPutScreenDesc (self->file, self->width, self->height, 8, CLEAR, &map) &&
         EGifPutExtensionLeader (self->file, APPLICATION_EXT_FUNC_CODE) &&
         EGifPutExtensionBlock (self->file, strlen ("NETSCAPE2.0"), "NETSCAPE2.0") &&
         EGifPutExtensionBlock (self->file, sizeof loop_for_ever, loop_for_ever) &&
         EGifPutExtensionTrailer (self->file);
}

static gboolean
write_frames (Encoder *self, RtPages *pages, const RtWork *work)
{
  gsize n_pixels = (gsize) self->width * self->height;
  g_autofree guint32 *previous = self->previous = g_new0 (guint32, n_pixels);
  g_autofree guint8 *pending = self->pending = g_malloc (n_pixels);
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, self->width, self->height);
  g_autoptr (cairo_t) cr = cairo_create (image);
  g_autoptr (RtCanvas) canvas = rt_canvas_new ();

  for (int page = 0; page < pages->n_pages; page++) {
    rt_pages_paint (pages, canvas, cr, page, self->width, work);
    cairo_surface_flush (image);
    if (rt_work_is_cancelled (work) ||
        !add_frame (self, (const guint32 *) cairo_image_surface_get_data (image)))
      return FALSE;
    rt_work_report (work, (page + 1.0) / pages->n_pages);
  }
  self->pending_ticks += RT_HOLD_SECONDS * TICKS_PER_SECOND;
  return write_pending (self);
}

static int
write_bytes (GifFileType *file, const GifByteType *bytes, int length)
{
  RtSink *sink = file->UserData;

  rt_sink_write (sink, (const char *) bytes, length);
  return sink->closed ? 0 : length;
}

gboolean
rt_write_gif (RtPages *pages, RtOutput *output, const RtWork *work, GError **error)
{
  g_autofree Encoder *self = g_new0 (Encoder, 1);
  g_autofree RtSink *sink = rt_output_new_sink (output);
  g_autoptr (liq_attr) settings = self->settings = liq_attr_create ();
  g_autoptr (liq_result) colors = self->colors = choose_colors (settings, pages, work);
  int code = E_GIF_ERR_NO_COLOR_MAP;

  self->width = rt_pages_get_pixel_width (pages);
  self->height = rt_pages_get_height_for (pages, self->width);
  self->is_see_through = rt_pages_get_palette (pages).paper.alpha == 0;
  self->file = colors != NULL ? EGifOpen (sink, write_bytes, &code) : NULL;

  gboolean succeeded =
      self->file != NULL && write_header (self) && write_frames (self, pages, work);

  if (self->file != NULL) {
    code = self->file->Error;
    EGifCloseFile (self->file, NULL);
  }
  rt_sink_flush (sink);
  return rt_work_check (work, error) && rt_output_check (output, error) &&
         (succeeded || rt_fail (error, RT_ERROR_INVALID, _ ("The GIF encoder failed: %s"),
                                GifErrorString (code)));
}
