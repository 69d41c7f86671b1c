/* A looping GIF, through giflib.
 *
 * Its colours are the palette's own at a few strengths, with no dithering, so text stays crisp. A
 * frame holds only the rectangle that changed, with the rest of that left transparent.
 */
#include "export/writers.h"

#include <gif_lib.h>
#include <glib/gi18n.h>
#include <math.h>

#define N_COLORS 64
#define CLEAR 0 /* the transparent index */
#define CACHE_BITS 14
#define TICKS_PER_SECOND 100

typedef struct {
  int left, top, width, height;
} Area;

typedef struct {
  GifFileType *file;
  GifColorType colors[N_COLORS];
  struct {
    guint32 pixel;
    guint8 index;
    gboolean is_set;
  } cache[1 << CACHE_BITS];
  int width, height;
  gboolean is_see_through; /* so each frame must replace the last one whole */

  guint32 *previous; /* the pixels of the last frame */
  guint8 *shown;     /* and their indexes */
  guint8 *pending;   /* what is still to be written of it, until its delay is known */
  Area pending_area;
  int pending_ticks;
} Encoder;

static GifColorType
blend (RtColor under, RtColor over, double strength)
{
  return (GifColorType){
    (GifByteType) round (255 * (under.red + (over.red - under.red) * strength)),
    (GifByteType) round (255 * (under.green + (over.green - under.green) * strength)),
    (GifByteType) round (255 * (under.blue + (over.blue - under.blue) * strength)),
  };
}

static void
choose_colors (Encoder *self, const RtPalette *palette)
{
  static const double strengths[] = { 0.07, 0.15, 0.26, 0.5, 0.75, 1 };
  const RtColor strong[] = { palette->ink,     palette->muted,  palette->placed,
                             palette->deduced, palette->pruned, palette->solution };
  const RtColor flat[] = { palette->paper,    palette->paper, palette->shade,
                           palette->hairline, palette->faint, palette->on_color };
  int n_colors = 0;

  for (guint i = 0; i < G_N_ELEMENTS (flat); i++)
    self->colors[n_colors++] = blend (palette->paper, flat[i], flat[i].alpha);
  for (guint i = 0; i < G_N_ELEMENTS (strong); i++) {
    for (guint j = 0; j < G_N_ELEMENTS (strengths); j++)
      self->colors[n_colors++] = blend (palette->paper, strong[i], strengths[j]);
    if (palette->shade.alpha == 1)
      self->colors[n_colors++] = blend (palette->shade, strong[i], 0.26);
  }
  while (n_colors < N_COLORS)
    self->colors[n_colors++] = self->colors[1];
}

/* GIF has no partial transparency, so a pixel that has some is laid on white. */
static guint8
find_nearest (const Encoder *self, guint32 pixel)
{
  int white = 0xff - (int) (pixel >> 24);
  int nearest = CLEAR;
  int least = G_MAXINT;

  for (int i = CLEAR + 1; i < N_COLORS && white < 0xf8; i++) {
    int red = (int) (pixel >> 16 & 0xff) + white - self->colors[i].Red;
    int green = (int) (pixel >> 8 & 0xff) + white - self->colors[i].Green;
    int blue = (int) (pixel & 0xff) + white - self->colors[i].Blue;
    int distance = red * red + green * green + blue * blue;

    if (distance < least) {
      least = distance;
      nearest = i;
    }
  }
  return nearest;
}

static inline guint8
quantize (Encoder *self, guint32 pixel)
{
  guint slot = pixel * 2654435761U >> (32 - CACHE_BITS);

  if (!self->cache[slot].is_set || self->cache[slot].pixel != pixel) {
    self->cache[slot].pixel = pixel;
    self->cache[slot].index = find_nearest (self, pixel);
    self->cache[slot].is_set = TRUE;
  }
  return self->cache[slot].index;
}

static Area
find_change (const Encoder *self, const guint32 *pixels)
{
  int left = self->width, right = 0, top = self->height, bottom = 0;

  for (int y = 0; y < self->height; y++) {
    const guint32 *now = pixels + (gsize) y * self->width;
    const guint32 *before = self->previous + (gsize) y * self->width;
    int x = 0;

    if (memcmp (now, before, self->width * sizeof *now) == 0)
      continue;
    top = MIN (top, y);
    bottom = y + 1;
    while (x < left && now[x] == before[x])
      x++;
    left = x;
    for (x = self->width; x > right && now[x - 1] == before[x - 1];)
      x--;
    right = x;
  }
  return (Area){ left, top, right - left, bottom - top };
}

static gboolean
write_pending (Encoder *self)
{
  Area area = self->pending_area;
  GraphicsControlBlock control = { self->is_see_through ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT,
                                   false, MIN (self->pending_ticks, G_MAXUINT16), CLEAR };
  GifByteType extension[4];

  EGifGCBToExtension (&control, extension);
  return EGifPutExtension (self->file, GRAPHICS_EXT_FUNC_CODE, sizeof extension, extension) &&
         EGifPutImageDesc (self->file, area.left, area.top, area.width, area.height, false, NULL) &&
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
    area = (Area){ 0, 0, self->width, self->height };

  for (int y = area.top; y < area.top + area.height; y++) {
    for (int at = y * self->width + area.left, end = at + area.width; at < end; at++) {
      guint8 index =
          pixels[at] == self->previous[at] ? self->shown[at] : quantize (self, pixels[at]);

      *next++ = index == self->shown[at] && !self->is_see_through ? CLEAR : index;
      self->shown[at] = index;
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
  ColorMapObject map = { N_COLORS, GifBitSize (N_COLORS), false, self->colors };
  static const GifByteType loop_for_ever[] = { 1, 0, 0 };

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
  g_autofree guint8 *shown = self->shown = g_malloc0 (n_pixels);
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
  RtPalette palette = rt_pages_get_palette (pages);
  int code = 0;

  self->width = rt_pages_get_pixel_width (pages);
  self->height = rt_pages_get_height_for (pages, self->width);
  self->is_see_through = palette.paper.alpha == 0;
  choose_colors (self, &palette);
  self->file = EGifOpen (sink, write_bytes, &code);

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
