/* A move in words: the phrases that its technique makes a reason from, and the conclusion. */
#include "puzzles/sudoku/logic/logic-private.h"

#include <glib/gi18n.h>

static const char *
keep (RtPhrases *self, char *phrase)
{
  g_ptr_array_add (self->owned, phrase);
  return phrase;
}

static const char *
append (RtPhrases *self, const char *list, const char *separator, const char *item)
{
  return list == NULL ? item : keep (self, g_strconcat (list, separator, item, NULL));
}

const char *
rt_phrases_name_cell (RtPhrases *self, int cell)
{
  return keep (self, rt_grid_name_cell (self->grid, cell));
}

/* The cells with a note in that role, about any of those digits. */
static const char *
list_cells (RtPhrases *self, RtNoteRole role, guint32 digits)
{
  guint8 is_listed[RT_GRID_MAX_CELLS] = { 0 };
  const char *list = NULL;

  for (int i = 0; i < self->move->n_notes; i++)
    if (self->move->notes[i].role == role && (digits & rt_digit_bit (self->move->notes[i].digit)))
      is_listed[self->move->notes[i].cell] = TRUE;
  for (int cell = 0; cell < self->units->n_cells; cell++)
    if (is_listed[cell])
      list = append (self, list, ", ", rt_phrases_name_cell (self, cell));
  return list;
}

static const char *
list_units (RtPhrases *self, int start, int end)
{
  const char *list = NULL;

  for (int i = start; i < end; i++) {
    const char *name = keep (
        self, rt_units_name (self->units, &self->units->all[self->move->units[i]], self->grid));

    /* Translators: a list of rows or columns, and its last. */
    list = list != NULL && i == end - 1 ? keep (self, g_strdup_printf (_ ("%s and %s"), list, name))
                                        : append (self, list, ", ", name);
  }
  return list;
}

char *
rt_move_describe (const RtMove *self, const RtUnits *units, const RtGrid *grid)
{
  g_autoptr (GPtrArray) owned = g_ptr_array_new_with_free_func (g_free);
  RtPhrases phrases = { .move = self, .units = units, .grid = grid, .owned = owned };
  const char *losses = NULL;

  phrases.cell = rt_phrases_name_cell (&phrases, self->notes[0].cell);
  phrases.digit = rt_grid_name_digit (grid, self->notes[0].digit);
  phrases.held_cells = list_cells (&phrases, RT_NOTE_HELD, ~0U);
  phrases.opposed_cells = list_cells (&phrases, RT_NOTE_OPPOSED, ~0U);
  phrases.bases = list_units (&phrases, 0, self->n_bases);
  phrases.covers = list_units (&phrases, self->n_bases, self->n_units);
  for (int digit = 1; digit <= units->size; digit++) {
    const char *name = rt_grid_name_digit (grid, digit);
    const char *cells = list_cells (&phrases, RT_NOTE_ELIMINATED, rt_digit_bit (digit));

    if (self->digits & rt_digit_bit (digit))
      phrases.digits = append (&phrases, phrases.digits, ", ", name);
    if (cells != NULL)
      losses = append (&phrases, losses, "; ",
                       /* Translators: a digit, and a list of cells. */
                       keep (&phrases, g_strdup_printf (_ ("%s in %s"), name, cells)));
  }

  const char *reason = keep (&phrases, self->technique->describe (&phrases));

  return losses != NULL ? g_strdup_printf (_ ("%s Cross out %s."), reason, losses)
                        : g_strdup (reason);
}

char *
rt_move_name_bases (const RtMove *self, const RtUnits *units, const RtGrid *grid)
{
  g_autoptr (GPtrArray) owned = g_ptr_array_new_with_free_func (g_free);
  RtPhrases phrases = { .move = self, .units = units, .grid = grid, .owned = owned };

  return g_strdup (list_units (&phrases, 0, self->n_bases));
}
