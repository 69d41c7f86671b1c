/* The optional part of a kind that can be written in forms which other programs read. */
#pragma once

#include "puzzles/puzzle.h"

/* Gets the name of a form, and its translated title. */
typedef void (*RtTextFormFunc) (const char *name, const char *title, gpointer data);

struct RtTextForms {
  /* Calls `func` for each form that can hold the puzzle. */
  void (*list) (const RtPuzzle *puzzle, RtTextFormFunc func, gpointer data);

  /* Writes the named form if it can hold the puzzle, and otherwise the usual one. */
  void (*write) (const RtPuzzle *puzzle, const char *name, RtSink *sink);
};
