/* The header points to the first page's directory. A directory is a count, that many entries, and
 * the place of the next directory. */
#include "pictures/reader/tiff.h"

#include <string.h>

#define FIRST_PLACE 4 /* where the header has it */
#define ENTRY_LENGTH 12
#define SUBFILE_TYPE 254 /* the lowest tag, and so the first entry if it is there */
#define REDUCED_OR_MASK 5

/* Bytes past the end count as zero. */
static guint32
read_number (GBytes *file, gsize place, int length)
{
  gsize size = 0;
  const guint8 *bytes = g_bytes_get_data (file, &size);
  guint32 number = 0;

  for (int i = 0; i < length && place + length <= size; i++)
    number = number << 8 | bytes[place + (bytes[0] == 'M' ? i : length - 1 - i)];
  return number;
}

static gboolean
is_thumbnail (GBytes *file, gsize place)
{
  return read_number (file, place + 2, 2) == SUBFILE_TYPE &&
         (read_number (file, place + 10, 4) & REDUCED_OR_MASK) != 0;
}

GArray *
rt_tiff_list_pages (GBytes *file, guint limit)
{
  GArray *pages = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  guint32 place = read_number (file, FIRST_PLACE, 4);

  do {
    if (pages->len == 0 || !is_thumbnail (file, place))
      g_array_append_val (pages, place);
    g_hash_table_add (seen, GUINT_TO_POINTER (place));
    place = read_number (
        file, (gsize) place + 2 + (gsize) ENTRY_LENGTH * read_number (file, place, 2), 4);
  } while (place != 0 && pages->len < limit &&
           !g_hash_table_contains (seen, GUINT_TO_POINTER (place)));
  return pages;
}

GBytes *
rt_tiff_bring_forward (GBytes *file, guint32 place)
{
  gsize size = g_bytes_get_size (file);
  guint8 *bytes = g_memdup2 (g_bytes_get_data (file, NULL), size);
  guint32 stored = bytes[0] == 'M' ? GUINT32_TO_BE (place) : GUINT32_TO_LE (place);

  if (size >= FIRST_PLACE + sizeof stored)
    memcpy (bytes + FIRST_PLACE, &stored, sizeof stored);
  return g_bytes_new_take (bytes, size);
}
