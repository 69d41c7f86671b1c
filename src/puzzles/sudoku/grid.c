#include "puzzles/sudoku/grid.h"

#include "puzzles/error.h"

#include <glib/gi18n.h>

int
rt_grid_count (const RtGrid *self, int digit)
{
  int count = 0;

  for (int cell = 0; cell < rt_grid_count_cells (self); cell++)
    count += self->cells[cell] == digit;
  return count;
}

char *
rt_grid_to_line (const RtGrid *self)
{
  char *line = g_malloc0 (rt_grid_count_cells (self) + 1);

  for (int cell = 0; cell < rt_grid_count_cells (self); cell++)
    line[cell] = rt_digit_to_char (self->cells[cell]);
  return line;
}

gboolean
rt_grid_set_line (RtGrid *self, const char *line, GError **error)
{
  int n_cells = rt_grid_count_cells (self);

  if (strlen (line) != (gsize) n_cells)
    return rt_fail (error, RT_ERROR_INVALID, _ ("There should be %d cells, not %zu"), n_cells,
                    strlen (line));

  for (int cell = 0; cell < n_cells; cell++) {
    int digit = rt_grid_get_size (self);

    while (digit > 0 && rt_digit_to_char (digit) != line[cell])
      digit--;
    if (digit == 0 && line[cell] != '.' && line[cell] != '0')
      return rt_fail (error, RT_ERROR_INVALID, _ ("Cell %d is neither a digit nor a blank"),
                      cell + 1);
    self->cells[cell] = digit;
  }
  return TRUE;
}

void
rt_units_init (RtUnits *self, const RtGrid *grid)
{
  int size = rt_grid_get_size (grid);
  int n_members[RT_GRID_MAX_UNITS] = { 0 };

  self->size = size;
  self->n_cells = size * size;
  self->n_units = RT_N_UNIT_TYPES * size;
  for (int cell = 0; cell < self->n_cells; cell++) {
    int row = cell / size;
    int column = cell % size;
    int box = row / grid->box_height * grid->box_height + column / grid->box_width;
    const int units[RT_N_UNIT_TYPES] = { row, size + column, 2 * size + box };

    for (int type = 0; type < RT_N_UNIT_TYPES; type++) {
      self->of_cell[cell][type] = units[type];
      self->members[units[type]][n_members[units[type]]++] = cell;
    }
  }
}

int
rt_units_find_peer (const RtUnits *self, const guint8 *cells, int cell, RtUnitType type, int digit)
{
  const guint16 *members = self->members[self->of_cell[cell][type]];

  for (int i = 0; i < self->size; i++)
    if (members[i] != cell && cells[members[i]] == digit)
      return members[i];
  return -1;
}

gboolean
rt_units_find_clash_at (const RtUnits *self, const guint8 *cells, int cell, RtClash *clash)
{
  for (RtUnitType type = 0; type < RT_N_UNIT_TYPES && cells[cell] != 0; type++) {
    *clash = (RtClash){ type, cell, rt_units_find_peer (self, cells, cell, type, cells[cell]) };
    if (clash->second >= 0)
      return TRUE;
  }
  return FALSE;
}

gboolean
rt_units_find_clash (const RtUnits *self, const guint8 *cells, RtClash *clash)
{
  for (int cell = 0; cell < self->n_cells; cell++)
    if (rt_units_find_clash_at (self, cells, cell, clash))
      return TRUE;
  return FALSE;
}

guint32
rt_units_get_candidates (const RtUnits *self, const guint8 *cells, int cell)
{
  guint32 taken = 0;

  for (int type = 0; type < RT_N_UNIT_TYPES; type++)
    for (int i = 0; i < self->size; i++)
      taken |= 1U << cells[self->members[self->of_cell[cell][type]][i]];
  return ~(taken >> 1) & ((1U << self->size) - 1);
}
