#include "pictures/scanner.h"

#include "base/error.h"
#include "base/installation.h"
#include "pictures/settle.h"

#include <glib/gi18n.h>
#include <gmodule.h>

#define MODULE_NAME "libretrace-pictures.so"
#define MAX_LENGTH ((gsize) RT_SCAN_MAX_MEGABYTES * 1000 * 1000)
#define CHUNK (1 << 20)

G_DEFINE_QUARK (rt - scan - error - quark, rt_scan_error)

typedef struct {
  const RtPictureReader *reader;
  RtPages *pages;
  GBytes *file;
} Source;

static void
close_source (Source *self)
{
  if (self->pages != NULL)
    self->reader->close (self->pages);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Source, close_source)

/* It is never unloaded, because its libraries register types. */
static const RtPictureReader *
load_reader (GError **error)
{
  g_autofree char *folder =
      rt_find_beside_program ("../../src/pictures", "../lib/retrace", MODULE_NAME);
  g_autofree char *path =
      g_build_filename (folder != NULL ? folder : RT_PREFIX "/lib/retrace", MODULE_NAME, NULL);
  GModule *module = g_module_open (path, G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);
  gpointer reader;

  if (module != NULL && g_module_symbol (module, "rt_picture_reader", &reader))
    return reader;
  g_set_error (error, RT_SCAN_ERROR, RT_SCAN_ERROR_NO_READER,
               _ ("The part of Retrace that reads pictures could not be loaded: %s"),
               g_module_error ());
  return NULL;
}

static gboolean
check_length (GBytes *file, GError **error)
{
  return g_bytes_get_size (file) <= MAX_LENGTH ||
         rt_fail (error, RT_ERROR_LIMIT, _ ("A picture or a PDF may have at most %d MB"),
                  RT_SCAN_MAX_MEGABYTES);
}

GBytes *
rt_scan_load (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();

  for (gsize n_read = CHUNK; n_read == CHUNK && bytes->len <= MAX_LENGTH;) {
    guint start = bytes->len;

    g_byte_array_set_size (bytes, start + CHUNK);
    if (!g_input_stream_read_all (stream, bytes->data + start, CHUNK, &n_read, cancellable, error))
      return NULL;
    g_byte_array_set_size (bytes, start + n_read);
  }

  g_autoptr (GBytes) file = g_byte_array_free_to_bytes (g_steal_pointer (&bytes));

  return check_length (file, error) ? g_steal_pointer (&file) : NULL;
}

/* The file must have `page`. */
static gboolean
open_source (Source *self, GBytes *file, int page, const RtWork *work, GError **error)
{
  self->file = file;
  if (!check_length (file, error) || !rt_work_check (work, error) ||
      (self->reader = load_reader (error)) == NULL ||
      (self->pages = self->reader->open (file, work, error)) == NULL)
    return FALSE;
  if (page < 0 || page >= self->reader->count_pages (self->pages))
    return rt_fail (error, RT_ERROR_INVALID, _ ("There is no page %d"), page + 1);
  return TRUE;
}

static gboolean
read_page (const Source *self, int page, const RtPoint *corners, GPtrArray *scans,
           const RtWork *work, GError **error)
{
  g_autoptr (GPtrArray) sightings = self->reader->look (self->pages, page, corners, work, error);

  if (sightings == NULL)
    return FALSE;
  for (guint i = 0; i < sightings->len; i++) {
    RtScan *scan = rt_settle (sightings->pdata[i], RT_SETTLE_BUDGET, work);

    scan->file = g_bytes_ref (self->file);
    if (self->reader->is_animated (self->pages))
      scan->notes |= RT_SCAN_ANIMATED;
    g_ptr_array_add (scans, scan);
  }
  return rt_work_check (work, error);
}

typedef struct {
  RtScanFunc func;
  gpointer data;
  GPtrArray *scans; /* the last waits for what follows it, which decides its number and its pages */
  guint n_given;
  gboolean has_enough;
  guint8 is_lost[RT_SCAN_MAX_PAGES]; /* it could not be decoded */
} Queue;

/* Names the pages from `first` up to, but not including, `end`. */
static void
add_skipped_pages (RtScan *scan, int first, int end)
{
  if (first >= end)
    return;

  g_autofree char *earlier = scan->skipped_pages;
  g_autofree char *range =
      end - first > 1 ? g_strdup_printf ("%d–%d", first + 1, end) : g_strdup_printf ("%d", end);

  scan->skipped_pages = earlier != NULL ? g_strjoin (", ", earlier, range, NULL) : g_strdup (range);
}

/* Poppler moves the pages after a damaged one forward, so the number of a lost one is not known. */
static void
account_for_pages (const Queue *self, RtScan *scan, int first, int end)
{
  for (int page = first; page < end; page++)
    if (self->is_lost[page]) {
      scan->notes |= RT_SCAN_LOST_PAGES;
      add_skipped_pages (scan, first, page);
      first = page + 1;
    }
  add_skipped_pages (scan, first, end);
}

/* `end` is the page of the next grid, or the number of pages. */
static void
give_first (Queue *self, int end)
{
  g_autoptr (RtScan) scan = g_ptr_array_steal_index (self->scans, 0);

  if (self->n_given++ == 0)
    account_for_pages (self, scan, 0, scan->page);
  account_for_pages (self, scan, scan->page + 1, end);
  scan->number = self->n_given + self->scans->len > 1 ? self->n_given : 0;
  self->has_enough = !self->func (scan, self->data);
}

static const char *
describe_no_grid (const Source *source)
{
  if (source->reader->is_animated (source->pages))
    return _ ("No Sudoku was found in the first frame of this animation");
  return source->reader->count_pages (source->pages) > 1
             ? _ ("No Sudoku was found on any page")
             : _ ("No Sudoku was found in this picture");
}

gboolean
rt_scan_each (GBytes *file, RtScanFunc func, gpointer data, const RtWork *work, GError **error)
{
  g_autoptr (GPtrArray) scans = g_ptr_array_new_with_free_func ((GDestroyNotify) rt_scan_unref);
  g_autoptr (GError) damage = NULL;
  g_auto (Source) source = { 0 };
  Queue queue = { .func = func, .data = data, .scans = scans };

  g_return_val_if_fail (file != NULL && func != NULL, FALSE);
  if (!open_source (&source, file, 0, work, error))
    return FALSE;

  int n_pages = source.reader->count_pages (source.pages);

  for (int page = 0; page < n_pages && !queue.has_enough; page++) {
    queue.is_lost[page] =
        !read_page (&source, page, NULL, scans, work, damage == NULL ? &damage : NULL);
    if (!rt_work_check (work, error))
      return FALSE;
    while (scans->len > 1 && !queue.has_enough)
      give_first (&queue, ((RtScan *) scans->pdata[1])->page);
    rt_work_report (work, (page + 1.0) / n_pages);
  }
  if (scans->len > 0 && !queue.has_enough)
    give_first (&queue, n_pages);
  if (queue.n_given == 0 && damage != NULL)
    g_propagate_error (error, g_steal_pointer (&damage));
  else if (queue.n_given == 0)
    g_set_error_literal (error, RT_SCAN_ERROR, RT_SCAN_ERROR_NO_GRID, describe_no_grid (&source));
  return queue.n_given > 0;
}

RtScan *
rt_scan_within (GBytes *file, int page, const RtPoint corners[4], const RtWork *work,
                GError **error)
{
  g_autoptr (GPtrArray) scans = g_ptr_array_new_with_free_func ((GDestroyNotify) rt_scan_unref);
  g_auto (Source) source = { 0 };

  g_return_val_if_fail (file != NULL && corners != NULL, NULL);
  if (!open_source (&source, file, page, work, error) ||
      !read_page (&source, page, corners, scans, work, error))
    return NULL;
  return g_ptr_array_steal_index (scans, 0);
}

GBytes *
rt_scan_show_page (GBytes *file, int page, int *n_pages, const RtWork *work, GError **error)
{
  g_auto (Source) source = { 0 };

  g_return_val_if_fail (file != NULL, NULL);
  if (!open_source (&source, file, page, work, error))
    return NULL;
  if (n_pages != NULL)
    *n_pages = source.reader->count_pages (source.pages);
  return source.reader->show (source.pages, page, error);
}
