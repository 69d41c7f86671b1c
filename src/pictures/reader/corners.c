#include "pictures/reader/corners.h"

#include "base/error.h"
#include "pictures/reader/finder.h"

#include <glib/gi18n.h>

#define LEAST_SIDE 36  /* pixels */
#define ROUGHNESS 0.06 /* of the grid's side */
#define UNITS 1000     /* in the grid's side, since Leptonica projects only whole numbers */

/* Clockwise from the one at the top left. */
static void
sort_corners (RtPoint corners[4])
{
  RtPoint centre = rt_tile_between (corners[0], corners[1], corners[2], corners[3]).centre;

  for (int i = 0; i < 4; i++)
    for (int k = i + 1; k < 4; k++) {
      RtPoint first = corners[i], second = corners[k];

      if (atan2 (second.y - centre.y, second.x - centre.x) <
          atan2 (first.y - centre.y, first.x - centre.x)) {
        corners[i] = second;
        corners[k] = first;
      }
    }
}

static gboolean
can_hold_grid (const RtPoint corners[4])
{
  for (int i = 0; i < 4; i++) {
    RtPoint side = rt_point_step (corners[i], corners[(i + 1) % 4]);
    RtPoint next = rt_point_step (corners[(i + 1) % 4], corners[(i + 2) % 4]);

    if (!(rt_point_cross (side, next) / rt_point_length (side) >= LEAST_SIDE))
      return FALSE;
  }
  return TRUE;
}

/* Divides the space between the corners evenly, in perspective. */
static void
spread_nodes (RtMesh *mesh, const RtPoint corners[4])
{
  PTA *square = ptaCreate (4), *seen = ptaCreate (4);
  l_float32 *coefficients, x, y;
  int side = mesh->size + 1;

  for (int i = 0; i < 4; i++) {
    ptaAddPt (square, i == 1 || i == 2 ? UNITS : 0, i >= 2 ? UNITS : 0);
    ptaAddPt (seen, (float) corners[i].x, (float) corners[i].y);
  }
  getProjectiveXformCoeffs (square, seen, &coefficients);
  for (int node = 0; node < side * side; node++) {
    projectiveXformPt (coefficients, node % side * UNITS / mesh->size,
                       node / side * UNITS / mesh->size, &x, &y);
    mesh->nodes[node] = (RtPoint){ x, y };
  }
  lept_free (coefficients);
  ptaDestroy (&square);
  ptaDestroy (&seen);
}

/* Each round brings further lines within reach. */
static void
settle_on_lines (RtMesh *mesh, const RtPyramid *pyramid)
{
  RtTile tiles[RT_GRID_MAX_CELLS];

  for (int round = 0; round < 3; round++) {
    for (int cell = 0; cell < mesh->size * mesh->size; cell++)
      tiles[cell] = rt_mesh_get_tile (mesh, cell);
    rt_mesh_fit (mesh, pyramid, tiles);
  }
}

/* Tries each size. */
static RtMesh *
divide_evenly (const RtPyramid *pyramid, const RtPoint points[4])
{
  g_autofree RtMesh *mesh = g_new0 (RtMesh, 1);
  double best_score = -1;
  RtMesh *best = g_new (RtMesh, 1);

  for (int i = 0; i < 2 * RT_GRID_MAX_SIZE; i++) {
    mesh->size = i / 2 + 1;
    mesh->has_light_lines = i % 2;
    if (rt_grid_size_for_cells ((gsize) mesh->size * mesh->size) == 0)
      continue;
    spread_nodes (mesh, points);
    settle_on_lines (mesh, pyramid);

    /* Every line of a 4 by 4 is also one of an 8 by 8, so the larger wins a near tie. */
    double score = mesh->size == RT_CLASSIC_SIZE
                       ? MAX (mesh->quality + 0.1, 0.9 + mesh->quality / 100)
                       : mesh->quality + mesh->size / 400.0;

    if (score > best_score) {
      best_score = score;
      *best = *mesh;
    }
  }
  return best;
}

static gboolean
lies_at (const RtMesh *mesh, const RtPoint points[4])
{
  RtTile outline = rt_mesh_get_outline (mesh);
  int n_near = 0;

  for (int i = 0; i < 4; i++)
    for (int k = 0; k < 4; k++)
      n_near += rt_point_length (rt_point_step (points[i], rt_mesh_get_corner (mesh, k))) <
                ROUGHNESS * rt_tile_get_side (&outline);
  return n_near == 4;
}

RtMesh *
rt_mesh_new_within (const RtPyramid *pyramid, const RtPoint corners[4], const RtWork *work,
                    GError **error)
{
  RtPoint points[4];

  for (int i = 0; i < 4; i++)
    points[i] = (RtPoint){ CLAMP (corners[i].x, -1, 2) * pyramid->levels[0].width,
                           CLAMP (corners[i].y, -1, 2) * pyramid->levels[0].height };
  sort_corners (points);
  if (!can_hold_grid (points)) {
    rt_fail (error, RT_ERROR_INVALID, _ ("These four corners leave no room for a grid"));
    return NULL;
  }

  /* A grid's own lines place it better than any corners do. */
  g_autoptr (GPtrArray) found = rt_find_meshes (pyramid, NULL, work);

  for (guint i = 0; i < found->len; i++)
    if (rt_mesh_is_firm (found->pdata[i]) && lies_at (found->pdata[i], points))
      return g_ptr_array_steal_index (found, i);
  return divide_evenly (pyramid, points);
}
