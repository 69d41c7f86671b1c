#include "pictures/reader/decode.h"

#include "base/error.h"
#include "pictures/scanner.h"

#include <glib/gi18n.h>

#define WORKING_PIXELS 6000000
#define DARK_PAPER 0x202020 /* on which black lines still show */
#define LIGHT_INK 160
#define CHUNK 16384

typedef struct {
  int width, height;
  int n_rows; /* that have been decoded, at the size that was chosen */
} Size;

static gboolean
has_type (GBytes *file, const char *extension)
{
  return g_strcmp0 (
             rt_picture_get_extension (g_bytes_get_data (file, NULL), g_bytes_get_size (file)),
             extension) == 0;
}

static gboolean
is_too_large (Size size)
{
  return (gint64) size.width * size.height > (gint64) RT_SCAN_MAX_MEGAPIXELS * 1000 * 1000;
}

/* The loader calls this once it has read the header. A size of zero makes it stop. */
static void
choose_size (GdkPixbufLoader *loader, int width, int height, Size *size)
{
  *size = (Size){ width, height };
  if (is_too_large (*size))
    width = height = 0;
  /* The JPEG decoder halves at no cost, and rounds up as it does. */
  while ((gint64) width * height > WORKING_PIXELS) {
    width = (width + 1) / 2;
    height = (height + 1) / 2;
  }
  gdk_pixbuf_loader_set_size (loader, width, height);
}

static void
count_rows (GdkPixbufLoader *loader, int x, int y, int width, int height, Size *size)
{
  size->n_rows = MAX (size->n_rows, y + height);
}

/* The loader accepts a PNG, a BMP, a PNM or a JPEG that breaks off, or fails on a progressive JPEG
 * with an obscure message. It reports no rows of some formats, or of a PNG that it scales.
 * `picture` may be NULL. */
static gboolean
is_cut_short (GBytes *file, GdkPixbuf *picture, Size size)
{
  gsize length = 0;
  const char *bytes = g_bytes_get_data (file, &length);
  guint32 stated = 0;

  if (has_type (file, ".png"))
    return memmem (bytes, length, "\0\0\0\0IEND", 8) == NULL;
  if (has_type (file, ".bmp")) {
    memcpy (&stated, bytes + 2, sizeof stated);
    return (double) length < 0.99 * GUINT32_FROM_LE (stated);
  }
  if (has_type (file, ".pnm")) {
    gsize depth = g_strstr_len (bytes, (gssize) MIN (length, CHUNK), "65535") != NULL ? 2 : 1;

    return length < depth * size.width * size.height * (bytes[1] == '6' ? 3 : 1);
  }
  if (picture == NULL)
    return has_type (file, ".jpg") && memcmp (bytes + length - 2, "\xff\xd9", 2) != 0;
  return size.n_rows > 0 && size.n_rows < 0.95 * gdk_pixbuf_get_height (picture);
}

/* The loader takes an animated PNG for a still one. */
static gboolean
has_frames (GBytes *file, GdkPixbufLoader *loader)
{
  if (has_type (file, ".png"))
    return memmem (g_bytes_get_data (file, NULL), g_bytes_get_size (file), "\0\0\0\010acTL", 8) !=
           NULL;

  /* GdkPixbuf 2.44 deprecates animations, and has nothing in their place. */
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  return !gdk_pixbuf_animation_is_static_image (gdk_pixbuf_loader_get_animation (loader));
  G_GNUC_END_IGNORE_DEPRECATIONS
}

static gboolean
feed (GdkPixbufLoader *loader, GBytes *file, Size *size, const RtWork *work, GError **error)
{
  gsize length;
  const guint8 *bytes = g_bytes_get_data (file, &length);

  for (gsize at = 0; at < length && !is_too_large (*size) && !rt_work_is_cancelled (work);
       at += CHUNK)
    if (!gdk_pixbuf_loader_write (loader, bytes + at, MIN (CHUNK, length - at), error))
      return FALSE; /* which has closed it */

  /* On closing, the JPEG decoder makes up the rows that are missing. */
  g_signal_handlers_disconnect_by_func (loader, count_rows, size);
  return gdk_pixbuf_loader_close (loader, error);
}

/* Whether the digits that are drawn on nothing are light. Their outlines curve, while along a line
 * or a tinted cell the opacity stays the same in one of four directions. */
static gboolean
has_light_digits (GdkPixbuf *picture)
{
  gsize stride = gdk_pixbuf_get_rowstride (picture), height = gdk_pixbuf_get_height (picture);
  int width = gdk_pixbuf_get_width (picture);
  gint64 balance = 0;

  for (gsize y = 0; y + 1 < height; y++) {
    const guint8 *pixel = gdk_pixbuf_read_pixels (picture) + y * stride + 4;

    for (int x = 1; x + 1 < width; x++, pixel += 4) {
      const guint8 *alpha = pixel + 3, *below = alpha + stride;
      int bend = MIN (MIN (ABS (*alpha - alpha[4]), ABS (*alpha - below[4])),
                      MIN (ABS (*alpha - *below), ABS (*alpha - below[-4])));

      balance += (gint64) bend * *alpha * (pixel[1] - LIGHT_INK);
    }
  }
  return balance > 0;
}

static GdkPixbuf *
flatten (GdkPixbuf *picture)
{
  int width = gdk_pixbuf_get_width (picture), height = gdk_pixbuf_get_height (picture);
  guint32 paper = has_light_digits (picture) ? DARK_PAPER : 0xffffff;
  GdkPixbuf *flat = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, height);

  gdk_pixbuf_composite_color (picture, flat, 0, 0, width, height, 0, 0, 1, 1, GDK_INTERP_NEAREST,
                              255, 0, 0, 16, paper, paper);
  return flat;
}

/* GdkPixbuf does not look past a long comment for the start of an SVG. */
static GdkPixbufLoader *
new_loader (GBytes *file)
{
  return (has_type (file, ".svg") ? gdk_pixbuf_loader_new_with_type ("svg", NULL) : NULL)
             ?: gdk_pixbuf_loader_new ();
}

GdkPixbuf *
rt_decode_picture (GBytes *file, gboolean *is_animated, const RtWork *work, GError **error)
{
  g_autoptr (GdkPixbufLoader) loader = new_loader (file);
  g_autoptr (GError) cause = NULL;
  Size size = { 0 };

  g_signal_connect (loader, "size-prepared", G_CALLBACK (choose_size), &size);
  g_signal_connect (loader, "area-updated", G_CALLBACK (count_rows), &size);

  GdkPixbuf *picture =
      feed (loader, file, &size, work, &cause) ? gdk_pixbuf_loader_get_pixbuf (loader) : NULL;

  if (!rt_work_check (work, error))
    return NULL;
  if (is_too_large (size)) {
    rt_fail (error, RT_ERROR_LIMIT,
             _ ("This picture has %d by %d pixels, and the limit is %d megapixels"), size.width,
             size.height, RT_SCAN_MAX_MEGAPIXELS);
  } else if (g_error_matches (cause, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_UNKNOWN_TYPE)) {
    rt_fail (error, RT_ERROR_INVALID,
             _ ("This system cannot decode this type of picture. Save it as a PNG or a JPEG"));
  } else if (is_cut_short (file, picture, size) || (picture == NULL && cause == NULL)) {
    rt_fail (error, RT_ERROR_INVALID, _ ("This picture is damaged: %s"),
             _ ("the file ends too soon"));
  } else if (picture == NULL) {
    rt_fail (error, RT_ERROR_INVALID, _ ("This picture is damaged: %s"), cause->message);
  } else {
    g_autoptr (GdkPixbuf) turned = gdk_pixbuf_apply_embedded_orientation (picture);

    *is_animated = has_frames (file, loader);
    return gdk_pixbuf_get_has_alpha (turned) ? flatten (turned) : g_steal_pointer (&turned);
  }
  return NULL;
}
