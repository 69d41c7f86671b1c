/* The pages of a TIFF, of which GdkPixbuf decodes only the first. */
#pragma once

#include <glib.h>

/* Returns the guint32 place in the file of each page, and at least one. It stops at `limit`, and
 * leaves out thumbnails. Where the file breaks off, the last page is one that fails to decode. */
GArray *rt_tiff_list_pages (GBytes *file, guint limit);

/* A copy of the file that starts with the page at this place. */
GBytes *rt_tiff_bring_forward (GBytes *file, guint32 place);
