/* Sudokus read from a screenshot, a photograph or a PDF.
 *
 * The first call that reads loads a module, and with it the image libraries. Reading is slow, so
 * the window does it in a job. Any thread may call these.
 */
#pragma once

#include "base/work.h"
#include "puzzles/sudoku/formats/scan.h"

/* Past one of these, reading fails with RT_ERROR_LIMIT before anything is decoded. */
#define RT_SCAN_MAX_MEGABYTES 100
#define RT_SCAN_MAX_MEGAPIXELS 64
#define RT_SCAN_MAX_PAGES 200

/* A damaged file is RT_ERROR_INVALID. */
#define RT_SCAN_ERROR (rt_scan_error_quark ())

typedef enum {
  RT_SCAN_ERROR_NO_GRID, /* the person may still point to its corners */
  RT_SCAN_ERROR_NO_READER,
} RtScanError;

GQuark rt_scan_error_quark (void);

/* Whether a file that starts so is a picture or a PDF. It loads nothing. */
gboolean rt_is_picture (const void *start, gsize length);
const char *rt_picture_get_extension (const void *start, gsize length); /* or NULL */

/* Reads all of a file, unless it is past the limit. */
GBytes *rt_scan_load (GInputStream *stream, GCancellable *cancellable, GError **error);

/* Returns FALSE to stop reading, which is no error. */
typedef gboolean (*RtScanFunc) (RtScan *scan, gpointer data);

/* Hands over at least one scan, or fails. They come page by page in the order of reading, but a
 * grid that is much smaller than others on its page comes after them. A damaged page is skipped,
 * with a note. */
gboolean rt_scan_each (GBytes *file, RtScanFunc func, gpointer data, const RtWork *work,
                       GError **error);

/* Reads the grid that lies within four corners, which may be rough and in any order. */
RtScan *rt_scan_within (GBytes *file, int page, const RtPoint corners[4], const RtWork *work,
                        GError **error);

/* Returns a JPEG of the page that corners refer to, at a size for the screen. Its orientation tag
 * has been applied. `n_pages` may be NULL. */
GBytes *rt_scan_show_page (GBytes *file, int page, int *n_pages, const RtWork *work,
                           GError **error);
