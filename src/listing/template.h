/* The small language in which programs are put together.
 *
 *     %if a|!b  %else  %end     lines for when value a is given, or b is not
 *     %NAME                     the template that value NAME holds
 *     ${name}                   a value
 *     ... @place                marks the line that runs at an event
 */
#pragma once

#include "listing/listing.h"

/* Appends to the listing's lines, and sets its marks. */
void rt_template_expand (const char *template, GHashTable *values, RtSourceCode *listing);
