/* The rules of any Sudoku, as units: groups of cells that hold no digit twice.
 *
 * A house is a unit with room for every digit. A cage is a smaller one with a sum. Solvers,
 * explanations and painters know variants only as more units.
 */
#pragma once

#include "puzzles/sudoku/grid/grid.h"

typedef enum {
  RT_UNIT_ROW,
  RT_UNIT_COLUMN,
  RT_UNIT_BOX,
  RT_UNIT_REGION,
  RT_UNIT_DIAGONAL,
  RT_UNIT_CAGE,
  RT_UNIT_REMAINDER, /* what the cages inside a house leave of it */
} RtUnitType;

#define RT_MAX_HOUSES (3 * RT_GRID_MAX_SIZE + 2)
#define RT_MAX_UNITS (2 * RT_MAX_HOUSES + RT_GRID_MAX_CELLS)
#define RT_MAX_UNITS_OF_CELL 6

typedef struct {
  RtUnitType type;
  int number; /* among its type, from 0; a remainder's is its house's place among the units */
  int sum;    /* or 0 */
  int length;
  guint16 cells[RT_GRID_MAX_SIZE];
} RtUnit;

/* In order: rows, columns, boxes or regions, diagonals; then cages; then remainders. */
typedef struct {
  int size, n_cells, n_houses, n_units;
  RtUnit all[RT_MAX_UNITS];
  guint8 n_of_cell[RT_GRID_MAX_CELLS];
  guint16 of_cell[RT_GRID_MAX_CELLS][RT_MAX_UNITS_OF_CELL]; /* with no remainders */
} RtUnits;

/* A unit that holds the digit of `cell` at `peer` too; or, if that is -1, a full cage with the
 * wrong sum. */
typedef struct {
  const RtUnit *unit;
  int cell, peer;
} RtClash;

/* Takes any layout, but only one without a flaw (layout.h) gives units that are fit to solve by. */
void rt_units_init (RtUnits *self, const RtGrid *grid);

static inline const RtUnit *
rt_units_get (const RtUnits *self, int cell, int index)
{
  return &self->all[self->of_cell[cell][index]];
}

static inline guint32
rt_digit_bit (int digit)
{
  return 1U << (digit - 1);
}

/* The least and the most that `length` different digits add up to. */
static inline int
rt_sum_at_least (int length)
{
  return length * (length + 1) / 2;
}

static inline int
rt_sum_at_most (int length, int size)
{
  return length * (2 * size - length + 1) / 2;
}

gboolean rt_unit_has (const RtUnit *self, int cell);

/* Returns a cell of the unit, other than `cell`, that holds `digit`; or -1. */
int rt_unit_find_peer (const RtUnit *self, const guint8 *cells, int cell, int digit);

/* "row 3", "the cage at r2c5" */
char *rt_units_name (const RtUnits *self, const RtUnit *unit, const RtGrid *grid);

gboolean rt_units_find_clash_at (const RtUnits *self, const guint8 *cells, int cell,
                                 RtClash *clash);
gboolean rt_units_find_clash (const RtUnits *self, const guint8 *cells, RtClash *clash);

/* The digits that a blank of the cage can take and leave its sum within reach; bit 0 stands for 1.
 */
guint32 rt_units_fit_sum (const RtUnits *self, const RtUnit *cage, const guint8 *cells);

/* The digits that break no rule in `cell`. */
guint32 rt_units_get_candidates (const RtUnits *self, const guint8 *cells, int cell);
