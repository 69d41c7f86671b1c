#include "pictures/reader/finder.h"

#include "pictures/reader/seeds.h"
#include "pictures/reader/square.h"

#define BIN 4        /* pixels of a level */
#define MAX_VISITS 3 /* so that a large table is not grown again from each of its cells */
#define LEAST_CELLS 9
#define LARGE_PICTURE 2e6 /* pixels */
#define STRETCH_COST 0.5  /* in cells whose lines are all missing */

typedef struct {
  const RtPyramid *pyramid;
  GPtrArray *meshes, *lattices;
  const RtLevel *level;
  gboolean has_light_lines;
  guint8 *visits; /* how many lattices have covered each bin of the level */
} Finder;

/* A line that is missing counts against it. */
static double
count_lines (const RtMesh *mesh)
{
  return (mesh->quality - 0.6) * mesh->size * mesh->size;
}

/* Evenness counts for at most one border, and only between lines of one shade. A killer's dashes
 * pull its true lines out of step, while the strips of paper beside them look like even lines of
 * the other shade. */
static gboolean
is_better (const RtMesh *a, const RtMesh *b)
{
  gboolean are_alike = a->has_light_lines == b->has_light_lines && a->size == b->size;
  int n_more_stretched = are_alike ? CLAMP (a->n_stretched - b->n_stretched, -a->size, a->size) : 0;

  return count_lines (a) - STRETCH_COST * n_more_stretched > count_lines (b);
}

static gboolean
overlap (const RtMesh *a, const RtMesh *b)
{
  return rt_mesh_contains (a, rt_mesh_get_outline (b).centre) ||
         rt_mesh_contains (b, rt_mesh_get_outline (a).centre);
}

/* Takes the mesh. Of those that overlap, the best stays. */
static void
offer (Finder *self, RtMesh *mesh)
{
  for (guint i = 0; i < self->meshes->len; i++)
    if (overlap (self->meshes->pdata[i], mesh) && !is_better (mesh, self->meshes->pdata[i])) {
      g_free (mesh);
      return;
    }
  for (guint i = self->meshes->len; i-- > 0;)
    if (overlap (self->meshes->pdata[i], mesh))
      g_ptr_array_remove_index (self->meshes, i);
  g_ptr_array_add (self->meshes, mesh);
}

static guint8 *
find_visits (const Finder *self, RtPoint point)
{
  const RtLevel *level = self->level;
  int x = (int) CLAMP (point.x * level->scale, 0, level->width) / BIN;
  int y = (int) CLAMP (point.y * level->scale, 0, level->height) / BIN;

  return &self->visits[y * (level->width / BIN + 1) + x];
}

/* A much smaller cell may show that a grid's cells are really the boxes of another, and any seed of
 * its shade may fit a stretched grid better. */
static gboolean
is_explored (const Finder *self, const RtTile *seed)
{
  for (guint i = 0; i < self->meshes->len; i++) {
    const RtMesh *mesh = self->meshes->pdata[i];
    RtTile cell = rt_mesh_get_tile (mesh, 0);
    gboolean may_improve = mesh->n_stretched > 0 && mesh->has_light_lines == self->has_light_lines;

    if (rt_mesh_is_firm (mesh) && !may_improve && rt_mesh_contains (mesh, seed->centre) &&
        rt_tile_get_side (seed) > rt_tile_get_side (&cell) / 3)
      return TRUE;
  }
  return *find_visits (self, seed->centre) >= MAX_VISITS;
}

/* Counts a visit to the bins around the middle of each cell. One is enough for a large table. */
static void
record_visit (Finder *self, const RtLattice *lattice)
{
  int worth = lattice->n_framed > RT_GRID_MAX_CELLS ? MAX_VISITS : 1;
  double bin = BIN / self->level->scale;

  for (guint i = 0; i < lattice->sites->len; i++) {
    const RtSite *site = &g_array_index (lattice->sites, RtSite, i);
    int count = MIN (*find_visits (self, site->tile.centre) + worth, MAX_VISITS);

    for (int y = -1; y <= 1 && site->is_framed; y++)
      for (int x = -1; x <= 1; x++) {
        guint8 *visits = find_visits (
            self, (RtPoint){ site->tile.centre.x + x * bin, site->tile.centre.y + y * bin });

        *visits = MAX (*visits, count);
      }
  }
}

static void
try_seed (Finder *self, RtTile seed)
{
  g_autoptr (RtLattice) lattice = rt_lattice_grow (self->pyramid, seed, self->has_light_lines);

  if (lattice == NULL || lattice->n_framed < LEAST_CELLS)
    return;
  record_visit (self, lattice);

  RtMesh *mesh = rt_lattice_find_square (lattice);

  if (mesh != NULL)
    offer (self, mesh);
  if (self->lattices != NULL)
    g_ptr_array_add (self->lattices, g_steal_pointer (&lattice));
}

static void
try_seeds (Finder *self, const RtWork *work)
{
  const RtLevel *level = self->level;
  g_autoptr (GArray) seeds = rt_find_seeds (level, self->has_light_lines);
  g_autofree guint8 *visits = g_malloc0_n (level->width / BIN + 1, level->height / BIN + 1);

  self->visits = visits;
  for (guint i = 0; i < seeds->len && !rt_work_is_cancelled (work); i++)
    if (!is_explored (self, &g_array_index (seeds, RtTile, i)))
      try_seed (self, g_array_index (seeds, RtTile, i));
}

static void
search_level (Finder *self, int index, const RtWork *work)
{
  self->level = &self->pyramid->levels[index];
  for (int i = 0; i < 2 && !rt_work_is_cancelled (work); i++) {
    self->has_light_lines = i;
    try_seeds (self, work);
  }
}

/* Whether a large picture is evidently of one grid that has been found. */
static gboolean
is_close_up (const Finder *self)
{
  const RtLevel *page = &self->pyramid->levels[0];
  double area = (double) page->width * page->height;

  for (guint i = 0; i < self->meshes->len && area > LARGE_PICTURE; i++) {
    const RtMesh *mesh = self->meshes->pdata[i];
    RtTile outline = rt_mesh_get_outline (mesh);

    if (rt_mesh_is_firm (mesh) && rt_tile_get_side (&outline) > sqrt (area) / 3)
      return TRUE;
  }
  return FALSE;
}

GPtrArray *
rt_find_meshes (const RtPyramid *pyramid, GPtrArray *lattices, const RtWork *work)
{
  Finder finder = { .pyramid = pyramid,
                    .lattices = lattices,
                    .meshes = g_ptr_array_new_with_free_func (g_free) };

  for (int i = 1; i < pyramid->n_levels; i++)
    search_level (&finder, i, work);
  /* The full size costs more than all the others, and adds only cells of under 25 pixels. */
  if (!is_close_up (&finder))
    search_level (&finder, 0, work);
  return finder.meshes;
}
