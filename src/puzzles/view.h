/* How a kind of puzzle looks, reads aloud and takes clicks. Free of GTK, so that the same painter
 * serves the window and every export. */
#pragma once

#include "draw/tree-picture.h"
#include "puzzles/puzzle.h"
#include "search/frame.h"

typedef struct RtTool RtTool;

/* Everything that a picture of a board depends on. Start from rt_scene(). */
typedef struct {
  const RtPuzzle *puzzle;

  /* At most one of these four is set. With none, the board shows the puzzle alone. */
  GBytes *figure; /* of an explanation */
  const RtFrame *frame;
  const guint8 *solution; /* with G_MAXUINT8 for a blank */
  gboolean unsolvable;

  GBytes *handwriting; /* of a game, or NULL; a figure may stand in its place */

  GBytes *doubts; /* or NULL; a byte for each cell, which is 1 if it may have been misread */

  RtStrategy strategy; /* of the frame */
  double progress;     /* of the step's animation, from 0 to 1 */
  const float *heat;   /* how often each variable changes; in fast play it replaces step effects */
  int followed;        /* a variable to point out, or RT_NO_VARIABLE */

  gboolean is_miniature; /* too small for anything but the values */
  gboolean editing;
  const RtTool *tool; /* or NULL */
  int selected;       /* a cell, or -1 */
  int symbol;         /* one to point out wherever it stands, or 0 */
} RtScene;

/* A cell is anything on the board that can be pointed at. Strings that are returned are new. */
struct RtPuzzleView {
  const char *hint;     /* how to edit; marked with N_() */
  gboolean has_gallery; /* whether solutions are worth showing many to a page */

  void (*paint) (const RtScene *scene, RtCanvas *canvas, double side);

  int (*count_labels) (const RtPuzzle *puzzle); /* its numbered rows and columns; may be NULL */
  int (*count_cells) (const RtScene *scene);
  RtRect (*locate_cell) (const RtScene *scene, int cell); /* on a board whose side is 1 */
  char *(*describe_cell) (const RtScene *scene, int cell);
  int (*get_variable) (const RtPuzzle *puzzle,
                       int cell); /* none for a clue; NULL if each cell is its own */

  /* A click gives the symbol 0. A kind with an RtEditor gets symbols from 1, or 0 to erase. */
  void (*edit_cell) (RtPuzzle *puzzle, int cell, int symbol);

  char *(*summarize) (const RtPuzzle *puzzle);     /* "9 × 9 · 30 clues" */
  char *(*find_obstacle) (const RtPuzzle *puzzle); /* may be NULL */
  char *(*narrate) (const RtScene *scene);         /* for a place, prune, remove or deduce event */

  char *(*name_variable) (const RtPuzzle *puzzle, int variable);
  char *(*name_choice) (const RtPuzzle *puzzle, int choice);
};

static inline RtScene
rt_scene (const RtPuzzle *puzzle)
{
  return (RtScene){ .puzzle = puzzle, .progress = 1, .followed = RT_NO_VARIABLE, .selected = -1 };
}

static inline gboolean
rt_scene_is_doubtful (const RtScene *self, int cell)
{
  return self->doubts != NULL && ((const guint8 *) g_bytes_get_data (self->doubts, NULL))[cell];
}

/* A plain reason why a puzzle has no solution, or NULL if none is in sight. */
char *rt_puzzle_find_obstacle (const RtPuzzle *self);

RtScene rt_scene_for_frame (const RtPuzzle *puzzle, RtStrategy strategy, const RtFrame *frame);

/* Paints the board in the square of `area`'s width at its corner. */
void rt_scene_paint (const RtScene *self, RtCanvas *canvas, RtRect area);

/* The sentence that says what happened at the scene's step. */
char *rt_scene_narrate (const RtScene *self);

/* What the solution or the search has given a variable. */
RtAssignment rt_scene_get_assignment (const RtScene *self, int variable);

/* The event whose effects to paint: RT_EVENT_START if there is none. */
RtEvent rt_scene_get_effect (const RtScene *self);

/* The colour of a value that the solution or the search has given. */
RtColor rt_scene_get_color (const RtScene *self, const RtPalette *palette, RtAssignment assignment);

/* Whether the step on show has just filled the board, only to break a rule. */
gboolean rt_scene_is_failed_leaf (const RtScene *self);
