#include "pictures/reader/shadows.h"

#include "pictures/reader/regions.h"

#define CLEAR 0.01      /* a reading with less doubt than this is left alone */
#define FIRST_SAY 0.03F /* the share that the first look keeps in each chance */
#define STEEP 1.5F      /* the ratio of the light at two corners of a digit */

/* About how many mistakes are to be expected. */
static double
measure_doubt (const RtSighting *sighting)
{
  const RtGrid *grid = &sighting->scan.grid;
  double doubt = (sighting->scan.notes & RT_SCAN_JIGSAW) != 0;

  for (int cell = 0; cell < rt_grid_count_cells (grid); cell++)
    doubt += sighting->is_illegible[cell] ? 1 : 1 - sighting->chances[cell][grid->cells[cell]];
  return doubt;
}

/* So a cell on which the two differ is a doubt, unless the solver rules the first out. */
static void
recall_chances (RtSighting *second, const RtSighting *first)
{
  const RtGrid *grid = &second->scan.grid;

  for (int cell = 0; cell < rt_grid_count_cells (grid); cell++)
    for (int digit = 0; digit <= rt_grid_get_size (grid); digit++)
      second->chances[cell][digit] +=
          FIRST_SAY * (first->chances[cell][digit] - second->chances[cell][digit]);
}

static float
sample (const RtPyramid *pyramid, const RtTile *tile, RtPoint point)
{
  float grey = 0;

  rt_level_sample (rt_pyramid_choose (pyramid, tile, RT_PATCH_SIDE), point, (RtPoint){ 0 }, 1,
                   &grey);
  return grey + 1;
}

static gboolean
is_on_edge (const RtMesh *mesh, int cell, const RtPyramid *shaded, const RtPyramid *lit)
{
  RtTile tile = rt_mesh_get_tile (mesh, cell);
  float least = G_MAXFLOAT, most = 0;

  for (int corner = 0; corner < 4; corner++) {
    RtPoint point = rt_tile_locate (&tile, corner & 1 ? 0.15 : -0.15, corner & 2 ? 0.2 : -0.2);
    float evened = sample (lit, &tile, point), light = sample (shaded, &tile, point) / evened;

    /* Ink, such as a pencil mark's, tells little of the light. */
    if (evened < 0.8 * RT_LIT_PAPER)
      continue;

    least = MIN (least, light);
    most = MAX (most, light);
  }
  return most > STEEP * least;
}

void
rt_read_without_shadows (RtSighting *sighting, RtMesh *mesh, const RtPyramid *pyramid,
                         RtNetwork *network)
{
  double doubt = measure_doubt (sighting);

  if (mesh->has_light_lines || doubt < CLEAR)
    return;

  RtTile cell = rt_mesh_get_tile (mesh, mesh->size * mesh->size / 2);
  g_autoptr (RtPyramid) lit = rt_pyramid_new_evenly_lit (pyramid, &cell);
  g_autofree RtMesh *turned = g_memdup2 (mesh, sizeof *mesh);
  g_autofree RtSighting *second = g_new0 (RtSighting, 1);

  /* Only the first look can see tints, and what either sees of cages counts. */
  second->scan.notes = sighting->scan.notes & RT_SCAN_KILLER;
  rt_read_cells (second, turned, lit, network);
  rt_read_regions (second, turned, lit);
  second->has_tinted_diagonals = sighting->has_tinted_diagonals;
  second->has_corner_numbers |= sighting->has_corner_numbers;
  /* On the edge of a shadow, the first look can be sure and wrong. */
  for (int i = 0; i < mesh->size * mesh->size; i++)
    doubt += is_on_edge (mesh, i, pyramid, lit);
  if (measure_doubt (second) < doubt * 0.75) {
    if (rt_point_length (rt_point_step (mesh->nodes[1], turned->nodes[1])) == 0)
      recall_chances (second, sighting);
    *sighting = *second;
    *mesh = *turned;
  }
  /* A digit on the very edge may be taken away with the shadow. */
  for (int i = 0; i < mesh->size * mesh->size; i++)
    if (sighting->scan.grid.cells[i] == 0 && is_on_edge (mesh, i, pyramid, lit))
      sighting->is_illegible[i] = TRUE;
}
