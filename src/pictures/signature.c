/* Tells a picture by its first bytes. GdkPixbuf could, but only once it is loaded. */
#include "pictures/scanner.h"

#define REACH 4096 /* bytes, for what may come before the signature of an SVG or a PDF */

typedef struct {
  const char *extension;
  const char *bytes; /* a question mark stands for any byte */
  gsize length;
} Signature;

#define BYTES(text) text, sizeof (text) - 1

static const Signature signatures[] = {
  { ".png", BYTES ("\x89PNG") },        { ".jpg", BYTES ("\xff\xd8\xff") },
  { ".gif", BYTES ("GIF8?a") },         { ".bmp", BYTES ("BM????\0\0\0\0") },
  { ".tiff", BYTES ("II*\0") },         { ".tiff", BYTES ("MM\0*") },
  { ".webp", BYTES ("RIFF????WEBP") },  { ".avif", BYTES ("\0???ftypavif") },
  { ".heic", BYTES ("\0???ftyphei") },  { ".heic", BYTES ("\0???ftypmif1") },
  { ".jxl", BYTES ("\0\0\0\x0cJXL ") }, { ".jxl", BYTES ("\xff\x0a") },
};

static gboolean
matches (const Signature *self, const char *start, gsize length)
{
  if (length < self->length)
    return FALSE;
  for (gsize i = 0; i < self->length; i++)
    if (self->bytes[i] != '?' && self->bytes[i] != start[i])
      return FALSE;
  return TRUE;
}

/* Some servers send empty lines or a byte-order mark first. */
static gboolean
is_pdf (const char *start, gsize length)
{
  gsize at = 0;

  while (at < length && (g_ascii_isspace (start[at]) || (guchar) start[at] > 0x7f))
    at++;
  return length - at >= 4 && memcmp (start + at, "%PDF", 4) == 0;
}

/* A web page may hold a drawing beside its text, so the drawing must be the root element. */
static gboolean
is_svg (const char *start, gsize length)
{
  static const char pattern[] = "^(\\xef\\xbb\\xbf)?(?>\\s|<\\?.*?\\?>|<!--.*?-->)*+"
                                "<(!DOCTYPE\\s+|\\w+:)?svg[\\s>]";
  g_autofree char *text = g_strndup (start, length);

  return text != NULL && strstr (text, "svg") != NULL &&
         g_regex_match_simple (pattern, text, G_REGEX_RAW | G_REGEX_DOTALL, 0);
}

/* A scanner's format. "P5" alone could be the title of a puzzle, so its whole header must follow.
 */
static gboolean
is_pnm (const char *start, gsize length)
{
  static const char pattern[] = "^P[56]\\s+(#.*\\n)*+\\d+\\s+\\d+\\s+(255|65535)\\s";
  g_autofree char *text = g_strndup (start, length);

  return text != NULL && text[0] == 'P' && g_regex_match_simple (pattern, text, G_REGEX_RAW, 0);
}

const char *
rt_picture_get_extension (const void *start, gsize length)
{
  for (guint i = 0; i < G_N_ELEMENTS (signatures); i++)
    if (matches (&signatures[i], start, length))
      return signatures[i].extension;
  length = MIN (length, REACH);
  if (is_pdf (start, length))
    return ".pdf";
  return is_svg (start, length) ? ".svg" : is_pnm (start, length) ? ".pnm" : NULL;
}

gboolean
rt_is_picture (const void *start, gsize length)
{
  return rt_picture_get_extension (start, length) != NULL;
}
