#include "pictures/reader/regions.h"

#include "pictures/reader/statistics.h"

#define MAX_WALLS (2 * RT_GRID_MAX_CELLS)
#define HEAVY 1.5F /* times the weight of a light line */

/* The line between two cells. */
typedef struct {
  float weight; /* in units of a light line; first, so that walls sort as floats do */
  int cell, other;
  gboolean is_weighed; /* a step between two tints is not */
} Wall;

/* Each direction has its own unit, because a shaken camera blurs one more than the other. */
static int
add_walls (Wall *walls, const RtMesh *mesh, const RtPyramid *pyramid, RtSide side)
{
  int size = mesh->size, count = 0, n_weighed = 0;
  float weights[RT_GRID_MAX_CELLS];

  for (int cell = 0; cell < size * size; cell++)
    if (side == RT_SIDE_TOP ? cell >= size : cell % size > 0) {
      RtTile tile = rt_mesh_get_tile (mesh, cell);
      float weight = rt_find_line (pyramid, &tile, side, mesh->has_light_lines).weight;

      walls[count++] = (Wall){ weight, cell, side == RT_SIDE_TOP ? cell - size : cell - 1,
                               .is_weighed = weight != RT_UNKNOWN_WEIGHT };
      if (weight != RT_UNKNOWN_WEIGHT)
        weights[n_weighed++] = weight;
    }

  float light = n_weighed > 0 ? rt_find_quantile (weights, n_weighed, 0.3) : 0;

  for (int i = 0; i < count; i++)
    walls[i].weight = walls[i].is_weighed ? walls[i].weight / MAX (light, 1) : HEAVY;
  return count;
}

/* The share of heavy walls, among those between regions or among those within them. */
static double
find_heavy_share (const Wall *walls, int n_walls, const guint8 *regions, gboolean between,
                  float heavy)
{
  double n_heavy = 0, count = 0;

  for (int i = 0; i < n_walls; i++)
    if (walls[i].is_weighed && (regions[walls[i].cell] != regions[walls[i].other]) == between) {
      n_heavy += walls[i].weight > heavy;
      count++;
    }
  return n_heavy / MAX (count, 1);
}

/* Of the inner crossings that a heavy wall reaches, the share at which it ends alone. The border of
 * a region never does. */
static double
find_loose_share (const Wall *walls, int n_walls, int size, float heavy)
{
  int n_meeting[RT_GRID_MAX_CELLS] = { 0 }; /* at the top left of each cell */
  double n_loose = 0, count = 0;

  for (int i = 0; i < n_walls; i++) {
    int cell = walls[i].cell, end = cell + (walls[i].other == cell - 1 ? size : 1);

    n_meeting[cell] += walls[i].weight > heavy;
    if (end < size * size)
      n_meeting[end] += walls[i].weight > heavy;
  }
  for (int cell = size; cell < size * size; cell++)
    if (cell % size > 0) {
      n_loose += n_meeting[cell] == 1;
      count += n_meeting[cell] > 0;
    }
  return n_loose / MAX (count, 1);
}

/* Takes away the lightest walls until there are as many regions as rows. Returns whether those are
 * all of the right size. */
static gboolean
join_cells (const Wall *walls, int size, guint8 *regions)
{
  int owners[RT_GRID_MAX_CELLS], counts[RT_GRID_MAX_CELLS] = { 0 };
  int n_cells = size * size, n_regions = 0;

  for (int cell = 0; cell < n_cells; cell++)
    owners[cell] = cell;
  for (int n_left = n_cells; n_left > size; walls++) {
    int kept = MIN (owners[walls->cell], owners[walls->other]);
    int lost = MAX (owners[walls->cell], owners[walls->other]);

    n_left -= kept != lost;
    for (int cell = lost; cell < n_cells; cell++)
      owners[cell] = owners[cell] == lost ? kept : owners[cell];
  }
  for (int cell = 0; cell < n_cells; cell++) {
    regions[cell] = owners[cell] == cell ? ++n_regions : regions[owners[cell]];
    if (++counts[owners[cell]] > size)
      return FALSE;
  }
  return TRUE;
}

static void
list_boxes (const RtGrid *grid, guint8 *boxes)
{
  for (int cell = 0; cell < rt_grid_count_cells (grid); cell++)
    boxes[cell] = rt_grid_get_box (grid, cell) + 1;
}

/* They may be the usual boxes, or those on their side. */
static void
set_regions (RtGrid *grid, const guint8 *regions)
{
  guint8 boxes[RT_GRID_MAX_CELLS];

  for (int i = 0; i < 2; i++) {
    int width = grid->box_width;

    list_boxes (grid, boxes);
    if (memcmp (regions, boxes, rt_grid_count_cells (grid)) == 0)
      return;
    grid->box_width = grid->box_height;
    grid->box_height = width;
  }
  grid->is_jigsaw = TRUE;
  memcpy (grid->regions, regions, rt_grid_count_cells (grid));
}

void
rt_read_regions (RtSighting *sighting, const RtMesh *mesh, const RtPyramid *pyramid)
{
  RtScan *scan = &sighting->scan;
  Wall walls[MAX_WALLS];
  guint8 boxes[RT_GRID_MAX_CELLS] = { 0 }, regions[RT_GRID_MAX_CELLS] = { 0 };
  int n_walls = add_walls (walls, mesh, pyramid, RT_SIDE_TOP);

  n_walls += add_walls (walls + n_walls, mesh, pyramid, RT_SIDE_LEFT);
  qsort (walls, n_walls, sizeof (Wall), rt_compare_floats);
  list_boxes (&scan->grid, boxes);
  if (join_cells (walls, mesh->size, regions) &&
      find_heavy_share (walls, n_walls, regions, TRUE, HEAVY) > 0.8) {
    set_regions (&scan->grid, regions);
    return;
  }

  /* In a jigsaw, many heavy walls lie inside the boxes, and many walls of the boxes are light. The
   * outlines of cages can look so too, and so can the tiles of a board, but for their loose ends.
   */
  float heavy = MAX (HEAVY, sqrtf (walls[n_walls * 7 / 8].weight));

  if (!(scan->notes & RT_SCAN_KILLER) &&
      find_heavy_share (walls, n_walls, boxes, FALSE, heavy) > 0.15 &&
      find_heavy_share (walls, n_walls, boxes, TRUE, heavy) < 0.8 &&
      find_loose_share (walls, n_walls, mesh->size, heavy) < 0.25)
    scan->notes |= RT_SCAN_JIGSAW;
  sighting->lacks_boxes = find_heavy_share (walls, n_walls, boxes, TRUE, HEAVY) < 0.25;
}
