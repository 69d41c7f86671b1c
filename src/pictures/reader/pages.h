/* A file as pages of pixels. A PDF or a TIFF has its own, and any other picture has one. */
#pragma once

#include "pictures/sighting.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* The file and the work must outlast the pages. */
RtPages *rt_pages_open (GBytes *file, const RtWork *work, GError **error);
void rt_pages_close (RtPages *self);
int rt_pages_count (const RtPages *self);
gboolean rt_pages_is_animated (const RtPages *self); /* its page is then the first frame */

/* The result has three channels. */
GdkPixbuf *rt_pages_render (RtPages *self, int index, GError **error);
