/* What tints and inks say beside the digits: a rule, or that a player has been at work. */
#pragma once

#include "pictures/sighting.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* Sets the sighting's `has_shading`, `is_entry` and `has_odd_ink`. */
void rt_read_styles (RtSighting *sighting, GdkPixbuf *straightened);
