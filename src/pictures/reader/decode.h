/* The pixels of any picture that GdkPixbuf knows. */
#pragma once

#include "base/work.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* The result has no alpha, is turned as its tag says, and is halved until it is of a size to work
 * on. Of an animation it is the first frame. */
GdkPixbuf *rt_decode_picture (GBytes *file, gboolean *is_animated, const RtWork *work,
                              GError **error);
