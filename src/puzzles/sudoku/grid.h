/* A Sudoku of any box shape, and its units: the groups of cells that may hold no digit twice. */
#pragma once

#include <glib.h>

#define RT_GRID_MAX_SIZE 25
#define RT_GRID_MAX_CELLS (RT_GRID_MAX_SIZE * RT_GRID_MAX_SIZE)
#define RT_CLASSIC_SIZE 9
#define RT_CLASSIC_CELLS 81

typedef struct {
  guint8 box_width, box_height;
  guint8 cells[RT_GRID_MAX_CELLS]; /* row by row; 0 is a blank */
} RtGrid;

#define RT_CLASSIC_GRID ((RtGrid){ 3, 3 })

typedef enum {
  RT_UNIT_ROW,
  RT_UNIT_COLUMN,
  RT_UNIT_BOX,
  RT_N_UNIT_TYPES,
} RtUnitType;

#define RT_GRID_MAX_UNITS (RT_N_UNIT_TYPES * RT_GRID_MAX_SIZE)

/* Units are numbered by type: the rows, the columns, then the boxes. */
typedef struct {
  int size, n_cells, n_units;
  guint16 members[RT_GRID_MAX_UNITS][RT_GRID_MAX_SIZE];
  guint8 of_cell[RT_GRID_MAX_CELLS][RT_N_UNIT_TYPES];
} RtUnits;

/* Two cells of one unit with the same digit. */
typedef struct {
  RtUnitType type;
  int first, second;
} RtClash;

static inline int
rt_grid_get_size (const RtGrid *self)
{
  return self->box_width * self->box_height;
}

static inline int
rt_grid_count_cells (const RtGrid *self)
{
  return rt_grid_get_size (self) * rt_grid_get_size (self);
}

static inline gboolean
rt_grid_is_classic (const RtGrid *self)
{
  return self->box_width == 3 && self->box_height == 3;
}

/* '.' for a blank, and letters from 'A' above 9. */
static inline char
rt_digit_to_char (int digit)
{
  return ".123456789ABCDEFGHIJKLMNOP"[digit];
}

int rt_grid_count (const RtGrid *self, int digit);
char *rt_grid_to_line (const RtGrid *self);

/* Reads exactly what rt_grid_to_line() writes for a grid of this shape, or '0' for a blank. */
gboolean rt_grid_set_line (RtGrid *self, const char *line, GError **error);

void rt_units_init (RtUnits *self, const RtGrid *grid);

/* Returns another cell of `cell`'s unit that holds `digit`, or -1. */
int rt_units_find_peer (const RtUnits *self, const guint8 *cells, int cell, RtUnitType type,
                        int digit);
gboolean rt_units_find_clash_at (const RtUnits *self, const guint8 *cells, int cell,
                                 RtClash *clash);
gboolean rt_units_find_clash (const RtUnits *self, const guint8 *cells, RtClash *clash);

/* The digits that no peer of `cell` holds; bit 0 stands for 1. */
guint32 rt_units_get_candidates (const RtUnits *self, const guint8 *cells, int cell);
