/* A cell can look blank because something hides it: glare, a finger, a notification or a smudge. */
#pragma once

#include "pictures/sighting.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* Marks as illegible each blank whose lines are gone, whose paper is unlike that around it, or that
 * holds a blur of ink. */
void rt_doubt_covered_blanks (RtSighting *sighting, GdkPixbuf *straightened);
