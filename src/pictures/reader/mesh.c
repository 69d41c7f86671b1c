#include "pictures/reader/mesh.h"

#include "pictures/reader/patch.h"

#define FIRM_QUALITY 0.97
#define UNEVEN 0.15       /* the logarithm of the ratio of two neighbouring cells */
#define STRAIGHT_SIDE 576 /* pixels, or more for a large grid */
#define LEAST_STRAIGHT_CELL 40

static gboolean
is_corner (int size, int cell)
{
  return cell % size % (size - 1) == 0 && cell / size % (size - 1) == 0;
}

/* A search for dark lines also follows light ones, but less exactly. The sides of the cells on the
 * diagonal vote. */
static gboolean
has_reversed_lines (const RtMesh *self, const RtPyramid *pyramid, const RtTile *tiles)
{
  int count = 0;

  for (int cell = 0; cell < self->size * self->size; cell += self->size + 1)
    for (RtSide side = 0; side < RT_N_SIDES; side++)
      count += rt_find_line (pyramid, &tiles[cell], side, self->has_light_lines).is_reversed;
  return 2 * count > RT_N_SIDES * self->size;
}

static gboolean
differ (RtPoint a, RtPoint b)
{
  return fabs (log (rt_point_length (a) / rt_point_length (b))) > UNEVEN;
}

/* A grid can borrow a border from a heading or a keypad, which stretches its cells. */
static int
count_stretched (const RtMesh *self)
{
  int size = self->size, count = 0;

  for (int i = 1; i < size; i++)
    for (int along = 0; along < size; along++)
      count += differ (rt_mesh_get_tile (self, i * size + along).down,
                       rt_mesh_get_tile (self, (i - 1) * size + along).down) +
               differ (rt_mesh_get_tile (self, along * size + i).across,
                       rt_mesh_get_tile (self, along * size + i - 1).across);
  return count;
}

void
rt_mesh_fit (RtMesh *self, const RtPyramid *pyramid, const RtTile *tiles)
{
  int size = self->size, n_lines = 0, n_loose_corners = 0;
  int n_votes[G_N_ELEMENTS (self->nodes)] = { 0 };

  self->has_light_lines ^= has_reversed_lines (self, pyramid, tiles);
  memset (self->nodes, 0, sizeof self->nodes);
  for (int cell = 0; cell < size * size; cell++) {
    RtTile tile = tiles[cell];
    float weights[RT_N_SIDES];

    int count = rt_tile_snap (&tile, pyramid, self->has_light_lines, weights);

    n_lines += count;
    self->is_loose[cell] = count <= 2;
    if (is_corner (size, cell))
      n_loose_corners += count == 2;
    for (int corner = 0; corner < 4; corner++) {
      int dx = corner % 2, dy = corner / 2;
      int node = (cell / size + dy) * (size + 1) + cell % size + dx;

      self->nodes[node] = rt_point_between (
          self->nodes[node], rt_tile_locate (&tile, dx - 0.5, dy - 0.5), 1.0 / ++n_votes[node]);
    }
  }
  self->quality = (double) n_lines / (RT_N_SIDES * size * size);
  self->n_stretched = count_stretched (self);
  /* A grid may be drawn with no border, or with no lines within its boxes. */
  for (int cell = 0; cell < size * size; cell++)
    if (self->quality < 0.5 || (n_loose_corners == 4 && is_corner (size, cell)))
      self->is_loose[cell] = FALSE;
}

gboolean
rt_mesh_is_firm (const RtMesh *self)
{
  return self->quality >= FIRM_QUALITY &&
         memchr (self->is_loose, TRUE, (gsize) self->size * self->size) == NULL;
}

static const RtPoint *
get_top_left (const RtMesh *self, int cell)
{
  return &self->nodes[cell + cell / self->size];
}

RtTile
rt_mesh_get_tile (const RtMesh *self, int cell)
{
  const RtPoint *top = get_top_left (self, cell), *bottom = top + self->size + 1;

  return rt_tile_between (top[0], top[1], bottom[1], bottom[0]);
}

RtPoint
rt_mesh_get_corner (const RtMesh *self, int index)
{
  int x = index == 1 || index == 2 ? self->size : 0, y = index >= 2 ? self->size : 0;

  return self->nodes[y * (self->size + 1) + x];
}

RtTile
rt_mesh_get_outline (const RtMesh *self)
{
  return rt_tile_between (rt_mesh_get_corner (self, 0), rt_mesh_get_corner (self, 1),
                          rt_mesh_get_corner (self, 2), rt_mesh_get_corner (self, 3));
}

gboolean
rt_mesh_contains (const RtMesh *self, RtPoint point)
{
  int n_left_turns = 0;

  for (int i = 0; i < 4; i++) {
    RtPoint from = rt_mesh_get_corner (self, i), to = rt_mesh_get_corner (self, (i + 1) % 4);

    n_left_turns += rt_point_cross (rt_point_step (from, to), rt_point_step (from, point)) < 0;
  }
  return n_left_turns % 4 == 0;
}

void
rt_mesh_turn (RtMesh *self, int turn)
{
  g_autofree RtMesh *old = g_memdup2 (self, sizeof *self);
  int size = self->size, side = size + 1;

  for (int node = 0; node < side * side; node++)
    self->nodes[node] = old->nodes[rt_turn_index (turn, side, node % side, node / side)];
  for (int cell = 0; cell < size * size; cell++)
    self->is_loose[cell] = old->is_loose[rt_turn_index (turn, size, cell % size, cell / size)];
}

GdkPixbuf *
rt_mesh_straighten (const RtMesh *self, GdkPixbuf *page)
{
  int size = self->size, pitch = MAX (STRAIGHT_SIDE / size, LEAST_STRAIGHT_CELL);
  int width = gdk_pixbuf_get_width (page), height = gdk_pixbuf_get_height (page);
  gsize stride = gdk_pixbuf_get_rowstride (page);
  const guint8 *pixels = gdk_pixbuf_read_pixels (page);
  GdkPixbuf *straight = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, size * pitch, size * pitch);

  gdk_pixbuf_fill (straight, 0x808080ff);
  for (int y = 0; y < size * pitch; y++) {
    guint8 *to = gdk_pixbuf_get_pixels (straight) + (gsize) y * gdk_pixbuf_get_rowstride (straight);

    for (int x = 0; x < size * pitch; x++, to += 3) {
      const RtPoint *top = get_top_left (self, y / pitch * size + x / pitch),
                    *bottom = top + size + 1;
      double across = (x % pitch + 0.5) / pitch, down = (y % pitch + 0.5) / pitch;
      RtPoint at = rt_point_between (rt_point_between (top[0], top[1], across),
                                     rt_point_between (bottom[0], bottom[1], across), down);

      if (!(at.x >= 0.5 && at.y >= 0.5 && at.x < width - 0.5 && at.y < height - 0.5))
        continue;

      gsize column = (gsize) (at.x - 0.5), row = (gsize) (at.y - 0.5);
      const guint8 *from = pixels + row * stride + column * 3;
      double right = at.x - 0.5 - (double) column, lower = at.y - 0.5 - (double) row;

      for (int i = 0; i < 3; i++, from++)
        to[i] = (guint8) ((from[0] + right * (from[3] - from[0])) * (1 - lower) +
                          (from[stride] + right * (from[stride + 3] - from[stride])) * lower);
    }
  }
  return straight;
}
