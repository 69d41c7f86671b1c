/* The module's entry: from a page to the Sudokus that are seen on it. */
#include "pictures/reader/cells.h"
#include "pictures/reader/colour.h"
#include "pictures/reader/corners.h"
#include "pictures/reader/covers.h"
#include "pictures/reader/finder.h"
#include "pictures/reader/neighbours.h"
#include "pictures/reader/pages.h"
#include "pictures/reader/regions.h"
#include "pictures/reader/shadows.h"
#include "pictures/reader/styles.h"

#define WEIGHTS "/org/retrace/Retrace/pictures/cells.weights"
#define SHOWN_SIDE 1400.0 /* pixels */
#define MINOR 0.6         /* of the largest grid's side, as yesterday's solution is */

static GBytes *
encode (GdkPixbuf *picture)
{
  char *bytes = NULL;
  gsize length = 0;

  g_warn_if_fail (
      gdk_pixbuf_save_to_buffer (picture, &bytes, &length, "jpeg", NULL, "quality", "92", NULL));
  return g_bytes_new_take (bytes, length);
}

static GBytes *
show (RtPages *pages, int index, GError **error)
{
  g_autoptr (GdkPixbuf) page = rt_pages_render (pages, index, error);

  if (page == NULL)
    return NULL;

  int width = gdk_pixbuf_get_width (page), height = gdk_pixbuf_get_height (page);
  double scale = MIN (1, SHOWN_SIDE / MAX (width, height));
  g_autoptr (GdkPixbuf) shown = gdk_pixbuf_scale_simple (
      page, (int) ceil (width * scale), (int) ceil (height * scale), GDK_INTERP_BILINEAR);

  return encode (shown);
}

static void
free_sighting (gpointer data)
{
  RtSighting *self = data;

  g_bytes_unref (self->scan.straightened);
  g_free (self);
}

static gboolean
is_repeated (const RtGrid *grid, int cell)
{
  int size = rt_grid_get_size (grid), count = 0;

  for (int i = 0; i < size; i++)
    count += (grid->cells[cell / size * size + i] == grid->cells[cell]) +
             (grid->cells[i * size + cell % size] == grid->cells[cell]);
  return count > 2;
}

/* A crossword or a table has a grid too, but few legible digits, or the same ones in a line. */
static gboolean
is_sudoku (const RtSighting *self, const RtMesh *mesh)
{
  const RtGrid *grid = &self->scan.grid;
  int n_good = 0, n_bad = 0, size = rt_grid_get_size (grid);

  for (int cell = 0; cell < size * size; cell++)
    if (self->is_illegible[cell] || (grid->cells[cell] != 0 && is_repeated (grid, cell)))
      n_bad++;
    else
      n_good += grid->cells[cell] != 0;
  if (self->has_corner_numbers && (self->scan.notes & RT_SCAN_KILLER || !self->lacks_boxes))
    return n_bad <= size;
  /* Where the inner lines are in doubt, the digits must make up for them. */
  return n_good > MAX (n_bad, mesh->quality > 0.9 * (size - 1) / size ? 2 : 16);
}

/* Moves the mesh that is read first to `start`: the leftmost of the top row of major grids. */
static void
bring_forward (GPtrArray *meshes, guint start)
{
  RtTile first = { .centre = { 0, G_MAXDOUBLE } };
  double largest = 0;
  guint best = start;

  for (guint i = start; i < meshes->len; i++) {
    RtTile outline = rt_mesh_get_outline (meshes->pdata[i]);

    largest = MAX (largest, rt_tile_get_side (&outline));
  }
  for (guint i = start; i < meshes->len; i++) {
    RtTile outline = rt_mesh_get_outline (meshes->pdata[i]);
    RtPoint step = rt_point_step (first.centre, outline.centre);
    double side = rt_tile_get_side (&outline);

    if (side >= MINOR * largest && (fabs (step.y) < side / 2 ? step.x : step.y) < 0) {
      first = outline;
      best = i;
    }
  }
  g_ptr_array_insert (meshes, (int) start, g_ptr_array_steal_index (meshes, best));
}

static GPtrArray *
locate (const RtPyramid *pyramid, const RtPoint *corners, GPtrArray *lattices, const RtWork *work,
        GError **error)
{
  if (corners == NULL) {
    GPtrArray *meshes = rt_find_meshes (pyramid, lattices, work);

    for (guint i = 0; i < meshes->len; i++)
      bring_forward (meshes, i);
    return meshes;
  }

  RtMesh *mesh = rt_mesh_new_within (pyramid, corners, work, error);
  GPtrArray *meshes = mesh != NULL ? g_ptr_array_new_with_free_func (g_free) : NULL;

  if (mesh != NULL)
    g_ptr_array_add (meshes, mesh);
  return meshes;
}

static void
record_place (RtSighting *sighting, const RtMesh *mesh, GdkPixbuf *page)
{
  RtScan *scan = &sighting->scan;
  g_autoptr (GdkPixbuf) straight = rt_mesh_straighten (mesh, page);

  rt_doubt_coloured_blanks (sighting, straight);
  rt_doubt_covered_blanks (sighting, straight);
  rt_read_styles (sighting, straight);
  scan->straightened = encode (straight);
  for (int i = 0; i < 4; i++) {
    RtPoint corner = rt_mesh_get_corner (mesh, i);

    scan->corners[i] = (RtPoint){ corner.x / gdk_pixbuf_get_width (page),
                                  corner.y / gdk_pixbuf_get_height (page) };
  }
}

/* A grid that the picture's edge cuts can make up its rows from those of the grid beside it. */
static gboolean
borrows_cells (const RtMesh *mesh, const GPtrArray *meshes)
{
  for (guint i = 0; i < meshes->len; i++) {
    const RtMesh *other = meshes->pdata[i];

    for (int cell = 0; other->quality > mesh->quality && cell < mesh->size * mesh->size; cell++)
      if (rt_mesh_contains (other, rt_mesh_get_tile (mesh, cell).centre))
        return TRUE;
  }
  return FALSE;
}

/* Beside a whole grid, one that the picture's edge cuts is only a neighbour. Returns whether there
 * was one. */
static gboolean
drop_neighbours (GPtrArray *sightings)
{
  gboolean has_whole = FALSE;
  guint n_seen = sightings->len;

  for (guint i = 0; i < sightings->len; i++)
    has_whole |= !(((RtSighting *) sightings->pdata[i])->scan.notes & RT_SCAN_CUT_OFF);
  for (guint i = sightings->len; has_whole && i-- > 0;)
    if (((RtSighting *) sightings->pdata[i])->scan.notes & RT_SCAN_CUT_OFF)
      g_ptr_array_remove_index (sightings, i);
  return sightings->len < n_seen;
}

static gboolean
has_unread_sudoku (const GPtrArray *lattices, const GPtrArray *read, RtNetwork *network,
                   const RtWork *work)
{
  for (guint i = 0; i < lattices->len && read->len > 0 && !rt_work_is_cancelled (work); i++)
    if (rt_is_unread_sudoku (lattices->pdata[i], read, network))
      return TRUE;
  return FALSE;
}

static GPtrArray *
look (RtPages *pages, int index, const RtPoint *corners, const RtWork *work, GError **error)
{
  g_autoptr (GdkPixbuf) page = rt_pages_render (pages, index, error);
  g_autoptr (RtPyramid) pyramid = page != NULL ? rt_pyramid_new (page) : NULL;
  g_autoptr (GPtrArray) lattices =
      g_ptr_array_new_with_free_func ((GDestroyNotify) rt_lattice_free);
  g_autoptr (GPtrArray) meshes =
      page != NULL ? locate (pyramid, corners, lattices, work, error) : NULL;

  if (meshes == NULL)
    return NULL;

  GPtrArray *sightings = g_ptr_array_new_with_free_func (free_sighting);
  g_autoptr (GPtrArray) read = g_ptr_array_new (); /* the meshes that hold a Sudoku */
  g_autoptr (GBytes) weights = g_resources_lookup_data (WEIGHTS, 0, NULL);
  g_autoptr (RtNetwork) network = rt_network_new ();

  rt_network_load (network, weights);
  for (guint i = 0; i < meshes->len && !rt_work_is_cancelled (work); i++) {
    g_autofree RtSighting *sighting = g_new0 (RtSighting, 1);

    rt_read_cells (sighting, meshes->pdata[i], pyramid, network);
    rt_read_regions (sighting, meshes->pdata[i], pyramid);
    rt_read_without_shadows (sighting, meshes->pdata[i], pyramid, network);
    if (corners == NULL && !is_sudoku (sighting, meshes->pdata[i]))
      continue;
    if (borrows_cells (meshes->pdata[i], meshes))
      sighting->scan.notes |= RT_SCAN_CUT_OFF;
    sighting->scan.page = index;
    record_place (sighting, meshes->pdata[i], page);
    g_ptr_array_add (sightings, g_steal_pointer (&sighting));
    g_ptr_array_add (read, meshes->pdata[i]);
  }
  if (drop_neighbours (sightings) || has_unread_sudoku (lattices, read, network, work))
    ((RtSighting *) sightings->pdata[0])->scan.notes |= RT_SCAN_NEIGHBOUR;
  return sightings;
}

G_MODULE_EXPORT const RtPictureReader rt_picture_reader = {
  .open = rt_pages_open,
  .close = rt_pages_close,
  .count_pages = rt_pages_count,
  .is_animated = rt_pages_is_animated,
  .show = show,
  .look = look,
};
