/* A move in words. */
#include "puzzles/sudoku/logic/logic.h"

#include <glib/gi18n.h>

/* Owns each phrase until the sentence is made. */
typedef struct {
  const RtMove *move;
  const RtUnits *units;
  const RtGrid *grid;
  GPtrArray *phrases;
} Writer;

static const char *
keep (Writer *self, char *phrase)
{
  g_ptr_array_add (self->phrases, phrase);
  return phrase;
}

static const char *
append (Writer *self, const char *list, const char *item)
{
  return list == NULL ? item : keep (self, g_strconcat (list, ", ", item, NULL));
}

static const char *
cell_name (Writer *self, int cell)
{
  return keep (self, rt_grid_name_cell (self->grid, cell));
}

static const char *
cell_of (Writer *self, int note)
{
  return cell_name (self, self->move->notes[note].cell);
}

static const char *
digit_of (Writer *self, int note)
{
  return rt_grid_name_digit (self->grid, self->move->notes[note].digit);
}

static const char *
list_digits (Writer *self)
{
  const char *list = NULL;

  for (RtChoices left = self->move->digits; left != 0;)
    list = append (self, list, rt_grid_name_digit (self->grid, rt_choices_pop (&left) + 1));
  return list;
}

/* The cells with a note in that role, about any of those digits; or NULL. */
static const char *
list_cells (Writer *self, RtNoteRole role, guint32 digits)
{
  guint8 is_listed[RT_GRID_MAX_CELLS] = { 0 };
  const char *list = NULL;

  for (int i = 0; i < self->move->n_notes; i++)
    if (self->move->notes[i].role == role && (digits & rt_digit_bit (self->move->notes[i].digit)))
      is_listed[self->move->notes[i].cell] = TRUE;
  for (int cell = 0; cell < self->units->n_cells; cell++)
    if (is_listed[cell])
      list = append (self, list, cell_name (self, cell));
  return list;
}

static const char *
list_units (Writer *self, int first, int end)
{
  const char *list = NULL;

  for (int i = first; i < end; i++) {
    const char *name = keep (
        self, rt_units_name (self->units, &self->units->all[self->move->units[i]], self->grid));

    /* Translators: a list of rows or columns, and its last. */
    list = list != NULL && i == end - 1 ? keep (self, g_strdup_printf (_ ("%s and %s"), list, name))
                                        : append (self, list, name);
  }
  return list;
}

static char *
describe_chain (Writer *self)
{
  const char *links = NULL;

  for (int i = 0; i < self->move->n_notes; i++) {
    RtNoteRole role = self->move->notes[i].role;

    if (role != RT_NOTE_ELIMINATED)
      links = keep (self, g_strdup_printf ("%s%s%s\u00a0%s\u00a0%s", links != NULL ? links : "",
                                           links != NULL ? " → " : "", cell_of (self, i),
                                           role == RT_NOTE_HELD ? "=" : "≠", digit_of (self, i)));
  }
  return g_strdup_printf (
      _ ("Follow the chain: %s. So either its first candidate or its last is right."), links);
}

static char *
describe_trial (Writer *self)
{
  const RtMove *move = self->move;
  const char *unit = list_units (self, 0, move->n_units);
  const char *trouble =
      keep (self, move->dead_end.cell >= 0 ? g_strdup_printf (_ ("Then no digit fits %s."),
                                                              cell_name (self, move->dead_end.cell))
                  : move->dead_end.digit > 0
                      ? g_strdup_printf (_ ("Then %s has no place left for %s."), unit,
                                         rt_grid_name_digit (self->grid, move->dead_end.digit))
                      : g_strdup_printf (_ ("Then the sum of %s cannot be made."), unit));

  return g_strdup_printf (ngettext ("Try %s in %s, and fill in the %d digit that this forces. %s",
                                    "Try %s in %s, and fill in the %d digits that this forces. %s",
                                    move->n_notes - 1),
                          digit_of (self, 0), cell_of (self, 0), move->n_notes - 1, trouble);
}

static char *
describe_colouring (Writer *self)
{
  return g_strdup_printf (list_cells (self, RT_NOTE_OPPOSED, ~0U) != NULL
                              ? _ ("Along the links, %s goes either in every circle or in every "
                                   "square. A cell that sees both kinds cannot hold it.")
                              : _ ("Along the links, %s goes in every other cell. Two cells of one "
                                   "of the two sets see each other, so that set is wrong."),
                          list_digits (self));
}

static char *
describe_sum (Writer *self)
{
  int sum = self->units->all[self->move->units[0]].sum;
  const char *unit = list_units (self, 0, 1);

  if (self->move->technique == RT_CAGE_SUM)
    return g_strdup_printf (_ ("In %s, the sum is %d, and only some candidates can make that."),
                            unit, sum);
  return g_strdup_printf (_ ("All of %s adds up to %d. Without its whole cages, that leaves %d for "
                             "the marked cells, and only some candidates can make that."),
                          unit, rt_sum_at_least (self->units->size), sum);
}

static char *
describe_pattern (Writer *self)
{
  const RtMove *move = self->move;
  const char *digits = list_digits (self);
  const char *held = list_cells (self, RT_NOTE_HELD, ~0U);
  const char *bases = list_units (self, 0, move->n_bases);
  const char *covers = list_units (self, move->n_bases, move->n_units);

  switch (move->technique) {
  case RT_HIDDEN_SINGLE:
    return g_strdup_printf (_ ("In %s, the only place for %s is %s."), bases, digits,
                            cell_of (self, 0));
  case RT_NAKED_SINGLE:
    return g_strdup_printf (_ ("The only digit that fits %s is %s."), cell_of (self, 0), digits);
  case RT_POINTING:
  case RT_CLAIMING:
    return g_strdup_printf (
        _ ("In %s, every place for %s lies in %s, so it goes nowhere else there."), bases, digits,
        covers);
  case RT_NAKED_PAIR:
  case RT_NAKED_TRIPLE:
  case RT_NAKED_QUAD:
    return g_strdup_printf (
        _ ("In %s, the cells %s can hold only %s, so they use those digits up."), bases, held,
        digits);
  case RT_HIDDEN_PAIR:
  case RT_HIDDEN_TRIPLE:
  case RT_HIDDEN_QUAD:
    return g_strdup_printf (_ ("In %s, the digits %s fit only %s, so they fill those cells."),
                            bases, digits, held);
  case RT_X_WING:
  case RT_SWORDFISH:
  case RT_JELLYFISH:
    return g_strdup_printf (
        _ ("Every place for %s in %s lies in %s, so it goes nowhere else in those."), digits, bases,
        covers);
  case RT_SKYSCRAPER:
    return g_strdup_printf (_ ("There are two places for %s in each of %s. The level pair cannot "
                               "both hold it, so one of %s does."),
                            digits, bases, held);
  case RT_XY_WING:
  case RT_XYZ_WING:
    return g_strdup_printf (_ ("Whichever digit %s takes, one of %s must be %s."),
                            cell_of (self, 0), held, digits);
  case RT_W_WING:
    return g_strdup_printf (
        _ ("Wherever %s goes in %s, it takes that digit from one of %s, which must then be %s."),
        digit_of (self, 0), bases, held, digits);
  default:
    return g_strdup_printf (_ ("No pattern or short trial is left. A full search of %s in %s meets "
                               "only dead ends, which leaves %s."),
                            digits, cell_of (self, 0), digit_of (self, 0));
  }
}

static char *
describe_reason (Writer *self)
{
  switch (self->move->technique) {
  case RT_CAGE_SUM:
  case RT_HOUSE_SUM:
    return describe_sum (self);
  case RT_SIMPLE_COLOURING:
    return describe_colouring (self);
  case RT_CHAIN:
    return describe_chain (self);
  case RT_TRIAL:
    return describe_trial (self);
  default:
    return describe_pattern (self);
  }
}

char *
rt_move_describe (const RtMove *self, const RtUnits *units, const RtGrid *grid)
{
  g_autoptr (GPtrArray) phrases = g_ptr_array_new_with_free_func (g_free);
  Writer writer = { self, units, grid, phrases };
  const char *pattern = keep (&writer, describe_reason (&writer));
  const char *losses = NULL;

  for (int digit = 1; digit <= units->size; digit++) {
    const char *cells = list_cells (&writer, RT_NOTE_ELIMINATED, rt_digit_bit (digit));
    /* Translators: a digit, and a list of cells. */
    const char *loss =
        cells != NULL ? keep (&writer, g_strdup_printf (_ ("%s in %s"),
                                                        rt_grid_name_digit (grid, digit), cells))
                      : NULL;

    if (loss != NULL)
      losses = losses == NULL ? loss : keep (&writer, g_strconcat (losses, "; ", loss, NULL));
  }
  return losses != NULL ? g_strdup_printf (_ ("%s Cross out %s."), pattern, losses)
                        : g_strdup (pattern);
}
