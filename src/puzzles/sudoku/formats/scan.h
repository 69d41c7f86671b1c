/* A Sudoku as it was read from a picture, with what is doubtful about it. It never changes once it
 * is shared, so any thread may use it. */
#pragma once

#include "base/geometry.h"
#include "puzzles/sudoku/formats/progress.h"

/* Drafts hold these numbers. */
typedef enum {
  RT_SCAN_KILLER = 1 << 0,     /* it seems to have cages, which were not read */
  RT_SCAN_JIGSAW = 1 << 1,     /* it seems to have regions, which could not be read */
  RT_SCAN_CUT_OFF = 1 << 2,    /* some cells lie outside the picture */
  RT_SCAN_SHADING = 1 << 3,    /* tints make a pattern, which was not read as a rule */
  RT_SCAN_ENTRIES = 1 << 4,    /* a player's entries were left out of the clues */
  RT_SCAN_TWO_STYLES = 1 << 5, /* some of the clues may be a player's entries */
  RT_SCAN_NEIGHBOUR = 1 << 6,  /* another grid, which is cut or unclear, was left out */
  RT_SCAN_GAVE_UP = 1 << 7,    /* the solver ran out of its budget */
  RT_SCAN_ANIMATED = 1 << 8,   /* further frames were left out */
  RT_SCAN_LOST_PAGES = 1 << 9, /* pages near its own could not be decoded */
} RtScanNotes;

/* Without all of the rules and all of the clues, the number of solutions proves nothing. */
#define RT_SCAN_INCOMPLETE (RT_SCAN_KILLER | RT_SCAN_JIGSAW | RT_SCAN_CUT_OFF)

#define RT_SCAN_UNCOUNTED (-1) /* solutions, where the solver gave up */
#define RT_MAX_ALTERNATIVES 3

/* A cell that the person should look at. A digit of 0 is a blank. */
typedef struct {
  int cell;
  gboolean is_changed;                      /* by the solver, from the first alternative */
  int n_alternatives;                       /* may be 0 */
  guint8 alternatives[RT_MAX_ALTERNATIVES]; /* to the grid's digit, the likeliest first */
} RtDoubt;

typedef struct {
  RtGrid grid;     /* with a jigsaw's regions and tinted diagonals, if it has them */
  GArray *doubts;  /* RtDoubts, in the order of their cells */
  int n_solutions; /* of the grid as it stands: 0, 1, 2 for more, or RT_SCAN_UNCOUNTED */
  RtScanNotes notes;
  RtProgress *game;     /* with RT_SCAN_ENTRIES, or NULL */
  GBytes *straightened; /* a square JPEG that the upright cells fill exactly */

  GBytes *file; /* the picture or the PDF, or NULL if that is no longer at hand */
  guint number; /* among several in the file, from 1; or 0 if it is the only one */
  int page;     /* from 0 */
  /* Those around its own that gave no Sudoku, as "1, 3–5", or NULL. Only one scan names each. */
  char *skipped_pages;
  /* Clockwise from the first cell's, as shares of the page's width and height. */
  RtPoint corners[4];
} RtScan;

RtScan *rt_scan_new (void);
RtScan *rt_scan_ref (RtScan *self);
void rt_scan_unref (RtScan *self);

/* Whether there is nothing for the person to check. */
gboolean rt_scan_is_sure (const RtScan *self);

/* Sentences for the person: on the reading as a whole, on one doubt, and all of those together.
 * Once the puzzle is edited, the number of solutions no longer applies. */
GStrv rt_scan_describe_whole (const RtScan *self, gboolean is_edited);
char *rt_scan_describe_doubt (const RtScan *self, const RtDoubt *doubt);
GStrv rt_scan_describe (const RtScan *self);

/* A sentence on the skipped pages, or NULL. */
char *rt_scan_describe_pages (const RtScan *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RtScan, rt_scan_unref)
