/* The optional part of a kind whose cells are filled in from a keypad, and edited with tools. */
#pragma once

#include "puzzles/view.h"

/* A way to edit groups of cells: drag across them, then type their number. */
struct RtTool {
  const char *title, *hint, *number_title; /* marked with N_() */
  gboolean (*applies) (const RtPuzzle *puzzle);
  int (*get_longest) (const RtPuzzle *puzzle); /* of a stroke, in cells */
  void (*stroke) (RtPuzzle *puzzle, const int *cells, int n_cells);
  int (*get_most) (const RtPuzzle *puzzle);
  int (*get_number) (const RtPuzzle *puzzle, int cell);
  void (*set_number) (RtPuzzle *puzzle, int cell, int number);
  void (*erase) (RtPuzzle *puzzle, int cell);
};

struct RtEditor {
  /* Symbols count from 1, and 0 is a blank. */
  int (*count_symbols) (const RtPuzzle *puzzle);
  int (*count_missing) (const RtPuzzle *puzzle, int symbol);
  int (*get_symbol) (const RtPuzzle *puzzle, int cell);

  const RtTool *tools;                         /* ends with an entry of zeros */
  char *(*find_flaw) (const RtPuzzle *puzzle); /* what the tools have left malformed, or NULL */

  /* How to go on with a puzzle that is barely begun, or NULL for one that is past that. */
  char *(*invite) (const RtPuzzle *puzzle);

  const char *settings_title; /* marked with N_(); all but the switches fold away under it */
};
