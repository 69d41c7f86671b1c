/* Reads Sudokus from text of any form in docs/formats.md, in constant memory. */
#pragma once

#include "base/text-source.h"
#include "puzzles/sudoku/grid/grid.h"

#define RT_MAX_NESTING 64

typedef struct {
  guint8 cells[RT_CLASSIC_CELLS]; /* as much as could be read */
  const char *problem;            /* NULL, or the line and the cause */
  const RtGrid *grid; /* in place of the cells, if the puzzle is any more than a classic one */
} RtEntry;

/* The grid must outlive the entry. */
RtEntry rt_entry_for_grid (const RtGrid *grid);
RtGrid rt_entry_get_grid (const RtEntry *self);

/* Returns FALSE to stop reading, which is no error. */
typedef gboolean (*RtEntryFunc) (const RtEntry *entry, gpointer data);

/* Fails if the text cannot be read any further, or holds nothing like a Sudoku. */
gboolean rt_sudoku_read (RtTextSource *source, RtEntryFunc func, gpointer data, GError **error);
