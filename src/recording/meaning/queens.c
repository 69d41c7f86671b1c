#include "recording/meaning/queens.h"

#include "puzzles/queens/queens.h"

#define FEWEST 4

int
rt_label_to_column (const char *label)
{
  gsize n_dots = strspn (label, ".");
  guint64 column = 0;

  if (g_ascii_string_to_unsigned (label, 10, 0, RT_QUEENS_MAX, &column, NULL))
    return (int) column;
  return g_ascii_isalpha (label[n_dots]) && n_dots < RT_QUEENS_MAX && strlen (label) >= FEWEST &&
                 label[n_dots + 1 + strspn (label + n_dots + 1, ".")] == '\0'
             ? (int) n_dots
             : -1;
}

/* Columns may count from 1. They come back counted from 0. */
static gboolean
read_solution (const guint32 *labels, int size, const RtTexts *texts, int *columns)
{
  int lowest = G_MAXINT;

  if (size < FEWEST || size > RT_QUEENS_MAX)
    return FALSE;
  for (int row = 0; row < size; row++) {
    columns[row] = rt_label_to_column (rt_texts_get (texts, labels[row]));
    lowest = MIN (lowest, columns[row]);
  }
  for (int row = 0; row < size; row++) {
    columns[row] -= lowest;
    for (int above = 0; above < row; above++)
      if (columns[above] == columns[row] || ABS (columns[above] - columns[row]) == row - above)
        return FALSE;
    if (lowest < 0 || lowest > 1 || columns[row] >= size)
      return FALSE;
  }
  return TRUE;
}

static gboolean
is_board (const RtTracked *variable, const int *columns, int size)
{
  const guint32 *cells = (const guint32 *) variable->cells->data;

  if (variable->form != RT_FORM_GRID || (int) variable->columns != size ||
      (int) variable->length != size * size)
    return FALSE;
  for (int cell = 0; cell < size * size; cell++)
    if ((cells[cell] == cells[columns[0]]) != (columns[cell / size] == cell % size))
      return FALSE;
  return TRUE;
}

void
rt_queen_signs_note (RtQueenSigns *self, const guint32 *labels, guint n_labels,
                     const RtVariables *variables)
{
  int columns[RT_QUEENS_MAX];

  /* The first row may be filled before the first call. */
  if (self->n_seen++ == 0) {
    self->first_depth =
        read_solution (labels + 1, (int) n_labels - 1, variables->texts, columns) ? 2 : 1;
    self->boards = G_MAXUINT64;
  }

  int size = (int) (n_labels + 1 - self->first_depth);

  self->is_refuted |=
      !read_solution (labels + self->first_depth - 1, size, variables->texts, columns);
  for (int i = 0; i < RT_MAX_VARIABLES && !self->is_refuted; i++)
    if (!is_board (&variables->all[i], columns, size))
      self->boards &= ~((guint64) 1 << i);
}
