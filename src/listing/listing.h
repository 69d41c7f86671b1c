/* A search as source code, and the line that runs at each kind of step.
 *
 * The Python and the C are complete programs with the puzzle written into them. They take the
 * very steps that the engine takes.
 */
#pragma once

#include "puzzles/puzzle.h"
#include "search/frame.h"

typedef enum {
  RT_LANGUAGE_PSEUDOCODE,
  RT_LANGUAGE_PYTHON,
  RT_LANGUAGE_C,
  RT_N_LANGUAGES,
} RtLanguage;

/* For scripts; ends with NULL. */
extern const char *const rt_language_names[];

typedef struct {
  GPtrArray *lines;
  int line_of[RT_N_EVENTS]; /* from 0 */
  gboolean is_recorded;     /* so that each frame says which line runs */
} RtListing;

RtListing *rt_listing_new (const RtPuzzle *puzzle, const RtMethod *method, RtLanguage language);
void rt_listing_free (RtListing *self);
char *rt_listing_to_string (const RtListing *self);

/* The line that runs at a step, from 0; or -1. */
int rt_listing_get_line (const RtListing *self, const RtFrame *frame);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RtListing, rt_listing_free)
