/* Writes the search of a puzzle as source code.
 *
 * The Python and the C are complete programs with the puzzle written into them. They take the
 * very steps that the engine takes.
 */
#pragma once

#include "search/method.h"
#include "search/source-code.h"

/* `rules` names the templates of the puzzle's rules in resources/programs, and `values` fills them
 * in. The table gains the values that stand for the method. */
RtSourceCode *rt_listing_new (const char *rules, GHashTable *values, const RtMethod *method,
                              RtLanguage language);
