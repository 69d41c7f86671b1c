/* The tracer's packets: a list in version 2 of Python's marshal format. Each item is a fact, as the
 * number of its site alone, or as a tuple of that and its data. */
#pragma once

#include <glib.h>

gboolean rt_python_translate (const guint8 *packet, gsize length, GByteArray *facts);
