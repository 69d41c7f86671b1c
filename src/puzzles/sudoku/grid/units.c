#include "puzzles/sudoku/grid/units.h"

#include "search/choices.h"

#include <glib/gi18n.h>

static int
add_unit (RtUnits *self, RtUnitType type, int number, int sum)
{
  self->all[self->n_units] = (RtUnit){ .type = type, .number = number, .sum = sum };
  return self->n_units++;
}

static void
join (RtUnits *self, int cell, int index)
{
  RtUnit *unit = &self->all[index];

  if (unit->length < RT_GRID_MAX_SIZE)
    unit->cells[unit->length++] = cell;
  self->of_cell[cell][self->n_of_cell[cell]++] = index;
}

static void
add_cages (RtUnits *self, const RtGrid *grid)
{
  int index_of[RT_GRID_MAX_CELLS] = { 0 };

  for (int cell = 0; cell < self->n_cells; cell++) {
    if (grid->cages[cell] == cell + 1)
      index_of[cell] =
          add_unit (self, RT_UNIT_CAGE, self->n_units - self->n_houses, grid->sums[cell]);
    if (grid->cages[cell] != 0)
      join (self, cell, index_of[grid->cages[cell] - 1]);
  }
}

static gboolean
lies_within (const RtUnit *cage, const RtUnit *house)
{
  for (int i = 0; i < cage->length; i++)
    if (!rt_unit_has (house, cage->cells[i]))
      return FALSE;
  return TRUE;
}

/* A house adds up to a known total, so the cages inside it give the sum of its other cells. */
static void
add_remainder (RtUnits *self, const RtGrid *grid, int index)
{
  const RtUnit *house = &self->all[index];
  RtUnit rest = { .type = RT_UNIT_REMAINDER, .number = index, .sum = rt_sum_at_least (self->size) };

  for (int i = 0; i < house->length; i++) {
    int cell = house->cells[i];

    if (grid->cages[cell] != 0 &&
        lies_within (rt_units_get (self, cell, self->n_of_cell[cell] - 1), house))
      rest.sum -= grid->sums[cell];
    else
      rest.cells[rest.length++] = cell;
  }
  if (rest.length < house->length && rest.length > 0)
    self->all[self->n_units++] = rest;
}

void
rt_units_init (RtUnits *self, const RtGrid *grid)
{
  const RtUnitType types[] = { RT_UNIT_ROW, RT_UNIT_COLUMN,
                               grid->is_jigsaw ? RT_UNIT_REGION : RT_UNIT_BOX, RT_UNIT_DIAGONAL };
  int size = rt_grid_get_size (grid);

  self->size = size;
  self->n_cells = size * size;
  self->n_houses = 3 * size + 2 * grid->has_diagonals;
  self->n_units = 0;
  for (int house = 0; house < self->n_houses; house++)
    add_unit (self, types[house / size], house % size, 0);
  for (int cell = 0; cell < self->n_cells; cell++) {
    int row = cell / size;
    int column = cell % size;

    self->n_of_cell[cell] = 0;
    join (self, cell, row);
    join (self, cell, size + column);
    /* Every cell has three houses, so one that is in no region yet has its row a second time. */
    if (grid->is_jigsaw && grid->regions[cell] == 0)
      self->of_cell[cell][self->n_of_cell[cell]++] = row;
    else
      join (self, cell,
            2 * size + (grid->is_jigsaw ? grid->regions[cell] - 1 : rt_grid_get_box (grid, cell)));
    if (grid->has_diagonals && row == column)
      join (self, cell, 3 * size);
    if (grid->has_diagonals && row + column == size - 1)
      join (self, cell, 3 * size + 1);
  }
  if (!grid->is_killer)
    return;
  add_cages (self, grid);
  for (int house = 0; house < self->n_houses; house++)
    add_remainder (self, grid, house);
}

gboolean
rt_unit_has (const RtUnit *self, int cell)
{
  for (int i = 0; i < self->length; i++)
    if (self->cells[i] == cell)
      return TRUE;
  return FALSE;
}

int
rt_unit_find_peer (const RtUnit *self, const guint8 *cells, int cell, int digit)
{
  for (int i = 0; i < self->length; i++)
    if (self->cells[i] != cell && cells[self->cells[i]] == digit)
      return self->cells[i];
  return -1;
}

char *
rt_units_name (const RtUnits *self, const RtUnit *unit, const RtGrid *grid)
{
  static const char *const numbered[] = { N_ ("row %d"), N_ ("column %d"), N_ ("box %d"),
                                          N_ ("region %d") };

  if (unit->type == RT_UNIT_REMAINDER)
    return rt_units_name (self, &self->all[unit->number], grid);
  if (unit->type == RT_UNIT_DIAGONAL)
    return g_strdup (unit->number == 0 ? _ ("the falling diagonal") : _ ("the rising diagonal"));
  if (unit->type != RT_UNIT_CAGE)
    return g_strdup_printf (_ (numbered[unit->type]), unit->number + 1);

  g_autofree char *corner = rt_grid_name_cell (grid, unit->cells[0]);

  return g_strdup_printf (_ ("the cage at %s"), corner);
}

/* Returns the number of blanks. */
static int
add_up (const RtUnit *cage, const guint8 *cells, int *total)
{
  int n_blanks = 0;

  for (int i = 0; i < cage->length; i++) {
    *total += cells[cage->cells[i]];
    n_blanks += cells[cage->cells[i]] == 0;
  }
  return n_blanks;
}

gboolean
rt_units_find_clash_at (const RtUnits *self, const guint8 *cells, int cell, RtClash *clash)
{
  for (int i = 0; i < self->n_of_cell[cell] && cells[cell] != 0; i++) {
    const RtUnit *unit = rt_units_get (self, cell, i);
    int total = 0;

    *clash = (RtClash){ .unit = unit,
                        .cell = cell,
                        .peer = rt_unit_find_peer (unit, cells, cell, cells[cell]) };
    if (clash->peer >= 0 ||
        (unit->sum != 0 && add_up (unit, cells, &total) == 0 && total != unit->sum))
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
rt_units_fit_sum (const RtUnits *self, const RtUnit *cage, const guint8 *cells)
{
  int total = 0;
  int n_others = add_up (cage, cells, &total) - 1;
  int lowest = cage->sum - total - rt_sum_at_most (n_others, self->size);
  int highest = cage->sum - total - rt_sum_at_least (n_others);

  return rt_choices_below (CLAMP (highest, 0, self->size)) &
         ~rt_choices_below (CLAMP (lowest - 1, 0, self->size));
}

guint32
rt_units_get_candidates (const RtUnits *self, const guint8 *cells, int cell)
{
  guint32 fitting = rt_choices_below (self->size);

  for (int index = 0; index < self->n_of_cell[cell]; index++) {
    const RtUnit *unit = rt_units_get (self, cell, index);

    for (int i = 0; i < unit->length; i++)
      fitting &= ~(1U << cells[unit->cells[i]] >> 1);
    if (unit->sum != 0)
      fitting &= rt_units_fit_sum (self, unit, cells);
  }
  return fitting;
}
