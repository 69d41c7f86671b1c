#include "recording/boards.h"

#include "puzzles/queens/queens.h"
#include "puzzles/sudoku/sudoku.h"

/* A number, or -1. Letters follow 9. */
static int
read_number (const char *text)
{
  if (g_ascii_isupper (text[0]) && text[1] == '\0')
    return text[0] - 'A' + 10;
  return g_ascii_isdigit (*text) ? (int) MIN (g_ascii_strtoull (text, NULL, 10), G_MAXINT16) : -1;
}

gboolean
rt_shown_is_classic_sudoku (const RtShown *self)
{
  return self->rows == RT_CLASSIC_SIZE && self->columns == RT_CLASSIC_SIZE &&
         self->highest == RT_CLASSIC_SIZE;
}

gboolean
rt_paint_as_sudoku (const RtShown *variable, RtCanvas *canvas, RtRect square)
{
  guint8 choices[RT_GRID_MAX_CELLS];
  int size = variable->rows > 1 ? variable->rows : 4;
  RtGrid grid;

  /* A flat list may stop at the last cell that the search fills. */
  while (variable->rows == 1 && size <= RT_GRID_MAX_SIZE &&
         (size * size < variable->longest || !rt_grid_init (&grid, size)))
    size++;
  if (variable->rows == 0 || (variable->rows > 1 && variable->columns != size) ||
      !rt_grid_init (&grid, size))
    return FALSE;

  int selected = -1;

  memset (choices, G_MAXUINT8, sizeof choices);
  for (int cell = 0; cell < variable->n_slots; cell++) {
    const RtSlot *slot = &variable->slots[cell];
    int digit = read_number (slot->text);

    if (digit >= 1 && digit <= size && g_str_equal (slot->text, slot->first))
      grid.cells[cell] = digit;
    else if (digit >= 1 && digit <= size)
      choices[cell] = digit - 1;
    selected = slot->has_changed ? cell : selected;
  }

  g_autoptr (RtPuzzle) puzzle = rt_sudoku_new (&grid);
  RtScene scene = rt_scene (puzzle);

  scene.solution = choices;
  scene.selected = selected;
  rt_scene_paint (&scene, canvas, square);
  return TRUE;
}

static gboolean
is_queen (const char *text)
{
  return !g_strv_contains (
      (const char *[]){ "", "0", "False", "None", ".", " ", "-", "_", "-1", NULL }, text);
}

/* A list has each row's column. Programs seldom clear a row on the way back, so only as many rows
 * count as there are calls above the step. */
static int
read_columns (const RtShown *variable, const RtFrame *frame, guint8 *columns)
{
  gboolean is_trace = rt_frame_get_moment (frame)->is_trace;
  int base = is_trace || variable->highest == variable->longest;
  int n_rows = is_trace || variable->n_slots < variable->longest ? variable->n_slots
                                                                 : frame->event.depth - 1;
  int size = MIN (variable->longest, MAX (4, variable->highest + 1 - base));

  for (int row = 0; row < MIN (MIN (n_rows, variable->n_slots), RT_QUEENS_MAX); row++) {
    int column = read_number (variable->slots[row].text) - base;

    if (column >= 0 && column < size)
      columns[row] = column;
  }
  return size;
}

gboolean
rt_paint_as_queens (const RtShown *variable, const RtFrame *frame, RtCanvas *canvas, RtRect square)
{
  guint8 columns[RT_QUEENS_MAX];

  memset (columns, G_MAXUINT8, sizeof columns);

  int size = variable->rows == 1 ? read_columns (variable, frame, columns) : variable->rows;

  if (size < 1 || size > RT_QUEENS_MAX || (variable->rows > 1 && variable->columns != size))
    return FALSE;
  for (int cell = 0; cell < variable->n_slots && variable->rows > 1; cell++)
    if (is_queen (variable->slots[cell].text))
      columns[cell / size] = cell % size;

  g_autoptr (RtPuzzle) puzzle = rt_queens_new (size);
  RtScene scene = rt_scene (puzzle);

  scene.solution = columns;
  rt_scene_paint (&scene, canvas, square);
  return TRUE;
}
